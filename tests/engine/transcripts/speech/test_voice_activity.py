import numpy as np

from engine.media.audio import SPEECH_SAMPLE_RATE
from engine.transcripts.speech.voice_activity import generate_speech_batches
from tests.support.shared_data import requires_shared_data


@requires_shared_data
def test_generate_speech_batches_neither_drops_nor_repeats_speech(speech_samples):
    repeat_count = 90
    samples = np.tile(np.concatenate([speech_samples, np.zeros(SPEECH_SAMPLE_RATE, np.float32)]), repeat_count)
    batches = list(generate_speech_batches(np.array_split(samples, 500), 0))
    ranges = [source_range for windows, _ in batches for window in windows for source_range in window.source_ranges]
    sentence_midpoints = [(5 * index + 2) * SPEECH_SAMPLE_RATE for index in range(repeat_count)]
    assert len(batches) > 2
    assert all(np.diff(np.ravel(ranges)) >= 0)
    assert all(any(start <= midpoint < end for start, end in ranges) for midpoint in sentence_midpoints)
