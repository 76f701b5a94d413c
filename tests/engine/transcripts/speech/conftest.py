import pytest

from engine.media.audio import SPEECH_SAMPLE_RATE, AudioReader
from tests.support.shared_data import REAL_DATA_DIRECTORY


@pytest.fixture(scope="session")
def speech_samples():
    """Four seconds of speech: "Tonight, the east coast on alert for the biggest snow storm in years"."""
    with AudioReader(REAL_DATA_DIRECTORY / "footage" / "nbc_winter_storm.mp4", 0) as reader:
        return reader.read_excerpt(reader.list_streams()[0], 0, 4).mean(axis=1)[: 4 * SPEECH_SAMPLE_RATE]
