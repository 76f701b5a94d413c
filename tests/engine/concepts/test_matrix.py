from hypothesis import given
from hypothesis import strategies as st

from engine.concepts.matrix import ConceptMatrix
from engine.domain.concept import Category, Concept

CONCEPTS = [Concept("street", Category.SCENE), Concept("crowd", Category.PEOPLE)]
SHOT_IDS_BY_CONCEPT = st.dictionaries(st.sampled_from(CONCEPTS), st.sets(st.integers(0, 9)))


@given(SHOT_IDS_BY_CONCEPT, SHOT_IDS_BY_CONCEPT, SHOT_IDS_BY_CONCEPT)
def test_apply_overrides_adds_and_removes_exactly_the_given_entries(initial, added, removed):
    matrix = ConceptMatrix.create_empty(10, CONCEPTS).apply_overrides(initial, {}).apply_overrides(added, removed)
    for concept_index, concept in enumerate(CONCEPTS):
        expected_ids = (initial.get(concept, set()) | added.get(concept, set())) - removed.get(concept, set())
        shot_ids, _ = matrix.find_shots([concept_index])
        assert shot_ids.tolist() == sorted(expected_ids)
        assert matrix.frequencies[concept_index] == len(expected_ids)
