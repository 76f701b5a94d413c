"""A first page is computed without reading every match, and must still be a prefix of the full results."""

import random
from unittest.mock import Mock

import pytest

from engine.commands.topics import judge_shots
from engine.domain.search_options import SearchOptions
from engine.search.executor import execute_query
from engine.search.matchers import visual, words
from engine.search.parser import parse_query
from tests.support.library_builder import ShotSpec

PAGE_SIZE = 3


@pytest.fixture(autouse=True)
def _weather_library(library_builder, fake_text_encoder, monkeypatch):
    """Fill the library with random weather reports, and make visual searches use short vector index lookups."""
    rng = random.Random(1)
    for video_name in ("west", "east"):
        shot_specs = [
            ShotSpec(
                speech=" ".join(rng.sample(["rain", "wind", "sun", "snow"], 2)),
                caption=rng.choice(["", "flooding"]),
                concepts=rng.choice(["boat", "bus"]),
            )
            for _ in range(60)
        ]
        library_builder.add_video(video_name, shot_specs)
        library_builder.store_embeddings(video_name)
    monkeypatch.setattr(visual, "MAX_DIRECT_SCAN_SHOT_COUNT", 0)
    monkeypatch.setattr("engine.concepts.vector_index.MIN_SHORTLIST_SIZE", 1)


def run_query(storage, text, limit=None):
    return execute_query(storage, parse_query(text), SearchOptions(limit=limit, use_concepts=False))


def get_shots(results):
    return [hit.shot for hit in results.hits]


@pytest.mark.parametrize(
    "text",
    [
        "said:rain",
        "text:flooding",
        "said:rain OR text:flooding",
        "said:rain said:wind",
        "said:rain -said:wind",
        "-said:rain",
        "(said:rain OR said:snow) said:wind",
        "said:rain concept:boat",
        "said:rain said:wind boat",
        "boat -said:rain",
        "said:rain text:flooding",
    ],
)
def test_page_is_prefix_of_full_results_before_and_after_judgements(storage, text):
    full_results = run_query(storage, text)
    all_shots = get_shots(full_results)
    page = run_query(storage, text, PAGE_SIZE)
    assert get_shots(page) == all_shots[:PAGE_SIZE]
    assert page.has_more

    judge_shots(storage, full_results.query, [all_shots[-1]], is_relevant=True)
    judge_shots(storage, full_results.query, [all_shots[0]], is_relevant=False)
    page_shots = get_shots(run_query(storage, text, PAGE_SIZE))
    assert page_shots == get_shots(run_query(storage, text))[:PAGE_SIZE]
    assert page_shots[0] == all_shots[-1]
    assert all_shots[0] not in page_shots


def test_page_of_judged_word_query_reads_under_half_of_matching_lines(storage, monkeypatch):
    full_results = run_query(storage, "said:rain")
    judge_shots(storage, full_results.query, [full_results.hits[-1].shot], is_relevant=True)
    find_quotes = Mock(wraps=words.find_quotes)
    monkeypatch.setattr(words, "find_quotes", find_quotes)

    assert len(run_query(storage, "said:rain", PAGE_SIZE).hits) == PAGE_SIZE
    read_line_count = sum(len(line_ids) for (_, _, line_ids), _ in find_quotes.call_args_list)
    assert PAGE_SIZE < read_line_count < len(full_results.hits) / 2


def test_page_of_visual_and_word_query_fits_scorer_once(storage, monkeypatch):
    fit_logistic_regression = Mock(wraps=visual.fit_logistic_regression)
    monkeypatch.setattr(visual, "fit_logistic_regression", fit_logistic_regression)
    assert run_query(storage, "said:rain said:wind boat", PAGE_SIZE).has_more
    assert fit_logistic_regression.call_count == 1


def test_page_reports_only_the_word_that_is_never_spoken(storage):
    assert run_query(storage, "said:rain said:hail", PAGE_SIZE).messages == ["Nobody is heard to say “hail”."]
