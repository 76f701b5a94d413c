"""Writing the edit journal. An import contract allows only `engine.commands` to import this module.

The journal is append-only: undoing an action flags it. Only an erasure deletes or rewrites edits.
"""

import getpass
import json
import uuid
from collections.abc import Callable, Sequence
from contextlib import closing
from dataclasses import dataclass
from datetime import UTC, datetime

from engine.common.files import TEMPORARY_FILE_PREFIX
from engine.domain.edit import Action, Edit, MediaLocation, TombstoneKind
from engine.storage.backups import BACKUP_DIRECTORY_NAME, list_backup_files
from engine.storage.database import ConnectionPool, find_corruption
from engine.storage.edits import EDIT_COLUMNS, parse_edit_row
from engine.storage.migrations import EDITS_MIGRATIONS
from engine.storage.search_history import SEARCH_HISTORY_FILE
from engine.storage.storage import SCRUB_MARKER_FILE, VECTOR_INDEX_PREFIX, Storage
from engine.storage.store import JSON_VALUES, to_json_array

ERASED_ACTION_SUMMARY = "An edit, part of which has been erased"


@dataclass(frozen=True)
class Erasure:
    """The changes that erase something from a journal."""

    tombstones: Sequence[tuple[TombstoneKind, MediaLocation]]
    should_delete: Callable[[Edit], bool]
    redact_text: Callable[[str], str] = str  # Applied to the edits that are not deleted, and to action summaries.


def get_user_name() -> str:
    """Return the login name that is recorded as the author of actions."""
    try:
        return getpass.getuser()
    except OSError:  # A container's user may have no name.
        return "unknown"


def _get_timestamp() -> str:
    return datetime.now(UTC).isoformat(timespec="microseconds")


def _to_columns(location: MediaLocation | None) -> tuple[object, ...]:
    if location is None:
        return None, None, None, None
    return location.fingerprint, location.time, json.dumps(location.box) if location.box else None, location.end_time


def record_action(storage: Storage, summary: str, edits: Sequence[Edit]) -> Action:
    """Append `edits` as one action, which is durable when this returns and is undone in one step."""
    storage.create_daily_backup()
    author, timestamp = get_user_name(), _get_timestamp()
    with storage.edits_database.transaction("IMMEDIATE"):
        connection = storage.edits_database.connection
        sql = "INSERT INTO actions (uuid, who, at, summary) VALUES (?, ?, ?, ?) RETURNING id"
        (action_id,) = connection.execute(sql, (uuid.uuid4().hex, author, timestamp, summary)).fetchall()[0]
        connection.executemany(
            f"INSERT INTO edits (action, {EDIT_COLUMNS}) VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
            ((action_id, edit.kind, edit.subject, edit.value, *_to_columns(edit.location)) for edit in edits),
        )
    return Action(action_id, author, timestamp, summary)


def set_action_undone(storage: Storage, action: Action, *, is_undone: bool) -> None:
    """Deactivate or reactivate the edits of `action`."""
    with storage.edits_database.transaction("IMMEDIATE"):
        sql = "UPDATE actions SET undone_at = ? WHERE id = ?"
        storage.edits_database.connection.execute(sql, (_get_timestamp() if is_undone else None, action.id))


def replace_fingerprint(storage: Storage, old_fingerprint: str, new_fingerprint: str) -> None:
    """Move a video's edits and tombstones to a longer file that starts with the same content."""
    with storage.edits_database.transaction("IMMEDIATE"):
        for table in ("edits", "erased"):
            sql = f"UPDATE {table} SET fingerprint = ? WHERE fingerprint = ?"
            storage.edits_database.connection.execute(sql, (new_fingerprint, old_fingerprint))


def delete_video_tombstone(storage: Storage, fingerprint: str) -> None:
    """Allow the removed video with `fingerprint` to be indexed again."""
    with storage.edits_database.transaction("IMMEDIATE"):
        sql = "DELETE FROM erased WHERE kind = ? AND fingerprint = ?"
        storage.edits_database.connection.execute(sql, (TombstoneKind.VIDEO, fingerprint))


def erase_edits(storage: Storage, erasure: Erasure) -> None:
    """Apply `erasure` to the journal and its backups, and delete the cache files. Call `scrub_erased_data` next."""
    directory = storage.directory
    (directory / SCRUB_MARKER_FILE).touch()
    _apply_erasure(storage.edits_database, erasure)
    intact_paths = [path for path in list_backup_files(directory) if not find_corruption(path)]
    for path in intact_paths:
        with closing(ConnectionPool(path, EDITS_MIGRATIONS)) as backup:
            _apply_erasure(backup, erasure)
            backup.vacuum()
    # This deletes the corrupt backups, whose content cannot be checked, and the lock file of any migration above.
    for path in set((directory / BACKUP_DIRECTORY_NAME).glob("*")).difference(intact_paths):
        path.unlink(missing_ok=True)
    for pattern in (f"{VECTOR_INDEX_PREFIX}*", f"{TEMPORARY_FILE_PREFIX}*", SEARCH_HISTORY_FILE):
        for path in directory.glob(pattern):
            path.unlink(missing_ok=True)


def _apply_erasure(database: ConnectionPool, erasure: Erasure) -> None:
    """Apply `erasure` to every edit in `database`, including the undone ones."""
    with database.transaction("IMMEDIATE"):
        connection = database.connection
        connection.executemany(
            "INSERT INTO erased (kind, fingerprint, time, box, until) VALUES (?, ?, ?, ?, ?)",
            ((kind, *_to_columns(location)) for kind, location in erasure.tombstones),
        )
        affected_action_ids = set()
        for edit_id, action_id, *row in connection.execute(f"SELECT id, action, {EDIT_COLUMNS} FROM edits").fetchall():
            edit = parse_edit_row(row)
            if erasure.should_delete(edit):
                connection.execute("DELETE FROM edits WHERE id = ?", [edit_id])
                affected_action_ids.add(action_id)
                continue
            subject, value = erasure.redact_text(edit.subject), erasure.redact_text(edit.value)
            if (subject, value) != (edit.subject, edit.value):
                connection.execute("UPDATE edits SET subject = ?, value = ? WHERE id = ?", (subject, value, edit_id))
        connection.execute(
            f"DELETE FROM actions WHERE id IN {JSON_VALUES} AND id NOT IN (SELECT action FROM edits)",
            [to_json_array(affected_action_ids)],
        )
        for action_id, summary in connection.execute("SELECT id, summary FROM actions").fetchall():
            new_summary = ERASED_ACTION_SUMMARY if action_id in affected_action_ids else erasure.redact_text(summary)
            if new_summary != summary:
                connection.execute("UPDATE actions SET summary = ? WHERE id = ?", (new_summary, action_id))
