"""The user's correct and wrong marks, resolved to the faces and shots of the current index."""

from collections import defaultdict
from collections.abc import Iterable, Sequence, Set
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from engine.annotations.locations import ResolvedLocation, get_location_resolver
from engine.annotations.person_resolver import get_person_resolver
from engine.domain.edit import Edit, EditKind
from engine.domain.face import Face
from engine.domain.person import Person
from engine.domain.sighting import Evidence, EvidenceType, Sighting, Status, Verdict
from engine.domain.video import Shot
from engine.identities.descriptors import stack_weighted_descriptors
from engine.storage.cache import cached
from engine.storage.storage import Storage
from engine.vision.faces.thresholds import SIMILARITY_THRESHOLDS

# A mark propagates to a face whose similarity to the marked faces is at least this fraction of its mean similarity to
# the rest of its identity.
MIN_PROPAGATION_SIMILARITY_RATIO = 0.8


@dataclass(frozen=True)
class PersonMarks:
    """The marks that apply to one person."""

    correct_faces: list[Face]
    wrong_faces: list[Face]  # Includes the faces that are marked correct for another person.
    correct_shots: set[Shot]  # Marked without a face, or on a face that is not in the current index.
    wrong_shots: set[Shot]

    def get_verdicts(self) -> dict[Face | Shot, Verdict]:
        """Return the verdict of each marked face and shot."""
        wrong_targets: list[Face | Shot] = [*self.wrong_faces, *self.wrong_shots]
        correct_targets: list[Face | Shot] = [*self.correct_faces, *self.correct_shots]
        return dict.fromkeys(wrong_targets, Verdict.WRONG) | dict.fromkeys(correct_targets, Verdict.CORRECT)

    def override_sightings(self, person: Person, sightings: Sequence[Sighting]) -> list[Sighting]:
        """Override the `sightings` of any method: remove all that are marked wrong, and add all marked correct."""
        marked_face_ids = {face.id for face in self.correct_faces + self.wrong_faces}
        results = [
            sighting
            for sighting in sightings
            if sighting.shot not in self.wrong_shots and not (sighting.face and sighting.face.id in marked_face_ids)
        ]
        evidence_by_face_id = {sighting.face.id: sighting.evidence for sighting in sightings if sighting.face}
        correct_locations: list[ResolvedLocation] = [
            *((face.shot, face) for face in self.correct_faces),
            *((shot, None) for shot in self.correct_shots),
        ]
        for shot, face in correct_locations:
            other_evidence = evidence_by_face_id.get(face.id, ()) if face else ()
            results.append(
                Sighting(
                    person=person,
                    shot=shot,
                    face=face,
                    score=1.0,
                    status=Status.FOUND,
                    evidence=(explain_mark(Verdict.CORRECT, shot, face), *other_evidence),
                    mark=Verdict.CORRECT,
                )
            )
        return results


class MarkIndex:
    """A snapshot of the marks of all people. A face belongs to one person, so its latest correct mark applies."""

    def __init__(self, marks: Iterable[tuple[str, Edit, ResolvedLocation]] = ()) -> None:
        """`marks` has the person key, edit and location of each mark, oldest first."""
        self._verdicts_by_person: defaultdict[str, dict[Face | Shot, Verdict]] = defaultdict(dict)
        self.person_keys_by_face: dict[Face, str] = {}
        for person_key, edit, (shot, face) in marks:
            self._apply_mark(person_key, edit, shot, face)

        self._states_by_identity: defaultdict[int, list[object]] = defaultdict(list)
        for person_key, verdicts in self._verdicts_by_person.items():
            for target, verdict in verdicts.items():
                if isinstance(target, Face):
                    state = (person_key, target, verdict, self.person_keys_by_face.get(target))
                    self._states_by_identity[target.identity_id].append(state)
        self.identity_ids = set(self._states_by_identity)

    def _apply_mark(self, person_key: str, edit: Edit, shot: Shot, face: Face | None) -> None:
        if face is None and edit.location and edit.location.box and edit.value == Verdict.WRONG:
            return  # The mark rejects a face that is not in the index, not the whole shot.
        target = face or shot
        verdicts = self._verdicts_by_person[person_key]
        verdicts.pop(target, None)
        if edit.value:
            verdicts[target] = Verdict(edit.value)
        if face is not None:
            if self.person_keys_by_face.get(face) == person_key:
                del self.person_keys_by_face[face]
            if edit.value == Verdict.CORRECT:
                self.person_keys_by_face[face] = person_key

    def get_relevant_state(self, person_key: str, identity_ids: Set[int]) -> object:
        """Return a value that is equal in two snapshots if the marks that affect a person's results are.

        Those are the person's marks, and anyone's marks on `identity_ids` or on the identities that the person has
        marks on.
        """
        verdicts = self._verdicts_by_person.get(person_key, {})
        person_identity_ids = {target.identity_id for target in verdicts if isinstance(target, Face)}
        relevant_ids = (self.identity_ids & identity_ids) | person_identity_ids
        return verdicts, {identity_id: self._states_by_identity[identity_id] for identity_id in relevant_ids}

    def get_person_marks(self, person_key: str) -> PersonMarks:
        """Return the marks that apply to `person_key`."""
        rejected_faces = []
        shots_by_verdict: dict[Verdict, set[Shot]] = {verdict: set() for verdict in Verdict}
        for target, verdict in self._verdicts_by_person.get(person_key, {}).items():
            if isinstance(target, Shot):
                shots_by_verdict[verdict].add(target)
            elif verdict is Verdict.WRONG:
                rejected_faces.append(target)
        other_people_faces = (face for face, key in self.person_keys_by_face.items() if key != person_key)
        return PersonMarks(
            correct_faces=[face for face, key in self.person_keys_by_face.items() if key == person_key],
            wrong_faces=list({*rejected_faces, *other_people_faces}),
            correct_shots=shots_by_verdict[Verdict.CORRECT],
            wrong_shots=shots_by_verdict[Verdict.WRONG],
        )

    def get_rejected_locations(self, person_key: str) -> list[ResolvedLocation]:
        """Return the faces and shots that are marked wrong for `person_key`, oldest first."""
        return [
            (target.shot, target) if isinstance(target, Face) else (target, None)
            for target, verdict in self._verdicts_by_person.get(person_key, {}).items()
            if verdict is Verdict.WRONG
        ]

    def is_identity_rejected(self, storage: Storage, person_key: str, identity_id: int) -> bool:
        """Return whether the wrong marks of `person_key` propagate to every face of `identity_id`."""
        if identity_id not in self.identity_ids:
            return False
        wrong_faces = [
            face for face in self.get_person_marks(person_key).wrong_faces if face.identity_id == identity_id
        ]
        if not wrong_faces:
            return False
        return bool(propagate_marks(storage.faces.get_by_identities([identity_id]), wrong_faces).all())


@cached(*get_person_resolver.dependencies, *get_location_resolver.dependencies)
def get_marks(storage: Storage) -> MarkIndex:
    """Return the active marks on the videos that are in the index."""
    person_resolver = get_person_resolver(storage)
    resolve_location = get_location_resolver(storage)
    return MarkIndex(
        (person_resolver.get_person_key(edit.subject), edit, location)
        for edit in storage.edits.get_active(EditKind.MARK)
        if edit.location and (location := resolve_location(edit.location))
    )


def explain_mark(verdict: Verdict, shot: Shot, face: Face | None) -> Evidence:
    """Return the evidence for a mark on `face`, or on `shot` if `face` is None."""
    return Evidence(EvidenceType.MARK, f"Marked {verdict}", shot.video_id, face.time if face else shot.start)


def propagate_marks(faces: Sequence[Face], marked_faces: Sequence[Face]) -> NDArray[np.bool_]:
    """Return a mask of the `faces` of one identity to which the mark on `marked_faces` extends.

    A mark on a typical face extends to the whole identity. A mark on an outlier extends only to similar faces.
    """
    descriptors = stack_weighted_descriptors(faces)
    cluster_ids = np.array([face.track_cluster_id for face in faces])
    is_marked = np.isin(cluster_ids, [face.track_cluster_id for face in marked_faces])
    if is_marked.all():
        return is_marked

    # Each unmarked track cluster is represented by its first face.
    unmarked_rows = np.flatnonzero(~is_marked)
    representative_rows = unmarked_rows[np.unique(cluster_ids[unmarked_rows], return_index=True)[1]]
    is_other_cluster = cluster_ids[representative_rows] != cluster_ids[:, None]
    similarity_sums = np.where(is_other_cluster, descriptors @ descriptors[representative_rows].T, 0).sum(axis=1)
    unmarked_similarities = similarity_sums / np.maximum(1, is_other_cluster.sum(axis=1))
    marked_similarities = (descriptors @ stack_weighted_descriptors(marked_faces).T).max(axis=1)

    min_similarity = SIMILARITY_THRESHOLDS[faces[0].embedding_model].same_track
    is_similar = marked_similarities >= np.maximum(
        MIN_PROPAGATION_SIMILARITY_RATIO * unmarked_similarities, min_similarity
    )
    is_majority_similar = is_similar[representative_rows].mean() > 0.5
    return is_marked | is_similar | is_majority_similar
