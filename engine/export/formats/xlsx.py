"""An Excel workbook, with a thumbnail in the first column of each row."""

from collections.abc import Sequence
from io import BytesIO
from pathlib import Path
from typing import Any

from xlsxwriter import Workbook

from engine.domain.arrays import ImageArray
from engine.export.rows import ExportBatch
from engine.export.spreadsheet import CellValue
from engine.export.table import build_export_table
from engine.vision.jpeg import decode_jpeg, encode_jpeg

type Worksheet = Any  # XlsxWriter has no type annotations.

THUMBNAIL_WIDTH_PIXELS = 128
THUMBNAIL_HEIGHT_PIXELS = 72
THUMBNAIL_MARGIN_PIXELS = 2
POINTS_PER_PIXEL = 0.75
HEADER_ROW_HEIGHT_POINTS = 18
COLUMN_WIDTHS = {"video": 36, "person": 22, "evidence": 48, "words": 48, "note": 28}  # In characters.
DEFAULT_COLUMN_WIDTH = 12
MAX_LARGE_THUMBNAIL_COUNT = 2000  # With more rows, thumbnails are stored at a quarter of the keyframe size, not half.
_MOVE_AND_SIZE_WITH_CELLS = 1  # A value of XlsxWriter's `object_position`.


def write_xlsx(path: Path, batch: ExportBatch) -> None:
    """Write a worksheet with a header, and a row for each row of `batch`."""
    columns, cell_rows = build_export_table(batch)
    reduction = 2 if len(batch.rows) <= MAX_LARGE_THUMBNAIL_COUNT else 4
    buffer = BytesIO()
    with Workbook(buffer, {"in_memory": True, "strings_to_formulas": False, "strings_to_urls": False}) as workbook:
        sheet = _add_worksheet(workbook, columns, len(batch.rows))
        for row_index, (row, cells) in enumerate(zip(batch.rows, cell_rows, strict=True), 1):
            _write_cells(sheet, row_index, cells)
            _insert_thumbnail(sheet, row_index, decode_jpeg(batch.storage.shots.get_keyframe(row.shot_id), reduction))
    path.write_bytes(buffer.getvalue())


def _add_worksheet(workbook: Workbook, columns: Sequence[str], row_count: int) -> Worksheet:
    """Add and return a worksheet with its header row, filter and dimensions set."""
    sheet = workbook.add_worksheet("Sightings")
    text_format = workbook.add_format({"text_wrap": True, "valign": "top"})
    sheet.set_column_pixels(0, 0, THUMBNAIL_WIDTH_PIXELS + 2 * THUMBNAIL_MARGIN_PIXELS)
    for column_index, column in enumerate(columns, 1):
        sheet.set_column(column_index, column_index, COLUMN_WIDTHS.get(column, DEFAULT_COLUMN_WIDTH), text_format)
    sheet.write_row(0, 0, ["picture", *columns], workbook.add_format({"bold": True}))
    sheet.freeze_panes(1, 1)
    sheet.autofilter(0, 0, row_count, len(columns))
    sheet.set_default_row(POINTS_PER_PIXEL * (THUMBNAIL_HEIGHT_PIXELS + 2 * THUMBNAIL_MARGIN_PIXELS))
    sheet.set_row(0, HEADER_ROW_HEIGHT_POINTS)
    return sheet


def _write_cells(sheet: Worksheet, row_index: int, cells: Sequence[CellValue]) -> None:
    # `Worksheet.write` would treat "{=…}" as an array formula, regardless of the workbook's options.
    for column_index, cell in enumerate(cells, 1):
        if not isinstance(cell, str):
            sheet.write_number(row_index, column_index, cell)
        elif cell:
            sheet.write_string(row_index, column_index, cell)


def _insert_thumbnail(sheet: Worksheet, row_index: int, image: ImageArray) -> None:
    scale = min(THUMBNAIL_WIDTH_PIXELS / image.shape[1], THUMBNAIL_HEIGHT_PIXELS / image.shape[0])
    options = {
        "image_data": BytesIO(encode_jpeg(image)),
        "x_scale": scale,
        "y_scale": scale,
        "x_offset": THUMBNAIL_MARGIN_PIXELS,
        "y_offset": THUMBNAIL_MARGIN_PIXELS,
        "object_position": _MOVE_AND_SIZE_WITH_CELLS,
    }
    sheet.insert_image(row_index, 0, "keyframe.jpg", options)
