"""sightings desktop"""

import argparse
import re
import sys
from importlib.resources import files

from platformdirs import user_data_path

from engine.api.errors import SightingsError
from engine.cli.output import print_message


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """Add the arguments of `desktop` to `parser`."""
    parser.add_argument("--remove", action="store_true", help="remove the entry")


def run_verb(options: argparse.Namespace) -> None:
    """Install or remove the desktop entry and its icon."""
    if sys.platform != "linux":
        raise SightingsError("A desktop entry is for Linux. Elsewhere, make a shortcut to the sightings command.")
    # The Desktop Entry Specification escapes twice: for the quoted argument, and then for the file format.
    executable = re.sub(r'(["`$\\])', r"\\\1", sys.executable).replace("\\", "\\\\").replace("%", "%%")
    entry = (files("resources") / "sightings.desktop").read_text("utf-8").replace("PYTHON", f'"{executable}"')
    icon = (files("resources") / "icons" / "sightings.svg").read_text("utf-8")
    contents_by_path = {
        user_data_path() / "applications/sightings.desktop": entry,
        user_data_path() / "icons/hicolor/scalable/apps/sightings.svg": icon,
    }
    for path, content in contents_by_path.items():
        if options.remove:
            path.unlink(missing_ok=True)
        else:
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(content, "utf-8")
    print_message(f"Sightings is {'no longer' if options.remove else 'now'} in the applications menu.")
