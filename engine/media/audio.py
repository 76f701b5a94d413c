"""Audio decoding, synchronised with the video frames."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Self

import av
import numpy as np
from av.audio.resampler import AudioResampler
from av.audio.stream import AudioStream
from av.stream import Disposition
from numpy.typing import NDArray

from engine.media.clock import StreamClock
from engine.media.container import UnreadableVideoError, format_read_error, open_container

SPEECH_SAMPLE_RATE = 16_000  # The input rate of the speech models.
MAX_JITTER_SECONDS = 0.1  # A larger gap between timestamps means that audio is missing.

type AudioSamples = NDArray[np.float32]


@dataclass(frozen=True)
class AudioTrack:
    """A mono signal in a file: one channel of an audio stream, or the mix of all its channels."""

    stream_index: int
    channel_index: int | None = None  # None selects the mix.

    def to_mono(self, samples: AudioSamples) -> AudioSamples:
        """Extract this track from `samples`, which has a column for each channel."""
        if self.channel_index is None:
            return samples.mean(axis=1)
        return samples[:, min(self.channel_index, samples.shape[1] - 1)]


class AudioReader:
    """A context manager that decodes a file's audio at `sample_rate`. Times count from the first video frame."""

    def __init__(self, path: Path, first_frame_delay: float, sample_rate: int = SPEECH_SAMPLE_RATE) -> None:
        self._container = open_container(path)
        self._sample_rate = sample_rate
        self._origin = (self._container.start_time or 0) / av.time_base + first_frame_delay

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._container.close()

    def list_streams(self) -> list[int]:
        """Return the indices of the decodable audio streams, with the default first and audio description last."""
        streams = [stream for stream in self._container.streams.audio if stream.codec_context]
        streams.sort(
            key=lambda stream: (
                Disposition.visual_impaired in stream.disposition,
                Disposition.default not in stream.disposition,
            )
        )
        return [stream.index for stream in streams]

    def get_channel_count(self, stream_index: int) -> int:
        """Return the number of channels that the stream declares."""
        return self._get_stream(stream_index).cctx.layout.nb_channels

    def seek(self, time: float) -> None:
        """Seek to approximately `time`, if the container supports it."""
        with suppress(av.FFmpegError):
            self._container.seek(int((self._origin + time) * av.time_base))

    def read_excerpt(self, stream_index: int, start: float, duration: float) -> AudioSamples:
        """Return roughly `duration` seconds from approximately `start`, with a column for each channel."""
        self.seek(start)
        chunks: list[AudioSamples] = []
        sample_count = 0
        for _, chunk in self._decode_stream(stream_index):
            if chunks and (sample_count >= duration * self._sample_rate or chunk.shape[1] != chunks[0].shape[1]):
                break
            chunks.append(chunk)
            sample_count += len(chunk)
        return np.concatenate(chunks) if chunks else np.zeros((0, 1), np.float32)

    def read_track(self, track: AudioTrack) -> Iterator[AudioSamples]:
        """Yield the whole of `track` in short mono chunks."""
        return map(track.to_mono, self.read_chunks(track.stream_index))

    def read_chunks(self, stream_index: int, start: float = 0.0, layout: str | None = None) -> Iterator[AudioSamples]:
        """Yield chunks from exactly `start`, with a column for each channel. Fill gaps with silence."""
        clock = StreamClock(self._container, self._origin)
        sample_rate = self._sample_rate
        expected_time = 0.0
        position = start_position = round(start * sample_rate)  # In samples.
        for timestamp, chunk in self._decode_stream(stream_index, layout):
            time = clock.normalize_timestamp(timestamp, expected_time)
            expected_time = time + len(chunk) / sample_rate
            gap_length = round(time * sample_rate) - position  # Negative for an overlap, which is trimmed.
            if abs(gap_length) > MAX_JITTER_SECONDS * sample_rate or position == start_position:
                for offset in range(0, gap_length, sample_rate):
                    yield np.zeros((min(sample_rate, gap_length - offset), chunk.shape[1]), np.float32)
                chunk = chunk[max(0, -gap_length) :]
                position += max(0, gap_length)
            position += len(chunk)
            yield chunk

    def _get_stream(self, stream_index: int) -> AudioStream:
        stream = self._container.streams[stream_index]
        assert isinstance(stream, AudioStream)
        return stream

    def _decode_stream(
        self, stream_index: int, layout: str | None = None
    ) -> Iterator[tuple[float | None, AudioSamples]]:
        """Yield each resampled chunk with its timestamp, skipping damaged packets."""
        stream = self._get_stream(stream_index)
        resampler = AudioResampler()
        resampler_format = None
        try:
            for packet in self._container.demux(stream):
                with suppress(av.FFmpegError):
                    for frame in stream.decode(packet):
                        # Broadcasts switch between stereo and surround, and a resampler accepts only one input format.
                        frame_format = (frame.layout.name, frame.sample_rate, frame.format.name)
                        if frame_format != resampler_format:
                            resampler_format = frame_format
                            resampler = AudioResampler("flt", layout or frame.layout, self._sample_rate)
                        for resampled_frame in resampler.resample(frame):
                            chunk = resampled_frame.to_ndarray().reshape(resampled_frame.samples, -1)
                            yield frame.time, chunk.astype(np.float32, copy=False)
        except OSError as error:
            raise UnreadableVideoError(format_read_error(error)) from error
        except av.FFmpegError:
            return
