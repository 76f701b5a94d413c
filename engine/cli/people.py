"""sightings people LIB"""

import argparse

from engine.api.library import open_library
from engine.api.text import CellValue
from engine.cli.output import add_format_option, print_rows
from engine.domain.person import PersonListing

COLUMNS = ("person", "shots", "seconds", "role", "first", "last", "face", "wikidata", "viaf")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """Add the arguments of `people` to `parser`."""
    parser.add_argument("--unnamed", action="store_true", help="list the recurring faces that have no name instead")
    parser.add_argument("--hidden", action="store_true", help="include those that were hidden")
    add_format_option(parser)


def run_verb(options: argparse.Namespace) -> None:
    """Print the named people, or the unnamed recurring faces."""
    with open_library(options.library) as library, library.read_transaction():
        listings = library.people.list_unnamed() if options.unnamed else library.people.list_named()
        rows = [
            _build_row(listing, library.people.get_authorities(listing.person_key))
            for listing in listings
            if options.hidden or not listing.is_hidden
        ]
        print_rows(options, COLUMNS, rows)


def _build_row(listing: PersonListing, authorities: dict[str, str]) -> tuple[CellValue, ...]:
    summary = listing.summary
    return (
        summary.name or None,
        len(summary.shot_ids),
        summary.duration,
        summary.role,
        listing.first_seen.isoformat() if listing.first_seen else None,
        listing.last_seen.isoformat() if listing.last_seen else None,
        summary.portrait_face_id or None,
        authorities.get("wikidata"),
        authorities.get("viaf"),
    )
