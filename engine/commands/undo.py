"""Undoing and redoing actions, and updating the index data that is derived from their edits."""

from engine.commands.transcripts import refresh_transcript
from engine.domain.edit import Action, EditKind
from engine.storage.journal import set_action_undone
from engine.storage.storage import Storage


def undo_action(storage: Storage) -> Action | None:
    """Undo the latest action and return it, or return None if there is none."""
    if action := storage.edits.get_undo_action():
        _set_undone(storage, action, is_undone=True)
    return action


def redo_action(storage: Storage) -> Action | None:
    """Redo the action that was undone last and return it, or return None if there is none."""
    if action := storage.edits.get_redo_action():
        _set_undone(storage, action, is_undone=False)
    return action


def _set_undone(storage: Storage, action: Action, *, is_undone: bool) -> None:
    set_action_undone(storage, action, is_undone=is_undone)
    for fingerprint in storage.edits.get_edited_fingerprints(action, EditKind.ATTACH, EditKind.CORRECT_LINE):
        refresh_transcript(storage, fingerprint)
