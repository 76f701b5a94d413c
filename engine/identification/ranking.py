"""The `best` method: ranking faces from a person's evidence, other people's message weights and the user's marks."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from itertools import compress

import numpy as np
from numpy.typing import NDArray

from engine.annotations.marks import MarkIndex, PersonMarks, propagate_marks
from engine.annotations.person_resolver import PersonResolver
from engine.common.vectors import normalize_rows, normalize_vector
from engine.domain.face import Face
from engine.domain.person import CandidateMatch, Person
from engine.domain.sighting import Sighting, Status
from engine.identification.assignment import EVEN_ODDS, compute_assignment_probabilities
from engine.identification.evidence import PersonEvidence
from engine.identification.explanation import Explainer, LazyEvidence
from engine.identification.face_evidence import FaceEvidence
from engine.identification.face_probability import FaceMatchModel, discount_by_rivals
from engine.identification.snapshot import IndexSnapshot, get_identity_faces
from engine.identification.stored_matches import find_probable_matches
from engine.identities.descriptors import (
    compute_cluster_vectors,
    group_by_identity,
    stack_weighted_descriptors,
)
from engine.vision.faces.thresholds import SIMILARITY_THRESHOLDS

FOUND_THRESHOLD = 0.7  # The lowest score of a `found` sighting. docs/accuracy.md gives the precision at this score.
UNCERTAIN_THRESHOLD = 0.02  # The lowest score of any sighting.


def compute_match_probability(
    snapshot: IndexSnapshot, embedding_model: str, cosines: NDArray[np.float32]
) -> NDArray[np.float64]:
    """Return the probability that each face is a person, from only its cosine to that person."""
    return _create_match_model(snapshot, embedding_model).compute_probabilities(cosines)


@dataclass(frozen=True)
class _Gallery:
    """Faces of one identity, and the probability that they are the person."""

    faces: list[Face]
    probability: float


class SightingRanker:
    """Scores every face that may be one person. It loads identities on demand, within one read transaction."""

    def __init__(
        self,
        snapshot: IndexSnapshot,
        resolver: PersonResolver,
        mark_index: MarkIndex,
        get_evidence: Callable[[Person], PersonEvidence],
        person: Person,
    ) -> None:
        self._snapshot = snapshot
        self._storage = snapshot.storage
        self._resolver = resolver
        self._mark_index = mark_index
        self._get_evidence = get_evidence
        self._person = person
        self._person_keys = {person.key, *resolver.find_misrecognized_keys(person)}
        self._evidence = get_evidence(person)
        self._marks = mark_index.get_person_marks(person.key)
        self._trusted_faces = _select_trusted_faces(self._evidence, self._marks)
        self._wrong_faces_by_identity = group_by_identity(self._marks.wrong_faces)
        self._faces_by_identity: dict[int, list[Face]] = {}
        self._rival_weights: dict[int, float] = {}  # The total message weight from other people, by identity id.

    def rank_sightings(self) -> list[Sighting]:
        """Return a sighting for each face whose score reaches `UNCERTAIN_THRESHOLD`, unsorted."""
        galleries = self._build_galleries()
        scores: dict[Face, float] = {}
        for gallery in galleries:
            for face, score in self._score_gallery(gallery).items():
                scores[face] = max(score, scores.get(face, 0.0))
        explainer = Explainer(
            videos=self._snapshot.videos,
            nearby_faces=self._evidence.context.nearby_faces,
            face_evidence=_select_unrefuted_evidence(self._evidence, self._marks),
            correct_faces=self._marks.correct_faces,
            gallery_faces={
                face for gallery in galleries if gallery.probability >= FOUND_THRESHOLD for face in gallery.faces
            },
        )
        return [
            Sighting(
                person=self._person,
                shot=face.shot,
                face=face,
                score=score,
                status=Status.FOUND if score >= FOUND_THRESHOLD else Status.UNCERTAIN,
                evidence=LazyEvidence(explainer, face),
            )
            for face, score in scores.items()
            if score >= UNCERTAIN_THRESHOLD
        ]

    def _build_galleries(self) -> list[_Gallery]:
        """Return a gallery for each identity that may be assigned to the person, then for each with a correct mark."""
        probabilities = self._assign_identities()
        correct_faces_by_identity = group_by_identity(self._marks.correct_faces)
        self._load_identities({*probabilities, *correct_faces_by_identity})
        assigned_galleries = [
            _Gallery(self._faces_by_identity[identity_id], probability)
            for identity_id, probability in probabilities.items()
        ]
        marked_galleries = [
            _Gallery(self._propagate_correct_marks(identity_id, correct_faces), probability=1.0)
            for identity_id, correct_faces in correct_faces_by_identity.items()
        ]
        return assigned_galleries + marked_galleries

    def _assign_identities(self) -> dict[int, float]:
        """Return the assignment probabilities that reach `UNCERTAIN_THRESHOLD`, by identity id."""
        identity_ids = {candidate.identity_id for candidate in self._evidence.candidates}
        self._load_rival_weights(identity_ids)
        disputed_ids = identity_ids & self._wrong_faces_by_identity.keys()
        self._load_identities(disputed_ids)
        rejected_ids = {identity_id for identity_id in disputed_ids if not self._faces_by_identity[identity_id]}
        candidates = [candidate for candidate in self._evidence.candidates if candidate.identity_id not in rejected_ids]
        if len(self._person.keys) > 1:
            candidates = self._apply_merge(candidates)
        return {
            identity_id: probability
            for identity_id, probability in compute_assignment_probabilities(candidates, self._rival_weights).items()
            if probability >= UNCERTAIN_THRESHOLD
        }

    def _apply_merge(self, candidates: list[CandidateMatch]) -> list[CandidateMatch]:
        """Make non-exclusive the identities that the merged people had, since the user says that all are one person."""
        matches = find_probable_matches(self._storage, (candidate.identity_id for candidate in candidates))
        merged_ids = {identity_id for person_key, identity_id in matches if person_key in self._person.keys}
        return [
            replace(candidate, is_exclusive=False) if candidate.identity_id in merged_ids else candidate
            for candidate in candidates
        ]

    def _propagate_correct_marks(self, identity_id: int, correct_faces: list[Face]) -> list[Face]:
        """Return the faces of an identity to which the marks on `correct_faces` extend."""
        faces = list({*self._faces_by_identity[identity_id], *correct_faces})
        if self._rival_weights[identity_id] > EVEN_ODDS:  # The marks split these faces from somebody else's identity.
            faces = list(compress(faces, propagate_marks(faces, correct_faces)))
        if rival_faces := self._find_rival_trusted_faces(identity_id):
            is_closer = _compute_max_cosines(faces, self._trusted_faces) > _compute_max_cosines(faces, rival_faces)
            faces = list(compress(faces, is_closer))
        return faces

    def _find_rival_trusted_faces(self, identity_id: int) -> list[Face]:
        """Return the trusted faces of the other people who are probable matches of an identity."""
        matches = find_probable_matches(self._storage, [identity_id])
        rival_keys = {self._resolver.get_root_key(person_key) for person_key, _ in matches} - self._person_keys
        faces = []
        for rival in map(self._resolver.get_person, filter(self._resolver.is_known, rival_keys)):
            faces += _select_trusted_faces(self._get_evidence(rival), self._mark_index.get_person_marks(rival.key))
        return faces

    def _score_gallery(self, gallery: _Gallery) -> dict[Face, float]:
        """Return the probability that each face of `gallery`, and each face that resembles them, is the person."""
        faces = gallery.faces
        if not faces:
            return {}
        model = _create_match_model(self._snapshot, faces[0].embedding_model)
        descriptors = stack_weighted_descriptors(faces)
        cluster_vectors, cluster_rows = compute_cluster_vectors(descriptors, [face.track_cluster_id for face in faces])
        vector_sum = cluster_vectors.sum(axis=0)
        # Each face is compared with the other track clusters only, since it always matches its own.
        cosines = (descriptors * normalize_rows(vector_sum - cluster_vectors)[cluster_rows]).sum(axis=1)
        trusted_ids = {face.track_cluster_id for face in self._trusted_faces}
        is_certain = np.array([len(cluster_vectors) == 1 or face.track_cluster_id in trusted_ids for face in faces])
        probabilities = model.compute_member_probabilities(cosines, self._get_strengths(faces), is_certain)
        scores = dict(zip(faces, (gallery.probability * probabilities).tolist(), strict=True))
        if gallery.probability >= FOUND_THRESHOLD:
            scores |= self._score_lookalikes(gallery, normalize_vector(vector_sum), model)
        return scores

    def _score_lookalikes(
        self, gallery: _Gallery, centroid: NDArray[np.float32], model: FaceMatchModel
    ) -> dict[Face, float]:
        faces = self._find_lookalikes(gallery, centroid, model)
        if not faces:
            return {}
        cosines = stack_weighted_descriptors(faces) @ centroid
        probabilities = model.compute_lookalike_probabilities(cosines, self._get_strengths(faces))
        probabilities *= cosines > _compute_max_cosines(faces, self._marks.wrong_faces)
        rival_weights = np.array([self._rival_weights[face.identity_id] for face in faces])
        scores = discount_by_rivals(gallery.probability, probabilities, rival_weights)
        return dict(zip(faces, scores.tolist(), strict=True))

    def _find_lookalikes(self, gallery: _Gallery, centroid: NDArray[np.float32], model: FaceMatchModel) -> list[Face]:
        """Return the faces of other identities that resemble `centroid`. Near the name, a weak resemblance suffices."""
        embedding_model = gallery.faces[0].embedding_model
        gallery_identity_id = gallery.faces[0].identity_id
        centroids = self._snapshot.get_centroids(embedding_model)
        cosines = centroids.vectors @ centroid

        nearby_faces = [
            nearby.face
            for nearby in self._evidence.context.nearby_faces.values()
            if nearby.face.embedding_model == embedding_model and nearby.face.identity_id != gallery_identity_id
        ]
        rows = centroids.identity_ids.searchsorted([face.identity_id for face in nearby_faces])
        nearby_faces = list(compress(nearby_faces, cosines[rows] >= model.thresholds.same_name))
        nearby_ids = {face.identity_id for face in nearby_faces}

        similar_ids = centroids.identity_ids[cosines >= model.min_lookalike_cosine].tolist()
        # An identity with a wrong mark is loaded whole, because loading removes the faces that the mark rules out.
        disputed_ids = nearby_ids & self._wrong_faces_by_identity.keys()
        loaded_ids = {*similar_ids, *disputed_ids} - {gallery_identity_id}
        self._load_identities(loaded_ids)
        self._load_rival_weights(nearby_ids)
        faces = [face for identity_id in loaded_ids for face in self._faces_by_identity[identity_id]]
        return faces + [face for face in nearby_faces if face.identity_id not in loaded_ids]

    def _get_strengths(self, faces: Sequence[Face]) -> NDArray[np.float64]:
        nearby_faces = self._evidence.context.nearby_faces
        return np.array([nearby_faces[face.id].strength if face.id in nearby_faces else 0.0 for face in faces])

    def _load_identities(self, identity_ids: set[int]) -> None:
        """Load the rival weights and the faces of `identity_ids`, without the faces that a wrong mark rules out."""
        missing_ids = identity_ids - self._faces_by_identity.keys()
        self._load_rival_weights(missing_ids)
        for identity_id in missing_ids:
            faces = get_identity_faces(self._storage, identity_id)
            if wrong_faces := self._wrong_faces_by_identity.get(identity_id):
                is_closer = _compute_max_cosines(faces, wrong_faces) > _compute_max_cosines(faces, self._trusted_faces)
                is_rejected = propagate_marks(faces, wrong_faces) & is_closer
                faces = [face for face in compress(faces, ~is_rejected) if face not in wrong_faces]
            self._faces_by_identity[identity_id] = faces

    def _load_rival_weights(self, identity_ids: set[int]) -> None:
        rival_weights = dict.fromkeys(identity_ids - self._rival_weights.keys(), 0.0)
        for stored_key, identity_id, message_weight in self._storage.candidates.get_message_weights(rival_weights):
            person_key = self._resolver.get_root_key(stored_key)
            if person_key in self._person_keys:
                continue
            if not self._mark_index.is_identity_rejected(self._storage, person_key, identity_id):
                rival_weights[identity_id] += message_weight
        self._rival_weights |= rival_weights


def _create_match_model(snapshot: IndexSnapshot, embedding_model: str) -> FaceMatchModel:
    identity_count = len(snapshot.get_centroids(embedding_model).identity_ids)
    return FaceMatchModel(SIMILARITY_THRESHOLDS[embedding_model], identity_count)


def _select_unrefuted_evidence(evidence: PersonEvidence, marks: PersonMarks) -> list[FaceEvidence]:
    wrong_faces = set(marks.wrong_faces)
    return [observation for observation in evidence.face_evidence if observation.face not in wrong_faces]


def _select_trusted_faces(evidence: PersonEvidence, marks: PersonMarks) -> list[Face]:
    """Return the faces that are marked correct, or that have strong evidence and no wrong mark."""
    observations = _select_unrefuted_evidence(evidence, marks)
    return [*marks.correct_faces, *(observation.face for observation in observations if observation.is_strong)]


def _compute_max_cosines(faces: Sequence[Face], reference_faces: Sequence[Face]) -> NDArray[np.float32]:
    """Return the highest cosine of each of `faces` to any of `reference_faces`, or -1 if none is comparable."""
    comparable_faces = [face for face in reference_faces if face.embedding_model == faces[0].embedding_model]
    if not comparable_faces:
        return np.full(len(faces), -1, np.float32)
    return (stack_weighted_descriptors(faces) @ stack_weighted_descriptors(comparable_faces).T).max(axis=1)
