"""Setting the metadata of videos, by hand or from an archive's catalogue."""

import re
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from datetime import date, timedelta
from pathlib import Path

from engine.common.errors import AmbiguousDatesError, SightingsError
from engine.common.tables import read_sheets
from engine.common.text import extract_terms, format_count
from engine.domain.edit import Action, Edit, EditKind, MediaLocation
from engine.domain.video import CHANNEL_FIELD, DATE_FIELD, Video
from engine.media.dates import parse_date_candidates, parse_unambiguous_date
from engine.storage.journal import record_action
from engine.storage.references import ReferenceResolver
from engine.storage.storage import Storage

# The normalized headings of each standard field, in order of preference.
HEADINGS_BY_FIELD = {
    DATE_FIELD: (
        "broadcastdate",
        "airdate",
        "txdate",
        "transmissiondate",
        "datebroadcast",
        "sendedatum",
        "date",
        "datum",
        "fecha",
        "data",
    ),
    CHANNEL_FIELD: ("channel", "station", "network", "broadcaster", "chaine", "sender", "kanal", "canal", "canale"),
}
UNPARSED_DATE_FIELD = "Date (as written)"
MAX_REPORTED_ROW_COUNT = 5

_EXCEL_EPOCH = date(1899, 12, 30)
_EXCEL_SERIAL_DATE_PATTERN = re.compile(r"[1-5]\d{4}(?:\.\d+)?")  # A date cell that has lost its number format.

type _Row = Sequence[str]
type _Record = dict[str, str]  # The non-empty cells of a row, by field name.


def set_metadata(storage: Storage, videos: Sequence[Video], fields: Mapping[str, str]) -> Action:
    """Set `fields`, by name, on each of `videos`. An empty value removes the value that was entered before."""
    values = {_find_standard_field(name) or name.strip(): value.strip() for name, value in fields.items()}
    if values.get(DATE_FIELD):
        values[DATE_FIELD] = validate_date(values[DATE_FIELD])
    edits = [_build_field_edit(video, name, value) for video in videos for name, value in values.items()]
    subject = videos[0].path.name if len(videos) == 1 else format_count(len(videos), "video")
    return record_action(storage, f"Describe {subject}", edits)


def validate_date(text: str) -> str:
    """Return the date in `text` in ISO format. Raise SightingsError if it is invalid or ambiguous."""
    day = parse_unambiguous_date(text)
    if day is None:
        raise SightingsError(f"“{text}” is not clearly one day. Write it as 2003-03-21, or 21 March 2003.")
    return day.isoformat()


def import_catalogue(storage: Storage, path: Path, *, day_first: bool | None = None) -> str:
    """Import the CSV or XLSX catalogue at `path` as one action, and return a summary.

    Rows are matched to videos by whichever column holds their file names. `day_first` says how to read 04/03/2003. If
    it is None and the other dates do not determine the order, raise AmbiguousDatesError.
    """
    rows, key_column, videos_by_row = _find_key_column(ReferenceResolver(storage.videos.get_all()), path)
    header_index = _find_header_index(path, rows, key_column, min(videos_by_row))
    header = rows[header_index]
    field_names = _get_field_names(header, key_column)
    records_by_row = {index: _parse_record(rows[index], field_names) for index in videos_by_row}
    if day_first is None:
        date_columns = [column for column, name in field_names.items() if name == DATE_FIELD]
        day_first = _infer_day_first(_get_cell(row, column) for column in date_columns for row in rows)
    for index, record in records_by_row.items():
        _normalize_date(record, index + 1, day_first=day_first)

    video_count = format_count(len(set(videos_by_row.values())), "video")
    edits = _build_catalogue_edits(videos_by_row, records_by_row)
    record_action(storage, f"Describe {video_count} from {path.name}", edits)

    unmatched_cells = {
        index: row[key_column]
        for index, row in enumerate(rows)
        if index > header_index and index not in videos_by_row and _get_cell(row, key_column) and row != header
    }
    unparsed_dates = {
        index: record[UNPARSED_DATE_FIELD] for index, record in records_by_row.items() if UNPARSED_DATE_FIELD in record
    }
    return (
        f"Described {video_count}."
        + _format_row_problem("matched no video, or more than one", unmatched_cells)
        + _format_row_problem("had no date that could be read", unparsed_dates)
    )


def _get_cell(row: _Row, column: int) -> str:
    return row[column] if column < len(row) else ""


def _find_key_column(resolver: ReferenceResolver, path: Path) -> tuple[Sequence[_Row], int, dict[int, Video]]:
    """Return the sheet and the column in which most cells name a video, and those videos by row index."""
    candidates = (
        (rows, column, _match_rows(resolver, rows, column))
        for rows in read_sheets(path)
        for column in range(max(map(len, rows), default=0))
    )
    best_candidate = max(candidates, key=lambda candidate: len(candidate[2]), default=None)
    if best_candidate is None or not best_candidate[2]:
        raise SightingsError(f"No column of {path.name} holds the file name of a video in this library.")
    return best_candidate


def _match_rows(resolver: ReferenceResolver, rows: Sequence[_Row], column: int) -> dict[int, Video]:
    cells = enumerate(_get_cell(row, column) for row in rows)
    return {index: video for index, cell in cells if cell and (video := resolver.find_video(cell))}


def _find_header_index(path: Path, rows: Sequence[_Row], key_column: int, first_video_index: int) -> int:
    """Return the first row above the videos that has a cell in `key_column` and, unlike a title, another cell."""
    for index, row in enumerate(rows[:first_video_index]):
        if _get_cell(row, key_column) and sum(map(bool, row)) > 1:
            return index
    raise SightingsError(f"{path.name} has no row of headings above its first video, in row {first_video_index + 1}.")


def _normalize_heading(heading: str) -> str:
    return "".join(extract_terms(heading))


def _find_standard_field(heading: str) -> str | None:
    key = _normalize_heading(heading)
    return next((field for field, headings in HEADINGS_BY_FIELD.items() if key in headings), None)


def _get_field_names(header: _Row, key_column: int) -> dict[int, str]:
    """Return the field name of each column. A standard field takes its preferred column, and the rest get a suffix."""
    field_names = {column: heading for column, heading in enumerate(header) if heading and column != key_column}
    columns_by_key: defaultdict[str, list[int]] = defaultdict(list)
    for column, heading in field_names.items():
        columns_by_key[_normalize_heading(heading)].append(column)
    for field, keys in HEADINGS_BY_FIELD.items():
        columns = [column for key in keys for column in columns_by_key[key]]
        for rank, column in enumerate(columns):
            field_names[column] = field if rank == 0 else f"{header[column]} (catalogue)"
    return field_names


def _parse_record(row: _Row, field_names: Mapping[int, str]) -> _Record:
    return {name: row[column] for column, name in field_names.items() if _get_cell(row, column)}


def _infer_day_first(date_cells: Iterable[str]) -> bool | None:
    """Return the order implied by dates such as 21/03/2003, or None if there are none or they disagree."""
    orders = {
        day_first_date is not None
        for day_first_date, month_first_date in map(parse_date_candidates, date_cells)
        if (day_first_date is None) != (month_first_date is None)
    }
    return orders.pop() if len(orders) == 1 else None


def _normalize_date(record: _Record, row_number: int, *, day_first: bool | None) -> None:
    """Convert the date in `record` to ISO format or, if it cannot be parsed, move it to UNPARSED_DATE_FIELD."""
    text = record.pop(DATE_FIELD, None)
    if text is None:
        return
    day_first_date, month_first_date = parse_date_candidates(text)
    if day_first is None and day_first_date and month_first_date and day_first_date != month_first_date:
        raise AmbiguousDatesError(
            f"The date “{text}” in row {row_number} could be {day_first_date:%d %B} or {month_first_date:%d %B}."
        )
    day = (day_first_date or month_first_date) if day_first else (month_first_date or day_first_date)
    if _EXCEL_SERIAL_DATE_PATTERN.fullmatch(text):
        day = _EXCEL_EPOCH + timedelta(days=int(float(text)))
    if day:
        record[DATE_FIELD] = day.isoformat()
    else:
        record[UNPARSED_DATE_FIELD] = text


def _build_catalogue_edits(videos_by_row: Mapping[int, Video], records_by_row: Mapping[int, _Record]) -> list[Edit]:
    """Combine the rows of each video, since a tape may have one for each story. The first date and channel win."""
    values_by_video: defaultdict[Video, defaultdict[str, list[str]]] = defaultdict(lambda: defaultdict(list))
    for index, video in videos_by_row.items():
        for name, value in records_by_row[index].items():
            values_by_video[video][name].append(value)
    return [
        _build_field_edit(video, name, values[0] if name in HEADINGS_BY_FIELD else "; ".join(dict.fromkeys(values)))
        for video, values_by_name in values_by_video.items()
        for name, values in values_by_name.items()
    ]


def _build_field_edit(video: Video, name: str, value: str) -> Edit:
    return Edit(EditKind.FIELD, name, value, MediaLocation(video.fingerprint))


def _format_row_problem(problem: str, cells_by_row: Mapping[int, str]) -> str:
    """Return a sentence, with a leading space, that lists the first rows with `problem`, or "" if there are none."""
    if not cells_by_row:
        return ""
    labels = [f"row {index + 1} ({cell})" for index, cell in cells_by_row.items()]
    ending = "…" if len(labels) > MAX_REPORTED_ROW_COUNT else "."
    return f" {format_count(len(labels), 'row')} {problem}: {', '.join(labels[:MAX_REPORTED_ROW_COUNT])}{ending}"
