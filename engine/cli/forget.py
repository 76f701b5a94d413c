"""sightings forget LIB NAME"""

import argparse

from engine.api.library import open_library
from engine.cli.options import add_confirmation_option, confirm_erasure
from engine.cli.output import print_message


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """Add the arguments of `forget` to `parser`."""
    parser.add_argument("name", metavar="NAME")
    add_confirmation_option(parser)


def run_verb(options: argparse.Namespace) -> None:
    """Erase the person, after confirmation."""
    with open_library(options.library) as library:
        person = library.people.resolve_known_name(options.name)
        confirm_erasure(options, library.maintenance.describe_person_erasure(person))
        print_message(library.maintenance.erase_person(person))
