"""CSV, for spreadsheets."""

from pathlib import Path

from engine.export.rows import ExportBatch
from engine.export.spreadsheet import write_csv_table
from engine.export.table import build_export_table


def write_csv(path: Path, batch: ExportBatch) -> None:
    """Write a header, and a record for each row of `batch`."""
    columns, cell_rows = build_export_table(batch)
    write_csv_table(path, columns, cell_rows)
