"""sightings review LIB NAME"""

import argparse

from engine.api.library import open_library
from engine.cli.output import add_format_option, print_sightings


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """Add the arguments of `review` to `parser`."""
    parser.add_argument("name", metavar="NAME")
    add_format_option(parser)


def run_verb(options: argparse.Namespace) -> None:
    """Print the person's unmarked faces in review order."""
    with open_library(options.library) as library, library.read_transaction():
        sightings = library.people.find_sightings(library.people.resolve_name(options.name))
        print_sightings(options, library, {options.name: library.people.sort_for_review(sightings)})
