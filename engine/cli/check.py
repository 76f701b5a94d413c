"""sightings check LIB"""

import argparse

from engine.api.library import open_library
from engine.api.maintenance import check_library, repair_library
from engine.cli.index import index_and_report
from engine.cli.output import print_message
from engine.domain.indexing_options import IndexingOptions

EXIT_DAMAGED = 4


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """Add the arguments of `check` to `parser`."""
    parser.add_argument("--repair", action="store_true", help="restore damaged edits, and rebuild a damaged index")
    parser.add_argument("--rebuild", action="store_true", help="rebuild the index even if it is intact")


def run_verb(options: argparse.Namespace) -> int:
    """Check the library, repair it if requested, and return the exit status."""
    directory = options.library.expanduser().resolve()
    damage = check_library(directory)
    print_message(str(damage))
    if options.rebuild and not (damage.index_problem or damage.edits_problem):
        with open_library(directory) as library:
            damage = library.maintenance.request_rebuild(damage)
    elif not damage:
        return 0
    elif not (options.repair or options.rebuild):
        print_message("Pass --repair to repair it.")
        return EXIT_DAMAGED
    for message in repair_library(directory, damage):
        print_message(message)
    with open_library(directory) as library:
        return index_and_report(library, [], IndexingOptions()) if damage.index_problem else 0
