"""Backups of the edit journal: one for each day of use, and one before each migration or restore."""

import shutil
from contextlib import closing
from datetime import datetime
from pathlib import Path

from engine.common.errors import SightingsError
from engine.common.files import TEMPORARY_FILE_PREFIX, write_atomically
from engine.domain.edit import Backup
from engine.storage.database import (
    EDITS_FILE,
    check_schema_version,
    connect_database,
    find_corruption,
    migrate_database,
    overwrite_database,
)
from engine.storage.migrations import EDITS_MIGRATIONS

BACKUP_DIRECTORY_NAME = "backups"
MAX_DAILY_BACKUP_COUNT = 30

# The reasons for a backup, which are part of its file name.
DAILY_BACKUP = "daily"
PRE_MIGRATION_BACKUP = "before-migrating"
PRE_RESTORE_BACKUP = "before-restoring"


def list_backup_files(library_directory: Path) -> list[Path]:
    """Return the paths of all backups, newest first."""
    return sorted((library_directory / BACKUP_DIRECTORY_NAME).glob("[0-9]*.db"), reverse=True)


def list_backups(library_directory: Path) -> list[Backup]:
    """Return the intact backups, newest first."""
    return [_read_backup(path) for path in list_backup_files(library_directory) if not find_corruption(path)]


def _read_backup(path: Path) -> Backup:
    # SQLite takes `summary` from the row that has the maximum id.
    sql = "SELECT count(*), max(id), coalesce(summary, '') FROM actions WHERE undone_at IS NULL"
    with closing(connect_database(path)) as connection:
        action_count, _, last_action_summary = connection.execute(sql).fetchone()
    return Backup(path, action_count, last_action_summary)


def _generate_backup_path(library_directory: Path, reason: str) -> Path:
    backup_directory = library_directory / BACKUP_DIRECTORY_NAME
    backup_directory.mkdir(mode=0o700, exist_ok=True)
    path = backup_directory / f"{datetime.now().astimezone():%Y-%m-%d_%H%M%S}_{reason}.db"
    while path.exists():
        path = path.with_stem(f"{path.stem}_")
    return path


def create_backup(library_directory: Path, reason: str) -> None:
    """Back up the journal. This fails if the journal is corrupt, so that corruption is never backed up."""
    with (
        write_atomically(_generate_backup_path(library_directory, reason)) as temporary_path,
        closing(connect_database(library_directory / EDITS_FILE)) as connection,
    ):
        temporary_path.touch(mode=0o600)
        connection.execute("VACUUM INTO ?", [str(temporary_path)])


def create_daily_backup(library_directory: Path) -> None:
    """Create today's backup unless it exists, and delete the daily backups beyond `MAX_DAILY_BACKUP_COUNT`."""
    daily_paths = [path for path in list_backup_files(library_directory) if DAILY_BACKUP in path.name]
    today = f"{datetime.now().astimezone():%Y-%m-%d}"
    if not any(path.name.startswith(today) for path in daily_paths):
        create_backup(library_directory, DAILY_BACKUP)
        for path in daily_paths[MAX_DAILY_BACKUP_COUNT - 1 :]:
            path.unlink(missing_ok=True)


def restore_backup(library_directory: Path, backup_path: Path) -> None:
    """Replace the journal with the backup at `backup_path`, after backing up the journal itself."""
    if cause := find_corruption(backup_path):
        raise SightingsError(f"{backup_path.name} cannot be restored: {cause}. Choose another backup.")
    check_schema_version(backup_path, EDITS_MIGRATIONS)
    journal_path = library_directory / EDITS_FILE
    if not find_corruption(journal_path):
        create_backup(library_directory, PRE_RESTORE_BACKUP)
    elif journal_path.exists():
        shutil.copy(journal_path, _generate_backup_path(library_directory, PRE_RESTORE_BACKUP).with_suffix(".damaged"))
    # Migrate a copy, so that open connections never see an older schema.
    migrated_path = library_directory / f"{TEMPORARY_FILE_PREFIX}restore.db"
    try:
        overwrite_database(migrated_path, backup_path)
        migrate_database(migrated_path, EDITS_MIGRATIONS)
        overwrite_database(journal_path, migrated_path)
    finally:
        migrated_path.unlink(missing_ok=True)
    with closing(connect_database(journal_path)) as connection:
        connection.execute("PRAGMA journal_mode = WAL")
