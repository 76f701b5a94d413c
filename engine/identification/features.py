"""Reducing a person's evidence to one record of named features for each candidate identity.

A feature is a measurement of the footage. All weights and odds are in the scorer.
"""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

import numpy as np

from engine.common.vectors import normalize_vector
from engine.domain.arrays import Descriptor
from engine.domain.face import Face
from engine.domain.sighting import EvidenceType
from engine.identification.face_evidence import FaceEvidence
from engine.identification.mention_context import MentionContext, NearbyFace
from engine.identification.snapshot import IndexSnapshot
from engine.vision.color_layout import match_color_layouts
from engine.vision.faces.thresholds import SIMILARITY_THRESHOLDS

MIN_STORY_PROXIMITY = 0.2  # A face with a lower proximity is outside the story of its mention.
MAX_NEARBY_FACE_COUNT = 300  # The odds saturate below this count.


@dataclass(frozen=True, slots=True)
class Recurrence:
    """An appearance near a mention, other than the identity's strongest one, that is not repeated footage."""

    strength: float  # Proximity times prominence, from 0 to 1.
    is_same_story: bool  # Whether a stronger appearance is in the same story.


@dataclass(frozen=True, slots=True, kw_only=True)
class CooccurrenceFeatures:
    """How the appearances of an identity coincide with the mentions of a name."""

    max_strength: float  # Proximity times prominence of the strongest appearance, from 0 to 1.
    recurrences: tuple[Recurrence, ...]  # Strongest first.
    distant_cluster_count: float  # The estimated number of its track clusters in transcribed footage far from the name.
    story_coverage: float  # The weighted fraction of the name's stories in which it appears.
    nearby_shot_fraction: float  # The estimated fraction of the library's shots that are near the name.
    is_dominant_face: bool  # Whether it dominates a clip that is presented as showing the person.
    is_phonetic_only: bool  # Whether its videos only have words that sound like the name.


@dataclass(frozen=True, slots=True)
class IdentityCentroid:
    """The mean descriptor of an identity, scaled to unit length."""

    embedding_model: str
    vector: Descriptor = field(compare=False, repr=False)


@dataclass(frozen=True, slots=True, kw_only=True)
class CandidateFeatures:
    """The scorer's input for one pair of identity and person."""

    identity_id: int
    cooccurrence: CooccurrenceFeatures | None = None  # None unless it appears near a mention, other than as an anchor.
    caption_probabilities: tuple[float, ...] = ()  # The highest of each track cluster that has a caption.
    speech_probabilities: tuple[float, ...] = ()  # The highest of each track cluster that is named in speech.
    # None unless the identity is clearly named: it has strong face evidence, or dominates a clip of the person.
    centroid: IdentityCentroid | None = None


def extract_features(
    snapshot: IndexSnapshot,
    context: MentionContext,
    face_evidence: Sequence[FaceEvidence],
    dominant_identity_ids: Mapping[int, int],
    sampled_fraction: float,
) -> list[CandidateFeatures]:
    """Return the features of each identity in `context` or `face_evidence`, in order of identity id.

    `dominant_identity_ids` is by video id. `context` covers `sampled_fraction` of the videos that name the person.
    """
    nearby_by_identity: defaultdict[int, list[NearbyFace]] = defaultdict(list)
    for nearby_face in context.nearby_faces.values():
        if not snapshot.is_anchor(nearby_face.face):
            nearby_by_identity[nearby_face.face.identity_id].append(nearby_face)
    observations_by_identity: defaultdict[int, list[FaceEvidence]] = defaultdict(list)
    for observation in face_evidence:
        observations_by_identity[observation.face.identity_id].append(observation)

    features = []
    for identity_id in sorted({*nearby_by_identity, *observations_by_identity}):
        nearby_faces = nearby_by_identity[identity_id]
        observations = observations_by_identity[identity_id]
        cooccurrence = centroid = None
        if nearby_faces:
            cooccurrence = _measure_cooccurrence(
                snapshot, context, nearby_faces, dominant_identity_ids, sampled_fraction
            )
        if any(observation.is_strong for observation in observations):
            centroid = _get_centroid(snapshot, observations[0].face)
        elif nearby_faces and identity_id in dominant_identity_ids.values():
            centroid = _get_centroid(snapshot, nearby_faces[0].face)
        features.append(
            CandidateFeatures(
                identity_id=identity_id,
                cooccurrence=cooccurrence,
                caption_probabilities=_find_cluster_maxima(observations, EvidenceType.CAPTION),
                speech_probabilities=_find_cluster_maxima(observations, EvidenceType.SPEECH),
                centroid=centroid,
            )
        )
    return features


def _measure_cooccurrence(
    snapshot: IndexSnapshot,
    context: MentionContext,
    nearby_faces: Sequence[NearbyFace],
    dominant_identity_ids: Mapping[int, int],
    sampled_fraction: float,
) -> CooccurrenceFeatures:
    """Return the features of one identity's `nearby_faces`. The sample represents `sampled_fraction` of the library."""
    appearances = sorted(nearby_faces, key=lambda nearby_face: nearby_face.strength, reverse=True)
    strongest, *others = _remove_repeated_footage(appearances[:MAX_NEARBY_FACE_COUNT])
    identity_id = strongest.face.identity_id
    video_ids = {nearby_face.face.video_id for nearby_face in appearances}

    sampled_cluster_count = sampled_fraction * snapshot.count_track_clusters(strongest.face)
    nearby_cluster_count = len({nearby_face.face.track_cluster_id for nearby_face in appearances})

    story_ids = {strongest.story_id} | {
        nearby_face.story_id for nearby_face in appearances if _is_in_story(nearby_face)
    }
    story_weight = sum(context.story_weights[story_id] for story_id in story_ids)

    return CooccurrenceFeatures(
        max_strength=strongest.strength,
        recurrences=_classify_recurrences(strongest, others),
        distant_cluster_count=max(0, sampled_cluster_count - nearby_cluster_count) * snapshot.transcribed_fraction,
        story_coverage=story_weight / sum(context.story_weights.values()),
        nearby_shot_fraction=context.weighted_shot_count / sampled_fraction / snapshot.shot_count,
        is_dominant_face=any(dominant_identity_ids.get(video_id) == identity_id for video_id in video_ids),
        is_phonetic_only=context.exact_mention_video_ids.isdisjoint(video_ids),
    )


def _is_in_story(nearby_face: NearbyFace) -> bool:
    return nearby_face.proximity > MIN_STORY_PROXIMITY


def _classify_recurrences(strongest: NearbyFace, others: Sequence[NearbyFace]) -> tuple[Recurrence, ...]:
    story_ids = {strongest.story_id}
    recurrences = []
    for nearby_face in others:
        is_in_story = _is_in_story(nearby_face)
        recurrences.append(
            Recurrence(nearby_face.strength, is_same_story=is_in_story and nearby_face.story_id in story_ids)
        )
        if is_in_story:
            story_ids.add(nearby_face.story_id)
    return tuple(recurrences)


def _remove_repeated_footage(appearances: Sequence[NearbyFace]) -> list[NearbyFace]:
    """Keep the first of each set of duplicates: a rerun advert or clip, or a cut back to the same camera setup."""
    if len(appearances) == 1:
        return list(appearances)
    faces = [nearby_face.face for nearby_face in appearances]
    descriptors = np.array([face.descriptor for face in faces])
    cluster_ids = np.array([face.track_cluster_id for face in faces])
    is_duplicate = descriptors @ descriptors.T >= SIMILARITY_THRESHOLDS[faces[0].embedding_model].same_footage
    is_same_cluster = cluster_ids[:, None] == cluster_ids
    if (is_same_cluster & ~is_duplicate).any():
        is_duplicate |= is_same_cluster & match_color_layouts([face.color_layout for face in faces])
    np.fill_diagonal(is_duplicate, val=True)
    first_indexes = is_duplicate.argmax(axis=1)
    return [nearby_face for index, nearby_face in enumerate(appearances) if first_indexes[index] == index]


def _find_cluster_maxima(observations: Sequence[FaceEvidence], evidence_type: EvidenceType) -> tuple[float, ...]:
    """Return each track cluster's highest probability for `evidence_type`, since repeats are not independent."""
    maxima: dict[int, float] = {}
    for observation in observations:
        if observation.evidence.type is evidence_type:
            cluster_id = observation.face.track_cluster_id
            maxima[cluster_id] = max(maxima.get(cluster_id, 0.0), observation.probability)
    return tuple(maxima.values())


def _get_centroid(snapshot: IndexSnapshot, face: Face) -> IdentityCentroid:
    return IdentityCentroid(face.embedding_model, normalize_vector(snapshot.get_centroid(face)))
