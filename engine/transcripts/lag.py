"""Estimation of the delay between speech and its live captions."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from engine.domain.cue import Cue

MAX_LAG_SECONDS = 10.0
LAG_STEP_SECONDS = 0.1
DEFAULT_LAG_SECONDS = 3.5  # The typical lag of a stenographer. It applies if the cuts are inconclusive.
CUT_TOLERANCE_SECONDS = 0.35
MIN_PEAK_Z_SCORE = 4.0  # Standard errors above the median score of all the candidate lags.
MIN_SPEAKER_TURN_COUNT = 8
SPEAKER_TURN_MARKER = ">>"


def estimate_caption_lag(cues: Sequence[Cue], cut_times: Sequence[float]) -> float:
    """Return the lag of `cues` in seconds: the shift that best aligns their speaker turns with `cut_times`.

    A cut often coincides with a change of speaker, which live captioners mark with ">>". Captions without these markers
    were prepared offline, and have no lag.
    """
    turn_times = np.array(
        [time for cue in cues for time, word in cue.get_timed_words() if word.startswith(SPEAKER_TURN_MARKER)]
    )
    if len(turn_times) < MIN_SPEAKER_TURN_COUNT:
        return 0.0
    lag = _find_peak_lag(turn_times, cut_times) if len(cut_times) >= MIN_SPEAKER_TURN_COUNT else None
    if lag is not None:
        return lag
    sampled_cues = cues[:: len(cues) // 10 + 1]
    is_uppercase = all(cue.text == cue.text.upper() for cue in sampled_cues)
    return DEFAULT_LAG_SECONDS if is_uppercase else 0.0


def _find_peak_lag(turn_times: NDArray[np.float64], cut_times: Sequence[float]) -> float | None:
    """Return the lag that moves `turn_times` closest to the cuts, or None if its score is not significant."""
    lags = np.arange(0, MAX_LAG_SECONDS, LAG_STEP_SECONDS)
    shifted_times = turn_times - lags[:, None]
    boundaries = np.array([-np.inf, *cut_times, np.inf])
    next_indices = np.searchsorted(boundaries, shifted_times)
    cut_distances = np.minimum(boundaries[next_indices] - shifted_times, shifted_times - boundaries[next_indices - 1])
    turn_scores = np.exp(-((cut_distances / CUT_TOLERANCE_SECONDS) ** 2))
    lag_scores = turn_scores.mean(axis=1)
    standard_error = turn_scores.std() / np.sqrt(len(turn_times))
    peak_index = lag_scores.argmax()
    if lag_scores[peak_index] - np.median(lag_scores) > MIN_PEAK_Z_SCORE * standard_error:
        return round(float(lags[peak_index]), 1)
    return None
