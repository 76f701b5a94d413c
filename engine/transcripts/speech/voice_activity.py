"""Voice activity detection. Whisper hallucinates words for silence and music, so it receives only the speech."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

import numpy as np
from faster_whisper.vad import VadOptions, get_speech_timestamps

from engine.media.audio import SPEECH_SAMPLE_RATE, AudioReader, AudioSamples, AudioTrack

SPEECH_WINDOW_SECONDS = 30  # Whisper's input length. A shorter input costs the same.
AUDIO_BATCH_SECONDS = 200  # The duration of audio that is read before its windows are yielded.
MAX_WINDOW_DEFERRAL_SECONDS = 120  # The maximum age of a partial window that is deferred to the next batch.

SILENCE_PEAK_THRESHOLD = 1e-4
TARGET_PEAK = 0.5
MAX_GAIN = 30.0

MAX_EXCERPT_COUNT = 5
EXCERPT_SECONDS = 20
# A later stream or a single channel needs this multiple of the default downmix's speech to be preferred to it.
TRACK_PREFERENCE_RATIO = 1.5
# Channels are equivalent if every pair meets both limits.
MIN_CHANNEL_CORRELATION = 0.8
MIN_CHANNEL_ENERGY_RATIO = 0.1

_VAD_OPTIONS = VadOptions(
    min_speech_duration_ms=200,
    max_speech_duration_s=SPEECH_WINDOW_SECONDS - 1,
    min_silence_duration_ms=300,
    speech_pad_ms=200,
)

type SampleRange = tuple[int, int]  # Start and end, as sample indices.


@dataclass(frozen=True)
class SpeechWindow:
    """Concatenated speech segments, which form one input for Whisper."""

    samples: AudioSamples
    source_ranges: list[SampleRange]  # The position of each segment in the audio track.

    @property
    def duration(self) -> float:
        """The length of the window, in seconds."""
        return len(self.samples) / SPEECH_SAMPLE_RATE

    def to_track_span(self, start: float, end: float) -> tuple[float, float]:
        """Convert a word's `start` and `end` from window time to track time.

        Alignment includes the preceding pause in a word, and that pause may span two segments. The word is therefore
        clamped to the segment in which it ends.
        """
        segment_lengths = [range_end - range_start for range_start, range_end in self.source_ranges]
        segment_starts = np.cumsum([0, *segment_lengths[:-1]]) / SPEECH_SAMPLE_RATE
        index = max(0, int(segment_starts.searchsorted(end - _VAD_OPTIONS.speech_pad_ms / 1000)) - 1)
        offset = float(self.source_ranges[index][0] / SPEECH_SAMPLE_RATE - segment_starts[index])
        return max(start, float(segment_starts[index])) + offset, end + offset


def detect_speech(samples: AudioSamples) -> list[SampleRange]:
    """Return the ranges of the mono `samples` that contain speech."""
    peak = float(np.abs(samples).max(initial=0))
    if peak < SILENCE_PEAK_THRESHOLD:
        return []
    # Tape transfers are often too quiet for the detector.
    gain = max(1.0, min(MAX_GAIN, TARGET_PEAK / peak))
    return [(segment["start"], segment["end"]) for segment in get_speech_timestamps(samples * gain, _VAD_OPTIONS)]


def select_speech_track(reader: AudioReader, video_duration: float) -> AudioTrack | None:
    """Return the track that contains the speech, or else the loudest track. Return None if there is no audio.

    The choice is based on evenly spaced excerpts. The first track of an MXF file is often silent.
    """
    excerpts_by_track = _read_track_excerpts(reader, video_duration)
    if len(excerpts_by_track) < 2:
        return next(iter(excerpts_by_track), None)
    speech_lengths = {
        track: sum(end - start for excerpt in excerpts for start, end in detect_speech(excerpt))
        for track, excerpts in excerpts_by_track.items()
    }
    max_length = max(speech_lengths.values())
    if not max_length:
        return max(excerpts_by_track, key=lambda track: _sum_amplitudes(excerpts_by_track[track]))
    return next(track for track, length in speech_lengths.items() if TRACK_PREFERENCE_RATIO * length >= max_length)


def _read_track_excerpts(reader: AudioReader, video_duration: float) -> dict[AudioTrack, list[AudioSamples]]:
    """Return mono excerpts of each stream's downmix, and of its individual channels if they differ."""
    excerpt_count = max(1, min(MAX_EXCERPT_COUNT, int(video_duration / EXCERPT_SECONDS)))
    starts = [
        max(0.0, video_duration * (index + 0.5) / excerpt_count - EXCERPT_SECONDS / 2) for index in range(excerpt_count)
    ]
    excerpts_by_track = {}
    for stream_index in reader.list_streams():
        excerpts = [reader.read_excerpt(stream_index, start, EXCERPT_SECONDS) for start in starts]
        tracks = [AudioTrack(stream_index, None)]
        if any(map(_has_distinct_channels, excerpts)):
            channel_count = max(excerpt.shape[1] for excerpt in excerpts)
            tracks += [AudioTrack(stream_index, channel) for channel in range(channel_count)]
        for track in tracks:
            excerpts_by_track[track] = [track.to_mono(excerpt) for excerpt in excerpts]
    return excerpts_by_track


def _has_distinct_channels(samples: AudioSamples) -> bool:
    gram_matrix = samples.T @ samples
    energies = gram_matrix.diagonal()
    return bool(
        (gram_matrix < MIN_CHANNEL_CORRELATION * np.sqrt(np.outer(energies, energies))).any()
        or energies.min() < MIN_CHANNEL_ENERGY_RATIO * gram_matrix.max()
    )


def _sum_amplitudes(excerpts: list[AudioSamples]) -> float:
    return sum(float(np.abs(excerpt).sum()) for excerpt in excerpts)


def generate_speech_batches(
    chunks: Iterable[AudioSamples], skip_seconds: float
) -> Iterator[tuple[list[SpeechWindow], float]]:
    """Yield batches of the speech in a track's `chunks`, starting at `skip_seconds`.

    Each batch is paired with the time up to which the track is processed, which is valid as `skip_seconds` to resume.
    """
    batch_length = AUDIO_BATCH_SECONDS * SPEECH_SAMPLE_RATE
    buffered_chunks: list[AudioSamples] = []
    # These are sample indices in the track.
    buffer_start = round(skip_seconds * SPEECH_SAMPLE_RATE)
    batch_end = buffer_start + batch_length
    position = 0
    for chunk in chunks:
        if position + len(chunk) > buffer_start:
            buffered_chunks.append(chunk[max(0, buffer_start - position) :])
        position += len(chunk)
        if position >= batch_end:
            samples = np.concatenate(buffered_chunks)
            range_groups, consumed_length = _defer_trailing_speech(_pack_ranges(detect_speech(samples)), len(samples))
            windows = _create_windows(samples, range_groups, buffer_start)
            buffer_start += consumed_length
            yield windows, buffer_start / SPEECH_SAMPLE_RATE
            buffered_chunks = [samples[consumed_length:]]
            batch_end = position + batch_length
    if buffered_chunks:
        samples = np.concatenate(buffered_chunks)
        windows = _create_windows(samples, _pack_ranges(detect_speech(samples)), buffer_start)
        yield windows, position / SPEECH_SAMPLE_RATE


def _pack_ranges(speech_ranges: list[SampleRange]) -> list[list[SampleRange]]:
    """Group consecutive `speech_ranges` so that each group fits in one window."""
    range_groups: list[list[SampleRange]] = []
    remaining_capacity = 0
    for start, end in speech_ranges:
        if end - start > remaining_capacity:
            range_groups.append([])
            remaining_capacity = SPEECH_WINDOW_SECONDS * SPEECH_SAMPLE_RATE
        range_groups[-1].append((start, end))
        remaining_capacity -= end - start
    return range_groups


def _defer_trailing_speech(
    range_groups: list[list[SampleRange]], sample_count: int
) -> tuple[list[list[SampleRange]], int]:
    """Return the groups to process now, and the index of the first sample that is deferred to the next batch.

    The last group is deferred because its window may have spare capacity. If it is too old to defer, its last range is
    still deferred if it ends within a second of `sample_count`, because it may end in the middle of a word.
    """
    if not range_groups:
        return range_groups, sample_count
    *complete_groups, last_group = range_groups
    group_start, _ = last_group[0]
    if sample_count - group_start < MAX_WINDOW_DEFERRAL_SECONDS * SPEECH_SAMPLE_RATE:
        return complete_groups, group_start
    last_range_start, last_range_end = last_group[-1]
    if sample_count - last_range_end < SPEECH_SAMPLE_RATE:
        return [*complete_groups, last_group[:-1]], last_range_start
    return range_groups, sample_count


def _create_windows(
    samples: AudioSamples, range_groups: list[list[SampleRange]], track_offset: int
) -> list[SpeechWindow]:
    """Return a window for each non-empty group. `track_offset` is the index in the track of the first of `samples`."""
    return [
        SpeechWindow(
            samples=np.concatenate([samples[start:end] for start, end in ranges]),
            source_ranges=[(track_offset + start, track_offset + end) for start, end in ranges],
        )
        for ranges in range_groups
        if ranges
    ]
