"""The result and error types of the transcript readers, and the grouping of timed words into cues."""

import re
from dataclasses import dataclass
from itertools import pairwise

from engine.common.errors import SightingsError
from engine.domain.cue import Cue

MAX_CUE_WORD_COUNT = 16
MIN_CUE_PAUSE_SECONDS = 0.8
_ABBREVIATION_PATTERN = re.compile(r"(?:[A-Z]\.)+|(?:Mrs?|Ms|Dr|Sen|Rep|Gov|Gen|St)\.")

type TimedWord = tuple[float, float, str]  # Start, end, text.


class UnreadableTranscriptError(SightingsError):
    """A transcript file cannot be read. The message gives only the cause, and the caller adds the file name."""


class NotATranscriptError(UnreadableTranscriptError):
    """A well-formed XML or JSON file has another schema, such as that of a video's catalogue record."""


@dataclass(frozen=True)
class CueFile:
    """The cues of a transcript file, with the metadata that is required to position them in a video."""

    cues: list[Cue]
    program_start: float | None = None  # The start time of the program, if the file declares one.
    uses_timecode: bool = False  # Times are tape timecodes, not offsets from the first frame.
    is_timed: bool = True
    warning: str = ""  # Describes any content that was skipped, and the reason.


def group_words(
    words: list[TimedWord], max_word_count: int = MAX_CUE_WORD_COUNT, min_pause_seconds: float = MIN_CUE_PAUSE_SECONDS
) -> list[Cue]:
    """Group `words` into cues that end at the end of a sentence, or at a pause of `min_pause_seconds`.

    A cue that would exceed `max_word_count` ends at a comma or at its longest pause.
    """
    cues = []
    offset = 0
    while offset < len(words):
        word_count = _find_cue_length(words[offset : offset + max_word_count + 1], max_word_count, min_pause_seconds)
        starts, ends, texts = zip(*words[offset : offset + word_count], strict=True)
        cues.append(Cue(starts[0], ends[-1], " ".join(texts), starts))
        offset += word_count
    return cues


def _find_cue_length(words: list[TimedWord], max_word_count: int, min_pause_seconds: float) -> int:
    """Return the number of leading `words` that form the next cue."""
    scored_lengths = []
    for length, ((_, end, text), (next_start, _, _)) in enumerate(pairwise(words), 1):
        pause = next_start - end
        if _is_sentence_end(text) or pause >= min_pause_seconds:
            return length
        if length > max_word_count // 3:
            comma_bonus = 1 if text.endswith(",") else 0
            scored_lengths.append((pause + comma_bonus, length))
    if len(words) <= max_word_count:
        return len(words)
    _, best_length = max(scored_lengths)
    return best_length


def _is_sentence_end(word: str) -> bool:
    return word.endswith((".", "?", "!")) and not _ABBREVIATION_PATTERN.fullmatch(word)
