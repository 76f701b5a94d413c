import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine.domain.cue import Cue
from engine.search.executor import execute_query
from engine.search.matchers.words import find_speech_candidates, match_speech
from engine.search.parser import parse_query
from engine.storage.scope import Scope, get_full_scope
from tests.support.library_builder import ShotSpec, create_empty_shots


def test_speech_hit_has_context_and_time_of_first_word(budget_library):
    (hit,) = execute_query(budget_library.storage, parse_query('said:"collapsed in"')).hits
    (quote,) = hit.quotes
    assert (quote.before, quote.words, quote.after) == ("The budget deal", "collapsed in", "Zürich. Budgets matter.")
    assert hit.seek_time == pytest.approx(6.3)


def test_match_speech_finds_word_late_in_long_line_within_small_scope(library_builder, storage):
    shot_specs = [*create_empty_shots(57), ShotSpec("Tom", caption="Tom Hoover"), *create_empty_shots(2)]
    video = library_builder.add_video("talk", shot_specs)
    cues = [Cue(0, 1, "Flood."), Cue(1, 2, "Flood."), Cue(2, 300, "word " * 95 + "flood " + "word " * 4)]
    with storage.write_transaction():
        storage.transcripts.set_lines(video.id, cues)
    (hit,) = execute_query(storage, parse_query('person:"Tom Hoover" said:flood')).hits
    assert library_builder.locate_shot(hit.shot) == ("talk", 57)


@given(st.lists(st.sampled_from(["The", "budget", "deal", "collapsed", "in", "Zürich", "Budgets", "zur"]), min_size=1))
def test_find_speech_candidates_includes_every_matching_shot(budget_library, words):
    storage = budget_library.storage
    phrase = " ".join(words)
    for text in (phrase, f"{phrase}*"):
        hits = match_speech(storage, text, get_full_scope(storage))
        assert {hit.shot.id for hit in hits} <= set(find_speech_candidates(storage, text))


@given(st.lists(st.integers(0, 4), min_size=1, max_size=6), st.randoms())
def test_sort_rows_orders_lines_by_video_and_drops_those_out_of_scope(line_counts, rng):
    video_count = len(line_counts)
    video_ids_by_line = [video_id for video_id, line_count in enumerate(line_counts) for _ in range(line_count)]
    first_lines = [(video_ids_by_line.index(video_id), video_id) for video_id in sorted(set(video_ids_by_line))]
    video_ids = np.array(rng.sample(range(video_count), video_count))
    mask = np.array([rng.random() < 0.7 for _ in range(video_count)] + [False])
    line_ids = [line_id for line_id in range(len(video_ids_by_line)) if rng.random() < 0.7]
    bounds = np.column_stack([np.arange(video_count), np.arange(video_count) + 1])
    # Each video has one shot, whose id is that of the video.
    scope = Scope(video_ids=video_ids, ordered_shot_ids=video_ids, bounds=bounds, mask=mask)

    sorted_ids = scope.sort_rows(np.array(line_ids, np.int64), np.array(first_lines, np.int64).reshape(-1, 2))

    assert sorted_ids.tolist() == [
        line_id
        for video_id in video_ids
        if mask[video_id]
        for line_id in line_ids
        if video_ids_by_line[line_id] == video_id
    ]
