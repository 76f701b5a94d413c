"""sightings catalogue LIB FILE"""

import argparse
from pathlib import Path

from engine.api.errors import AmbiguousDatesError, SightingsError
from engine.api.library import open_library
from engine.cli.output import print_message


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """Add the arguments of `catalogue` to `parser`."""
    parser.add_argument("file", type=Path, metavar="FILE", help="a CSV or XLSX file with a column of file names")
    parser.add_argument("--dates", choices=("day-first", "month-first"), help="how to read a date such as 04/03/2003")


def run_verb(options: argparse.Namespace) -> None:
    """Import the catalogue file."""
    with open_library(options.library) as library:
        day_first = options.dates == "day-first" if options.dates else None
        try:
            print_message(library.videos.import_catalogue(options.file, day_first=day_first))
        except AmbiguousDatesError as error:
            raise SightingsError(f"{error} Pass --dates day-first or --dates month-first.") from error
