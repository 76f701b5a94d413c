"""sightings watch LIB [FOLDER…]"""

import argparse
import time
from pathlib import Path

from engine.api.errors import LibraryBusyError, SightingsError
from engine.api.footage import DEFAULT_SETTLE_SECONDS, POLL_INTERVAL_SECONDS
from engine.api.library import open_library
from engine.cli.index import index_and_report
from engine.cli.options import parse_seconds
from engine.cli.output import print_message
from engine.domain.indexing_options import IndexingOptions

MIN_POLL_INTERVAL_SECONDS = 0.2


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """Add the arguments of `watch` to `parser`."""
    parser.add_argument("directories", type=Path, nargs="*", metavar="FOLDER", help="as well as those watched before")
    parser.add_argument("--stop", action="store_true", help="stop watching the folders, and exit")
    parser.add_argument(
        "--settle",
        type=parse_seconds,
        default=DEFAULT_SETTLE_SECONDS,
        metavar="SECONDS",
        help=f"how long a file must stay unchanged (default: {DEFAULT_SETTLE_SECONDS:.0f})",
    )


def run_verb(options: argparse.Namespace) -> None:
    """Index new recordings until interrupted, or stop watching directories."""
    with open_library(options.library, create=bool(options.directories) and not options.stop) as library:
        library.footage.set_watched_directories(options.directories, is_watched=not options.stop)
        if options.stop:
            return
        if not (directories := library.footage.list_watched_directories()):
            raise SightingsError("No folder is being watched. Name one after the library.")
        print_message(f"Watching {', '.join(map(str, directories))}. Press Ctrl+C to stop.")
        watcher = library.footage.create_watcher(options.settle)
        while True:
            if settled_files := watcher.poll_settled_files():
                try:
                    index_and_report(library, settled_files, IndexingOptions(is_unattended=True))
                except LibraryBusyError:
                    watcher.requeue_files(settled_files)
            time.sleep(min(POLL_INTERVAL_SECONDS, max(MIN_POLL_INTERVAL_SECONDS, options.settle / 2)))
