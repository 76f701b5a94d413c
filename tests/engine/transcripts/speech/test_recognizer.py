"""Speech recognition through the indexing pipeline, with Whisper tiny downloaded and converted as it is for a user."""

import numpy as np
import pytest

from engine.commands.index import index_footage
from engine.domain.cue import TranscriptSource
from engine.domain.indexing_options import IndexingOptions
from engine.domain.progress import ProgressObserver
from engine.media.audio import SPEECH_SAMPLE_RATE, AudioReader, AudioTrack
from engine.models.registry import WHISPER_MODELS
from tests.support.shared_data import requires_shared_data
from tests.support.synthetic_media import generate_music, generate_scene_image, generate_tone, write_video

INDEXING_OPTIONS = IndexingOptions(("faces", "speech"), speech_model="tiny")


@pytest.fixture(scope="module")
def whisper_tiny(prepare_large_model):
    prepare_large_model(WHISPER_MODELS["tiny"])


def generate_silence(duration):
    return np.zeros(duration * SPEECH_SAMPLE_RATE, np.float32)


def write_video_with_audio(path, *audio_tracks):
    frames = [generate_scene_image(1, (64, 36))] * (len(audio_tracks[0]) // SPEECH_SAMPLE_RATE)
    return write_video(path, frames, 1, audio_tracks=audio_tracks)


def get_transcript_words(storage):
    (video,) = storage.videos.get_all()
    lines = storage.transcripts.get_by_video(video.id)
    return [(time, word.lower()) for line in lines for time, word in line.cue.get_timed_words()]


def find_word_times(storage, expected_word):
    return [time for time, word in get_transcript_words(storage) if word == expected_word]


def test_speech_stage_recognizes_no_words_in_silence_tone_and_music(whisper_tiny, storage, tmp_path):
    samples = np.concatenate([generate_silence(120), generate_tone(120), generate_music(360)])
    path = write_video_with_audio(tmp_path / "leader.mkv", samples[:, None])
    report = index_footage(storage, [path], ProgressObserver(), INDEXING_OPTIONS)
    assert report.skipped_files == {}
    assert len(storage.videos.get_stage_versions("speech")) == 1
    assert get_transcript_words(storage) == []


@requires_shared_data
def test_speech_stage_times_speech_after_leader_on_second_track(whisper_tiny, storage, tmp_path, speech_samples):
    speech_channel = np.concatenate([generate_tone(45), speech_samples, generate_silence(1)])
    silent_track = np.zeros((len(speech_channel), 1))
    stereo_track = np.column_stack([generate_music(50), speech_channel])
    path = write_video_with_audio(tmp_path / "tape.mkv", silent_track, stereo_track)
    index_footage(storage, [path], ProgressObserver(), INDEXING_OPTIONS)
    assert find_word_times(storage, "biggest") == [pytest.approx(47.2, abs=0.5)]
    assert storage.videos.get_all()[0].transcript_source is TranscriptSource.SPEECH


@requires_shared_data
def test_speech_stage_resumes_after_cancellation(whisper_tiny, storage, tmp_path, speech_samples):
    class CancellingObserver(ProgressObserver):
        """Cancels indexing when the first batch has been stored."""

        def is_cancelled(self):
            return (
                bool(storage.videos.get_all())
                and storage.transcripts.get_partial_end_time(1, "whisper-tiny detected 1") > 0
            )

    samples = np.tile(np.concatenate([speech_samples, generate_silence(146)]), 5)
    path = write_video_with_audio(tmp_path / "tape.mkv", samples[:, None])
    assert index_footage(storage, [path], CancellingObserver(), INDEXING_OPTIONS).was_cancelled
    assert get_transcript_words(storage) == []
    index_footage(storage, [path], ProgressObserver(), INDEXING_OPTIONS)
    assert find_word_times(storage, "biggest") == pytest.approx([2.2 + 150 * index for index in range(5)], abs=0.5)


@requires_shared_data
def test_speech_stage_aligns_untimed_sidecar(whisper_tiny, storage, tmp_path, speech_samples):
    samples = np.concatenate([generate_silence(20), speech_samples, generate_silence(40)])
    path = write_video_with_audio(tmp_path / "tape.mkv", samples[:, None])
    path.with_suffix(".txt").write_text("JOSÉ: Tonight, the East Coast on alert for the biggest snowstorm in years.")
    index_footage(storage, [path], ProgressObserver(), INDEXING_OPTIONS)
    assert find_word_times(storage, "snowstorm") == [pytest.approx(22.7, abs=0.7)]


def test_speech_stage_requires_download_option_for_missing_model(isolated_home, cli, tmp_path):
    path = write_video_with_audio(tmp_path / "a.mkv", generate_tone(2)[:, None])
    assert cli("index", tmp_path / "library", path) == 0
    assert "293 MB" in cli.err
    assert "--download" in cli.err


def test_read_track_trims_audio_before_first_frame(tmp_path):
    path = write_video_with_audio(tmp_path / "a.mkv", generate_tone(5)[:, None])
    with AudioReader(path, first_frame_delay=2) as reader:
        assert sum(map(len, reader.read_track(AudioTrack(1)))) == 3 * SPEECH_SAMPLE_RATE
