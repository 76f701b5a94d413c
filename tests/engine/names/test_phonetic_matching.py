from engine.common.text import extract_terms
from engine.names.phonetic_matching import compute_phonetic_confidence


def compute_confidence(name, recognized_text):
    return compute_phonetic_confidence(extract_terms(name), extract_terms(recognized_text))


def test_phonetic_confidence_is_high_for_a_misrecognized_name():
    assert compute_confidence("Rick Santorum", "Rick's entorum") > 0.5
    assert compute_confidence("Carlos Menem", "Carlos Menum") == 1


def test_phonetic_confidence_discounts_a_shared_word():
    assert compute_confidence("Elizabeth Regan", "Elizabeth Warren") < 0.5
    assert compute_confidence("Bill Clinton", "Hillary Clinton") < 1
