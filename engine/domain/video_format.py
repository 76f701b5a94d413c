"""Frame sizes and rates, and conversions between seconds, frame numbers and timecodes."""

import math
import re
from dataclasses import dataclass
from fractions import Fraction
from functools import cache, cached_property

from timecode import Timecode

DROP_FRAME_RATES = (Fraction(30000, 1001), Fraction(60000, 1001))
STANDARD_FRAME_RATES = (*DROP_FRAME_RATES, Fraction(24000, 1001), *map(Fraction, (24, 25, 30, 48, 50, 60)))
DEFAULT_FRAME_RATE = 25
MAX_FRAME_RATE = 240  # A higher value in a header is the rate of its timestamp clock.
FRAME_RATE_RELATIVE_TOLERANCE = 1e-4
TIMESTAMP_TOLERANCE_FRAMES = 0.25  # Timestamps are rounded, and those of a camera have jitter.


@dataclass(frozen=True)
class VideoFormat:
    """The frame size, frame rate and timecode of a video."""

    width: int  # In pixels as displayed, after applying the pixel aspect ratio and rotation.
    height: int
    rate: Fraction  # The nominal number of frames per second.
    timecode: str | None  # The timecode of the first frame, if the file specifies one.

    @property
    def is_drop_frame(self) -> bool:
        """Whether the file has drop-frame timecode."""
        return ";" in (self.timecode or "") and self.rate in DROP_FRAME_RATES

    @property
    def timebase(self) -> int:
        """The number of frames in a second of timecode, which is an integer at any rate."""
        return max(1, round(self.rate))

    @cached_property
    def first_frame(self) -> int:
        """The number of frames from midnight to the first frame's timecode."""
        return self._timecode_to_frame(self.timecode or "00:00:00:00")

    @property
    def start_timecode_seconds(self) -> float:
        """The number of seconds from midnight to the first frame's timecode."""
        return float(self.first_frame / self.rate)

    def seconds_to_frame(self, seconds: float) -> int:
        """Return the index of the first frame at or after `seconds`, at the nominal rate even if the rate varies."""
        return math.ceil(seconds * float(self.rate) - TIMESTAMP_TOLERANCE_FRAMES)

    def seconds_to_timecode(self, seconds: float) -> str:
        """Return the file's timecode at `seconds`. It is drop-frame only if the file's is, and wraps at midnight."""
        return self.frame_to_timecode(self.first_frame + self.seconds_to_frame(seconds))

    def frame_to_timecode(self, frame: int) -> str:
        """Return the timecode that is `frame` frames after midnight."""
        converter = _get_timecode_converter(self.timebase, is_drop_frame=self.is_drop_frame)
        return converter.tc_to_string(*converter.frames_to_tc(frame + 1))

    def timecode_to_seconds(self, timecode: str) -> float:
        """Return the time from the first frame to `timecode`. An earlier timecode is on the next day."""
        frames_per_day = self._timecode_to_frame("24:00:00:00")
        return float((self._timecode_to_frame(timecode) - self.first_frame) % frames_per_day / self.rate)

    def _timecode_to_frame(self, timecode: str) -> int:
        return _get_timecode_converter(self.timebase, is_drop_frame=self.is_drop_frame).tc_to_frames(timecode) - 1


@cache
def _get_timecode_converter(timebase: int, *, is_drop_frame: bool) -> Timecode:
    """Return an object whose conversion methods number frames from 1."""
    rate = Fraction(1000 * timebase, 1001) if is_drop_frame else timebase
    return Timecode(rate, force_non_drop_frame=not is_drop_frame)


def select_nominal_rate(header_rate: Fraction | None, average_rate: Fraction | None) -> Fraction:
    """Return the frame rate that editing software would use. For example, 2997/100 is NTSC's 30000/1001."""
    if not header_rate or header_rate > MAX_FRAME_RATE:
        return min(STANDARD_FRAME_RATES, key=lambda rate: abs(rate - (average_rate or DEFAULT_FRAME_RATE)))
    for rate in STANDARD_FRAME_RATES:
        if abs(header_rate / rate - 1) < FRAME_RATE_RELATIVE_TOLERANCE:
            return rate
    return Fraction(header_rate)


def format_clock_time(seconds: float) -> str:
    """Format a duration or time as 1:05 or 2:01:05."""
    total_minutes, second = divmod(int(seconds), 60)
    hour, minute = divmod(total_minutes, 60)
    return f"{hour}:{minute:02}:{second:02}" if hour else f"{minute}:{second:02}"


def parse_video_time(text: str, video_format: VideoFormat) -> float | None:
    """Parse "62.5", "62,5", "1:02.5" or a timecode in `video_format` to seconds. Return None for any other `text`."""
    if re.fullmatch(r"[0-2]\d:[0-5]\d:[0-5]\d[:;]\d\d", text):
        return video_format.timecode_to_seconds(text)
    if not re.fullmatch(r"(?:\d{1,3}:){0,2}\d{1,9}(?:[.,]\d*)?", text, re.ASCII):
        return None
    components = text.replace(",", ".").split(":")
    return sum(float(component) * 60**exponent for exponent, component in enumerate(reversed(components)))
