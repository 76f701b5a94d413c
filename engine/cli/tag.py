"""sightings tag LIB NAME add|remove|clear SHOT…"""

import argparse

from engine.api.library import open_library
from engine.cli.options import add_shots_argument, resolve_shot_arguments
from engine.cli.output import print_action

PRESENCE_BY_OPERATION = {"add": True, "remove": False, "clear": None}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """Add the arguments of `tag` to `parser`."""
    parser.add_argument("name", metavar="NAME", help="a concept, or any other words")
    parser.add_argument("operation", type=str.lower, choices=PRESENCE_BY_OPERATION)
    add_shots_argument(parser)


def run_verb(options: argparse.Namespace) -> None:
    """Add, remove or clear the tag on the shots."""
    with open_library(options.library) as library:
        shots = resolve_shot_arguments(options, library)
        print_action(
            library.concepts.tag_shots(
                [options.name.strip()], shots, is_present=PRESENCE_BY_OPERATION[options.operation]
            )
        )
