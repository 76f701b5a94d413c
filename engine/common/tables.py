"""Reading a CSV or XLSX file as rows of text."""

import csv
import io
from datetime import datetime
from functools import partial
from itertools import islice
from pathlib import Path
from zipfile import ZipFile

from engine.common.errors import SightingsError, describe_os_error
from engine.common.files import decode_text

MAX_TABLE_MEGABYTES = 100
MAX_UNPACKED_MEGABYTES = 500
MAX_ROW_COUNT = 1_000_000
MAX_COLUMN_COUNT = 200
DELIMITERS = ",;\t|"
DELIMITER_SAMPLE_ROW_COUNT = 50

type Sheet = list[list[str]]


def read_sheets(path: Path) -> list[Sheet]:
    """Return the sheets of a table file, with normalized whitespace. Raise SightingsError if it cannot be read."""
    try:
        if path.stat().st_size > MAX_TABLE_MEGABYTES << 20:
            raise SightingsError(f"{path.name} is larger than the limit of {MAX_TABLE_MEGABYTES} MB for a table.")
        sheets = _read_workbook(path) if path.suffix.lower() in (".xlsx", ".xlsm") else [_read_delimited_file(path)]
    except SightingsError:
        raise
    except OSError as error:
        raise SightingsError(f"{path} cannot be read: {describe_os_error(error)}.") from error
    except Exception as error:  # The exceptions of openpyxl have no common base class.
        raise SightingsError(f"{path.name} is not a CSV or XLSX file that can be read ({error}).") from error
    if any(len(rows) > MAX_ROW_COUNT for rows in sheets):
        raise SightingsError(f"{path.name} has more than the limit of {MAX_ROW_COUNT:,} rows.")
    return [
        [[" ".join(cell.replace("\0", "").split()) for cell in row[:MAX_COLUMN_COUNT]] for row in rows]
        for rows in sheets
    ]


def unescape_formula(cell: str) -> str:
    """Remove the leading apostrophe that prevents a spreadsheet from evaluating `cell` as a formula."""
    return cell[1:] if cell.startswith(("'=", "'+", "'-", "'@")) else cell


def _read_delimited_file(path: Path) -> Sheet:
    text = decode_text(path.read_bytes())
    delimiter = max(DELIMITERS, key=partial(_score_delimiter, text))
    return _parse_rows(text, delimiter, MAX_ROW_COUNT + 1)


def _score_delimiter(text: str, delimiter: str) -> tuple[int, int]:
    """Return the number of sample rows that have the most common column count, and that count.

    `csv.Sniffer` fails on a file that has a title above its header.
    """
    column_counts = [len(row) for row in _parse_rows(text, delimiter, DELIMITER_SAMPLE_ROW_COUNT) if len(row) > 1]
    return max(((column_counts.count(column_count), column_count) for column_count in column_counts), default=(0, 0))


def _parse_rows(text: str, delimiter: str, max_row_count: int) -> Sheet:
    return list(islice(csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True), max_row_count))


def _read_workbook(path: Path) -> list[Sheet]:
    import openpyxl

    with ZipFile(path) as archive:
        if sum(entry.file_size for entry in archive.infolist()) > MAX_UNPACKED_MEGABYTES << 20:
            raise SightingsError(f"{path.name} unpacks to more than the limit of {MAX_UNPACKED_MEGABYTES} MB.")
    workbook = openpyxl.load_workbook(path, read_only=True, data_only=True)
    try:
        sheets = (
            islice(worksheet.iter_rows(max_col=MAX_COLUMN_COUNT, values_only=True), MAX_ROW_COUNT + 1)
            for worksheet in workbook.worksheets
        )
        return [[list(map(_format_cell, row)) for row in rows] for rows in sheets]
    finally:
        workbook.close()


def _format_cell(value: object) -> str:
    if isinstance(value, datetime):
        return value.isoformat(" ").removesuffix(" 00:00:00")
    if isinstance(value, float) and value.is_integer():
        return str(int(value))
    return "" if value is None else str(value)
