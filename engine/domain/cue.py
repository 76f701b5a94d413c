"""Cues: the timed text to which every transcript format is converted."""

import json
from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum


class TranscriptSource(StrEnum):
    """The origin of a video's transcript, in order of preference."""

    FILE = "file"
    EMBEDDED = "embedded captions"
    ALIGNED = "text aligned to speech"
    SPEECH = "recognised speech"
    UNTIMED = "text without times"


@dataclass(frozen=True, slots=True)
class Cue:
    """A piece of a transcript, with its start and end times."""

    start: float
    end: float
    text: str
    word_starts: tuple[float, ...] = ()  # The start time of each word of `text`, if the source provides them.

    def get_timed_words(self) -> list[tuple[float, str]]:
        """Return (start time, word) pairs. Without `word_starts`, the words are spaced evenly over the cue."""
        words = self.text.split()
        if len(self.word_starts) == len(words):
            return list(zip(self.word_starts, words, strict=True))
        word_duration = (self.end - self.start) / max(1, len(words))
        return [(self.start + index * word_duration, word) for index, word in enumerate(words)]

    def shift_times(self, offset: float) -> Cue:
        """Return a copy that is `offset` seconds later. Its start is at least 0."""
        word_starts = tuple(start + offset for start in self.word_starts)
        return Cue(max(0.0, self.start + offset), self.end + offset, self.text, word_starts)


def cues_to_json(cues: Iterable[Cue]) -> str:
    """Serialize `cues` in the format that the index and the edit journal store."""
    return json.dumps([(cue.start, cue.end, cue.text, cue.word_starts) for cue in cues])


def cues_from_json(cues_json: str | bytes) -> list[Cue]:
    """Parse the output of `cues_to_json`."""
    return [Cue(start, end, text, tuple(word_starts)) for start, end, text, word_starts in json.loads(cues_json)]
