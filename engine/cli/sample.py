"""sightings sample"""

import argparse
from pathlib import Path

from engine.api.library import open_library
from engine.api.sample import SAMPLE_PERSON_NAME, get_sample_footage_directory, get_sample_library_directory
from engine.cli.output import add_format_option, print_message, print_sightings
from engine.cli.terminal import TerminalObserver
from engine.domain.indexing_options import IndexingOptions


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """Add the arguments of `sample` to `parser`."""
    parser.add_argument(
        "library", type=Path, nargs="?", metavar="LIB", help="where to keep it (default: your data folder)"
    )
    add_format_option(parser)


def run_verb(options: argparse.Namespace) -> None:
    """Index the sample footage, and print the sightings of the sample person."""
    with open_library(options.library or get_sample_library_directory(), create=True) as library:
        with TerminalObserver() as observer:
            library.index(get_sample_footage_directory(), IndexingOptions(allow_downloads=False), observer)
        sightings = library.people.find_by_name(SAMPLE_PERSON_NAME).sightings
        print_sightings(options, library, {SAMPLE_PERSON_NAME: sightings})
        print_message(f'The library is at {library.directory}. Try: sightings open "{library.directory}"')
