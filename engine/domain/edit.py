"""The records of the edit journal, which stores everything that the user enters."""

from dataclasses import dataclass
from enum import StrEnum
from pathlib import Path

from engine.domain.box import Box


class EditKind(StrEnum):
    """The type of an edit. Each member's comment gives the edit's subject; its value; and its location, if any."""

    MARK = "mark"  # A name; "correct", "wrong", or "" to clear; a face.
    SAME_PERSON = "same person"  # A name; another name of that person.
    RENAME = "rename"  # A name; that person's new display name.
    AUTHORITY = "authority"  # A name; "wikidata:Q76", or "wikidata:" to clear.
    HIDE = "hide"  # A name; "hidden" or "".
    HIDE_FACE = "hide face"  # Empty; "hidden" or ""; a face of an unnamed identity.
    FIELD = "field"  # A catalogue field's name; its value or ""; a video.
    RESULT_SET = "result set"  # Its id; its name, or "" to delete.
    CLIP = "clip"  # Its id; its set, position, person and note as JSON, or "" to remove; its time span.
    SAVED_SEARCH = "saved search"  # Its name; the query, or "" to delete.
    JUDGEMENT = "judgement"  # A saved search's name; "relevant", "not relevant" or ""; a shot.
    TAG = "tag"  # A concept's name; "present", "absent" or ""; a shot.
    CATEGORY = "category"  # A tag's name; its `Category`.
    ATTACH = "attach"  # A transcript file's name; its cues as JSON, or "" to detach; a video.
    CORRECT_LINE = "correct line"  # The original text; the corrected text; the line's time.


class TombstoneKind(StrEnum):
    """The type of erased content, which indexing must not restore."""

    VIDEO = "video"
    FACE = "face"
    WORD = "word"  # A word in a transcript.
    TEXT = "text"  # Text on screen.


@dataclass(frozen=True, slots=True)
class MediaLocation:
    """A video, a time in it, or a region at that time. It remains valid when the index is rebuilt."""

    fingerprint: str  # The video's.
    time: float = 0.0
    box: Box | None = None
    end_time: float | None = None  # Set if the location is a time span.


@dataclass(frozen=True, slots=True)
class Edit:
    """One entry in the journal. `EditKind` defines the meaning of the other fields."""

    kind: EditKind
    subject: str
    value: str
    location: MediaLocation | None = None


@dataclass(frozen=True, slots=True)
class Action:
    """The edits of one command, which are undone and redone together."""

    id: int
    author: str  # The user's login name.
    timestamp: str  # In ISO 8601 format and UTC.
    summary: str  # A description for the user.


@dataclass(frozen=True)
class Backup:
    """A backup of the edit journal."""

    path: Path
    action_count: int  # Undone actions are excluded.
    last_action_summary: str  # Empty if there are no actions.


def describe_action(action: Action | None) -> str:
    """Return the message that confirms a recorded action, or "" if nothing was recorded."""
    return f"Done: {action.summary}." if action else ""


def describe_undo(action: Action | None, *, is_redo: bool) -> str:
    """Return the message that confirms an undo or a redo. `action` is None if there was nothing to do."""
    if action is None:
        return f"There is nothing to {'redo' if is_redo else 'undo'}."
    return f"{'Redone' if is_redo else 'Undone'}: {action.summary}."
