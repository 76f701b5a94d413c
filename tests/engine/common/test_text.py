import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine.common.text import extract_terms


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Müller's co-host", ["muller", "co", "host"]),
        ("ERDOĞAN’S", ["erdogan"]),
        ("Wałęsa, Støre", ["walesa", "store"]),
        ("Shaquille O'Neal", ["shaquille", "oneal"]),
        ("Jose\u0301", ["jose"]),
        ("中國 news", ["中", "國", "news"]),
        (">> -- ♪", []),
    ],
)
def test_extract_terms_removes_case_accents_and_punctuation(text, expected):
    assert extract_terms(text) == expected


@given(st.text())
def test_extract_terms_is_idempotent_and_emits_no_query_syntax(text):
    terms = extract_terms(text)
    assert extract_terms(" ".join(terms)) == terms
    assert not set("".join(terms)) & set('"*():^ ')
