from engine.common.text import normalize_label
from engine.concepts.vocabulary import load_vocabulary
from engine.domain.concept import Category

PAPER_CONCEPT_COUNT = 1068


def test_load_vocabulary_is_as_large_as_the_papers_and_has_no_duplicates():
    concepts = load_vocabulary()
    assert len({normalize_label(concept.name) for concept in concepts}) == len(concepts) >= PAPER_CONCEPT_COUNT
    assert {concept.category for concept in concepts} == set(Category)
