from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine.commands.result_sets import add_clips, create_clips
from engine.commands.topics import judge_shots
from engine.common.errors import SightingsError
from engine.domain.search_options import Method, SearchOptions
from engine.search.executor import execute_query
from engine.search.matchers.face import search_by_face
from engine.search.parser import parse_query
from engine.storage.storage import Storage
from tests.support.library_builder import ShotSpec

BOAT_POSITIONS = set(range(3, 10))
ZEPPELIN_POSITIONS = set(range(6, 10))


def run_query(storage, text, **options):
    return execute_query(storage, parse_query(text), SearchOptions(**options))


def get_positions(hits):
    return {hit.shot.position for hit in hits}


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Tom Hoover", "cnn0 cnn2 bbc0"),
        ('person:"Tom Hoover" person:"Ann Curry"', "cnn2"),
        ("person:hoover -video:cnn*", "bbc0"),
        ("-person:hoover", "cnn1 cnn3"),
        ('said:"budget deal"', "cnn0"),
        ('said:"deal budget"', ""),
        ("said:budget*", "cnn0 cnn2"),
        ("said:ZURICH OR text:breaking", "cnn1 cnn3"),
        ("(person:curry OR text:news) -said:matter", "cnn1 cnn3"),
        ("breaking", "cnn3"),
        ("person:tom hoover -video:cnn", "bbc0"),
        ("-person:ann curry concept:speech", "cnn0"),
        ('concept:text overlay -concept:"Tom Hoover"', "cnn1 cnn3"),
    ],
)
def test_execute_query_combines_terms(budget_library, text, expected):
    locations = [budget_library.locate_shot(hit.shot) for hit in run_query(budget_library.storage, text).hits]
    assert {f"{video_name}{position}" for video_name, position in locations} == set(expected.split())


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("boat", BOAT_POSITIONS),
        ("concept:Sea -concept:car", BOAT_POSITIONS),
        ("boat -zeppelin", BOAT_POSITIONS - ZEPPELIN_POSITIONS),
        ("person:Tom Hoover podium", {0, 1}),
        ("tom hoover podium", {0, 1}),
        ("person:hoover concept:podium concept:outdoors", {0}),
        ("said:evening podium", {0}),
        ("desk OR zeppelin", {2, *ZEPPELIN_POSITIONS}),
        ("boat date:1999", set()),
        ("concept:tank", set()),
        ("Mary Smith", set()),
    ],
)
def test_execute_query_combines_visual_terms_with_people_words_and_dates(visual_library, text, expected):
    hits = run_query(visual_library.storage, text).hits
    assert get_positions(hit for hit in hits if not hit.is_uncertain) == expected


@pytest.mark.parametrize("text", ["said:budget*", "video:cnn", "concept:speech", "said:budget OR said:zurich"])
def test_execute_query_with_limit_returns_first_hits_and_sets_has_more(budget_library, text):
    full_results = run_query(budget_library.storage, text)
    page = run_query(budget_library.storage, text, limit=1)
    assert page.hits[:1] == full_results.hits[:1]
    assert not full_results.has_more
    assert page.has_more or page.hits == full_results.hits


@given(
    st.sampled_from(["", "said:", "text:", "person:", "video:", "concept:", "like:", "topic:"]),
    st.text() | st.text(st.sampled_from("\"'*()^:-; aNEARO%[")),
)
def test_execute_query_raises_only_sightings_error_for_arbitrary_input(budget_library, prefix, text):
    with suppress(SightingsError):
        assert len(run_query(budget_library.storage, prefix + text).hits) <= 6


def test_execute_query_suggests_correction_for_unknown_concept(visual_library):
    with pytest.raises(SightingsError, match="Did you mean “kitchen”"):
        run_query(visual_library.storage, "concept:kitchn")


def test_execute_query_searches_for_known_person_in_description(visual_library):
    results = run_query(visual_library.storage, "podium with tom hoover")
    assert {hit.person_names for hit in results.hits} == {"Tom Hoover"}


def test_execute_query_returns_only_uncertain_hits_for_unknown_person_in_description(visual_library):
    results = run_query(visual_library.storage, "angela merkel")
    assert results.hits
    assert all(hit.is_uncertain for hit in results.hits)
    assert "If “angela merkel” is a person" in results.messages[0]


def test_execute_query_does_not_join_article_to_preceding_name(visual_library):
    visual_library.add_video("more", [ShotSpec("Eva", "Hello.", "Eva Herrera", "podium")])
    visual_library.store_embeddings("more")
    query = run_query(visual_library.storage, 'person:"Eva Herrera" a podium').query
    assert [term.value for term in query.operands] == ["Eva Herrera", "a podium"]


def read_library_files(directory):
    """Return the contents of all files except SQLite's shared-memory files, in which readers record their locks."""
    paths = (path for path in directory.rglob("*") if path.is_file() and not path.name.endswith("-shm"))
    return {path: path.read_bytes() for path in paths}


def test_searches_of_every_kind_leave_library_files_unchanged(visual_library, storage):
    visual_library.add_video("more", [ShotSpec("Tom", "Tom Hoover spoke today."), *[ShotSpec("Tom")] * 2])
    visual_library.store_embeddings("more")
    boat_hits = run_query(storage, "boat").hits
    judge_shots(storage, parse_query("boat"), [boat_hits[0].shot], is_relevant=True)
    add_clips(storage, "Mayor", create_clips(storage, run_query(storage, "Tom Hoover").hits))
    face = visual_library.get_face("news", 0)

    with Storage(storage.directory) as reader:  # Its caches are empty, so each search computes all that it needs.
        files_before = read_library_files(storage.directory)
        assert {"index.db", "edits.db"} <= {path.name for path in files_before}
        for method in Method:
            assert run_query(reader, 'person:"Tom Hoover"', method=method).hits, method
        for text in (
            "said:evening",
            "text:hoover",
            "concept:boat",
            "zeppelin",
            "like:news@32",
            "set:Mayor",
            "topic:boat",
        ):
            assert run_query(reader, text).hits, text
        assert search_by_face(reader, face).hits
        assert read_library_files(storage.directory) == files_before
