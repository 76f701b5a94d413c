"""Connecting to, migrating and checking one SQLite database."""

import os
import sqlite3
import threading
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Literal
from weakref import WeakSet

from filelock import FileLock
from sqlite_utils import Database, Migrations

from engine.common.errors import SightingsError, describe_error, report_unexpected_error

INDEX_FILE, EDITS_FILE = "index.db", "edits.db"
BUSY_TIMEOUT_SECONDS = 60
REPAIR_HINT = "Repair it with `sightings check --repair`, or File ▸ Check the library."

StorageError = sqlite3.Error

_CORRUPTION_CODES = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)
_ERROR_MESSAGES = {
    sqlite3.SQLITE_FULL: "The library's disk is full. Saved data is intact: free some space, and try again.",
    sqlite3.SQLITE_READONLY: "The library is read-only. To change it, copy its folder to a writable location.",
    sqlite3.SQLITE_BUSY: "Another program has locked the library. Try again when it has finished.",
    sqlite3.SQLITE_IOERR: "The library's disk cannot be read or written. Check that it is mounted and has free space.",
    sqlite3.SQLITE_CANTOPEN: "The library's files cannot be opened. Check their read and write permissions.",
    **dict.fromkeys(_CORRUPTION_CODES, f"The library is damaged. {REPAIR_HINT}"),
}


def _get_primary_code(error: sqlite3.Error) -> int:
    return getattr(error, "sqlite_errorcode", 0) & 0xFF


def is_corruption_error(error: sqlite3.Error) -> bool:
    """Return whether `error` reports a corrupt database file."""
    return _get_primary_code(error) in _CORRUPTION_CODES


def describe_storage_error(error: sqlite3.Error) -> str | None:
    """Return the user-facing message for a disk or file error, or None for any other SQLite error."""
    return _ERROR_MESSAGES.get(_get_primary_code(error))


@describe_error.register
def _describe_sqlite_error(error: sqlite3.Error) -> str:
    return describe_storage_error(error) or report_unexpected_error(error)


class _Connection(sqlite3.Connection):
    """A connection that closes when its thread ends and releases it."""

    def __del__(self) -> None:
        self.close()


def _is_writable(path: Path) -> bool:
    return os.access(path.parent, os.W_OK) and (os.access(path, os.W_OK) or not path.exists())


def connect_database(path: Path) -> sqlite3.Connection:
    """Open `path`, read-only if it is not writable. Create it, private to the user, if it does not exist."""
    uri = path.as_uri()
    if not _is_writable(path):
        # Reading a WAL database creates a -shm file beside it, unless the database is declared immutable.
        uri += "?mode=ro" if path.with_name(f"{path.name}-wal").exists() else "?mode=ro&immutable=1"
    elif not path.exists():
        path.touch(mode=0o600)
    connection = sqlite3.connect(
        uri, timeout=BUSY_TIMEOUT_SECONDS, uri=True, check_same_thread=False, factory=_Connection
    )
    connection.execute("PRAGMA trusted_schema = OFF")
    return connection


def check_schema_version(path: Path, migrations: Migrations) -> None:
    """Raise SightingsError if the database at `path` has a migration that is not in `migrations`."""
    if not path.exists():
        return
    with (
        Database(connect_database(path), execute_plugins=False) as database,
        Database(memory=True, execute_plugins=False) as empty_database,
    ):
        known_names = {migration.name for migration in migrations.pending(empty_database)}
        if any(migration.name not in known_names for migration in migrations.applied(database)):
            raise SightingsError(f"The library at {path.parent} was made by a newer Sightings. Update to open it.")


def _has_pending_migrations(path: Path, migrations: Migrations) -> bool:
    with Database(connect_database(path), execute_plugins=False) as database:
        return bool(migrations.pending(database))


def migrate_database(path: Path, migrations: Migrations, before_upgrade: Callable[[], object] = lambda: None) -> None:
    """Apply the pending `migrations` to `path`. Call `before_upgrade` first if the database already has a schema."""
    if not _has_pending_migrations(path, migrations):
        return
    with FileLock(path.with_name(".migrating")), Database(connect_database(path), execute_plugins=False) as database:
        if migrations.applied(database) and migrations.pending(database):
            before_upgrade()
        database.execute("PRAGMA auto_vacuum = INCREMENTAL")
        database.enable_wal()
        migrations.apply(database)


class ConnectionPool:
    """A migrated database, with one connection for each thread that uses it."""

    def __init__(self, path: Path, migrations: Migrations, before_upgrade: Callable[[], object] = lambda: None) -> None:
        """Migrate `path`. A read-only database in an older format is read through a migrated temporary copy."""
        self._path = path
        self._thread_state = threading.local()
        self._connections: WeakSet[sqlite3.Connection] = WeakSet()
        self._is_closed = False
        self._copy_directory: TemporaryDirectory[str] | None = None
        if not _is_writable(path) and _has_pending_migrations(path, migrations):
            self._copy_directory = TemporaryDirectory(prefix="sightings-")
            self._path = Path(self._copy_directory.name, path.name)
            overwrite_database(self._path, path)
            migrate_database(self._path, migrations)
        else:
            migrate_database(path, migrations, before_upgrade)

    @property
    def connection(self) -> sqlite3.Connection:
        """The calling thread's connection."""
        if self._is_closed:
            raise SightingsError("The library is closed.")
        if not hasattr(self._thread_state, "connection"):
            connection = connect_database(self._path)
            connection.execute(f"PRAGMA synchronous = {'NORMAL' if self._path.name == INDEX_FILE else 'FULL'}")
            connection.execute("PRAGMA foreign_keys = ON")
            connection.execute(f"PRAGMA query_only = {self._copy_directory is not None}")
            self._thread_state.connection = connection
            self._connections.add(connection)
        return self._thread_state.connection

    @contextmanager
    def transaction(self, mode: Literal["DEFERRED", "IMMEDIATE"]) -> Iterator[None]:
        """Run the block in a transaction, or in the calling thread's current one."""
        connection = self.connection
        if connection.in_transaction:
            yield
            return
        with connection:
            # A cancellation can interrupt BEGIN after it has taken effect, which also requires a rollback.
            connection.execute(f"BEGIN {mode}")
            yield

    def get_data_versions(self) -> dict[str, int]:
        """Return the version of each data set: a random number that a trigger replaces on every write."""
        return dict(self.connection.execute("SELECT name, version FROM data_versions"))

    def vacuum(self) -> bool:
        """Rewrite the file and truncate its WAL, which retain deleted rows. Return False if a reader blocks that."""
        self.connection.executescript("VACUUM")
        return not self.connection.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()[0]

    def close(self) -> None:
        """Close the connections of all threads. None may be running a statement."""
        self._is_closed = True
        for connection in list(self._connections):
            connection.close()
        if self._copy_directory:
            self._copy_directory.cleanup()


def find_corruption(path: Path) -> str | None:
    """Read every page of the database at `path`. Return a description of its corruption, or None if it is intact."""
    if not path.exists() or not path.stat().st_size:
        return "it is missing"
    try:
        with closing(connect_database(path)) as connection:
            (result,) = connection.execute("PRAGMA integrity_check(1)").fetchone()
            if result == "ok" and connection.execute("PRAGMA foreign_key_check").fetchone():
                return "some of its rows refer to rows that are missing"
            return None if result == "ok" else "some of it cannot be read"
    except sqlite3.Error as error:
        if not is_corruption_error(error):
            raise
        return "some of it cannot be read"


def overwrite_database(target_path: Path, source_path: Path) -> None:
    """Copy `source_path` over `target_path` in one transaction, so that open connections see the new content."""
    with closing(connect_database(source_path)) as source:
        try:
            with closing(connect_database(target_path)) as target:
                source.backup(target)
        except sqlite3.Error as error:
            if not is_corruption_error(error):
                raise
            for suffix in ("-wal", "-shm", ""):
                target_path.with_name(target_path.name + suffix).unlink(missing_ok=True)
            with closing(connect_database(target_path)) as target:
                source.backup(target)
