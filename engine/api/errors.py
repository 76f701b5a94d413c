"""The errors that callers handle, and their user-facing messages."""

from engine.common.errors import (
    AmbiguousDatesError,
    DamagedLibraryError,
    DestinationExistsError,
    LibraryBusyError,
    SightingsError,
    describe_error,
)
from engine.storage.database import StorageError

__all__ = [
    "AmbiguousDatesError",
    "DamagedLibraryError",
    "DestinationExistsError",
    "LibraryBusyError",
    "SightingsError",
    "StorageError",
    "describe_error",
]
