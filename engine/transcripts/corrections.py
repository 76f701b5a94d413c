"""Application of a corrected line to a transcript, which may have been regenerated with different line breaks."""

from collections.abc import Sequence
from dataclasses import replace

from engine.domain.cue import Cue

CORRECTION_TOLERANCE_SECONDS = 0.1


def apply_correction(cues: Sequence[Cue], original_text: str, correction: Cue) -> list[Cue]:
    """Return `cues` with `correction` applied.

    It replaces the cue that has `original_text` and the same start time, or else all the words in its time range.
    """
    for index, cue in enumerate(cues):
        if cue.text == original_text and abs(cue.start - correction.start) <= CORRECTION_TOLERANCE_SECONDS:
            return [*cues[:index], replace(cue, text=correction.text), *cues[index + 1 :]]
    return _replace_time_range(cues, correction)


def _replace_time_range(cues: Sequence[Cue], correction: Cue) -> list[Cue]:
    start = correction.start - CORRECTION_TOLERANCE_SECONDS
    end = correction.end - CORRECTION_TOLERANCE_SECONDS
    corrected_cues = [correction]
    for cue in cues:
        words = cue.get_timed_words()
        leading_words = [(time, word) for time, word in words if time < start]
        trailing_words = [(time, word) for time, word in words if time >= end]
        if len(words) in (len(leading_words), len(trailing_words)):
            corrected_cues.append(cue)
            continue
        if leading_words:
            corrected_cues.append(_create_cue(leading_words, correction.start))
        if trailing_words:
            corrected_cues.append(_create_cue(trailing_words, cue.end))
    return sorted(corrected_cues, key=lambda cue: cue.start)


def _create_cue(words: Sequence[tuple[float, str]], end: float) -> Cue:
    starts, texts = zip(*words, strict=True)
    return Cue(starts[0], end, " ".join(texts), starts)
