"""sightings export LIB QUERY FILE"""

import argparse
from pathlib import Path

from engine.api.exports import EXPORT_FORMATS, FORMAT_ALIASES
from engine.api.library import open_library
from engine.cli.options import add_method_options, parse_seconds
from engine.cli.output import print_message
from engine.cli.terminal import TerminalObserver
from engine.domain.export import HitFilter
from engine.domain.progress import Progress


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """Add the arguments of `export` to `parser`."""
    parser.add_argument("query", metavar="QUERY", help="as for search, in one argument")
    parser.add_argument("file", type=Path, metavar="FILE", help="or for stills and clips, a folder")
    parser.add_argument(
        "--as",
        dest="format_name",
        type=str.lower,
        choices=[*EXPORT_FORMATS, *FORMAT_ALIASES],
        default="",
        metavar="FORMAT",
        help=f"{', '.join(EXPORT_FORMATS)} (default: FILE's extension)",
    )
    filter_group = parser.add_mutually_exclusive_group()
    filter_group.add_argument("--confirmed", action="store_true", help="only what is marked correct")
    filter_group.add_argument("--uncertain", action="store_true", help="the uncertain results too")
    parser.add_argument("--handles", type=parse_seconds, default=0.0, metavar="SECONDS", help="added around each row")
    parser.add_argument("--overwrite", action="store_true", help="replace FILE if it exists")
    add_method_options(parser)


def run_verb(options: argparse.Namespace) -> None:
    """Run the query, and export its results."""
    hit_filter = (
        HitFilter.CONFIRMED if options.confirmed else HitFilter.UNCERTAIN if options.uncertain else HitFilter.FOUND
    )
    with open_library(options.library) as library, library.read_transaction():
        results = library.search(options.query, method=options.method, window=options.window)
        for message in results.messages:
            print_message(message)
        with TerminalObserver() as observer:

            def report_progress(fraction: float) -> None:
                if observer.is_cancelled():
                    raise KeyboardInterrupt
                observer.on_progress(Progress(f"Exporting, {fraction:.0%}", fraction))

            report = library.export(
                results,
                options.file,
                format_name=options.format_name,
                hit_filter=hit_filter,
                handle_duration=options.handles,
                overwrite=options.overwrite,
                on_progress=report_progress,
            )
            observer.on_notice(str(report))
