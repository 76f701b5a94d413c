"""Detecting concepts in image embeddings.

A raw cosine is a poor score, since some images are close to every prompt. Each image therefore has a baseline, the soft
maximum of its cosines to the whole vocabulary, and a prompt is scored by its margin from that baseline. No score
depends on the other images, so a concept that is absent from the library is not reported for its closest shot.
"""

from collections.abc import Iterable, Sequence
from functools import cache

import numpy as np
from filelock import FileLock
from numpy.typing import NDArray

from engine.common.files import write_atomically
from engine.common.vectors import to_probability
from engine.concepts.vocabulary import (
    FACE_CONCEPT,
    SPEECH_CONCEPT,
    TEXT_OVERLAY_CONCEPT,
    get_vocabulary_version,
    load_vocabulary,
)
from engine.domain.arrays import Vectors
from engine.domain.concept import Concept
from engine.models.conversion import ensure_model_converted
from engine.models.registry import SIGLIP
from engine.models.siglip import get_text_encoder
from engine.storage.embeddings import PRESENCE_DTYPE
from engine.storage.storage import Storage

BASELINE_INVERSE_TEMPERATURE = 50.0  # Any value from 20 to 100 ranks labeled photographs about equally well.
# The slope, and the intercept of common concepts, are a logistic fit on labeled photographs. The other concepts have
# lower priors.
MARGIN_SLOPE = 100.0
INTERCEPTS_BY_COMMONNESS = {1: 10.2, 0: 8.6, -1: 4.8}
# Added to the log-odds of the most probable child, since the model detects a parent such as "outdoors" only that way.
PARENT_LOG_ODDS_BONUS = 0.5
MIN_OVERLAP_SECONDS = 0.45  # A time span that overlaps a shot by less is not in that shot.
NON_VISUAL_CONCEPTS = (SPEECH_CONCEPT, TEXT_OVERLAY_CONCEPT, FACE_CONCEPT)
FIRST_VISUAL_CONCEPT_INDEX = len(NON_VISUAL_CONCEPTS)  # In `get_builtin_concepts()`.
VISUAL_SOURCE_PREFIX = "pictures"


@cache
def get_builtin_concepts() -> tuple[Concept, ...]:
    """Return the built-in concepts, in the order of their stored indexes."""
    return *NON_VISUAL_CONCEPTS, *load_vocabulary()


def get_presence_sources() -> tuple[str, ...]:
    """Return the source names of the stored detections to read. Another vocabulary version has other indexes."""
    return *(concept.name for concept in NON_VISUAL_CONCEPTS), f"{VISUAL_SOURCE_PREFIX} {get_vocabulary_version()}"


@cache
def load_concept_vectors() -> Vectors:
    """Return the text embeddings of the vocabulary, which are computed once and saved beside the model."""
    path = ensure_model_converted(SIGLIP) / f"concepts-{get_vocabulary_version()}.npy"
    if not path.exists():
        with FileLock(path.with_suffix(".lock")):
            if not path.exists():
                encode_text = get_text_encoder()
                with write_atomically(path) as temporary_path:
                    np.save(temporary_path, [encode_text(concept.prompt) for concept in load_vocabulary()])
    return np.load(path)


def append_baselines(image_embeddings: Vectors) -> Vectors:
    """Return `image_embeddings` in their stored form, which has the baseline as a last column."""
    scaled_cosines = BASELINE_INVERSE_TEMPERATURE * image_embeddings @ load_concept_vectors().T
    baselines = np.logaddexp.reduce(scaled_cosines, axis=1) / BASELINE_INVERSE_TEMPERATURE
    return np.column_stack([image_embeddings, baselines])


def compute_margins(
    stored_vectors: Vectors, vocabulary_indexes: Sequence[int] | slice = slice(None)
) -> NDArray[np.floating]:
    """Return log-odds relative to the baseline, with a row for each vector and a column for each vocabulary index."""
    cosines = stored_vectors[:, :-1] @ load_concept_vectors()[vocabulary_indexes].T
    return MARGIN_SLOPE * (cosines - stored_vectors[:, -1:])


def detect_concepts(shot_ids: Sequence[int], stored_vectors: Vectors) -> NDArray[np.void]:
    """Return a `PRESENCE_DTYPE` record for each concept whose probability in a shot exceeds 0.5."""
    concepts = load_vocabulary()
    log_odds = compute_margins(stored_vectors) + [INTERCEPTS_BY_COMMONNESS[concept.commonness] for concept in concepts]
    columns_by_name = {concept.name: column for column, concept in enumerate(concepts)}
    parent_names = np.array([concept.parent_name for concept in concepts])
    for parent_name in set(parent_names) - {""}:
        column = columns_by_name[parent_name]
        child_log_odds = log_odds[:, parent_names == parent_name].max(axis=1)
        log_odds[:, column] = np.maximum(log_odds[:, column], child_log_odds + PARENT_LOG_ODDS_BONUS)
    rows, columns = np.nonzero(log_odds > 0)
    fields = np.asarray(shot_ids)[rows], columns + FIRST_VISUAL_CONCEPT_INDEX, to_probability(log_odds[rows, columns])
    return np.rec.fromarrays(fields, dtype=PRESENCE_DTYPE)


def store_concept_spans(
    storage: Storage, video_id: int, concept: Concept, spans: Iterable[tuple[float, float]]
) -> None:
    """Store one of `NON_VISUAL_CONCEPTS` as present in the shots that overlap the (start, end) times in `spans`."""
    shots = storage.shots.get_by_video(video_id)
    shot_ids, shot_starts, shot_ends = np.array([(shot.id, shot.start, shot.end) for shot in shots]).T
    is_present = np.zeros(len(shots), bool)
    for start, end in spans:
        min_overlap = min(MIN_OVERLAP_SECONDS, (end - start) / 3)
        first_index = shot_ends.searchsorted(start + min_overlap, "right")
        end_index = shot_starts.searchsorted(end - min_overlap, "right")
        is_present[first_index:end_index] = True
    concept_index = get_builtin_concepts().index(concept)
    records = [(shot_id, concept_index, 1) for shot_id in shot_ids[is_present].astype(int).tolist()]
    storage.embeddings.set_presence(video_id, concept.name, np.array(records, PRESENCE_DTYPE))
