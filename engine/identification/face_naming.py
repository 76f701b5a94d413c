"""The reverse lookup, from faces to people: the faces in a video, and those that share a shot with a person."""

from collections import Counter, defaultdict
from collections.abc import Collection, Sequence

from engine.annotations.marks import get_marks
from engine.annotations.person_resolver import get_person_resolver
from engine.domain.face import Face
from engine.domain.person import Person, PersonSummary
from engine.domain.sighting import Sighting, Status
from engine.identification.stored_matches import find_probable_matches
from engine.identification.summaries import find_edited_people, get_identification_result, get_stored_summaries
from engine.storage.storage import Storage


def name_faces_in_video(storage: Storage, video_id: int) -> dict[Face, str]:
    """Return each face of a video with the name of the person that it is found to be, or else with ""."""
    with storage.read_transaction():
        faces = storage.faces.get_by_video(video_id)
        return dict.fromkeys(faces, "") | {face: person.name for face, person in _identify_faces(storage, faces)}


def count_co_appearances(storage: Storage, person: Person, sightings: Sequence[Sighting]) -> list[tuple[Person, int]]:
    """Return the other people in the shots where `person` is found, with their shot counts, most frequent first."""
    with storage.read_transaction():
        shot_ids = {sighting.shot.id for sighting in sightings if sighting.status is Status.FOUND}
        other_faces = set(storage.faces.get_by_shots(shot_ids)) - {sighting.face for sighting in sightings}
        counts = Counter(
            other_person
            for _, other_person in _identify_faces(storage, other_faces)
            if other_person.key != person.key and not other_person.is_hidden
        )
    return sorted(counts.items(), key=lambda item: (-item[1], item[0].name))


def _identify_faces(storage: Storage, faces: Collection[Face]) -> list[tuple[Face, Person]]:
    resolver = get_person_resolver(storage)
    edited_keys = find_edited_people(storage)
    stored_summaries = get_stored_summaries(storage)
    identity_ids_by_person = _find_candidate_people(storage, {face.identity_id for face in faces})
    identified_faces = []
    for person_key, identity_ids in sorted(identity_ids_by_person.items()):
        person_faces = None
        if person_key not in edited_keys:
            person_faces = _select_by_summary(stored_summaries.get(person_key), identity_ids, faces)
        if person_faces is None:
            face_ids = get_identification_result(storage, person_key).face_ids
            person_faces = [face for face in faces if face.id in face_ids]
        person = resolver.get_person(person_key)
        identified_faces += [(face, person) for face in person_faces]
    return identified_faces


def _find_candidate_people(storage: Storage, identity_ids: set[int]) -> dict[str, set[int]]:
    """Return, by person key, those of `identity_ids` that the person probably matches or has a correct mark on."""
    resolver = get_person_resolver(storage)
    ids_by_person = defaultdict(set)
    for person_key, identity_id in find_probable_matches(storage, identity_ids):
        ids_by_person[resolver.get_root_key(person_key)].add(identity_id)
    for face, person_key in get_marks(storage).person_keys_by_face.items():
        if face.identity_id in identity_ids:
            ids_by_person[person_key].add(face.identity_id)
    return {person_key: ids for person_key, ids in ids_by_person.items() if resolver.is_known(person_key)}


def _select_by_summary(
    summary: PersonSummary | None, identity_ids: set[int], faces: Collection[Face]
) -> list[Face] | None:
    """Select a person's `faces` by the shots in their `summary`, which is faster than ranking all their faces.

    Return None unless each of those shots has exactly one face from `identity_ids`.
    """
    shot_ids = set(summary.shot_ids if summary else ()) & {face.shot.id for face in faces}
    person_faces = [face for face in faces if face.shot.id in shot_ids and face.identity_id in identity_ids]
    return person_faces if sorted(face.shot.id for face in person_faces) == sorted(shot_ids) else None
