"""The outcomes of indexing, merging and exporting."""

from dataclasses import dataclass
from pathlib import Path

from engine.common.text import format_count
from engine.domain.export import HitFilter


@dataclass(frozen=True)
class IndexingReport:
    """The outcome of an indexing run. `str` formats it for the user."""

    video_count: int  # The videos under the given paths, including those that were already indexed.
    analyzed_count: int  # The videos that this run processed.
    skipped_files: dict[Path, str]  # The cause for each file that could not be indexed.
    was_cancelled: bool

    def __str__(self) -> str:
        analyzed_videos = format_count(self.analyzed_count, "video")
        if self.was_cancelled:
            return f"Stopped after {analyzed_videos}. Indexing again carries on from here."
        if not (self.video_count or self.skipped_files):
            return "No videos were found there."
        message = f"Indexed {analyzed_videos}" if self.analyzed_count else "Nothing new to index"
        if self.skipped_files:
            message += f", skipped {format_count(len(self.skipped_files), 'file')}"
        return f"{message}."


@dataclass(frozen=True)
class MergeConflict:
    """An imported edit that contradicts a local one."""

    video_path: str
    time: float | None  # None if the edits have no location.
    yours: str  # A description of the local edit.
    theirs: str  # A description of the imported edit.


@dataclass(frozen=True)
class MergeReport:
    """The outcome of merging a colleague's marks."""

    message: str  # A summary for the user.
    conflicts: list[MergeConflict]


@dataclass(frozen=True)
class ExportReport:
    """The outcome of an export. `str` formats it for the user."""

    path: Path  # A file, or a directory for the formats that write several.
    row_count: int
    omitted_count: int  # The hits that `hit_filter` rejected.
    hit_filter: HitFilter

    def __str__(self) -> str:
        omissions = self.hit_filter.describe_omissions(self.omitted_count)
        return f"Wrote {format_count(self.row_count, 'result')} to {self.path}{omissions}."
