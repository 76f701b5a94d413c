"""sightings share LIB --export FILE | --merge FILE"""

import argparse
from dataclasses import astuple
from pathlib import Path

from engine.api.library import open_library
from engine.cli.output import add_format_option, print_message, print_rows


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """Add the arguments of `share` to `parser`."""
    operation_group = parser.add_mutually_exclusive_group(required=True)
    operation_group.add_argument("--export", type=Path, metavar="FILE", help="write your marks, as JSON")
    operation_group.add_argument(
        "--merge", type=Path, metavar="FILE", help="merge a colleague's, and list the disagreements"
    )
    parser.add_argument("--theirs", action="store_true", help="where you disagree, take theirs")
    parser.add_argument("--overwrite", action="store_true", help="let --export replace a file")
    add_format_option(parser)


def run_verb(options: argparse.Namespace) -> None:
    """Export the marks, or merge a colleague's and print the conflicts."""
    with open_library(options.library) as library, library.read_transaction():
        if options.export:
            print_message(library.exports.export_marks(options.export, overwrite=options.overwrite))
            return
        report = library.maintenance.merge_marks(options.merge, prefer_theirs=options.theirs)
    print_rows(options, ("video", "time", "yours", "theirs"), map(astuple, report.conflicts))
    print_message(report.message)
