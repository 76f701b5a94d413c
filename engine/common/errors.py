"""Error types, and the messages that the user sees for any exception."""

import traceback
from collections.abc import Sequence
from contextlib import suppress
from datetime import datetime
from functools import singledispatch
from pathlib import Path

from engine.common.settings import get_data_directory

MAX_LOG_BYTES = 1 << 20


class SightingsError(Exception):
    """An error that the user can correct. Its message names the cause, and is displayed unchanged."""


class DestinationExistsError(SightingsError):
    """An export would overwrite `paths`, which requires the user's consent."""

    def __init__(self, paths: Sequence[Path]) -> None:
        self.summary = f"{paths[0]} exists already"
        if len(paths) > 1:
            self.summary += f", with {len(paths) - 1:,} more of an export"
        super().__init__(f"{self.summary}. Choose another name, or pass --overwrite.")


class AmbiguousDatesError(SightingsError):
    """A catalogue's dates are valid both day first and month first."""


class LibraryBusyError(SightingsError):
    """Another operation holds the library's indexing lock."""


class DamagedLibraryError(SightingsError):
    """A database of the library is corrupt or missing, and requires repair."""


def describe_os_error(error: OSError) -> str:
    """Return the cause of `error` in lower case, for the end of a message."""
    return str(error.strerror or error).lower()


@singledispatch
def describe_error(error: BaseException) -> str:
    """Return the user-facing message for `error`. Higher layers register their own error types."""
    if isinstance(error, SightingsError):
        return str(error)
    if isinstance(error, OSError) and error.errno:
        return f"{error.filename or 'A file'} cannot be used: {describe_os_error(error)}. Correct that, and try again."
    if isinstance(error, MemoryError):
        return "This computer has run out of memory. Close other programs, and try again."
    return report_unexpected_error(error)


def report_unexpected_error(error: BaseException) -> str:
    """Log the traceback of `error`, and return a message that names the log file."""
    description = f"{type(error).__name__}: {error}"
    return f"An unexpected error occurred ({description}). Saved data is intact. See {_log_traceback(error)}."


def _log_traceback(error: BaseException) -> Path:
    """Log the traceback of `error` without its message, which may contain a person's name. Return the log's path."""
    path = get_data_directory() / "sightings.log"
    with suppress(OSError):
        path.parent.mkdir(parents=True, exist_ok=True)
        is_full = path.exists() and path.stat().st_size > MAX_LOG_BYTES
        with path.open("w" if is_full else "a", encoding="utf-8", errors="replace") as log_file:
            print(datetime.now().astimezone().isoformat(timespec="seconds"), type(error).__name__, file=log_file)
            traceback.print_tb(error.__traceback__, file=log_file)
    return path
