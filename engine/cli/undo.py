"""sightings undo LIB"""

import argparse

from engine.api.library import open_library
from engine.cli.output import print_message
from engine.domain.edit import describe_undo


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """Add the arguments of `undo` to `parser`."""
    parser.add_argument("--redo", action="store_true", help="do again what was undone last")


def run_verb(options: argparse.Namespace) -> None:
    """Undo or redo one action."""
    with open_library(options.library) as library:
        print_message(describe_undo(library.redo() if options.redo else library.undo(), is_redo=options.redo))
