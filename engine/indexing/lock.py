"""The file lock that lets one process at a time index, erase from or repair a library."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from filelock import FileLock, Timeout

from engine.common.errors import LibraryBusyError, SightingsError, describe_os_error

LOCK_FILE = ".indexing"


@contextmanager
def acquire_indexing_lock(library_directory: Path) -> Iterator[None]:
    """Hold the lock of `library_directory` in the block. Raise LibraryBusyError at once if it is already held."""
    try:
        lock = FileLock(library_directory / LOCK_FILE, blocking=False).acquire()
    except Timeout:
        message = "Another window or command is indexing this library. Try again when it has finished."
        raise LibraryBusyError(message) from None
    except OSError as error:
        message = f"The library cannot be changed: {describe_os_error(error)}. Copy its folder to a writable location."
        raise SightingsError(message) from error
    with lock:
        yield
