"""sightings judge LIB QUERY relevant|not-relevant|clear SHOT…"""

import argparse

from engine.api.library import open_library
from engine.cli.options import add_shots_argument, resolve_shot_arguments
from engine.cli.output import print_action

RELEVANCE_BY_VERDICT = {"relevant": True, "not-relevant": False, "clear": None}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """Add the arguments of `judge` to `parser`."""
    parser.add_argument("query", metavar="QUERY", help="as for search, in one argument")
    parser.add_argument("verdict", type=str.lower, choices=RELEVANCE_BY_VERDICT)
    add_shots_argument(parser)


def run_verb(options: argparse.Namespace) -> None:
    """Record the relevance of the shots to the query."""
    with open_library(options.library) as library:
        query, shots = library.searches.resolve_query(options.query), resolve_shot_arguments(options, library)
        print_action(library.concepts.judge_shots(query, shots, is_relevant=RELEVANCE_BY_VERDICT[options.verdict]))
