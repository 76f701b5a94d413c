"""Reading the edit journal. `engine.storage.journal` writes it."""

import json
from collections.abc import Sequence
from typing import Any

from engine.domain.box import Box
from engine.domain.edit import Action, Edit, EditKind, MediaLocation
from engine.storage.store import JSON_VALUES, Store, to_json_array

EDIT_COLUMNS = "kind, subject, value, fingerprint, time, box, until"
_ACTIVE_EDITS = "edits JOIN actions ON actions.id = action WHERE undone_at IS NULL"


def parse_location(fingerprint: str, time: float, box_json: str | None, end_time: float | None) -> MediaLocation:
    """Build a location from its stored columns."""
    return MediaLocation(fingerprint, time, Box(*json.loads(box_json)) if box_json else None, end_time)


def parse_edit_row(row: Sequence[Any]) -> Edit:
    """Build an edit from a row of `EDIT_COLUMNS`."""
    kind, subject, value, fingerprint, *location_columns = row
    return Edit(EditKind(kind), subject, value, parse_location(fingerprint, *location_columns) if fingerprint else None)


class EditStore(Store):
    """Queries on edits and actions. An edit is active unless its action is undone."""

    def get_active(self, *kinds: EditKind, fingerprint: str | None = None) -> list[Edit]:
        """Return the active edits of `kinds`, oldest first, optionally only those of the video with `fingerprint`."""
        sql = f"""SELECT {EDIT_COLUMNS} FROM {_ACTIVE_EDITS} AND kind IN {JSON_VALUES}
                  AND (fingerprint IS ? OR ? IS NULL) ORDER BY edits.id"""
        return [parse_edit_row(row) for row in self._fetch_rows(sql, to_json_array(kinds), fingerprint, fingerprint)]

    def get_marked_names(self) -> list[str]:
        """Return the distinct subjects of the active marks."""
        sql = f"SELECT DISTINCT subject FROM {_ACTIVE_EDITS} AND kind = ?"
        return [name for (name,) in self._fetch_rows(sql, EditKind.MARK)]

    def get_edited_fingerprints(self, action: Action, *kinds: EditKind) -> list[str]:
        """Return the fingerprints of the videos that have an edit of `kinds` in `action`."""
        sql = f"SELECT DISTINCT fingerprint FROM edits WHERE action = ? AND kind IN {JSON_VALUES}"
        return [fingerprint for (fingerprint,) in self._fetch_rows(sql, action.id, to_json_array(kinds))]

    def get_undo_action(self) -> Action | None:
        """Return the latest action that is not undone."""
        return self._find_action("undone_at IS NULL ORDER BY id DESC")

    def get_redo_action(self) -> Action | None:
        """Return the action that was undone last, unless another action has been recorded since."""
        return self._find_action("undone_at > (SELECT max(at) FROM actions) ORDER BY id")

    def _find_action(self, condition: str) -> Action | None:
        rows = self._fetch_rows(f"SELECT id, who, at, summary FROM actions WHERE {condition} LIMIT 1")
        return Action(*rows[0]) if rows else None
