import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine.common.text import compute_skeleton
from engine.names.matching import generate_typo_variants, is_same_name, is_spelling_variant
from engine.names.parsing import parse_name


@pytest.mark.parametrize(
    ("text", "known_text"),
    [
        ("gerhard schroeder", "Gerhard Schröder"),
        ("PRESIDENT BILL CLINTON", "Bill Clinton"),
        ("Clinton, Bill, 1946-", "Bill Clinton"),
        ("C. Powell", "Colin Powell"),
        ("Colin Powel", "Colin Powell"),
        ("George Bush", "George W. Bush"),
        ("Cuba Gooding", "Cuba Gooding Jr."),
        ("Catherine Zeta Jones", "Catherine Zeta-Jones"),
    ],
)
def test_is_same_name_accepts_variants_of_one_name(text, known_text):
    assert is_same_name(parse_name(text), parse_name(known_text))


@pytest.mark.parametrize(
    ("text", "known_text"),
    [
        ("Hillary Clinton", "Bill Clinton"),
        ("John Kerry", "John Kelly"),
        ("Mark Burton", "Mark Barton"),
        ("George H. W. Bush", "George W. Bush"),
        ("Ronald Reagan Jr", "Ronald Reagan"),
        ("John Smith (farmer)", "John Smith"),
    ],
)
def test_is_same_name_rejects_similar_names_of_different_people(text, known_text):
    assert not is_same_name(parse_name(text), parse_name(known_text))


@given(
    word=st.text("abeilouy", min_size=1, max_size=10),
    index=st.integers(0, 10),
    deletion_count=st.integers(0, 2),
    insertion=st.text("abeily", max_size=2),
)
def test_generate_typo_variants_covers_every_variant_with_a_different_skeleton(word, index, deletion_count, insertion):
    edited_word = word[:index] + insertion + word[index + deletion_count :]
    assert (
        not is_spelling_variant(word, edited_word)
        or edited_word in generate_typo_variants(word)
        or compute_skeleton(edited_word) == compute_skeleton(word)
    )
