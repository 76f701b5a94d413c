"""Selecting the concepts of a topic automatically, which Lin and Hauptmann (2006) leave as an open problem.

Their utility needs relevant shots, and a new topic has none. Pseudo-relevance feedback supplies them: each top result
counts by its probability, and the user's judgements replace those estimates as they arrive.
"""

from collections.abc import Mapping, Sequence

import numpy as np
from numpy.typing import NDArray

from engine.common.text import normalize_label
from engine.common.vectors import to_probability
from engine.concepts.detection import FIRST_VISUAL_CONCEPT_INDEX, compute_margins, get_builtin_concepts
from engine.concepts.matrix import ConceptMatrix
from engine.concepts.utility import find_helpful_concepts
from engine.domain.arrays import IdArray, Vectors
from engine.domain.concept import HelpfulConcept

MAX_CONCEPT_COUNT_PER_KIND = 20  # The paper reports that the gain from P-concepts levels off at this count.
FEEDBACK_SHOT_COUNT = 10
MIN_TOTAL_RELEVANCE = 0.5
CONCEPT_BOOST_WEIGHT = 0.15  # Relative to the log-odds of the description. Higher values gave worse rankings.
NON_VISUAL_MARGIN = 4.0  # The margin of a present concept that the image model does not score.


def select_concepts(
    matrix: ConceptMatrix,
    description: str,
    shot_ids: IdArray,
    log_odds: NDArray[np.floating],
    judgements: Mapping[int, bool],
) -> list[HelpfulConcept]:
    """Return the P-concepts and then the N-concepts of a topic. In each kind, those in `description` come first.

    `shot_ids` and `log_odds` are the topic's current results. `judgements` has the known relevance by shot id.
    """
    relevance = _estimate_relevance(shot_ids, log_odds, judgements)
    if sum(relevance.values()) < MIN_TOTAL_RELEVANCE:
        return []
    concepts = find_helpful_concepts(matrix, np.array(list(relevance)), np.array(list(relevance.values())))
    padded_description = f" {normalize_label(description)} "
    concepts.sort(key=lambda helpful: f" {normalize_label(helpful.concept.name)} " not in padded_description)
    positive_concepts = [helpful for helpful in concepts if helpful.is_positive]
    negative_concepts = [helpful for helpful in concepts if not helpful.is_positive]
    return positive_concepts[:MAX_CONCEPT_COUNT_PER_KIND] + negative_concepts[:MAX_CONCEPT_COUNT_PER_KIND]


def compute_concept_boost(
    matrix: ConceptMatrix, concepts: Sequence[HelpfulConcept], shot_ids: IdArray, stored_vectors: Vectors
) -> NDArray[np.float64]:
    """Return the log-odds that `concepts` add to each of `shot_ids`, whose embeddings are `stored_vectors`."""
    weights = _compute_concept_weights(concepts, len(matrix.concepts))
    # The model's margin is more informative than presence, so it is used for each concept that has one.
    visual_range = range(FIRST_VISUAL_CONCEPT_INDEX, len(get_builtin_concepts()))
    visual_indexes = [helpful.concept_index for helpful in concepts if helpful.concept_index in visual_range]
    margins = compute_margins(stored_vectors, [index - FIRST_VISUAL_CONCEPT_INDEX for index in visual_indexes])
    visual_boosts = margins @ weights[visual_indexes]

    weights[visual_indexes] = 0
    entry_indexes, shot_indexes = matrix.find_entries(shot_ids)
    presence_weights = np.bincount(shot_indexes, weights[matrix.concept_indexes[entry_indexes]], len(shot_ids))
    return visual_boosts + NON_VISUAL_MARGIN * presence_weights


def _estimate_relevance(
    shot_ids: IdArray, log_odds: NDArray[np.floating], judgements: Mapping[int, bool]
) -> dict[int, float]:
    """Return the probability of relevance, by shot id, of the top unjudged shots and of those judged relevant."""
    top_indexes = np.argsort(-log_odds)[: FEEDBACK_SHOT_COUNT + len(judgements)]
    indexes = [index for index in top_indexes if shot_ids[index] not in judgements][:FEEDBACK_SHOT_COUNT]
    relevance = dict(zip(shot_ids[indexes].tolist(), to_probability(log_odds[indexes]).tolist(), strict=True))
    return relevance | {shot_id: 1.0 for shot_id, is_relevant in judgements.items() if is_relevant}


def _compute_concept_weights(concepts: Sequence[HelpfulConcept], concept_count: int) -> NDArray[np.float64]:
    """Return signed weights by concept index, proportional to each concept's fraction of its kind's total utility."""
    positive_utility = sum(helpful.utility for helpful in concepts if helpful.is_positive)
    negative_utility = sum(helpful.utility for helpful in concepts if not helpful.is_positive)
    weights = np.zeros(concept_count)
    for helpful in concepts:
        signed_total = positive_utility if helpful.is_positive else -negative_utility
        weights[helpful.concept_index] = CONCEPT_BOOST_WEIGHT * helpful.utility / signed_total
    return weights
