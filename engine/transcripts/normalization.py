"""Normalization of cues, so that each word occurs once, in time order, and is timed from the video's first frame."""

import math
import re
from dataclasses import replace
from itertools import pairwise

from engine.domain.cue import Cue
from engine.transcripts.cues import CueFile, UnreadableTranscriptError

# The fraction of cues that extend the previous cue, which distinguishes roll-up captions from repeated speech.
MIN_ROLL_UP_FRACTION = 0.25
MAX_ROLL_UP_GAP_SECONDS = 10.0
MAX_ROLL_UP_LINE_COUNT = 8
SECONDS_PER_HOUR = 3600
_NON_PRINTING_PATTERN = re.compile(r"\x1b\[[\d;]*m|[\0-\x08\x0e-\x1f\u200b\ufeff\ud800-\udfff]")


def normalize_cues(cues: list[Cue]) -> list[Cue]:
    """Return `cues` in time order, without empty cues, non-printing characters, line breaks or roll-up repetition.

    Raise `UnreadableTranscriptError` if a time is not finite.
    """
    for cue in cues:
        if not math.isfinite(cue.start + cue.end + sum(cue.word_starts)):
            raise UnreadableTranscriptError(f"the time of “{cue.text.strip()[:40]}” is not a number")
    cleaned_cues = [
        replace(cue, end=max(cue.start, cue.end), text=text)
        for cue in sorted(cues, key=lambda cue: cue.start)
        if (text := _clean_text(cue.text))
    ]
    return _remove_roll_up(cleaned_cues)


def _clean_text(text: str) -> str:
    """Remove non-printing characters and blank lines from `text`, and collapse the whitespace in each line."""
    lines = _NON_PRINTING_PATTERN.sub("", text).splitlines()
    return "\n".join(" ".join(line.split()) for line in lines if line.strip())


def _remove_roll_up(cues: list[Cue]) -> list[Cue]:
    """Join the lines of each cue. If `cues` are roll-up captions, first remove the lines that each cue repeats."""
    prefix_lengths = [0, *(_find_repeated_prefix_length(previous_cue, cue) for previous_cue, cue in pairwise(cues))]
    extending_cue_count = sum(0 < length < len(cue.text) for length, cue in zip(prefix_lengths, cues, strict=False))
    if extending_cue_count < max(1, MIN_ROLL_UP_FRACTION * (len(cues) - 1)):
        prefix_lengths = [0] * len(cues)
    unique_cues: list[Cue] = []
    for cue, prefix_length in zip(cues, prefix_lengths, strict=False):
        if new_text := " ".join(cue.text[prefix_length:].split()):
            unique_cues.append(replace(cue, text=new_text))
        else:
            unique_cues[-1] = replace(unique_cues[-1], end=cue.end)
    return unique_cues


def _find_repeated_prefix_length(previous_cue: Cue, cue: Cue) -> int:
    """Return the number of leading characters of `cue` that repeat the last lines of `previous_cue`."""
    if cue.start - previous_cue.end > MAX_ROLL_UP_GAP_SECONDS:
        return 0
    lines = previous_cue.text.split("\n")[-MAX_ROLL_UP_LINE_COUNT:]
    for line_index in range(len(lines)):
        prefix = "\n".join(lines[line_index:])
        if cue.text.startswith(prefix) and not cue.text[len(prefix) : len(prefix) + 1].strip():
            return len(prefix)
    return 0


def rebase_cue_times(cue_file: CueFile, video_duration: float, video_timecode_seconds: float | None) -> list[Cue]:
    """Return the cues with times relative to the video's first frame, omitting those that end before it.

    The origin is whichever candidate puts most cues inside the video: zero, the video's start timecode, the file's
    program start, or the start of the hour in which the cues begin.
    """
    cues = cue_file.cues
    if not cues:
        return []
    timecode_origins = [origin for origin in (video_timecode_seconds, cue_file.program_start) if origin]
    preferred_origins = [*timecode_origins, 0.0] if cue_file.uses_timecode else [0.0, *timecode_origins]
    # The 5th percentile ignores any cues that precede the program.
    hour_origin = SECONDS_PER_HOUR * (cues[len(cues) // 20].start // SECONDS_PER_HOUR)

    def count_cues_in_video(origin: float) -> int:
        return sum(cue.end > origin and cue.start < origin + video_duration for cue in cues)

    origin = max([*preferred_origins, hour_origin], key=count_cues_in_video)
    if not count_cues_in_video(origin):
        origin = hour_origin
    return [cue.shift_times(-origin) for cue in cues if cue.end > origin]


def distribute_untimed_cues(cues: list[Cue], video_duration: float) -> list[Cue]:
    """Scale the word-index times of untimed `cues` to `video_duration`, which assumes a constant speech rate."""
    seconds_per_word = video_duration / cues[-1].end
    return [Cue(cue.start * seconds_per_word, cue.end * seconds_per_word, cue.text) for cue in cues]
