from hypothesis import given
from hypothesis import strategies as st

from engine.names.parsing import parse_name


@given(text=st.text(st.sampled_from("abcdeÉéOo'’ .,-()Mr"), max_size=30))
def test_parse_name_gives_a_case_insensitive_key(text):
    name = parse_name(text)
    uppercase_name = parse_name(text.upper())
    assert name is uppercase_name is None or name.key == uppercase_name.key
