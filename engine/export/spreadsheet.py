"""CSV output that spreadsheets open with the correct encoding, and without evaluating text as formulas."""

import csv
from collections.abc import Iterable, Sequence
from pathlib import Path

type CellValue = str | int | float | None


def escape_formula(cell: str) -> str:
    """Prefix `cell` with an apostrophe if a spreadsheet would otherwise evaluate it."""
    is_formula = cell.lstrip().startswith(("=", "+", "-", "@")) or cell.startswith(("\t", "\r"))
    return f"'{cell}" if is_formula else cell


def escape_row_formulas(row: Sequence[CellValue]) -> list[CellValue]:
    """Apply `escape_formula` to each string in `row`."""
    return [escape_formula(cell) if isinstance(cell, str) else cell for cell in row]


def write_csv_table(path: Path, columns: Sequence[str], rows: Iterable[Sequence[CellValue]]) -> None:
    """Write a header of `columns` followed by `rows`, with formulas escaped."""
    # Without the byte order mark, Excel decodes the file with the system's legacy code page.
    with path.open("w", encoding="utf-8-sig", errors="replace", newline="") as file:
        writer = csv.writer(file)
        writer.writerow(escape_row_formulas(columns))
        writer.writerows(map(escape_row_formulas, rows))
