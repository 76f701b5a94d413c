"""sightings completion bash|zsh|tcsh"""

import argparse
from pathlib import Path

import shtab

from engine.cli.app import VERB_SUMMARIES, build_parsers


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """Add the arguments of `completion` to `parser`."""
    parser.add_argument("shell", choices=shtab.SUPPORTED_SHELLS)


def run_verb(options: argparse.Namespace) -> None:
    """Print the completion script."""
    parser, verb_parsers = build_parsers(VERB_SUMMARIES)
    for verb_parser in verb_parsers:
        for argument in verb_parser._actions:
            if argument.type is Path:
                argument.complete = shtab.FILE  # type: ignore[attr-defined]
    print(shtab.complete(parser, options.shell))
