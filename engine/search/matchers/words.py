"""Matching a phrase in speech or screen text. Hits are generated lazily, in video and time order."""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from engine.common.errors import SightingsError
from engine.common.text import extract_terms
from engine.common.vectors import expand_ranges
from engine.concepts.detection import MIN_OVERLAP_SECONDS
from engine.domain.arrays import IdArray
from engine.domain.results import Hit
from engine.search.matchers.quotes import find_candidate_line_ids, find_quotes
from engine.storage.cache import DataSet, cached
from engine.storage.lookups import get_first_lines, get_videos
from engine.storage.scope import Scope
from engine.storage.storage import Storage

ROW_BATCH_SIZE = 64
MAX_CACHED_PHRASE_COUNT = 8


class LineShotIndex:
    """Maps transcript lines to the shots that they overlap, in one state of the index."""

    def __init__(self, storage: Storage) -> None:
        shot_ids, shot_starts = storage.shots.get_start_timestamps()
        line_ids, line_starts, line_ends = storage.transcripts.get_line_timestamps()
        time_order = np.argsort(shot_starts, kind="stable")
        shot_starts = shot_starts[time_order]
        self._shot_ids = shot_ids[time_order]
        self._bounds = np.zeros((line_ids.max(initial=0) + 1, 2), np.int64)  # By line id: a range in `_shot_ids`.
        self._bounds[line_ids, 0] = shot_starts.searchsorted(line_starts, "right") - 1
        self._bounds[line_ids, 1] = shot_starts.searchsorted(line_ends, "right")

    def find_shot_ids(self, line_ids: IdArray) -> IdArray:
        """Return the shots that overlap the lines with `line_ids`, with repetitions."""
        return self._shot_ids[expand_ranges(*self._bounds[line_ids].T)]


@cached(DataSet.VIDEOS, DataSet.SHOTS, DataSet.TRANSCRIPTS)
def get_line_shot_index(storage: Storage) -> LineShotIndex:
    """Return the index of the current transcripts."""
    return LineShotIndex(storage)


def match_speech(storage: Storage, text: str, scope: Scope) -> Iterator[Hit]:
    """Yield a hit for each occurrence of the phrase `text` in the speech of `scope`. A final "*" matches any suffix."""
    phrase = _parse_phrase(text)
    line_ids = scope.sort_rows(_find_line_ids(storage, text), get_first_lines(storage))
    videos = get_videos(storage)
    if len(scope) < len(line_ids):
        scope_line_ids = storage.transcripts.find_line_ids_in_shots(scope.get_shot_ids().tolist())
        line_ids = line_ids[np.isin(line_ids, scope_line_ids, kind="table")]
    for batch in _iterate_batches(line_ids):
        for quote in find_quotes(storage, phrase, batch, is_prefix=text.endswith("*")):
            caption_lag = videos[quote.line.video_id].caption_lag
            shot = storage.shots.get_at_time(quote.line.video_id, quote.start - caption_lag)
            if shot.id in scope:
                yield Hit(shot, 1.0, quotes=(replace(quote, caption_lag=caption_lag),))


def find_speech_candidates(storage: Storage, text: str) -> IdArray:
    """Return the shots that `match_speech` would yield, and two or three times as many others, reading no lines."""
    return get_line_shot_index(storage).find_shot_ids(_find_line_ids(storage, text))


def match_screen_text(storage: Storage, text: str, scope: Scope) -> Iterator[Hit]:
    """Yield a hit for each shot in `scope` and each screen text in it that contains the phrase `text`."""
    text_ids = storage.screen_text.find_text_ids(_parse_phrase(text), is_prefix=text.endswith("*"))
    for batch in _iterate_batches(scope.sort_rows(text_ids, _get_first_text_ids(storage))):
        for screen_text in storage.screen_text.get_texts(batch):
            margin = min(MIN_OVERLAP_SECONDS, (screen_text.end - screen_text.start) / 3)
            start, end = screen_text.start + margin, screen_text.end - margin
            for shot in storage.shots.get_between(screen_text.video_id, start, end):
                if shot.id in scope:
                    yield Hit(shot, 1.0, screen_texts=(screen_text,))


@cached(DataSet.TRANSCRIPTS, max_size=MAX_CACHED_PHRASE_COUNT)
def _find_line_ids(storage: Storage, text: str) -> IdArray:
    return find_candidate_line_ids(storage, _parse_phrase(text), is_prefix=text.endswith("*"))


@cached(DataSet.VIDEOS, DataSet.SCREEN_TEXT)
def _get_first_text_ids(storage: Storage) -> IdArray:
    return np.array(storage.screen_text.get_first_text_ids(), np.int64).reshape(-1, 2)


def _iterate_batches(row_ids: IdArray) -> Iterator[list[int]]:
    return (row_ids[start : start + ROW_BATCH_SIZE].tolist() for start in range(0, len(row_ids), ROW_BATCH_SIZE))


def _parse_phrase(text: str) -> list[str]:
    if phrase := extract_terms(text):
        return phrase
    raise SightingsError(f"“{text}” has no words to search for.")
