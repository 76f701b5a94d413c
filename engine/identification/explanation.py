"""Explaining why a face is identified as a person."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence, Set
from dataclasses import replace

import numpy as np
from numpy.typing import NDArray

from engine.domain.face import Face
from engine.domain.mention import Mention
from engine.domain.sighting import Evidence, EvidenceType
from engine.domain.video import Video
from engine.domain.video_format import format_clock_time
from engine.identification.face_evidence import FaceEvidence
from engine.identification.features import MIN_STORY_PROXIMITY
from engine.identification.mention_context import NearbyFace
from engine.identities.descriptors import stack_weighted_descriptors
from engine.vision.faces.thresholds import SIMILARITY_THRESHOLDS

MAX_REFERENCE_FACE_COUNT = 200


def explain_mention(mention: Mention) -> Evidence:
    """Return the evidence that quotes `mention` for a face or shot near it."""
    return Evidence(EvidenceType.SPEECH, f"Named nearby: “{mention.sentence}”", mention.video_id, mention.time)


class LazyEvidence:
    """The evidence for one face, computed on iteration, since few of a person's thousands of sightings are read."""

    __slots__ = ("_explainer", "_face")

    def __init__(self, explainer: Explainer, face: Face) -> None:
        self._explainer = explainer
        self._face = face

    def __iter__(self) -> Iterator[Evidence]:
        return iter(self._explainer.explain_face(self._face))


class Explainer:
    """Explains the sightings of one person. It does not access storage, so it stays valid after the transaction."""

    def __init__(
        self,
        *,
        videos: Mapping[int, Video],
        nearby_faces: Mapping[int, NearbyFace],
        face_evidence: Sequence[FaceEvidence],
        correct_faces: Sequence[Face],
        gallery_faces: Set[Face],
    ) -> None:
        """`gallery_faces` are the faces of the identities that are found to be the person."""
        self._videos = videos
        self._nearby_faces = nearby_faces
        self._gallery_faces = gallery_faces
        self._evidence_by_face_id = _select_best_evidence(face_evidence)
        weakest_first = sorted(face_evidence, key=lambda observation: observation.probability)
        self._evidence_by_identity = {
            observation.face.identity_id: observation.evidence for observation in weakest_first
        }
        trusted_labels = {
            observation.face: "captioned" if observation.evidence.type is EvidenceType.CAPTION else "named aloud"
            for observation in weakest_first
            if observation.is_strong and observation.face in gallery_faces
        }
        trusted_labels |= dict.fromkeys(correct_faces, "marked correct")
        self._trusted_faces = set(trusted_labels)
        # A reference face is one that an explanation may cite as a match. The label says how it was identified.
        self._reference_labels = trusted_labels or dict.fromkeys(self._select_nearest_faces() or gallery_faces, "named")
        self._references_by_model = _stack_reference_faces(list(self._reference_labels))

    def explain_face(self, face: Face) -> tuple[Evidence, ...]:
        """Return the direct evidence for `face`, the reference face that it matches, and the nearest mention."""
        evidence = list(self._evidence_by_face_id.get(face.id, ()))
        if face not in self._trusted_faces and (match := self._explain_match(face)):
            evidence.append(match)
        nearby = self._nearby_faces.get(face.id)
        if nearby and (nearby.proximity >= MIN_STORY_PROXIMITY or not evidence):
            evidence.append(explain_mention(nearby.mention))
        return tuple(evidence or self._explain_identity(face.identity_id))

    def _select_nearest_faces(self) -> list[Face]:
        """Return the closer half, and at least two, of the gallery faces that are near a mention."""
        faces = [face for face in self._gallery_faces if face.id in self._nearby_faces]
        faces.sort(key=lambda face: -self._nearby_faces[face.id].proximity)
        return faces[: max(2, len(faces) // 2)]

    def _explain_match(self, face: Face) -> Evidence | None:
        if face.embedding_model not in self._references_by_model:
            return None
        references, descriptors = self._references_by_model[face.embedding_model]
        cosines = descriptors @ face.descriptor
        reference = next((references[row] for row in (-cosines).argsort()[:2] if references[row] != face), None)
        if reference is None or cosines.max() < SIMILARITY_THRESHOLDS[face.embedding_model].same_track:
            return None
        verb = "Matches" if face in self._gallery_faces else "Resembles"
        location = f"{self._videos[reference.video_id].path.name} at {format_clock_time(reference.time)}"
        return _cite_face(reference, f"{verb} the face {self._reference_labels[reference]} in {location}")

    def _explain_identity(self, identity_id: int) -> list[Evidence]:
        """Return the evidence for another face of an identity, as a fallback for a face that has none."""
        appearances = [nearby for nearby in self._nearby_faces.values() if nearby.face.identity_id == identity_id]
        if appearances:
            nearest = max(appearances, key=lambda nearby: nearby.proximity)
            return [_cite_face(nearest.face, f"The same face is near the name elsewhere: “{nearest.mention.sentence}”")]
        evidence = self._evidence_by_identity.get(identity_id)
        return [replace(evidence, text=f"The same face elsewhere. {evidence.text}")] if evidence else []


def _cite_face(face: Face, text: str) -> Evidence:
    return Evidence(EvidenceType.MATCH, text, face.video_id, face.time, face_id=face.id)


def _select_best_evidence(face_evidence: Sequence[FaceEvidence]) -> dict[int, list[Evidence]]:
    """Return the most probable evidence of each type by face id, strongest first."""
    evidence_by_face_id: defaultdict[int, list[Evidence]] = defaultdict(list)
    for observation in sorted(face_evidence, key=lambda observation: -observation.probability):
        selected = evidence_by_face_id[observation.face.id]
        if all(evidence.type is not observation.evidence.type for evidence in selected):
            selected.append(observation.evidence)
    return evidence_by_face_id


def _stack_reference_faces(faces: Sequence[Face]) -> dict[str, tuple[list[Face], NDArray[np.float32]]]:
    """Return the last `MAX_REFERENCE_FACE_COUNT` of `faces` and their descriptors, by embedding model."""
    references_by_model = {}
    for embedding_model in {face.embedding_model for face in faces}:
        references = [face for face in faces if face.embedding_model == embedding_model][-MAX_REFERENCE_FACE_COUNT:]
        references_by_model[embedding_model] = references, stack_weighted_descriptors(references)
    return references_by_model
