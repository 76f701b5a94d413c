import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine.common.errors import SightingsError
from engine.domain.query import And, Field, Not, Or, Term, format_operand
from engine.search.parser import parse_query


def build_compound_queries(operands):
    pairs = st.tuples(operands, operands)
    return st.builds(Not, operands) | st.builds(And, pairs) | st.builds(Or, pairs)


TERMS = st.builds(Term, st.sampled_from(Field), st.text(st.sampled_from('ab é"()-:*OR'), min_size=1, max_size=8))
QUERIES = st.recursive(TERMS, build_compound_queries, max_leaves=6)


@given(QUERIES)
def test_parse_query_inverts_format_operand(query):
    assert parse_query(format_operand(query)) == query


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Bill Clinton", Term(None, "Bill Clinton")),
        ("PERSON: Bill Clinton", Term(Field.PERSON, "Bill Clinton")),
        ("person:“Bill Clinton”", Term(Field.PERSON, "Bill Clinton")),
        ('said:"budget de"*', Term(Field.SAID, "budget de*")),
        ("person:Bill Clinton at a podium", And((Term(Field.PERSON, "Bill Clinton"), Term(None, "at a podium")))),
        ("-said:a text:b", And((Not(Term(Field.SAID, "a")), Term(Field.TEXT, "b")))),
        ("Zeta-Jones at 10:30", Term(None, "Zeta-Jones at 10:30")),
    ],
)
def test_parse_query_accepts_informal_syntax(text, expected):
    assert parse_query(text) == expected


@pytest.mark.parametrize(
    "text",
    [
        "",
        "(a",
        "a)",
        "a OR",
        "persn:x",
        "said:",
        pytest.param("(" * 50 + "a" + ")" * 50, id="too deep"),
        pytest.param("a" * 3000, id="too long"),
    ],
)
def test_parse_query_rejects_invalid_input(text):
    with pytest.raises(SightingsError):
        parse_query(text)
