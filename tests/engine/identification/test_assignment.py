from itertools import combinations
from math import prod

import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine.domain.person import CandidateMatch
from engine.identification.assignment import compute_assignment_probabilities, compute_message_weights

ODDS = st.floats(-4, 25).map(lambda exponent: 10.0**exponent)


def is_one_to_one(candidates):
    return all(
        first.person_key != second.person_key and first.identity_id != second.identity_id
        for first, second in combinations(candidates, 2)
    )


def compute_exact_probability(candidate, all_candidates):
    """Return the marginal probability of `candidate`, by enumerating every one-to-one matching."""
    subsets = (subset for size in range(len(all_candidates) + 1) for subset in combinations(all_candidates, size))
    weights = {matching: prod(member.odds for member in matching) for matching in filter(is_one_to_one, subsets)}
    return sum(weight for matching, weight in weights.items() if candidate in matching) / sum(weights.values())


@given(all_odds=st.lists(ODDS, min_size=4, max_size=4))
def test_assignment_probabilities_are_exact_for_an_acyclic_graph(all_odds):
    edges = [("a", 1), ("a", 2), ("b", 2), ("b", 3)]
    candidates = [
        CandidateMatch(person_key, identity_id, odds, is_exclusive=True)
        for (person_key, identity_id), odds in zip(edges, all_odds, strict=True)
    ]
    person_candidates = candidates[:2]
    expected = {
        candidate.identity_id: compute_exact_probability(candidate, candidates) for candidate in person_candidates
    }

    competing_weights = {2: compute_message_weights(candidates)[edges.index(("b", 2))]}

    assert compute_assignment_probabilities(person_candidates, competing_weights) == pytest.approx(expected, abs=1e-6)
