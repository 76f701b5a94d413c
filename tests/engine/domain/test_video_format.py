"""Tests of timecode arithmetic."""

from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine.domain.video_format import VideoFormat

NTSC_RATE = Fraction(30000, 1001)


@pytest.mark.parametrize(
    ("rate", "start_timecode", "frame_index", "expected"),
    [
        (NTSC_RATE, "00:00:00;00", 107957, "01:00:02;05"),
        (NTSC_RATE, None, 107957, "00:59:58:17"),
        (Fraction(25), "23:58:30:00", 25 * 91, "00:00:01:00"),
        (Fraction(24000, 1001), "01:00:00:00", 25, "01:00:01:01"),
    ],
)
def test_seconds_to_timecode_continues_source_timecode(rate, start_timecode, frame_index, expected):
    assert VideoFormat(640, 360, rate, start_timecode).seconds_to_timecode(float(frame_index / rate)) == expected


@given(
    rate=st.sampled_from([Fraction(25), NTSC_RATE, Fraction(24000, 1001), Fraction(55, 2), Fraction(50)]),
    frame_index=st.integers(0, 10**6),
)
def test_non_drop_frame_timecode_counts_every_frame(rate, frame_index):
    timecode = VideoFormat(1, 1, rate, None).seconds_to_timecode(float(frame_index / rate))
    hours, minutes, seconds, frames = map(int, timecode.split(":"))
    assert ((hours * 60 + minutes) * 60 + seconds) * round(rate) + frames == frame_index
