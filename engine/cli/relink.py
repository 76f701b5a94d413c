"""sightings relink LIB FOLDER"""

import argparse
from pathlib import Path

from engine.api.library import open_library
from engine.cli.terminal import TerminalObserver


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """Add the arguments of `relink` to `parser`."""
    parser.add_argument("directory", type=Path, metavar="FOLDER", help="where the footage is now")


def run_verb(options: argparse.Namespace) -> None:
    """Relink the offline videos that are under the directory."""
    with open_library(options.library) as library, TerminalObserver() as observer:
        observer.on_notice(library.footage.relink(options.directory, observer))
