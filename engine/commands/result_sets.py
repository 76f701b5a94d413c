"""Editing result sets and their clips. They are user data, so each change is an action that can be undone."""

import json
import uuid
from collections.abc import Iterable, Sequence
from dataclasses import replace

from engine.annotations.result_sets import find_result_set, list_result_sets
from engine.common.errors import SightingsError
from engine.common.text import format_count
from engine.domain.edit import Action, Edit, EditKind, MediaLocation
from engine.domain.result_set import Clip, ResultSet
from engine.domain.results import Hit
from engine.storage.journal import record_action
from engine.storage.storage import Storage

MAX_TITLE_LENGTH = 200
_SERIALIZED_CLIP_FIELDS = ("set_id", "position", "person", "note", "is_confirmed", "moment")


def validate_title(text: str) -> str:
    """Return `text` with normalized whitespace. Raise SightingsError if it is empty or too long."""
    title = " ".join(text.split())
    if not 0 < len(title) <= MAX_TITLE_LENGTH:
        raise SightingsError(f"Give it a name, of at most {MAX_TITLE_LENGTH} characters.")
    return title


def create_clips(storage: Storage, hits: Iterable[Hit]) -> list[Clip]:
    """Return a clip for each of `hits`. The clips belong to no result set until they are passed to `add_clips`."""
    return [
        Clip(
            id="",
            fingerprint=storage.videos.get_by_id(hit.shot.video_id).fingerprint,
            start=hit.span[0],
            end=hit.span[1],
            person=hit.person_names,
            note=hit.note,
            is_confirmed=hit.is_confirmed,
            moment=(hit.shot.start + hit.shot.end) / 2,
        )
        for hit in hits
    ]


def add_clips(storage: Storage, name: str, clips: Sequence[Clip]) -> Action:
    """Append `clips` to the result set `name`, creating it if necessary. Skip the spans that it already contains."""
    result_set = find_result_set(storage, name) or ResultSet(uuid.uuid4().hex, validate_title(name), [])
    if not clips:
        raise SightingsError("There is nothing to add.")
    existing_spans = {_get_span_key(clip) for clip in result_set.clips}
    new_clips = {_get_span_key(clip): clip for clip in clips if _get_span_key(clip) not in existing_spans}.values()
    if not new_clips:
        raise SightingsError(f"“{result_set.name}” has all of that already.")
    first_position = result_set.clips[-1].position + 1 if result_set.clips else 0
    edits = [Edit(EditKind.RESULT_SET, result_set.id, result_set.name)]
    edits += [
        _build_clip_edit(replace(clip, id=uuid.uuid4().hex, set_id=result_set.id, position=position))
        for position, clip in enumerate(new_clips, first_position)
    ]
    return record_action(storage, f"Add {format_count(len(new_clips), 'clip')} to “{result_set.name}”", edits)


def trim_clip(storage: Storage, clip: Clip, start: float, end: float) -> Action:
    """Set the in and out points of `clip` to `start` and `end`, in seconds from the start of its video."""
    if end <= start:
        raise SightingsError("The out point must come after the in point.")
    return record_action(storage, "Trim a clip", [_build_clip_edit(replace(clip, start=start, end=end))])


def annotate_clips(storage: Storage, clips: Sequence[Clip], note: str) -> Action:
    """Replace the note of each of `clips` with `note`."""
    edits = [_build_clip_edit(replace(clip, note=note)) for clip in clips]
    return record_action(storage, f"Annotate {format_count(len(clips), 'clip')}", edits)


def remove_clips(storage: Storage, clips: Sequence[Clip]) -> Action:
    """Remove `clips` from their result sets."""
    edits = [Edit(EditKind.CLIP, clip.id, "") for clip in clips]
    return record_action(storage, f"Remove {format_count(len(clips), 'clip')}", edits)


def move_clips(storage: Storage, clips: Sequence[Clip], step: int) -> Action | None:
    """Move `clips` of one result set by `step`: 1 for later, or -1 for earlier. Return None if none can move."""
    result_sets = list_result_sets(storage)
    all_clips = next((result_set.clips for result_set in result_sets if result_set.id == clips[0].set_id), [])
    ordered_clips = all_clips[::-step]  # The clips move towards index 0.
    positions = [clip.position for clip in ordered_clips]
    moving_ids = {clip.id for clip in clips}
    for index in range(1, len(ordered_clips)):
        previous_clip, clip = ordered_clips[index - 1 : index + 1]
        if clip.id in moving_ids and previous_clip.id not in moving_ids:
            ordered_clips[index - 1 : index + 1] = clip, previous_clip
    edits = [
        _build_clip_edit(replace(clip, position=position))
        for clip, position in zip(ordered_clips, positions, strict=True)
        if clip.position != position
    ]
    return record_action(storage, f"Move {format_count(len(clips), 'clip')}", edits) if edits else None


def rename_result_set(storage: Storage, result_set: ResultSet, name: str) -> Action:
    """Rename `result_set`. Raise SightingsError if another result set has `name`."""
    existing_set = find_result_set(storage, name)
    if existing_set and existing_set.id != result_set.id:
        raise SightingsError(f"There is a result set called “{existing_set.name}” already.")
    name = validate_title(name)
    edit = Edit(EditKind.RESULT_SET, result_set.id, name)
    return record_action(storage, f"Rename “{result_set.name}” to “{name}”", [edit])


def delete_result_set(storage: Storage, result_set: ResultSet) -> Action:
    """Delete `result_set` with its clips."""
    return record_action(storage, f"Delete “{result_set.name}”", [Edit(EditKind.RESULT_SET, result_set.id, "")])


def _get_span_key(clip: Clip) -> tuple[str, float, float]:
    return clip.fingerprint, clip.start, clip.end


def _build_clip_edit(clip: Clip) -> Edit:
    value = json.dumps({name: getattr(clip, name) for name in _SERIALIZED_CLIP_FIELDS})
    return Edit(EditKind.CLIP, clip.id, value, MediaLocation(clip.fingerprint, clip.start, end_time=clip.end))
