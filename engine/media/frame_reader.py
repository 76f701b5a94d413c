"""Frame-accurate random access to a video."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Self

from engine.domain.video_format import TIMESTAMP_TOLERANCE_FRAMES
from engine.media.decoder import VideoDecoder
from engine.media.frame import Frame

MIN_SEEK_SECONDS = 2.0  # Over a shorter distance, decoding forward is faster than seeking.


class FrameReader:
    """A context manager that reads the frame at any time. Reading in increasing order takes a single pass.

    `timestamp_origins` is the result of `VideoDecoder.get_measured_origins` for the file.
    """

    _frames: Iterator[Frame]
    _current_frame: Frame
    _next_frame: Frame | None

    def __init__(self, path: Path, timestamp_origins: Sequence[float] = (), *, deinterlace: bool = False) -> None:
        self.path = path
        self._timestamp_origins = timestamp_origins
        self._deinterlace = deinterlace
        self._decoder = VideoDecoder(path, deinterlace=deinterlace)
        self._tolerance_seconds = TIMESTAMP_TOLERANCE_FRAMES / float(self._decoder.format.rate)
        self._set_frames(iter(self._decoder))

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        """Close the file."""
        self._decoder.close()

    def read_frame(self, time: float) -> Frame:
        """Return the frame that is displayed at `time`."""
        time = max(0.0, time) + self._tolerance_seconds
        if not self._is_within_decode_range(time):
            self._set_frames(self._decoder.seek_frames(time, self._timestamp_origins) or self._restart_decoder())
        while self._next_frame and self._next_frame.time <= time:
            self._current_frame = self._next_frame
            self._next_frame = next(self._frames, None)
        return self._current_frame

    def step_frames(self, time: float, frame_offset: int) -> Frame:
        """Return the frame at a signed `frame_offset` from the one at `time`, even if the frame rate varies."""
        frame = self.read_frame(time)
        for _ in range(abs(frame_offset)):
            if frame_offset < 0:
                frame = self.read_frame(frame.time - 2 * self._tolerance_seconds)
            else:
                frame = self.read_frame((self._next_frame or frame).time)
        return frame

    def _is_within_decode_range(self, time: float) -> bool:
        """Return whether decoding forward reaches `time` faster than seeking."""
        if time < self._current_frame.time:
            return False
        return self._next_frame is None or time < self._next_frame.time + MIN_SEEK_SECONDS

    def _restart_decoder(self) -> Iterator[Frame]:
        self._decoder.close()
        self._decoder = VideoDecoder(self.path, deinterlace=self._deinterlace)
        return iter(self._decoder)

    def _set_frames(self, frames: Iterator[Frame]) -> None:
        self._frames = frames
        self._current_frame = next(frames)
        self._next_frame = next(frames, None)
