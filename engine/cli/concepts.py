"""sightings concepts LIB"""

import argparse
from collections.abc import Sequence
from pathlib import Path

from engine.api.library import open_library
from engine.cli.options import DEFAULT_RESULT_LIMIT
from engine.cli.output import add_format_option, print_message, print_rows
from engine.domain.concept import HelpfulConcept
from engine.domain.figure import FIGURE_COLUMNS, FIGURE_NAMES, generate_figure_rows


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """Add the arguments of `concepts` to `parser`."""
    report_group = parser.add_mutually_exclusive_group()
    report_group.add_argument(
        "--figure", type=str.lower, choices=FIGURE_NAMES, help="the numbers of one of the paper's six figures"
    )
    report_group.add_argument("--topic", metavar="NAME", help="the helpful concepts of a topic, from its marks")
    report_group.add_argument("--suggest", metavar="QUERY", help="the concepts that a search would use")
    source_group = parser.add_mutually_exclusive_group()
    source_group.add_argument("--tagged", action="store_true", help="count only tags, and nothing that the model found")
    source_group.add_argument(
        "--files", type=Path, nargs="+", metavar="FILE", help="analyse annotations and qrels instead"
    )
    add_format_option(parser)


def run_verb(options: argparse.Namespace) -> None:
    """Print the concept counts, a figure's points, or the helpful concepts."""
    with open_library(options.library) as library, library.read_transaction():
        if options.files:
            statistics = library.concepts.read_statistics(options.files)
        else:
            statistics = library.concepts.get_statistics(tags_only=options.tagged)
        if options.figure:
            figure = statistics.build_figures()[options.figure]
            print_rows(options, FIGURE_COLUMNS, generate_figure_rows(figure))
            print_message(f"{figure.title}. {figure.note}")
        elif options.suggest:
            _print_helpful_concepts(
                options, library.search(options.suggest, limit=DEFAULT_RESULT_LIMIT).helpful_concepts
            )
        elif options.topic:
            _print_helpful_concepts(options, statistics.find_helpful_concepts(options.topic))
        else:
            rows = [(concept.name, concept.category, shot_count) for concept, shot_count in statistics.count_shots()]
            print_rows(options, ("concept", "category", "shots"), rows)


def _print_helpful_concepts(options: argparse.Namespace, concepts: Sequence[HelpfulConcept]) -> None:
    rows = [(helpful.concept.name, helpful.concept.category, helpful.kind, helpful.utility) for helpful in concepts]
    print_rows(options, ("concept", "category", "kind", "utility"), rows)
