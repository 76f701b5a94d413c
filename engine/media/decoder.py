"""Video decoding, with frame times derived from the stream's timestamps."""

import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from fractions import Fraction
from itertools import chain, dropwhile, groupby
from pathlib import Path
from typing import Any, Self, cast

import av
import av.filter
import numpy as np
from av.audio.stream import AudioStream
from av.codec.context import ThreadType
from av.container import InputContainer
from av.packet import Packet
from av.stream import Disposition, Stream
from av.subtitles.stream import SubtitleStream
from av.video.frame import VideoFrame
from av.video.stream import VideoStream

from engine.domain.video_format import STANDARD_FRAME_RATES, VideoFormat, select_nominal_rate
from engine.media.captions import EmbeddedCaptions
from engine.media.clock import MAX_TIMESTAMP_GAP_SECONDS, StreamClock
from engine.media.container import MAX_FRAME_PIXELS, UnreadableVideoError, format_read_error, open_container
from engine.media.frame import DisplayTransform, Frame
from engine.media.seeking import PacketIterator, has_valid_seek_index, scan_to_keyframe, seek_to_keyframe

MIN_RATE_ESTIMATION_FRAME_COUNT = 20
MIN_LEAD_IN_SECONDS = 0.15  # A shorter lead-in is decoder delay.
MAX_DECODER_THREAD_COUNT = 16  # FFmpeg does not benefit from more.
SEEK_BACKOFF_SECONDS = (0.0, 1.5, 6.0, 30.0)
BLANK_FRAME_SHAPE = (180, 320)
# The container metadata keys for each tag, in order of preference.
METADATA_KEYS_BY_TAG = {
    "date": ("date_broadcast", "date", "date_recorded", "creation_time"),
    "channel": ("network", "service_name"),
}
_TIMECODE_PATTERN = re.compile(r"\d\d:[0-5]\d:[0-5]\d[:;]\d{2,3}")


class VideoDecoder:
    """A context manager that iterates over a video's frames, skipping damaged ones.

    `skip_loop_filter` speeds up decoding by omitting the deblocking of non-reference frames. An audio-only file yields
    black frames. An undecodable file raises `UnreadableVideoError`.
    """

    def __init__(
        self, path: Path, *, deinterlace: bool = False, thread_count: int = 1, skip_loop_filter: bool = False
    ) -> None:
        self._path = path
        self._deinterlace = deinterlace
        self._last_keyframe: Packet[Any] | None = None
        self._frame_count = 0
        self._min_frame_interval = 1.0
        self.damaged_packet_count = 0
        self.decoded_duration = 0.0  # The end time of the latest decoded frame.
        self.captions = EmbeddedCaptions()
        self._container = open_container(path)
        try:
            self._stream = _select_primary_stream(self._container)
            self._configure_codec(thread_count, skip_loop_filter=skip_loop_filter)
            self._decode_first_frame()
            self._read_properties()
        except BaseException:
            self._container.close()
            raise

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def __iter__(self) -> Iterator[Frame]:
        return self._assign_times(chain([self._first_frame], self._remaining_frames), self._clock)

    def close(self) -> None:
        """Close the file."""
        self._container.close()

    @property
    def is_spliced(self) -> bool:
        """Whether the timestamps decoded so far have a discontinuity."""
        return bool(self._clock.splice_origins)

    def get_measured_origins(self) -> tuple[float, ...]:
        """Return the timestamp origin of each segment, or () if the file is seekable. Call it after iterating."""
        origins = (self._first_frame.time or 0.0, *self._clock.splice_origins)
        has_invalid_index = (
            self._container.format.name == "mxf"
            and self._last_keyframe is not None
            and not has_valid_seek_index(self._container, self._stream, self._last_keyframe)
        )
        return origins if len(origins) > 1 or has_invalid_index else ()

    def get_measured_format(self) -> VideoFormat:
        """Return `format`, corrected if the header gives the field rate as the frame rate. Call it after iterating."""
        rate_divisor = round(self._min_frame_interval * self.format.rate)
        if rate_divisor > 1 and self._frame_count > MIN_RATE_ESTIMATION_FRAME_COUNT and not self.format.timecode:
            measured_rate = self.format.rate / rate_divisor
            if measured_rate in STANDARD_FRAME_RATES:
                return replace(self.format, rate=measured_rate)
        return self.format

    def seek_frames(self, time: float, origins: Sequence[float] = ()) -> Iterator[Frame] | None:
        """Return the frames from a keyframe at or before `time`, or None if seeking fails.

        `origins` is the result of `get_measured_origins` for this file.
        """
        for backoff in SEEK_BACKOFF_SECONDS:
            with suppress(av.FFmpegError, StopIteration):
                packets, origin = self._seek_packets(time - backoff, origins)
                frames = dropwhile(lambda frame: self.has_video and not frame.key_frame, self._decode_packets(packets))
                keyframe = next(frames)
                if keyframe.time is not None and keyframe.time - origin <= time:
                    return self._assign_times(chain([keyframe], frames), StreamClock(self._container, origin))
        return None

    def _configure_codec(self, thread_count: int, *, skip_loop_filter: bool) -> None:
        codec = self._stream.codec_context
        codec.thread_count = min(thread_count, MAX_DECODER_THREAD_COUNT)
        codec.thread_type = ThreadType.AUTO
        codec.options = {"skip_loop_filter": "noref"} if skip_loop_filter else {}

    def _decode_first_frame(self) -> None:
        """Start decoding, and make the first decodable frame the origin of the clock."""
        text_streams = self.captions.select_text_streams(self._container)
        stream_start = (self._stream.start_time or 0) * float(self._stream.time_base or 0)
        self._clock = StreamClock(self._container, stream_start)
        self._remaining_frames = self._decode_packets(self._container.demux([self._stream, *text_streams]))
        first_frame = next(self._remaining_frames, None)
        if first_frame is None:
            raise UnreadableVideoError("none of its frames could be decoded: they are damaged, or over the limit of 8K")
        self._first_frame = first_frame
        self._clock.origin = first_frame.time or 0.0
        # A recording that starts mid-stream begins with frames whose reference frames are missing.
        lead_in = self._clock.origin - stream_start
        self.lead_in_duration = lead_in if MIN_LEAD_IN_SECONDS < lead_in < MAX_TIMESTAMP_GAP_SECONDS else 0.0

    def _read_properties(self) -> None:
        """Set the attributes that derive from the headers and the first frame."""
        container = self._container
        video_stream = self._stream if isinstance(self._stream, VideoStream) else None
        self.has_video = video_stream is not None
        self.has_audio = bool(container.streams.audio)
        pixel_aspect_ratio = 1.0 if video_stream is None else float(video_stream.sample_aspect_ratio or 1)
        self._display_transform = DisplayTransform(self._first_frame, pixel_aspect_ratio)
        self.format = VideoFormat(
            width=self._display_transform.width,
            height=self._display_transform.height,
            rate=_read_frame_rate(video_stream),
            timecode=_read_timecode(container, self._stream),
        )
        self.tags = _read_tags(container)
        self.container_duration = (container.duration or 0) / av.time_base  # Unreliable, but good enough for progress.
        if "matroska" in container.format.name:  # Matroska stores the end time instead of the duration.
            self.container_duration = max(0.0, self.container_duration - self._clock.origin)
        # Players count from the start of the container, which may precede the first frame.
        self.first_frame_delay = max(0.0, self._clock.origin - (container.start_time or 0) / av.time_base)

    def _decode_packets(self, packets: PacketIterator) -> Iterator[VideoFrame]:
        """Yield the frames in `packets`, collecting subtitles and counting damaged packets."""
        try:
            for packet in packets:
                if isinstance(packet.stream, SubtitleStream):
                    self.captions.add_packet(packet.stream, packet, self._clock.origin)
                    continue
                if packet.is_keyframe:
                    self._last_keyframe = packet
                try:
                    if isinstance(self._stream, VideoStream):
                        yield from self._stream.decode(packet)
                    else:
                        yield from _generate_blank_frames(packet)
                except av.FFmpegError:
                    self.damaged_packet_count += 1
        except OSError as error:
            raise UnreadableVideoError(format_read_error(error)) from error
        except av.FFmpegError:
            self.damaged_packet_count += 1

    def _assign_times(self, av_frames: Iterable[VideoFrame], clock: StreamClock) -> Iterator[Frame]:
        """Yield `av_frames` with strictly increasing times, and update the measurements."""
        frame_duration = float(1 / self.format.rate)
        previous_time = -frame_duration
        if self._deinterlace:
            av_frames = _deinterlace_frames(av_frames)
        for av_frame in av_frames:
            time = clock.normalize_timestamp(av_frame.time, previous_time + frame_duration)
            if time <= previous_time:
                time = previous_time + frame_duration / 2
            if self._frame_count:
                self._min_frame_interval = min(self._min_frame_interval, time - previous_time)
            self._frame_count += 1
            self.decoded_duration = time + frame_duration
            self.captions.add_frame(av_frame, time)
            previous_time = time
            yield Frame(time, av_frame, self._display_transform)

    def _seek_packets(self, time: float, origins: Sequence[float]) -> tuple[PacketIterator, float]:
        """Return the packets from a keyframe near `time`, and their origin. Reopen and scan an unseekable file."""
        if not origins:
            return seek_to_keyframe(self._container, self._stream, self._first_frame.time or 0.0, time)
        stream_index = self._stream.index
        self._remaining_frames = iter(())
        self._container.close()
        self._container = open_container(self._path)
        self._stream = cast("VideoStream", self._container.streams[stream_index])
        return scan_to_keyframe(self._container, self._stream, origins, time)


def _select_primary_stream(container: InputContainer) -> VideoStream | AudioStream:
    """Return the first video stream that is not cover art, or else the first audio stream, if it is decodable."""
    video_streams = [stream for stream in container.streams.video if Disposition.attached_pic not in stream.disposition]
    candidates: list[VideoStream | AudioStream] = [*video_streams, *container.streams.audio]
    if not candidates:
        raise UnreadableVideoError("it has neither video nor audio")
    stream = candidates[0]
    if stream.codec_context is None:
        raise UnreadableVideoError("it is in a format that cannot be decoded")
    if isinstance(stream, VideoStream) and stream.cctx.width * stream.cctx.height > MAX_FRAME_PIXELS:
        raise UnreadableVideoError(f"its frames are {stream.cctx.width} by {stream.cctx.height}, and the limit is 8K")
    return stream


def _read_frame_rate(stream: VideoStream | None) -> Fraction:
    if stream is None:
        return select_nominal_rate(None, None)
    guessed_rate, average_rate = (
        Fraction(rate.numerator, rate.denominator) if rate else None
        for rate in (stream.guessed_rate, stream.average_rate)
    )
    return select_nominal_rate(guessed_rate or average_rate, average_rate)


def _read_timecode(container: InputContainer, primary_stream: Stream) -> str | None:
    """Return the first valid start timecode in the metadata of `primary_stream`, `container` or any other stream."""
    for metadata in (primary_stream.metadata, container.metadata, *(stream.metadata for stream in container.streams)):
        for key, value in metadata.items():
            if key.lower() == "timecode" and _TIMECODE_PATTERN.fullmatch(value):
                return value
    return None


def _read_tags(container: InputContainer) -> dict[str, str]:
    # PyAV returns invalid UTF-8 as lone surrogates, which SQLite cannot store. Replace them with U+FFFD.
    metadata = {
        key.lower(): value.encode(errors="surrogateescape").decode(errors="replace")
        for key, value in container.metadata.items()
    }
    tags = {}
    for tag, keys in METADATA_KEYS_BY_TAG.items():
        if values := [metadata[key] for key in keys if metadata.get(key)]:
            tags[tag] = values[0]
    return tags


def _generate_blank_frames(audio_packet: Packet[Any]) -> Iterator[VideoFrame]:
    """Yield a black frame at the time of `audio_packet`, so that an audio-only file can be searched and played."""
    if audio_packet.pts is not None and audio_packet.time_base:
        frame = VideoFrame.from_ndarray(np.zeros(BLANK_FRAME_SHAPE, np.uint8), "gray")
        frame.pts = audio_packet.pts
        frame.time_base = audio_packet.time_base
        yield frame


def _deinterlace_frames(frames: Iterable[VideoFrame]) -> Iterator[VideoFrame]:
    """Filter `frames` with bwdif, building a new filter graph whenever their size or pixel format changes."""
    for _, group in groupby(frames, lambda frame: (frame.width, frame.height, frame.format.name)):
        graph = av.filter.Graph()
        first_frame = next(group)
        source = graph.add_buffer(
            width=first_frame.width,
            height=first_frame.height,
            format=first_frame.format,
            time_base=first_frame.time_base,
        )
        graph.link_nodes(source, graph.add("bwdif", "mode=send_frame:deint=interlaced"), graph.add("buffersink"))
        graph.configure()
        for frame in chain([first_frame], group, [None]):  # None flushes the filter.
            graph.vpush(frame)
            with suppress(av.BlockingIOError, av.EOFError):
                while True:
                    yield graph.vpull()
