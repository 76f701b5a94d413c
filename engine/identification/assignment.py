"""Assignment of people to identities, in which each is matched at most once and either may stay unmatched.

The algorithm is belief propagation for data association (Williams and Lau, 2014). The message weight from a person to
an identity is the odds of that match, reduced by the support for the person's other candidates.
"""

from collections.abc import Mapping, Sequence

import numpy as np
from numpy.typing import NDArray

from engine.domain.person import CandidateMatch

ITERATION_COUNT = 20
EVEN_ODDS = 1.0  # Above this, odds or a message weight make a match more likely than not, unless it has a rival.


def compute_message_weights(
    candidates: Sequence[CandidateMatch], fixed_rival_weights: Mapping[int, float] | None = None
) -> NDArray[np.float64]:
    """Return the converged message weight of each of `candidates`.

    `fixed_rival_weights` has the total weight, by identity id, from the people who are not in `candidates`.
    """
    person_indexes = np.unique([candidate.person_key for candidate in candidates], return_inverse=True)[1]
    identity_indexes = np.unique([candidate.identity_id for candidate in candidates], return_inverse=True)[1]
    fixed_weights = _align_weights(candidates, fixed_rival_weights or {})
    odds, is_exclusive = _to_arrays(candidates)
    weights = odds
    rival_weights = fixed_weights
    for _ in range(ITERATION_COUNT):
        weights = _compute_messages(odds, is_exclusive, person_indexes, rival_weights)
        rival_weights = fixed_weights + _sum_leaving_one_out(weights, identity_indexes)
    return weights


def compute_assignment_probabilities(
    candidates: Sequence[CandidateMatch], rival_weights_by_identity: Mapping[int, float]
) -> dict[int, float]:
    """Return the probability of each of one person's `candidates` by identity id, given other people's weights."""
    rival_weights = _align_weights(candidates, rival_weights_by_identity)
    odds, is_exclusive = _to_arrays(candidates)
    weights = _compute_messages(odds, is_exclusive, np.zeros(len(candidates), np.intp), rival_weights)
    probabilities = weights / (1 + weights + rival_weights)
    return dict(zip((candidate.identity_id for candidate in candidates), probabilities.tolist(), strict=True))


def _align_weights(
    candidates: Sequence[CandidateMatch], weights_by_identity: Mapping[int, float]
) -> NDArray[np.float64]:
    return np.array([weights_by_identity.get(candidate.identity_id, 0.0) for candidate in candidates])


def _to_arrays(candidates: Sequence[CandidateMatch]) -> tuple[NDArray[np.float64], NDArray[np.bool_]]:
    odds = np.array([candidate.odds for candidate in candidates], float)
    is_exclusive = np.array([candidate.is_exclusive for candidate in candidates], bool)
    return odds, is_exclusive


def _compute_messages(
    odds: NDArray[np.float64],
    is_exclusive: NDArray[np.bool_],
    person_indexes: NDArray[np.intp],
    rival_weights: NDArray[np.float64],
) -> NDArray[np.float64]:
    alternative_support = _sum_leaving_one_out(is_exclusive * odds / (1 + rival_weights), person_indexes)
    return odds / (1 + is_exclusive * alternative_support)


def _sum_leaving_one_out(values: NDArray[np.float64], group_indexes: NDArray[np.intp]) -> NDArray[np.float64]:
    """Return, for each value, the sum of the other values in its group.

    Each group's maximum is summed separately, since subtracting it from the total would cancel the smaller values.
    """
    if not len(values):
        return values
    order = np.lexsort((-values, group_indexes))
    maximum_indexes = order[np.flatnonzero(np.diff(group_indexes[order], prepend=-1))]
    smaller_values = values.copy()
    smaller_values[maximum_indexes] = 0
    smaller_sums = np.maximum(np.bincount(group_indexes, smaller_values)[group_indexes] - smaller_values, 0)
    group_maxima = values[maximum_indexes][group_indexes]
    group_maxima[maximum_indexes] = 0
    return smaller_sums + group_maxima
