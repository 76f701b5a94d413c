"""Predicting which untagged shots have a user's tag, from its name and the shots that are tagged."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from engine.common.vectors import to_probability
from engine.concepts.scoring import (
    MAX_EXAMPLE_COUNT,
    UNINFORMED_SCORER,
    LinearScorer,
    create_similarity_scorer,
    create_text_scorer,
    fit_logistic_regression,
)
from engine.concepts.vector_index import get_vector_index
from engine.domain.arrays import IdArray, Vectors
from engine.domain.video import Shot
from engine.storage.cache import DataSet, cached
from engine.storage.scope import get_full_scope
from engine.storage.storage import Storage

EXAMPLE_WEIGHT = 4.0
# A sample of untagged shots supplies negative examples. Their weight is low, since a few of them do have the tag.
BACKGROUND_SAMPLE_SIZE = 300
BACKGROUND_WEIGHT = 0.15
# If a tag's name gives its own examples lower mean log-odds, the name is not descriptive, such as “Tape 17”.
MIN_DESCRIPTIVE_NAME_LOG_ODDS = -3.0
MAX_PREDICTED_SHOT_COUNT = 5000
MAX_PREDICTED_PROBABILITY = 0.99  # Only a tagged shot is certain.
MAX_CACHED_TAG_COUNT = 64


@cached(DataSet.VIDEOS, DataSet.SHOTS, DataSet.EMBEDDINGS, max_size=MAX_CACHED_TAG_COUNT)
def predict_tag_shots(
    storage: Storage, tag_name: str, examples: Sequence[tuple[Shot, bool]]
) -> tuple[IdArray, NDArray[np.float64]]:
    """Return the ids and probabilities of the other shots that probably have a tag.

    `examples` is a hashable sequence of (shot, whether it has the tag), oldest first.
    """
    labels_by_shot_id = {shot.id: is_present for shot, is_present in examples}
    example_ids, example_vectors = storage.embeddings.get_by_shots(list(labels_by_shot_id)[-MAX_EXAMPLE_COUNT:])
    labels = np.array([labels_by_shot_id[shot_id] for shot_id in example_ids.tolist()], bool)
    if not labels.any():
        return example_ids[:0], np.zeros(0)
    sample_ids, sample_vectors = storage.embeddings.get_sample(BACKGROUND_SAMPLE_SIZE)
    background_vectors = sample_vectors[~np.isin(sample_ids, list(labels_by_shot_id))]
    scorer = _fit_tag_scorer(tag_name, example_vectors, labels, background_vectors)

    untagged_scope = get_full_scope(storage).restrict(labels_by_shot_id, keep=False)
    top_ids = get_vector_index(storage).find_top_shots(scorer.weights, MAX_PREDICTED_SHOT_COUNT, untagged_scope.mask)
    shot_ids, vectors = storage.embeddings.get_by_shots(top_ids.tolist())
    probabilities = to_probability(scorer.compute_log_odds(vectors))
    is_predicted = probabilities > 0.5
    return shot_ids[is_predicted], np.minimum(probabilities[is_predicted], MAX_PREDICTED_PROBABILITY)


def _fit_tag_scorer(
    tag_name: str, example_vectors: Vectors, labels: NDArray[np.bool_], background_vectors: Vectors
) -> LinearScorer:
    positive_vectors = example_vectors[labels]
    prior = create_text_scorer(tag_name)
    if prior.compute_log_odds(positive_vectors).mean() < MIN_DESCRIPTIVE_NAME_LOG_ODDS:
        prior = UNINFORMED_SCORER
    # An untagged shot that fits the name, or that resembles a positive example, is a poor negative example.
    similarity_log_odds = np.max(
        [create_similarity_scorer(vector).compute_log_odds(background_vectors) for vector in positive_vectors], axis=0
    )
    positive_log_odds = np.maximum(prior.compute_log_odds(background_vectors), similarity_log_odds)
    background_weights = BACKGROUND_WEIGHT * (1 - to_probability(positive_log_odds)) ** 4
    return fit_logistic_regression(
        prior,
        examples=np.vstack([example_vectors, background_vectors]),
        labels=np.pad(labels, (0, len(background_vectors))),
        sample_weights=np.append(np.full(len(labels), EXAMPLE_WEIGHT), background_weights),
    )
