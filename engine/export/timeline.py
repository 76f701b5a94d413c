"""The layout of rows as consecutive events of a sequence, for the video editing formats."""

import os
import re
from base64 import b32encode
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from hashlib import blake2b
from urllib.parse import quote

from anyascii import anyascii

from engine.domain.video import Video
from engine.domain.video_format import VideoFormat
from engine.export.rows import ExportBatch, ExportRow


@dataclass(frozen=True)
class TimelineEvent:
    """A row's position in the sequence. Frames are counted at the sequence's rate, from its start."""

    number: int  # From 1.
    row: ExportRow
    record_frames: range
    marker_frame: int  # The first frame after the leading handle.


def select_sequence_format(rows: Sequence[ExportRow]) -> VideoFormat:
    """Return the largest size and highest rate in `rows`, so that no frame is lost and all timecodes are valid."""
    formats = [row.format for row in rows]
    largest = max(formats, key=lambda source: source.width * source.height)
    fastest = max(formats, key=lambda source: (source.timebase, source.is_drop_frame, source.rate))
    timecode = "01:00:00;00" if fastest.is_drop_frame else "01:00:00:00"
    return VideoFormat(width=largest.width, height=largest.height, rate=fastest.rate, timecode=timecode)


def generate_timeline_events(batch: ExportBatch, sequence_format: VideoFormat) -> Iterator[TimelineEvent]:
    """Yield an event for each row of `batch`, without gaps between them."""
    start_frame = 0
    for number, row in enumerate(batch, 1):
        rate_ratio = float(sequence_format.rate) / float(row.format.rate)
        end_frame = start_frame + max(1, round(len(row.frames) * rate_ratio))
        marker_frame = start_frame + round((row.hit_frames.start - row.frames.start) * rate_ratio)
        yield TimelineEvent(number, row, record_frames=range(start_frame, end_frame), marker_frame=marker_frame)
        start_frame = end_frame


def get_file_url(row: ExportRow) -> str:
    """Return the file URL of the row's video, even if its path was stored on another operating system."""
    path = row.video.path.as_posix()
    if path.startswith("/"):
        return f"file://{quote(os.fsencode(path))}"
    drive, _, remainder = path.replace("\\", "/").partition("/")
    if not drive:  # A UNC path, whose first component is the host.
        return f"file:/{quote(os.fsencode(remainder))}"
    return f"file:///{drive}/{quote(os.fsencode(remainder))}"


def generate_reel_name(video: Video) -> str:
    """Return a name that identifies `video` in every export. It has eight characters, which is the limit in an EDL."""
    prefix = re.sub(r"[^A-Z0-9]", "", anyascii(video.path.stem).upper())[:3]
    digest = b32encode(blake2b(video.fingerprint.encode()).digest()).decode()[:5]
    return f"{prefix:_<3}{digest}"
