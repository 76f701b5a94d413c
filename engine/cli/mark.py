"""sightings mark LIB NAME correct|wrong|clear FACE…"""

import argparse

from engine.api.library import open_library
from engine.cli.options import parse_count
from engine.cli.output import print_action, print_message
from engine.domain.sighting import Verdict

CLEAR_VERDICT = "clear"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """Add the arguments of `mark` to `parser`."""
    parser.add_argument("name", metavar="NAME")
    parser.add_argument("verdict", type=str.lower, choices=(*map(str, Verdict), CLEAR_VERDICT))
    parser.add_argument("faces", type=parse_count, nargs="+", metavar="FACE", help="from the face column of a list")


def run_verb(options: argparse.Namespace) -> None:
    """Record the verdict on the faces."""
    with open_library(options.library) as library:
        person = library.people.resolve_name(options.name)
        if warning := library.people.describe_new_name(options.name):
            print_message(warning)
        verdict = None if options.verdict == CLEAR_VERDICT else Verdict(options.verdict)
        print_action(library.people.mark_faces(person, verdict, library.videos.resolve_faces(options.faces)))
