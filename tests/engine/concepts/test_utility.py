from collections import Counter

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.stats import entropy

from engine.concepts.matrix import ConceptMatrix
from engine.concepts.utility import compute_mutual_information, find_helpful_concepts
from engine.domain.concept import Category, Concept

# An (is_present, is_relevant) pair for each shot.
OUTCOME_LISTS = st.lists(st.tuples(st.booleans(), st.booleans()), min_size=1, max_size=200)


def compute_entropy(values):
    return entropy(list(Counter(values).values()))


@given(OUTCOME_LISTS)
def test_compute_mutual_information_agrees_with_scipy_entropies(outcomes):
    is_present, is_relevant = zip(*outcomes, strict=True)
    expected = compute_entropy(is_present) + compute_entropy(is_relevant) - compute_entropy(outcomes)
    actual = compute_mutual_information(outcomes.count((True, True)), sum(is_present), sum(is_relevant), len(outcomes))
    assert actual == pytest.approx(expected, abs=1e-9)


@given(OUTCOME_LISTS)
def test_find_helpful_concepts_follows_the_definition_in_the_paper(outcomes):
    is_present, is_relevant = np.array(outcomes).T
    shot_ids_by_concept = {Concept("street", Category.SCENE): np.flatnonzero(is_present)}
    matrix = ConceptMatrix.create_empty(len(outcomes)).apply_overrides(shot_ids_by_concept, absent={})

    helpful_concepts = find_helpful_concepts(matrix, np.flatnonzero(is_relevant))

    mutual_information = compute_entropy(is_present) + compute_entropy(is_relevant) - compute_entropy(outcomes)
    assert bool(helpful_concepts) == (mutual_information > 0.01 * compute_entropy(is_relevant) + 1e-12)
    if helpful_concepts:
        assert helpful_concepts[0].is_positive == (is_relevant[is_present].mean() > is_relevant[~is_present].mean())
