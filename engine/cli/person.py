"""sightings person LIB NAME…"""

import argparse

from engine.api.library import open_library
from engine.cli.options import add_method_options
from engine.cli.output import add_format_option, print_message, print_sightings


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """Add the arguments of `person` to `parser`."""
    parser.add_argument("names", nargs="+", metavar="NAME", help='put a full name in quotes: "Bill Clinton"')
    add_method_options(parser)
    add_format_option(parser)


def run_verb(options: argparse.Namespace) -> None:
    """Print the sightings of each name."""
    with open_library(options.library) as library, library.read_transaction():
        results_by_name = {
            name: library.people.find_by_name(name, options.method, options.window) for name in options.names
        }
        print_sightings(options, library, {name: results.sightings for name, results in results_by_name.items()})
    for results in results_by_name.values():
        if results.message:
            print_message(results.message)
