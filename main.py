"""The entry point: a verb runs the command line, and no verb opens the window."""

import sys
from pathlib import Path


def main() -> int:
    """Run the program with `sys.argv`, and return the exit status."""
    match sys.argv[1:]:
        case [] | ["open"]:
            return _open_window(None)
        case ["open", directory] if not directory.startswith("-"):
            return _open_window(Path(directory))
        case arguments:
            from engine.cli.app import run_command

            return run_command(arguments)


def _open_window(library_directory: Path | None) -> int:
    from gui.application import run_application

    return run_application(library_directory)


if __name__ == "__main__":
    sys.exit(main())
