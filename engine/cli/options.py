"""Options and argument types that several verbs share."""

import argparse
import math
import re
import sys

from engine.api.errors import SightingsError
from engine.api.library import Library
from engine.cli.output import print_message
from engine.domain.search_options import DEFAULT_WINDOW, MAX_WINDOW_OFFSET, Method, ShotWindow
from engine.domain.video import Shot

DEFAULT_RESULT_LIMIT = 100


def parse_count(text: str) -> int:
    """Parse a positive integer argument."""
    if not text.strip().isdecimal() or int(text) < 1:
        raise argparse.ArgumentTypeError(f"“{text.strip()}” is not a whole number of 1 or more")
    return int(text)


def parse_seconds(text: str) -> float:
    """Parse a non-negative duration argument, with a decimal point or comma."""
    seconds = float(text.replace(",", "."))
    if not 0 <= seconds < math.inf:
        raise argparse.ArgumentTypeError("give a number of seconds, 0 or more")
    return seconds


def parse_window(text: str) -> ShotWindow:
    """Parse a shot window argument such as `-1,2`."""
    match = re.fullmatch(r"\s*\[?\s*-?(\d+)\s*(?:,|\.\.|:|\s)\s*\+?(\d+)\s*]?\s*", text)
    if not match or max(map(int, match.groups())) > MAX_WINDOW_OFFSET:
        raise argparse.ArgumentTypeError(
            f"give the shots before and after, such as -1,2, and at most {MAX_WINDOW_OFFSET} of each"
        )
    return -int(match[1]), int(match[2])


def add_method_options(parser: argparse.ArgumentParser) -> None:
    """Add --method and --window."""
    parser.add_argument(
        "--method", type=Method, choices=list(Method), default=Method.BEST, help="how people are found (default: best)"
    )
    parser.add_argument(
        "--window",
        type=parse_window,
        default=DEFAULT_WINDOW,
        metavar="BEFORE,AFTER",
        help="the shots around a mention that methods other than best consider (default: -1,2)",
    )


def add_shots_argument(parser: argparse.ArgumentParser) -> None:
    """Add the SHOT arguments."""
    parser.add_argument("shots", nargs="+", metavar="SHOT", help="from the shot column of a search: nightly@61.5")


def resolve_shot_arguments(options: argparse.Namespace, library: Library) -> list[Shot]:
    """Return the shots that the SHOT arguments refer to."""
    return [library.videos.resolve_shot(reference) for reference in options.shots]


def add_confirmation_option(parser: argparse.ArgumentParser) -> None:
    """Add --yes."""
    parser.add_argument("--yes", action="store_true", help="do not ask for confirmation")


def confirm_erasure(options: argparse.Namespace, warning: str) -> None:
    """Raise SightingsError unless --yes was passed, or the user confirms `warning` at the terminal."""
    if options.yes:
        return
    if not sys.stdin.isatty():
        raise SightingsError(f"{warning} Pass --yes to confirm.")
    print_message(f"{warning} Type yes to confirm.")
    if sys.stdin.readline().strip().lower() != "yes":
        raise SightingsError("Nothing was erased.")
