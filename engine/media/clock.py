"""Conversion of stream timestamps to continuous times that count from a video's first frame."""

import av
from av.container import InputContainer

# In a broadcast stream, a larger jump is a splice or a clock reset, not a held frame. FFmpeg uses the same threshold.
MAX_TIMESTAMP_GAP_SECONDS = 10.0
MAX_TIMESTAMP_REWIND_SECONDS = 1.0


class StreamClock:
    """Subtracts `origin` from timestamps, and shifts it at each discontinuity in a format that allows them."""

    def __init__(self, container: InputContainer, origin: float) -> None:
        self.origin = origin
        self.splice_origins: list[float] = []  # The origin after each discontinuity.
        self._allows_discontinuities = bool(av.format.Flags(container.format.flags) & av.format.Flags.ts_discont)
        self._has_started = False

    def normalize_timestamp(self, timestamp: float | None, expected_time: float) -> float:
        """Return the time of a frame. `expected_time` is its time if it directly follows the previous frame."""
        if timestamp is None:
            return expected_time
        jump = timestamp - self.origin - expected_time
        is_continuous = -MAX_TIMESTAMP_REWIND_SECONDS < jump < MAX_TIMESTAMP_GAP_SECONDS
        if self._allows_discontinuities and self._has_started and not is_continuous:
            self.origin += jump
            self.splice_origins.append(self.origin)
        self._has_started = True
        return timestamp - self.origin
