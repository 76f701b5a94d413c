"""Videos, and their shots, transcript lines, on-screen text and metadata."""

from dataclasses import dataclass, field
from datetime import date
from pathlib import Path

from engine.domain.cue import Cue, TranscriptSource
from engine.domain.video_format import VideoFormat

# The names of the catalogue fields that have a built-in meaning.
DATE_FIELD = "Date"
CHANNEL_FIELD = "Channel"


@dataclass(frozen=True, slots=True)
class Video:
    """An indexed video."""

    id: int
    fingerprint: str  # A hash that identifies the content, wherever the file is.
    path: Path  # The last known location of the file.
    duration: float
    format: VideoFormat
    first_frame_delay: float  # The offset of the first frame from the container's start, from which players count.
    embedding_model: str  # The model that computed the descriptors of its faces.
    has_audio: bool
    transcript_source: TranscriptSource | None  # None if it has no transcript.
    caption_lag: float  # The delay of the transcript behind the speech, as in live captions.
    warning: str  # A description of a defect that did not prevent indexing, or "".
    tags: dict[str, str] = field(default_factory=dict, compare=False)  # The date and channel in the file's metadata.
    lead_in: float = 0.0  # The duration before the first frame that cannot be decoded.
    timestamp_origins: tuple[float, ...] = ()  # The zero points of the timestamps, in a file that is not seekable.


@dataclass(frozen=True, slots=True)
class Shot:
    """The footage between two cuts."""

    id: int  # Ids do not imply an order.
    video_id: int
    position: int  # The index within its video, from 0.
    start: float
    end: float

    def __hash__(self) -> int:
        return self.id


@dataclass(frozen=True, slots=True)
class TranscriptLine:
    """A cue in a video's selected transcript."""

    id: int  # The ids of a video's lines are consecutive.
    video_id: int
    cue: Cue  # In transcript time, which is `Video.caption_lag` later than the speech.


@dataclass(frozen=True, slots=True)
class ScreenText:
    """A line of text that is on screen from `start` to `end`."""

    video_id: int
    start: float
    end: float
    text: str


@dataclass(frozen=True)
class VideoMetadata:
    """The catalogue information about a video."""

    date: date | None  # None if it is unknown.
    channel: str  # Empty if it is unknown.
    fields: dict[str, str]  # The catalogue's values, by field name.
