"""Export formats and requests."""

from dataclasses import dataclass
from enum import Enum, StrEnum, auto
from pathlib import Path

from engine.domain.results import Hit


class HitFilter(StrEnum):
    """The least certain kind of hit that an export includes."""

    CONFIRMED = auto()
    FOUND = auto()
    UNCERTAIN = auto()

    def describe_omissions(self, omitted_count: int) -> str:
        """Return a clause such as ", leaving out 3 marked wrong", or "" if `omitted_count` is 0."""
        reasons = {
            HitFilter.CONFIRMED: "not marked correct",
            HitFilter.FOUND: "uncertain or marked wrong",
            HitFilter.UNCERTAIN: "marked wrong",
        }
        return f", leaving out {omitted_count:,} {reasons[self]}" if omitted_count else ""

    def accepts_hit(self, hit: Hit) -> bool:
        """Return whether `hit` is exported. A hit that is marked wrong never is."""
        if self is HitFilter.UNCERTAIN:
            return not hit.is_wrong
        return not (hit.is_wrong or hit.is_uncertain) and (hit.is_confirmed or self is HitFilter.FOUND)


class FileGrouping(Enum):
    """The division of an export's rows into files."""

    SINGLE_FILE = auto()
    PER_VIDEO = auto()
    PER_ROW = auto()


@dataclass(frozen=True)
class ExportFormat:
    """A file format that results can be exported to."""

    title: str  # The name that the user sees.
    suffix: str  # The file extension.
    writer_reference: str  # The name of its writer function. Some are slow to import, so each is imported on use.
    grouping: FileGrouping = FileGrouping.SINGLE_FILE
    requires_footage: bool = False  # Whether the writer reads the video files.


@dataclass(frozen=True)
class ExportRequest:
    """The destination and options of an export."""

    path: Path  # A file, or a directory for the formats that write several.
    format_name: str = ""  # If this is empty, the suffix of `path` selects the format.
    hit_filter: HitFilter = HitFilter.FOUND
    handle_duration: float = 0.0  # The extra footage before and after each hit.
    overwrite: bool = False  # Whether to replace existing files, instead of raising DestinationExistsError.
