"""JSON, as an array with one object on each line."""

import json
from pathlib import Path

from engine.export.rows import ExportBatch, ExportRow
from engine.export.table import TABLE_COLUMNS, build_row_cells


def write_json(path: Path, batch: ExportBatch) -> None:
    """Write an object for each row of `batch`, with `TABLE_COLUMNS`, the frame rate and the catalogue fields."""
    lines = (json.dumps(_build_record(row), ensure_ascii=False) for row in batch)
    path.write_text("[" + ",\n ".join(lines) + "]\n", "utf-8")


def _build_record(row: ExportRow) -> dict[str, object]:
    cells = dict(zip(TABLE_COLUMNS, build_row_cells(row), strict=True))
    return {**cells, "rate": str(row.format.rate), "catalogue": row.metadata.fields}
