"""The registry of export formats, and the export of search results in any of them."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from pkgutil import resolve_name

from engine.common.errors import SightingsError
from engine.domain.export import ExportFormat, ExportRequest, FileGrouping
from engine.domain.reports import ExportReport
from engine.domain.results import Hit
from engine.export.destination import sanitize_file_name, stage_output_file, stage_output_files
from engine.export.rows import ExportBatch, ExportRow, build_export_rows, sanitize_line
from engine.indexing.status import is_video_available
from engine.media.container import UnreadableVideoError
from engine.storage.storage import Storage

type BatchWriter = Callable[[Path, ExportBatch], None]

EXPORT_FORMATS = {
    "csv": ExportFormat("CSV, for spreadsheets", "csv", "csv_table:write_csv"),
    "xlsx": ExportFormat("Excel workbook, with pictures", "xlsx", "xlsx:write_xlsx"),
    "json": ExportFormat("JSON", "json", "json_table:write_json"),
    "pbcore": ExportFormat("PBCore XML", "xml", "pbcore:write_pbcore"),
    "edl": ExportFormat("CMX 3600 EDL", "edl", "edl:write_edl"),
    "xml": ExportFormat("Final Cut Pro 7 XML, also for Premiere and Resolve", "xml", "final_cut:write_final_cut"),
    "otio": ExportFormat("OpenTimelineIO", "otio", "otio:write_otio"),
    "ale": ExportFormat("Avid ALE", "ale", "ale:write_ale"),
    "pdf": ExportFormat("Contact sheet, PDF", "pdf", "pdf_sheet:write_pdf"),
    "html": ExportFormat("Contact sheet, web page", "html", "html_sheet:write_html"),
    "jpg": ExportFormat(
        "Full-size stills, JPEG", "jpg", "stills:write_jpeg", FileGrouping.PER_ROW, requires_footage=True
    ),
    "png": ExportFormat(
        "Full-size stills, PNG", "png", "stills:write_png", FileGrouping.PER_ROW, requires_footage=True
    ),
    "clips": ExportFormat(
        "A clip for each result, MP4", "mp4", "mp4:write_mp4", FileGrouping.PER_ROW, requires_footage=True
    ),
    "mp4": ExportFormat("One reel, MP4", "mp4", "mp4:write_mp4", requires_footage=True),
    "vtt": ExportFormat("Who is on screen, WebVTT", "vtt", "vtt:write_vtt", FileGrouping.PER_VIDEO),
}
FORMAT_ALIASES = {"fcp": "xml", "fcp7": "xml", "htm": "html", "jpeg": "jpg", "stills": "jpg", "reel": "mp4"}
FORMATS_ALLOWING_EMPTY = ("csv", "xlsx", "json")
MAX_FILE_NAME_PERSON_LENGTH = 60
_ROW_FILE_STEM_GLOB = "[0-9]* [0-9][0-9]-[0-9][0-9]-[0-9][0-9]-[0-9]* *"  # Matches the names from `_group_by_row`.


def infer_export_format(path: Path) -> str | None:
    """Return the key of `EXPORT_FORMATS` that the name of `path` implies, if any."""
    suffix = path.suffix.lower().removeprefix(".")
    if suffix == "xml" and "pbcore" in path.name.lower():
        return "pbcore"
    return FORMAT_ALIASES.get(suffix, suffix if suffix in EXPORT_FORMATS else None)


def export_hits(
    storage: Storage,
    title: str,
    hits: Sequence[Hit],
    request: ExportRequest,
    on_progress: Callable[[float], None] = lambda _: None,
) -> ExportReport:
    """Write `hits` as `request` specifies. If `on_progress` raises, the export is cancelled and nothing is written."""
    format_name = _resolve_request_format(request)
    export_format = EXPORT_FORMATS[format_name]
    rows = build_export_rows(hits, storage, request.hit_filter, request.handle_duration)
    omitted_count = len(hits) - len(rows)
    if not rows and format_name not in FORMATS_ALLOWING_EMPTY:
        omission = request.hit_filter.describe_omissions(omitted_count)
        raise SightingsError(f"There is nothing to export{omission}.")
    if export_format.requires_footage:
        _check_footage_available(storage, rows)
    batch = ExportBatch(title=sanitize_line(title), rows=rows, storage=storage, on_progress=on_progress)
    try:
        output_path = _write_batch(batch, export_format, request)
    except UnreadableVideoError as error:
        raise SightingsError(f"Nothing was exported, because a video could not be read: {error}.") from error
    return ExportReport(
        path=output_path, row_count=len(rows), omitted_count=omitted_count, hit_filter=request.hit_filter
    )


def _resolve_request_format(request: ExportRequest) -> str:
    format_name = FORMAT_ALIASES.get(request.format_name, request.format_name) or infer_export_format(request.path)
    if format_name is None:
        suffixes = ", ".join(dict.fromkeys(f".{export_format.suffix}" for export_format in EXPORT_FORMATS.values()))
        raise SightingsError(f"{request.path.name} cannot be written in that format. Use {suffixes}.")
    return format_name


def _check_footage_available(storage: Storage, rows: Sequence[ExportRow]) -> None:
    videos = {row.video for row in rows}
    if offline_paths := sorted(video.path for video in videos if not is_video_available(storage, video)):
        remainder = f", and likewise {len(offline_paths) - 1:,} more" if len(offline_paths) > 1 else ""
        raise SightingsError(f"{offline_paths[0]} is offline or has changed{remainder}. Relink it, or export a list.")


def _write_batch(batch: ExportBatch, export_format: ExportFormat, request: ExportRequest) -> Path:
    """Write `batch`, and return the path of the output.

    A format with a file for each row or video writes a directory, unless one file suffices and `request` names a file.
    """
    write_file: BatchWriter = resolve_name(f"engine.export.formats.{export_format.writer_reference}")
    path = request.path
    rows_by_file_name = _group_rows(batch.rows, export_format)
    is_file_path = infer_export_format(path) is not None and not path.is_dir()
    if export_format.grouping is FileGrouping.SINGLE_FILE or (is_file_path and len(rows_by_file_name) == 1):
        with stage_output_file(batch.storage, path, overwrite=request.overwrite) as temporary_path:
            write_file(temporary_path, batch)
        return path

    output_directory = path.with_suffix("") if is_file_path else path
    is_per_row = export_format.grouping is FileGrouping.PER_ROW
    stale_file_glob = f"{_ROW_FILE_STEM_GLOB}.{export_format.suffix}" if is_per_row else None
    with stage_output_files(
        batch.storage, output_directory, list(rows_by_file_name), stale_file_glob, overwrite=request.overwrite
    ) as temporary_paths:
        _write_files(write_file, batch, dict(zip(temporary_paths, rows_by_file_name.values(), strict=True)))
    return output_directory


def _write_files(write_file: BatchWriter, batch: ExportBatch, rows_by_path: Mapping[Path, list[ExportRow]]) -> None:
    """Write the rows of each path as a separate batch, and report the overall progress to `batch`."""

    def report_progress(file_index: int, fraction: float) -> None:
        batch.on_progress((file_index + fraction) / len(rows_by_path))

    for file_index, (path, rows) in enumerate(rows_by_path.items()):
        write_file(path, replace(batch, rows=rows, on_progress=partial(report_progress, file_index)))


def _group_rows(rows: Sequence[ExportRow], export_format: ExportFormat) -> dict[str, list[ExportRow]]:
    """Group `rows` by output file name. A single-file format has no groups."""
    match export_format.grouping:
        case FileGrouping.SINGLE_FILE:
            return {}
        case FileGrouping.PER_ROW:
            return _group_by_row(rows, export_format.suffix)
        case FileGrouping.PER_VIDEO:
            return _group_by_video(rows, export_format.suffix)


def _group_by_row(rows: Sequence[ExportRow], suffix: str) -> dict[str, list[ExportRow]]:
    """Give each row a file that is named by its number, timecode, person and video."""
    digit_count = len(str(len(rows)))
    rows_by_file_name = {}
    for number, row in enumerate(rows, 1):
        timecode = row.timecode_in if suffix == "mp4" else row.format.seconds_to_timecode(row.still_time)
        prefix = f"{number:0{digit_count}} {timecode.replace(':', '-').replace(';', '-')}"
        video_stem = sanitize_file_name(row.video.path.stem)
        stem = sanitize_file_name(f"{prefix} {row.person[:MAX_FILE_NAME_PERSON_LENGTH]} {video_stem}")
        rows_by_file_name[f"{stem}.{suffix}"] = [row]
    return rows_by_file_name


def _group_by_video(rows: Sequence[ExportRow], suffix: str) -> dict[str, list[ExportRow]]:
    """Give each video a file with the same stem. If the stem is in use, in any letter case, append the fingerprint."""
    rows_by_file_name: dict[str, list[ExportRow]] = {}
    video_ids_by_stem: dict[str, int] = {}
    for row in rows:
        stem = sanitize_file_name(row.video.path.stem)
        if video_ids_by_stem.setdefault(stem.casefold(), row.video.id) != row.video.id:
            stem = f"{stem} ({row.video.fingerprint[:8]})"
        rows_by_file_name.setdefault(f"{stem}.{suffix}", []).append(row)
    return rows_by_file_name
