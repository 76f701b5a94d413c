"""The user's result sets, which are named and ordered lists of clips."""

import json

from engine.domain.edit import EditKind
from engine.domain.result_set import Clip, ResultSet
from engine.storage.storage import Storage


def list_result_sets(storage: Storage) -> list[ResultSet]:
    """Return all result sets, sorted by name, ignoring case."""
    names_by_id = {edit.subject: edit.value for edit in storage.edits.get_active(EditKind.RESULT_SET)}
    clips = _read_clips(storage)
    result_sets = [
        ResultSet(set_id, name, [clip for clip in clips if clip.set_id == set_id])
        for set_id, name in names_by_id.items()
        if name  # An empty name records a deletion.
    ]
    return sorted(result_sets, key=lambda result_set: result_set.name.casefold())


def find_result_set(storage: Storage, name: str) -> ResultSet | None:
    """Return the result set called `name`, ignoring case, or None."""
    folded_name = name.strip().casefold()
    return next(
        (result_set for result_set in list_result_sets(storage) if result_set.name.casefold() == folded_name), None
    )


def _read_clips(storage: Storage) -> list[Clip]:
    """Return the latest version of each clip that has not been deleted, sorted by position."""
    clips_by_id: dict[str, Clip] = {}
    for edit in storage.edits.get_active(EditKind.CLIP):
        clips_by_id.pop(edit.subject, None)
        location = edit.location
        if edit.value and location and location.end_time is not None:
            clips_by_id[edit.subject] = Clip(
                id=edit.subject,
                fingerprint=location.fingerprint,
                start=location.time,
                end=location.end_time,
                **json.loads(edit.value),
            )
    return sorted(clips_by_id.values(), key=lambda clip: clip.position)
