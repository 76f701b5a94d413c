import numpy as np
import pytest

from engine.domain.cue import Cue
from engine.transcripts.lag import DEFAULT_LAG_SECONDS, estimate_caption_lag


@pytest.mark.parametrize("lag", [0.0, 2.2, 6.5])
def test_estimate_caption_lag_aligns_speaker_turns_with_cuts(lag):
    rng = np.random.default_rng(1)
    cut_times = np.cumsum(rng.uniform(2, 9, 300))
    turns_at_cuts = rng.choice(cut_times, 60) + rng.normal(0, 0.25, 60)
    random_turns = rng.uniform(0, cut_times[-1], 60)
    cues = [Cue(time + lag, time + lag + 1, ">> WELL") for time in np.sort([*turns_at_cuts, *random_turns])]
    assert estimate_caption_lag(cues, cut_times) == pytest.approx(lag, abs=0.25)


def test_estimate_caption_lag_returns_default_for_uncorrelated_cuts():
    cut_times, turn_times = np.cumsum(np.random.default_rng(2).uniform(2, 9, (2, 200)), axis=1)
    cues = [Cue(time, time + 1, ">> WELL") for time in turn_times]
    assert estimate_caption_lag(cues, cut_times) == DEFAULT_LAG_SECONDS


def test_estimate_caption_lag_returns_zero_without_speaker_markers():
    cut_times = np.cumsum(np.random.default_rng(2).uniform(2, 9, 200))
    assert estimate_caption_lag([Cue(time + 3, time + 4, "Well.") for time in cut_times], cut_times) == 0
