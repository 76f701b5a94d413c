"""sightings search LIB QUERY"""

import argparse
from pathlib import Path

from engine.api.library import open_library
from engine.api.text import format_count
from engine.cli.options import DEFAULT_RESULT_LIMIT, add_method_options, parse_count
from engine.cli.output import add_format_option, get_video_paths, print_message, print_rows
from engine.domain.sighting import Status

COLUMNS = ("video", "start", "end", "score", "status", "face", "shot", "evidence")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """Add the arguments of `search` to `parser`."""
    parser.add_argument("query", nargs="*", metavar="QUERY", help='such as: person:"Bill Clinton" said:budget')
    parser.add_argument("--photo", type=Path, help="search for the largest face in a picture instead")
    parser.add_argument(
        "--limit", type=parse_count, default=DEFAULT_RESULT_LIMIT, metavar="N", help="(default: %(default)s)"
    )
    add_method_options(parser)
    add_format_option(parser)


def run_verb(options: argparse.Namespace) -> None:
    """Print the results of the query or photo."""
    with open_library(options.library) as library, library.read_transaction():
        if options.photo:
            results = library.searches.search_by_photo(options.photo).truncate(options.limit)
        else:
            results = library.search(
                " ".join(options.query), limit=options.limit, method=options.method, window=options.window
            )
        paths = get_video_paths(library)
        references = library.videos.format_shot_references([hit.shot for hit in results.hits])
    rows = [
        (
            paths[hit.shot.video_id],
            *hit.transcript_span,
            hit.score,
            Status.UNCERTAIN if hit.is_uncertain else Status.FOUND,
            hit.face.id if hit.face else None,
            reference,
            hit.explanation,
        )
        for hit, reference in zip(results.hits, references, strict=True)
    ]
    print_rows(options, COLUMNS, rows)
    for message in results.messages:
        print_message(message)
    if results.has_more:
        print_message(f"There are more than {format_count(options.limit, 'result')}. Raise --limit for the rest.")
