"""Avid Log Exchange (ALE), which imports as a bin of clips."""

from pathlib import Path

from engine.domain.video_format import VideoFormat
from engine.export.rows import ExportBatch, ExportRow, sanitize_line
from engine.export.timeline import generate_reel_name, select_sequence_format

ALE_COLUMNS = (
    "Name", "Tracks", "Start", "End", "FPS", "Tape", "Source File", "Source Path", "Person", "Broadcast Date",
    "Confidence", "Mark", "Evidence", "Comments",
)  # fmt: skip
ALE_FORMATS_BY_HEIGHT = {1080: "1080", 720: "720", 576: "PAL", 608: "PAL", 480: "NTSC", 486: "NTSC"}
MAX_ALE_CELL_LENGTH = 250  # A bin column displays a single line of text.


def write_ale(path: Path, batch: ExportBatch) -> None:
    """Write a clip for each row of `batch`."""
    sequence_format = select_sequence_format(batch.rows)
    has_mixed_formats = len({(row.format.height, row.format.rate) for row in batch.rows}) > 1
    format_name = "CUSTOM" if has_mixed_formats else ALE_FORMATS_BY_HEIGHT.get(sequence_format.height, "CUSTOM")
    header = {"FIELD_DELIM": "TABS", "VIDEO_FORMAT": format_name, "FPS": _format_rate(sequence_format)}
    lines = [["Heading"], *header.items(), [], ["Column"], ALE_COLUMNS, [], ["Data"], *map(_build_cells, batch)]
    path.write_text("".join("\t".join(cells) + "\n" for cells in lines), "utf-8", newline="\r\n")


def _build_cells(row: ExportRow) -> list[str]:
    """Return the values of `ALE_COLUMNS` for `row`."""
    return [
        row.label[:MAX_ALE_CELL_LENGTH],
        "VA1A2" if row.video.has_audio else "V",
        row.timecode_in,
        row.timecode_out,
        _format_rate(row.format),
        generate_reel_name(row.video),
        row.file_name,
        sanitize_line(str(row.video.path.parent)),
        row.person,
        str(row.metadata.date or ""),
        f"{row.confidence:.3f}",
        row.mark,
        row.evidence[:MAX_ALE_CELL_LENGTH],
        row.note[:MAX_ALE_CELL_LENGTH],
    ]


def _format_rate(video_format: VideoFormat) -> str:
    return f"{float(video_format.rate):.5g}"
