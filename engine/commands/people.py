"""Marking faces and editing people. Each command records one action, which is undone in one step."""

from collections.abc import Mapping, Sequence

from engine.annotations.locations import get_shot_locations
from engine.annotations.person_resolver import get_person_resolver
from engine.common.errors import SightingsError
from engine.common.text import format_count
from engine.domain.authority import parse_authority_id
from engine.domain.edit import Action, Edit, EditKind, MediaLocation
from engine.domain.face import Face
from engine.domain.person import Person
from engine.domain.sighting import Sighting, Status, Verdict
from engine.domain.video import Shot
from engine.identification.identifier import PersonIdentifier
from engine.identification.messages import format_alternatives
from engine.names.parsing import validate_name
from engine.storage.journal import record_action
from engine.storage.storage import Storage


def mark_faces(storage: Storage, person: Person, verdict: Verdict | None, targets: Sequence[Face | Shot]) -> Action:
    """Mark the faces or shots in `targets` as correct or wrong for `person`. A `verdict` of None clears the marks."""
    edits = _build_mark_edits(storage, person, verdict, targets)
    return record_action(storage, _format_mark_summary(verdict, len(edits), person.name), edits)


def mark_sightings(storage: Storage, verdict: Verdict | None, sightings: Sequence[Sighting]) -> Action:
    """Mark each of `sightings` as correct or wrong for its person. A `verdict` of None clears the marks."""
    people = {sighting.person for sighting in sightings if sighting.person}
    edits: list[Edit] = []
    for person in people:
        targets = [sighting.face or sighting.shot for sighting in sightings if sighting.person == person]
        edits += _build_mark_edits(storage, person, verdict, targets)
    names = " and ".join(sorted(person.name for person in people))
    return record_action(storage, _format_mark_summary(verdict, len(edits), names), edits)


def name_faces(storage: Storage, faces: Sequence[Face], name: str, previous_person: Person | None = None) -> Action:
    """Mark `faces` as the person with exactly `name`, and as wrong for `previous_person` if that is another."""
    person = get_person_resolver(storage).resolve_exact_name(name)
    if previous_person and previous_person.key != person.key:
        return reassign_faces(storage, previous_person, faces, name)
    return mark_faces(storage, person, Verdict.CORRECT, faces)


def reassign_faces(storage: Storage, person: Person, faces: Sequence[Face], name: str) -> Action:
    """Mark `faces` as wrong for `person` and, unless `name` is empty, as the person with exactly that name."""
    if not name:
        return mark_faces(storage, person, Verdict.WRONG, faces)
    new_person = get_person_resolver(storage).resolve_exact_name(name)
    if new_person.key == person.key:
        raise SightingsError(f"That is the name they have. For a namesake, add a note: {person.name} (the senator).")
    edits = _build_mark_edits(storage, person, Verdict.WRONG, faces)
    edits += _build_mark_edits(storage, new_person, Verdict.CORRECT, faces)
    summary = f"Move {format_count(len(faces), 'face')} from {person.name} to {new_person.name}"
    return record_action(storage, summary, edits)


def reassign_person(storage: Storage, person: Person, name: str) -> Action:
    """Mark all faces that were found to be `person` as wrong and, unless `name` is empty, as that person's."""
    with storage.read_transaction():
        sightings = PersonIdentifier(storage).find_sightings(person)
    faces = [sighting.face for sighting in sightings if sighting.face and sighting.status is Status.FOUND]
    return reassign_faces(storage, person, faces, name)


def rename_person(storage: Storage, person: Person, name: str) -> Action:
    """Rename `person`, keeping the old name as an alias. Raise SightingsError if another person has `name`."""
    name = _validate_unused_name(storage, person, name)
    edit = Edit(EditKind.RENAME, _get_edit_subject(person), name)
    return record_action(storage, f"Rename {person.name} to {name}", [edit])


def add_alias(storage: Storage, person: Person, alias: str) -> Action:
    """Add `alias` to the names of `person`. Raise SightingsError if another person has that name."""
    alias = _validate_unused_name(storage, person, alias)
    edit = Edit(EditKind.SAME_PERSON, _get_edit_subject(person), alias)
    return record_action(storage, f"Add the alias {alias} to {person.name}", [edit])


def merge_people(storage: Storage, person: Person, duplicates: Sequence[Person]) -> Action:
    """Merge `duplicates` into `person`. Their names become aliases."""
    if any(duplicate.key == person.key for duplicate in duplicates):
        raise SightingsError(f"That is {person.name} already. Name the other person.")
    subject = _get_edit_subject(person)
    edits = [Edit(EditKind.SAME_PERSON, subject, _get_edit_subject(duplicate)) for duplicate in duplicates]
    names = ", ".join(duplicate.name for duplicate in duplicates)
    return record_action(storage, f"Merge {names} into {person.name}", edits)


def set_authorities(storage: Storage, person: Person, identifiers: Mapping[str, str]) -> Action:
    """Set the authority `identifiers` of `person` by scheme, such as {"wikidata": "Q76"}. An empty one is removed."""
    identifiers = {scheme: parse_authority_id(scheme, value) for scheme, value in identifiers.items()}
    resolver = get_person_resolver(storage)
    for other_person in map(resolver.get_person, resolver.get_edited_keys() - {person.key}):
        if shared_identifiers := other_person.authorities.items() & identifiers.items():
            _, identifier = shared_identifiers.pop()
            raise SightingsError(f"{identifier} identifies {other_person.name}. If they are one person, merge them.")
    subject = _get_edit_subject(person)
    edits = [Edit(EditKind.AUTHORITY, subject, f"{scheme}:{value}") for scheme, value in identifiers.items()]
    return record_action(storage, f"Set the identifiers of {person.name}", edits)


def set_hidden(storage: Storage, target: Person | Face, *, is_hidden: bool) -> Action:
    """Hide or show a person or an unnamed face in the list of people. Searches still find a hidden `target`."""
    verb = "Hide" if is_hidden else "Show"
    value = "hidden" if is_hidden else ""
    if isinstance(target, Person):
        return record_action(storage, f"{verb} {target.name}", [Edit(EditKind.HIDE, _get_edit_subject(target), value)])
    edit = Edit(EditKind.HIDE_FACE, "", value, _get_location(storage, target))
    return record_action(storage, f"{verb} an unnamed face", [edit])


def _validate_unused_name(storage: Storage, person: Person, text: str) -> str:
    """Return `text` with normalized whitespace, if it is a name that denotes nobody other than `person`."""
    resolver = get_person_resolver(storage)
    is_full_name = bool(validate_name(text).given_name)
    matches = [resolver.resolve_exact_name(text)] if is_full_name else resolver.resolve_name(text).people
    if other_people := [match for match in matches if match.key != person.key and resolver.is_known(match.key)]:
        names = format_alternatives(other_people)
        raise SightingsError(f"{names} is somebody else in this library. If they are one person, merge them.")
    return " ".join(text.split())


def _get_edit_subject(person: Person) -> str:
    """Return the person's name in the footage, which remains valid if a rename is undone."""
    return person.names[0].text


def _get_location(storage: Storage, target: Face | Shot) -> MediaLocation:
    if isinstance(target, Face):
        return MediaLocation(storage.videos.get_by_id(target.video_id).fingerprint, target.time, target.box)
    return get_shot_locations(storage, [target])[0]


def _build_mark_edits(
    storage: Storage, person: Person, verdict: Verdict | None, targets: Sequence[Face | Shot]
) -> list[Edit]:
    subject = _get_edit_subject(person)
    return [Edit(EditKind.MARK, subject, verdict or "", _get_location(storage, target)) for target in targets]


def _format_mark_summary(verdict: Verdict | None, face_count: int, name: str) -> str:
    faces = format_count(face_count, "face")
    return f"Mark {faces} {verdict} for {name}" if verdict else f"Clear the marks on {faces} for {name}"
