"""The files of a library: an index that can be rebuilt, and an edit journal that cannot."""

import os
import sqlite3
from collections.abc import Callable, Collection, Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from functools import partial
from pathlib import Path
from typing import Self

from engine.common.errors import DamagedLibraryError, SightingsError, describe_os_error
from engine.domain.edit import EditKind
from engine.storage.backups import (
    BACKUP_DIRECTORY_NAME,
    PRE_MIGRATION_BACKUP,
    create_backup,
    create_daily_backup,
    list_backup_files,
)
from engine.storage.cache import DataSet, Dependency, ResultCache
from engine.storage.candidates import CandidateStore
from engine.storage.database import (
    EDITS_FILE,
    INDEX_FILE,
    REPAIR_HINT,
    ConnectionPool,
    check_schema_version,
    describe_storage_error,
    is_corruption_error,
)
from engine.storage.directory import check_local_file_system, create_library_directory
from engine.storage.edits import EditStore
from engine.storage.embeddings import EmbeddingStore
from engine.storage.faces import FaceStore
from engine.storage.identities import IdentityStore
from engine.storage.migrations import EDITS_MIGRATIONS, INDEX_MIGRATIONS
from engine.storage.names import NameStore
from engine.storage.screen_text import ScreenTextStore
from engine.storage.search_history import SEARCH_HISTORY_FILE, SearchHistory
from engine.storage.shots import ShotStore
from engine.storage.sources import SOURCES_FILE, SourceStore
from engine.storage.tombstones import TombstoneStore
from engine.storage.transcripts import TranscriptStore
from engine.storage.videos import FULL_TEXT_TABLES, VideoStore

VECTOR_INDEX_PREFIX = "pictures.cache-"
SCRUB_MARKER_FILE = ".scrub-due"
CANCELLATION_CHECK_INTERVAL = 50_000  # SQLite virtual machine instructions: about a millisecond.


def is_library(directory: Path) -> bool:
    """Return whether `directory` holds a library."""
    return any(os.path.isfile(directory / name) for name in (INDEX_FILE, EDITS_FILE))  # noqa: PTH113  (never raises)


class Storage:
    """The stores of an open library. Any number of threads may use one instance, and processes one directory."""

    def __init__(self, directory: Path, *, create: bool = False) -> None:
        self.directory = directory.expanduser().resolve()
        try:
            self._open_databases(create=create)
        except OSError as error:
            message = f"The library at {self.directory} cannot be opened: {describe_os_error(error)}."
            raise SightingsError(message) from error
        except sqlite3.Error as error:
            error_type = DamagedLibraryError if is_corruption_error(error) else SightingsError
            raise error_type(describe_storage_error(error) or f"The library cannot be opened: {error}.") from error
        self.cache = ResultCache()
        self.videos = VideoStore(self.index_database)
        self.shots = ShotStore(self.index_database)
        self.faces = FaceStore(self.index_database)
        self.identities = IdentityStore(self.index_database)
        self.transcripts = TranscriptStore(self.index_database)
        self.screen_text = ScreenTextStore(self.index_database)
        self.embeddings = EmbeddingStore(self.index_database)
        self.names = NameStore(self.index_database)
        self.candidates = CandidateStore(self.index_database)
        self.edits = EditStore(self.edits_database)
        self.tombstones = TombstoneStore(self.edits_database)
        self.sources = SourceStore(self.directory)
        self.search_history = SearchHistory(self.directory)
        self.create_daily_backup()

    def _open_databases(self, *, create: bool) -> None:
        directory = self.directory
        edits_path, index_path = directory / EDITS_FILE, directory / INDEX_FILE
        check_local_file_system(directory)
        if not is_library(directory):
            create_library_directory(directory, is_allowed=create)
        check_schema_version(edits_path, EDITS_MIGRATIONS)
        check_schema_version(index_path, INDEX_MIGRATIONS)
        if not (edits_path.exists() and edits_path.stat().st_size) and list_backup_files(directory):
            raise DamagedLibraryError(f"The library has lost its {EDITS_FILE}, but has backups of it. {REPAIR_HINT}")
        if not (create or index_path.exists()) and (directory / SOURCES_FILE).exists():
            raise DamagedLibraryError(f"The library has lost its {INDEX_FILE}. {REPAIR_HINT}")
        with ExitStack() as stack:
            back_up_edits = partial(create_backup, directory, PRE_MIGRATION_BACKUP)
            self.edits_database = stack.enter_context(
                closing(ConnectionPool(edits_path, EDITS_MIGRATIONS, back_up_edits))
            )
            self.index_database = stack.enter_context(closing(ConnectionPool(index_path, INDEX_MIGRATIONS)))
            self._exit_stack = stack.pop_all()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        """Close the connections of all threads, and release the cached results."""
        self._exit_stack.close()
        self.cache = ResultCache()

    def create_daily_backup(self) -> None:
        """Back up the journal unless it is empty or has today's backup. Ignore a full or read-only disk."""
        with suppress(OSError, sqlite3.Error):
            if self.edits.get_undo_action():
                create_daily_backup(self.directory)

    @contextmanager
    def write_transaction(self) -> Iterator[None]:
        """Run the block in a write transaction on the index, after any other writer has finished."""
        with self.index_database.transaction("IMMEDIATE"):
            yield

    @contextmanager
    def read_transaction(self) -> Iterator[None]:
        """Run the block on one snapshot of the index, isolated from concurrent writers."""
        with self.index_database.transaction("DEFERRED"), self.cache.pin_results():
            yield

    @contextmanager
    def interrupt_when(self, is_cancelled: Callable[[], bool]) -> Iterator[None]:
        """Make the calling thread's index queries in the block raise StorageError once `is_cancelled` returns True."""
        connection = self.index_database.connection
        connection.set_progress_handler(is_cancelled, CANCELLATION_CHECK_INTERVAL)
        try:
            yield
        finally:
            connection.set_progress_handler(None, 0)

    def get_versions(self, dependencies: Collection[Dependency]) -> tuple[int, ...]:
        """Return a value that changes whenever a thread or process writes to one of `dependencies`."""
        versions: list[int] = []
        for database, dependency_type in ((self.index_database, DataSet), (self.edits_database, EditKind)):
            if names := [name for name in dependencies if type(name) is dependency_type]:
                versions_by_name = database.get_data_versions()
                versions += [versions_by_name.get(name, 0) for name in names]
        return tuple(versions)

    def owns_path(self, path: Path) -> bool:
        """Return whether the resolved `path` is, or is reserved for, one of the library's files."""
        prefixes = INDEX_FILE, EDITS_FILE, VECTOR_INDEX_PREFIX, SOURCES_FILE, SEARCH_HISTORY_FILE, BACKUP_DIRECTORY_NAME
        return self.directory in path.parents and path.relative_to(self.directory).parts[0].startswith(prefixes)

    def release_free_space(self) -> None:
        """Return the index's free pages to the file system."""
        self.index_database.connection.executescript("PRAGMA incremental_vacuum")

    def scrub_erased_data(self) -> None:
        """If an erasure is pending, remove its traces from the full-text indexes, free pages and write-ahead logs."""
        marker_path = self.directory / SCRUB_MARKER_FILE
        if not marker_path.exists():
            return
        with self.write_transaction():
            self.transcripts.delete_unused_terms()
            for table in FULL_TEXT_TABLES:
                self.index_database.connection.execute(f"INSERT INTO {table} ({table}) VALUES ('optimize')")
        if not all([self.edits_database.vacuum(), self.index_database.vacuum()]):
            message = f"It is erased, but traces remain while another program reads the library. {REPAIR_HINT}"
            raise SightingsError(message)
        marker_path.unlink()
