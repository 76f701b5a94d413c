"""The rows that every export format writes. Their times are whole frames, so all formats agree on them."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

from engine.annotations.metadata import get_video_metadata
from engine.domain.export import HitFilter
from engine.domain.results import Hit
from engine.domain.video import Video, VideoMetadata
from engine.domain.video_format import VideoFormat
from engine.storage.lookups import get_videos
from engine.storage.storage import Storage

CORRECT_MARK = "correct"
UNCERTAIN_MARK = "uncertain"
MAX_ROW_WORD_COUNT = 3000  # A spreadsheet cell holds 32,767 characters.
MAX_LABEL_EVIDENCE_LENGTH = 80
WORD_TIME_TOLERANCE_SECONDS = 1e-3
_UNSAFE_CHARACTER_PATTERN = re.compile(r"[\0-\x1f\x7f-\x9f\u2028\u2029\ud800-\udfff\ufffe\uffff]")


@dataclass(frozen=True)
class ExportRow:
    """A hit, with its text sanitised and its time range as frame indices from the video's first frame."""

    video: Video
    frames: range  # Including the handles.
    hit_frames: range  # Excluding the handles.
    still_time: float  # The time of the most representative frame.
    shot_id: int
    person: str
    confidence: float
    mark: str  # CORRECT_MARK, UNCERTAIN_MARK or empty.
    evidence: str
    words: str
    note: str
    metadata: VideoMetadata

    @property
    def format(self) -> VideoFormat:
        """The format of the source video."""
        return self.video.format

    @property
    def path(self) -> str:
        """The sanitised path of the source video."""
        return sanitize_line(str(self.video.path))

    @property
    def file_name(self) -> str:
        """The sanitised file name of the source video."""
        return sanitize_line(self.video.path.name)

    @property
    def label(self) -> str:
        """The name for a marker or a clip."""
        return self.person or self.note or self.evidence[:MAX_LABEL_EVIDENCE_LENGTH] or self.file_name

    @property
    def start(self) -> float:
        """The start of `frames`, in seconds."""
        return self.frames.start / float(self.format.rate)

    @property
    def end(self) -> float:
        """The end of `frames`, in seconds."""
        return self.frames.stop / float(self.format.rate)

    @cached_property
    def timecode_in(self) -> str:
        """The source timecode of the first frame."""
        return self.format.frame_to_timecode(self.format.first_frame + self.frames.start)

    @cached_property
    def timecode_out(self) -> str:
        """The source timecode of the frame after the last."""
        return self.format.frame_to_timecode(self.format.first_frame + self.frames.stop)


@dataclass(frozen=True)
class ExportBatch:
    """The contents of one output file. Iterating over it calls `on_progress`, which raises to cancel the export."""

    title: str
    rows: Sequence[ExportRow]
    storage: Storage
    on_progress: Callable[[float], None]

    def __iter__(self) -> Iterator[ExportRow]:
        for index, row in enumerate(self.rows):
            self.on_progress(index / len(self.rows))
            yield row


def sanitize_line(text: str) -> str:
    """Replace with a space each character that could end a line or a column, or is invalid in XML."""
    return _UNSAFE_CHARACTER_PATTERN.sub(" ", text)


def build_export_rows(
    hits: Iterable[Hit], storage: Storage, hit_filter: HitFilter = HitFilter.FOUND, handle_duration: float = 0.0
) -> list[ExportRow]:
    """Return a row for each hit that `hit_filter` accepts, extended by `handle_duration` seconds at both ends."""
    videos = get_videos(storage)
    metadata = get_video_metadata(storage)
    return [
        _build_row(storage, hit, videos[hit.shot.video_id], metadata[hit.shot.video_id], handle_duration)
        for hit in hits
        if hit_filter.accepts_hit(hit)
    ]


def _build_row(storage: Storage, hit: Hit, video: Video, metadata: VideoMetadata, handle_duration: float) -> ExportRow:
    start, end = hit.span
    hit_frames, frames = _compute_frame_ranges(video, start, end, handle_duration)
    still_time = hit.face.time if hit.face else storage.shots.get_keyframe_time(hit.shot.id)
    if not start <= still_time < end:
        still_time = hit_frames.start / float(video.format.rate)
    return ExportRow(
        video=video,
        frames=frames,
        hit_frames=hit_frames,
        still_time=still_time,
        shot_id=hit.shot.id,
        person=sanitize_line(hit.person_names),
        confidence=hit.score,
        mark=_get_mark(hit),
        evidence=sanitize_line(hit.explanation),
        words=sanitize_line(_read_spoken_words(storage, video, start, end)),
        note=sanitize_line(hit.note),
        metadata=metadata,
    )


def _compute_frame_ranges(video: Video, start: float, end: float, handle_duration: float) -> tuple[range, range]:
    """Return the frames from `start` to `end`, without and with handles. Both are non-empty and within `video`."""
    video_format = video.format
    frame_count = max(1, video_format.seconds_to_frame(video.duration))
    handle_frame_count = round(handle_duration * video_format.rate)
    start_frame = min(max(0, video_format.seconds_to_frame(start)), frame_count - 1)
    end_frame = min(max(video_format.seconds_to_frame(end), start_frame + 1), frame_count)
    frames = range(max(0, start_frame - handle_frame_count), min(frame_count, end_frame + handle_frame_count))
    return range(start_frame, end_frame), frames


def _get_mark(hit: Hit) -> str:
    if hit.is_uncertain:
        return UNCERTAIN_MARK
    return CORRECT_MARK if hit.is_confirmed else ""


def _read_spoken_words(storage: Storage, video: Video, start: float, end: float) -> str:
    """Return the transcript from `start` to `end`, compensating for the video's caption lag."""
    start += video.caption_lag
    end += video.caption_lag
    words = [
        word
        for line in storage.transcripts.get_between(video.id, start, end)
        for time, word in line.cue.get_timed_words()
        if start - WORD_TIME_TOLERANCE_SECONDS <= time < end
    ]
    return " ".join(words[:MAX_ROW_WORD_COUNT])
