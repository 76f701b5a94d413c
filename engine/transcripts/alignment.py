"""Alignment of an untimed transcript with the output of speech recognition."""

from collections.abc import Sequence

import numpy as np
from rapidfuzz.distance import Levenshtein

from engine.common.text import extract_terms
from engine.domain.cue import Cue
from engine.transcripts.cues import group_words

MIN_MATCHING_RUN_WORDS = 2  # A single matching word may be a coincidence.
# A fraction of the shorter text. Below it, the untimed text is another document, such as a catalogue note.
MIN_MATCHED_WORD_FRACTION = 0.3
MEAN_WORD_SECONDS = 0.35


def align_transcript(untimed_cues: Sequence[Cue], recognized_cues: Sequence[Cue]) -> list[Cue]:
    """Return the words of `untimed_cues` with times from `recognized_cues`, or no cues if too few words match.

    The times of unmatched words are interpolated between the matches, and extrapolated at `MEAN_WORD_SECONDS`.
    """
    words = [word for cue in untimed_cues for word in cue.text.split()]
    recognized_words = [timed_word for cue in recognized_cues for timed_word in cue.get_timed_words()]
    matches = _match_words(words, recognized_words)
    if not matches or len(matches) < MIN_MATCHED_WORD_FRACTION * min(len(words), len(recognized_words)):
        return []
    matched_indices, matched_times = np.array(matches).T
    indices = np.arange(len(words))
    extrapolated_word_counts = indices - indices.clip(matched_indices[0], matched_indices[-1])
    estimated_starts = np.interp(indices, matched_indices, matched_times) + MEAN_WORD_SECONDS * extrapolated_word_counts
    starts = np.maximum.accumulate(estimated_starts.clip(0))
    ends = np.minimum(starts + 2 * MEAN_WORD_SECONDS, np.append(starts[1:], np.inf))
    return group_words(list(zip(starts.tolist(), ends.tolist(), words, strict=True)))


def _match_words(words: list[str], recognized_words: list[tuple[float, str]]) -> list[tuple[int, float]]:
    """Return the index and the start time of each of `words` that a Levenshtein alignment matches."""
    normalized_words = [_normalize_word(word) for word in words]
    normalized_recognized_words = [_normalize_word(word) for _, word in recognized_words]
    return [
        (block.a + offset, recognized_words[block.b + offset][0])
        for block in Levenshtein.opcodes(normalized_words, normalized_recognized_words).as_matching_blocks()
        if block.size >= MIN_MATCHING_RUN_WORDS
        for offset in range(block.size)
    ]


def _normalize_word(word: str) -> str:
    return "".join(extract_terms(word))
