"""The columns that the CSV, JSON and Excel formats share."""

from collections.abc import Iterator

from engine.export.rows import ExportBatch, ExportRow, sanitize_line
from engine.export.spreadsheet import CellValue

TABLE_COLUMNS = (
    "video", "date", "channel", "in", "out", "start", "end",
    "person", "confidence", "mark", "evidence", "words", "note",
)  # fmt: skip


def build_row_cells(row: ExportRow) -> tuple[CellValue, ...]:
    """Return the values of `TABLE_COLUMNS` for `row`."""
    return (
        row.path,
        str(row.metadata.date or ""),
        sanitize_line(row.metadata.channel),
        row.timecode_in,
        row.timecode_out,
        round(row.start, 3),
        round(row.end, 3),
        row.person,
        round(row.confidence, 3),
        row.mark,
        row.evidence,
        row.words,
        row.note,
    )


def build_export_table(batch: ExportBatch) -> tuple[list[str], Iterator[tuple[CellValue, ...]]]:
    """Return the column names and the rows of cells, with the catalogue fields after `TABLE_COLUMNS`."""
    field_names = list(dict.fromkeys(name for row in batch.rows for name in row.metadata.fields))
    field_columns = [f"{name} (catalogue)" if name.casefold() in TABLE_COLUMNS else name for name in field_names]
    cell_rows = (
        (*build_row_cells(row), *(sanitize_line(row.metadata.fields.get(name, "")) for name in field_names))
        for row in batch
    )
    return [*TABLE_COLUMNS, *field_columns], cell_rows
