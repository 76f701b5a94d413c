import pytest

from engine.search.arrangement import find_story_span, group_into_appearances
from engine.search.executor import execute_query
from engine.search.parser import parse_query
from tests.support.library_builder import ShotSpec, build_bulletin, create_empty_shots


@pytest.fixture
def guest_hits(library_builder):
    """The hits of a guest who is in two consecutive shots of the second story, and in another after a cutaway."""
    guest_shots = [ShotSpec("Ann", caption="Ann Archer"), ShotSpec("Ann"), *create_empty_shots(2), ShotSpec("Ann")]
    stories = [
        ("First.", ShotSpec("Somebody")),
        ("Ann Archer spoke today.", *guest_shots),
        *[(f"Story {index}.", ShotSpec(f"Guest {index}")) for index in range(4)],
    ]
    library_builder.add_video("news", build_bulletin(*stories))
    return execute_query(library_builder.storage, parse_query('person:"Ann Archer"')).hits


def test_group_into_appearances_merges_adjacent_shots(guest_hits):
    assert len(guest_hits) == 3
    assert sorted(hit.span for hit in group_into_appearances(guest_hits)) == [(35, 45), (55, 60)]


def test_find_story_span_extends_from_one_introduction_to_the_next(storage, guest_hits):
    assert {find_story_span(storage, hit.shot) for hit in guest_hits} == {(30, 60)}
