"""sightings backups LIB"""

import argparse

from engine.api.errors import SightingsError
from engine.api.library import open_library
from engine.cli.output import add_format_option, print_message, print_rows


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """Add the arguments of `backups` to `parser`."""
    parser.add_argument("--restore", metavar="BACKUP", help="by its name in the list")
    add_format_option(parser)


def run_verb(options: argparse.Namespace) -> None:
    """Print the backups, or restore one."""
    with open_library(options.library) as library:
        backups = {backup.path.name: backup for backup in library.maintenance.list_backups()}
        if options.restore is None:
            rows = [(name, backup.action_count, backup.last_action_summary) for name, backup in backups.items()]
            print_rows(options, ("backup", "edits", "latest"), rows)
        elif options.restore in backups:
            print_message(library.maintenance.restore_edits(backups[options.restore].path))
        else:
            raise SightingsError(f"This library has no backup called {options.restore}.")
