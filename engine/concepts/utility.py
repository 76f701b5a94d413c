"""The utility of a concept: its mutual information with relevance (Lin and Hauptmann, 2006, section 3)."""

import numpy as np
from numpy.typing import ArrayLike, NDArray

from engine.concepts.matrix import ConceptMatrix
from engine.domain.arrays import IdArray
from engine.domain.concept import HelpfulConcept

MIN_HELPFUL_UTILITY = 0.01  # The paper's threshold on the fraction of the entropy of relevance that a concept removes.


def compute_mutual_information(
    joint_count: ArrayLike, present_count: ArrayLike, relevant_count: float, shot_count: int
) -> NDArray[np.float64]:
    """Return the mutual information of presence and relevance, in nats.

    Of `shot_count` shots, `present_count` have the concept, `relevant_count` are relevant, and `joint_count` are both.
    """
    joint_count = np.asarray(joint_count, float)
    present_count = np.asarray(present_count, float)
    contingency_table = np.array(
        [
            joint_count,
            present_count - joint_count,
            relevant_count - joint_count,
            shot_count - present_count - relevant_count + joint_count,
        ]
    )
    marginal_products = np.array(
        [
            presence_marginal * relevance_marginal
            for presence_marginal in (present_count, shot_count - present_count)
            for relevance_marginal in (relevant_count, shot_count - relevant_count)
        ]
    )
    ratios = np.divide(
        contingency_table * shot_count,
        marginal_products,
        out=np.ones_like(contingency_table),
        where=contingency_table * marginal_products > 1e-9,
    )
    return np.maximum(0, (contingency_table * np.log(ratios)).sum(axis=0) / shot_count)


def find_helpful_concepts(
    matrix: ConceptMatrix, relevant_shot_ids: IdArray, relevance: NDArray[np.float64] | None = None
) -> list[HelpfulConcept]:
    """Return the concepts whose utility exceeds `MIN_HELPFUL_UTILITY`, most useful first.

    `relevance` gives each of `relevant_shot_ids` a weight, which is 1 by default. Every other shot is not relevant.
    """
    shot_count = matrix.shot_count
    if not shot_count:
        return []
    if relevance is None:
        relevance = np.ones(len(relevant_shot_ids))
    relevant_count = float(relevance.sum())
    # The entropy of a variable is its mutual information with itself.
    entropy = float(compute_mutual_information(relevant_count, relevant_count, relevant_count, shot_count))
    if entropy <= 0:
        return []
    entry_indexes, shot_indexes = matrix.find_entries(relevant_shot_ids)
    joint_counts = np.bincount(matrix.concept_indexes[entry_indexes], relevance[shot_indexes], len(matrix.concepts))
    utilities = compute_mutual_information(joint_counts, matrix.frequencies, relevant_count, shot_count) / entropy
    # Presence has more pointwise mutual information with relevance than absence does exactly when presence and
    # relevance co-occur more often than independence predicts.
    is_positive = joint_counts * shot_count > matrix.frequencies * relevant_count
    indexes = sorted(np.flatnonzero(utilities > MIN_HELPFUL_UTILITY).tolist(), key=lambda index: -utilities[index])
    return [
        HelpfulConcept(
            concept=matrix.concepts[index],
            concept_index=index,
            utility=float(utilities[index]),
            is_positive=bool(is_positive[index]),
        )
        for index in indexes
    ]
