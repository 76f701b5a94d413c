"""Encoding segments of footage as one MP4 file, in H.264 and stereo AAC, which all players and editors support."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack
from dataclasses import dataclass
from fractions import Fraction
from pathlib import Path

import av
import cv2
import numpy as np
from av.container import OutputContainer
from av.video.reformatter import Colorspace

from engine.domain.arrays import ImageArray
from engine.domain.video_format import VideoFormat
from engine.media.audio import AudioReader, AudioSamples
from engine.media.frame import resize_image
from engine.media.frame_reader import FrameReader

OUTPUT_SAMPLE_RATE = 48_000
OUTPUT_AUDIO_BIT_RATE = 192_000
AUDIO_PREROLL_SECONDS = 3.0
SILENCE_PROBE_SECONDS = 5
SILENCE_THRESHOLD = 1e-4  # A peak amplitude.
MAX_SOURCE_IMAGE_SIZE = 2**14  # Larger than any supported frame, so that none is downscaled.
BT709 = 1  # FFmpeg's code for the colour matrix, the primaries and the transfer curve.


@dataclass(frozen=True)
class SourceSegment:
    """A time range of a source video to encode."""

    path: Path
    first_frame_delay: float
    timestamp_origins: Sequence[float]
    start: float
    frame_count: int  # At the output frame rate.


def encode_video(
    path: Path, segments: Sequence[SourceSegment], output_format: VideoFormat, on_progress: Callable[[float], None]
) -> None:
    """Concatenate `segments` into `path`. All frames are re-encoded, so a segment need not start on a keyframe."""
    total_frame_count = sum(segment.frame_count for segment in segments)
    with av.open(f"file:{path}", "w", "mp4", container_options={"movflags": "+faststart"}) as container:
        writer = _FrameWriter(container, output_format)
        for segment in segments:
            with (
                FrameReader(segment.path, segment.timestamp_origins, deinterlace=True) as reader,
                _AudioMixer(segment) as mixer,
            ):
                for frame_index in range(segment.frame_count):
                    frame = reader.read_frame(segment.start + float(frame_index / output_format.rate))
                    writer.write_frame(frame.to_image(MAX_SOURCE_IMAGE_SIZE), mixer)
                    on_progress(writer.frame_count / total_frame_count)
        writer.flush()


class _FrameWriter:
    """Encodes images, and the audio that accompanies each, into `container`."""

    def __init__(self, container: OutputContainer, output_format: VideoFormat) -> None:
        self._container = container
        self._rate = output_format.rate
        width, height = output_format.width, output_format.height
        self._size = (width + width % 2, height + height % 2)  # 4:2:0 chroma subsampling requires even dimensions.
        self.frame_count = 0
        if output_format.timecode:
            container.metadata["timecode"] = output_format.timecode
        self._video_stream = container.add_stream("libx264", self._rate, {"crf": "17", "preset": "veryfast"})
        codec = self._video_stream.codec_context
        codec.width, codec.height = self._size
        codec.colorspace = codec.color_primaries = codec.color_trc = BT709
        self._audio_stream = container.add_stream(
            "aac", OUTPUT_SAMPLE_RATE, layout="stereo", bit_rate=OUTPUT_AUDIO_BIT_RATE
        )

    def write_frame(self, image: ImageArray, mixer: _AudioMixer) -> None:
        """Append `image`, and one frame's duration of audio from `mixer`."""
        video_frame = av.VideoFrame.from_ndarray(_letterbox_image(image, self._size), "bgr24")
        video_frame = video_frame.reformat(format="yuv420p", dst_colorspace=Colorspace.ITU709)
        video_frame.pts = self.frame_count

        start_sample = round(self.frame_count * OUTPUT_SAMPLE_RATE / self._rate)
        end_sample = round((self.frame_count + 1) * OUTPUT_SAMPLE_RATE / self._rate)
        samples = mixer.read_samples(end_sample - start_sample)
        audio_frame = av.AudioFrame.from_ndarray(samples.reshape(1, -1), "flt", "stereo")
        audio_frame.sample_rate = OUTPUT_SAMPLE_RATE
        audio_frame.pts = start_sample
        audio_frame.time_base = Fraction(1, OUTPUT_SAMPLE_RATE)

        self._container.mux([*self._video_stream.encode(video_frame), *self._audio_stream.encode(audio_frame)])
        self.frame_count += 1

    def flush(self) -> None:
        """Write the packets that the encoders have buffered."""
        self._container.mux([*self._video_stream.encode(None), *self._audio_stream.encode(None)])


class _AudioMixer(ExitStack):
    """A context manager that mixes the audio of `segment` to stereo."""

    def __init__(self, segment: SourceSegment) -> None:
        super().__init__()
        self._chunk_iterators = [self._open_stream(segment, index) for index in _select_audio_streams(segment)]
        self._buffers = [np.zeros((0, 2), np.float32) for _ in self._chunk_iterators]

    def read_samples(self, sample_count: int) -> AudioSamples:
        """Return the next `sample_count` stereo samples, padded with silence."""
        mix = np.zeros((sample_count, 2), np.float32)
        for index, chunks in enumerate(self._chunk_iterators):
            buffer = self._buffers[index]
            while len(buffer) < sample_count and (chunk := next(chunks, None)) is not None:
                buffer = np.concatenate([buffer, chunk])
            mix[: len(buffer)] += buffer[:sample_count]
            self._buffers[index] = buffer[sample_count:]
        return mix.clip(-1, 1)

    def _open_stream(self, segment: SourceSegment, stream_index: int) -> Iterator[AudioSamples]:
        reader = self.enter_context(AudioReader(segment.path, segment.first_frame_delay, OUTPUT_SAMPLE_RATE))
        if segment.start > AUDIO_PREROLL_SECONDS and not segment.timestamp_origins:
            reader.seek(segment.start - AUDIO_PREROLL_SECONDS)
        return reader.read_chunks(stream_index, segment.start, "stereo")


def _select_audio_streams(segment: SourceSegment) -> list[int]:
    """Return the indices of the streams to mix.

    Mono streams are the channels of one programme, so all are selected. Otherwise the streams are alternatives, and
    the first that is not silent is selected.
    """
    with AudioReader(segment.path, segment.first_frame_delay) as reader:
        stream_indices = reader.list_streams()
        if len(stream_indices) <= 1 or all(reader.get_channel_count(index) <= 1 for index in stream_indices):
            return stream_indices
        for index in stream_indices:
            excerpt = reader.read_excerpt(index, segment.start, SILENCE_PROBE_SECONDS)
            if np.abs(excerpt).max(initial=0) > SILENCE_THRESHOLD:
                return [index]
        return stream_indices[:1]


def _letterbox_image(image: ImageArray, size: tuple[int, int]) -> ImageArray:
    """Scale `image` to fit `size`, preserving its aspect ratio, and centre it on black."""
    output_width, output_height = size
    height, width = image.shape[:2]
    # An image that is at most one pixel too small is padded without resampling.
    if not (0 <= output_width - width <= 1 and 0 <= output_height - height <= 1):
        scale = min(output_width / width, output_height / height)
        image = resize_image(image, (round(width * scale), round(height * scale)))
    padding_x, padding_y = output_width - image.shape[1], output_height - image.shape[0]
    top, left = padding_y // 2, padding_x // 2
    padded_image = cv2.copyMakeBorder(image, top, padding_y - top, left, padding_x - left, cv2.BORDER_CONSTANT)
    return np.asarray(padded_image, np.uint8)
