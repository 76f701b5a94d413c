"""Exchanging marks, as a JSON file, between libraries of the same footage."""

import json
import math
from collections.abc import Hashable, Iterable
from pathlib import Path
from typing import Any

from engine.annotations.locations import get_location_resolver
from engine.annotations.marks import get_marks
from engine.annotations.person_resolver import get_person_resolver
from engine.annotations.tags import TAG_VALUES
from engine.annotations.topics import JUDGEMENT_VALUES
from engine.common.errors import SightingsError, describe_os_error
from engine.common.files import decode_text
from engine.common.text import format_count, normalize_label
from engine.domain.authority import parse_authority_id
from engine.domain.box import Box
from engine.domain.edit import Edit, EditKind, MediaLocation, TombstoneKind
from engine.domain.reports import MergeConflict, MergeReport
from engine.domain.sighting import Verdict
from engine.names.parsing import validate_name
from engine.search.parser import parse_query
from engine.storage.journal import get_user_name, record_action
from engine.storage.storage import Storage

FORMAT_NAME = "sightings marks"
FORMAT_VERSION = 1
MAX_FILE_MEGABYTES = 200
MAX_AUTHOR_LENGTH = 100

# The kinds of edit that have a location, with their valid values.
MARK_VALUES_BY_KIND: dict[EditKind, list[str]] = {
    EditKind.MARK: [*Verdict],
    EditKind.TAG: [*TAG_VALUES.values()],
    EditKind.JUDGEMENT: [*JUDGEMENT_VALUES.values()],
}
SHARED_KINDS = (*MARK_VALUES_BY_KIND, EditKind.SAME_PERSON, EditKind.RENAME, EditKind.AUTHORITY, EditKind.SAVED_SEARCH)


def serialize_marks(storage: Storage) -> str:
    """Return the latest edit on each face, shot and name, as JSON that `merge_marks` reads."""
    edits = _index_latest_edits(storage, storage.edits.get_active(*SHARED_KINDS)).values()
    records = [_serialize_edit(edit) for edit in edits]
    document = {"format": FORMAT_NAME, "version": FORMAT_VERSION, "who": get_user_name(), "edits": records}
    return json.dumps(document, indent=1)


def merge_marks(storage: Storage, path: Path, *, prefer_theirs: bool = False) -> MergeReport:
    """Merge the marks file at `path` as one action. In a conflict the local mark wins, unless `prefer_theirs`."""
    author, incoming_edits = _read_marks_file(path)
    local_edits = _index_latest_edits(storage, storage.edits.get_active(*SHARED_KINDS))
    removed_fingerprints = storage.tombstones.get_video_fingerprints()
    accepted_edits: list[Edit] = []
    conflicts: list[MergeConflict] = []
    for target, edit in _index_latest_edits(storage, incoming_edits).items():
        location = edit.location
        if location and (location.fingerprint in removed_fingerprints or _is_erased_face(storage, location)):
            continue
        local_edit = local_edits.get(target)
        if local_edit and local_edit.value == edit.value:
            continue
        conflicting_edit = local_edit or _find_mark_for_other_person(storage, edit)
        if conflicting_edit:
            conflicts.append(_build_conflict(storage, conflicting_edit, edit))
        if prefer_theirs or not conflicting_edit:
            accepted_edits.append(edit)

    description = f"{format_count(len(accepted_edits), 'mark')} from {author}"
    if accepted_edits:
        record_action(storage, f"Merge {description}", accepted_edits)
    message = f"Merged {description}."
    resolve_location = get_location_resolver(storage)
    if unresolved_count := sum(not resolve_location(edit.location) for edit in accepted_edits if edit.location):
        message += f" {unresolved_count:,} of them wait for videos that are not here."
    if conflicts:
        winner = "theirs" if prefer_theirs else "yours"
        message += f" Of {format_count(len(conflicts), 'disagreement')}, {winner} stand."
    return MergeReport(message, conflicts)


def _index_latest_edits(storage: Storage, edits: Iterable[Edit]) -> dict[Hashable, Edit]:
    """Return the latest of `edits` for each target, omitting cleared ones.

    Targets are resolved in this library, because another library's boxes and spellings may differ.
    """
    person_resolver = get_person_resolver(storage)
    resolve_location = get_location_resolver(storage)
    edits_by_target: dict[Hashable, Edit] = {}
    for edit in edits:
        if edit.kind in (EditKind.TAG, EditKind.JUDGEMENT, EditKind.SAVED_SEARCH):
            subject_key = normalize_label(edit.subject)
        else:
            subject_key = person_resolver.resolve_exact_name(edit.subject).key
        location_key = (resolve_location(edit.location) or edit.location) if edit.location else None
        target = edit.kind, subject_key, _get_qualifier(edit), location_key
        edits_by_target.pop(target, None)  # Reinsertion keeps the result in the order of the latest edits.
        if edit.value:
            edits_by_target[target] = edit
    return edits_by_target


def _get_qualifier(edit: Edit) -> str | None:
    """Return what distinguishes the edits of which one person may have several: the alias, or the authority scheme."""
    match edit.kind:
        case EditKind.SAME_PERSON:
            return edit.value
        case EditKind.AUTHORITY:
            return edit.value.partition(":")[0]
    return None


def _find_mark_for_other_person(storage: Storage, edit: Edit) -> Edit | None:
    """If `edit` marks a face as correct, return the local mark that already assigns that face to a person."""
    if not (edit.location and edit.value == Verdict.CORRECT):
        return None
    resolved_location = get_location_resolver(storage)(edit.location)
    face = resolved_location[1] if resolved_location else None
    person_key = get_marks(storage).person_keys_by_face.get(face) if face else None
    if not person_key:
        return None
    return Edit(EditKind.MARK, get_person_resolver(storage).get_person(person_key).name, Verdict.CORRECT)


def _is_erased_face(storage: Storage, location: MediaLocation) -> bool:
    """Return whether `location` is a face that the index lacks, in a shot from which a face was erased."""
    tombstones = storage.tombstones.get_locations(TombstoneKind.FACE, location.fingerprint) if location.box else []
    resolved_location = get_location_resolver(storage)(location) if tombstones else None
    if resolved_location is None:
        return False
    shot, face = resolved_location
    return face is None and any(shot.start <= tombstone.time < shot.end for tombstone in tombstones)


def _build_conflict(storage: Storage, local_edit: Edit, incoming_edit: Edit) -> MergeConflict:
    location = incoming_edit.location
    video = storage.videos.find_by_fingerprint(location.fingerprint) if location else None
    return MergeConflict(
        video_path=str(video.path) if video else "",
        time=location.time if location else None,
        yours=f"{local_edit.subject}: {local_edit.value}",
        theirs=f"{incoming_edit.subject}: {incoming_edit.value}",
    )


def _serialize_edit(edit: Edit) -> dict[str, object]:
    record: dict[str, object] = {"kind": edit.kind, "subject": edit.subject, "value": edit.value}
    if location := edit.location:
        record |= {"video": location.fingerprint, "time": location.time, "box": location.box}
    return record


def _read_marks_file(path: Path) -> tuple[str, list[Edit]]:
    """Return the author and the edits of the file at `path`."""
    try:
        if path.stat().st_size > MAX_FILE_MEGABYTES << 20:
            raise SightingsError(f"{path.name} is larger than the limit of {MAX_FILE_MEGABYTES} MB.")
        document = json.loads(decode_text(path.read_bytes()), parse_constant=int)  # `int` rejects NaN and Infinity.
        if document["format"] == FORMAT_NAME and document["version"] > FORMAT_VERSION:
            raise SightingsError(f"{path.name} was written by a newer Sightings. Update to read it.")
        author = " ".join(document["who"].split())[:MAX_AUTHOR_LENGTH]
        return author, [_parse_edit(record) for record in document["edits"]]
    except OSError as error:
        raise SightingsError(f"{path} cannot be read: {describe_os_error(error)}.") from error
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError, OverflowError) as error:
        raise SightingsError(f"{path.name} is not a file of marks from Sightings, or is damaged.") from error


def _parse_edit(record: dict[str, Any]) -> Edit:
    """Validate `record` like user input, because one invalid edit in the journal would break every later search."""
    kind = EditKind(record["kind"])
    subject = _require_text(record["subject"])
    value = _require_text(record["value"])
    if kind in MARK_VALUES_BY_KIND:
        if value not in MARK_VALUES_BY_KIND[kind]:
            raise ValueError(f"{value!r} is not a value of a {kind} edit")
        return Edit(kind, subject, value, _parse_location(record))
    match kind:
        case EditKind.SAME_PERSON | EditKind.RENAME:
            validate_name(value)
        case EditKind.AUTHORITY:
            parse_authority_id(*value.split(":", 1))
        case EditKind.SAVED_SEARCH:
            parse_query(value)
        case _:
            raise ValueError(f"{kind} is not in SHARED_KINDS")
    return Edit(kind, subject, value)


def _parse_location(record: dict[str, Any]) -> MediaLocation:
    box = Box(*map(float, record["box"])) if record["box"] else None
    location = MediaLocation(_require_text(record["video"]), float(record["time"]), box)
    if not all(map(math.isfinite, (location.time, *(box or ())))):
        raise ValueError(f"{location} is not finite")
    return location


def _require_text(value: object) -> str:
    # `encode` raises a ValueError for a lone surrogate, which JSON allows and SQLite does not.
    if not (isinstance(value, str) and value.encode()):
        raise ValueError(f"{value!r} is not a non-empty string")
    return value
