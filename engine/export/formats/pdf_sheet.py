"""A contact sheet as an A4 PDF. Lengths are in points, and y increases from the bottom of the page."""

import math
from contextlib import suppress
from io import BytesIO
from pathlib import Path

from anyascii import anyascii
from reportlab.lib.pagesizes import A4
from reportlab.lib.utils import ImageReader
from reportlab.pdfbase.pdfmetrics import registerFont
from reportlab.pdfbase.ttfonts import TTFError, TTFont
from reportlab.pdfgen.canvas import Canvas

from engine.export.contact_sheet import format_legend_lines
from engine.export.rows import ExportBatch

FONT_FILES = ("DejaVuSans.ttf", "Arial.ttf", "arial.ttf")  # For Linux, macOS and Windows.
FALLBACK_FONT_FILE = "Vera.ttf"  # Bundled with ReportLab. It covers only western European letters.
MAX_CHARACTERS_PER_EM = 4

COLUMN_COUNT = 3
ROW_COUNT = 5
CELLS_PER_PAGE = COLUMN_COUNT * ROW_COUNT

PAGE_WIDTH, PAGE_HEIGHT = A4
PAGE_MARGIN = 36
COLUMN_GAP = 10
HEADER_HEIGHT = 26
CELL_WIDTH = (PAGE_WIDTH - 2 * PAGE_MARGIN + COLUMN_GAP) / COLUMN_COUNT - COLUMN_GAP
CELL_HEIGHT = (PAGE_HEIGHT - 2 * PAGE_MARGIN - HEADER_HEIGHT) / ROW_COUNT
IMAGE_HEIGHT = CELL_WIDTH * 9 / 16

TITLE_FONT_SIZE = 12
TEXT_FONT_SIZE = 7
LINE_HEIGHT = 9
BLACK = 0
LEGEND_GRAY = 0.35
FOOTER_GRAY = 0.4


def write_pdf(path: Path, batch: ExportBatch) -> None:
    """Write a grid with the keyframe and legend of each row of `batch`."""
    font = _load_font()
    page_count = math.ceil(len(batch.rows) / CELLS_PER_PAGE)
    with path.open("wb") as file:
        canvas = Canvas(file, A4)
        canvas.setTitle(batch.title)
        painter = _SheetPainter(canvas, font)
        for index, row in enumerate(batch):
            page_index, cell_index = divmod(index, CELLS_PER_PAGE)
            if cell_index == 0:
                if page_index > 0:
                    canvas.showPage()
                painter.draw_header_and_footer(batch.title, f"Page {page_index + 1} of {page_count}")
            painter.draw_cell(cell_index, batch.storage.shots.get_keyframe(row.shot_id), format_legend_lines(row))
        canvas.save()


class _SheetPainter:
    """Draws on the current page of `canvas`."""

    def __init__(self, canvas: Canvas, font: TTFont) -> None:
        self._canvas = canvas
        self._font = font

    def draw_header_and_footer(self, title: str, footer: str) -> None:
        """Draw `title` above the grid and `footer` below it."""
        title_baseline = PAGE_HEIGHT - PAGE_MARGIN - TITLE_FONT_SIZE
        title_width = PAGE_WIDTH - 2 * PAGE_MARGIN
        self._draw_text(title, PAGE_MARGIN, title_baseline, max_width=title_width, font_size=TITLE_FONT_SIZE)
        self._draw_text(footer, PAGE_MARGIN, PAGE_MARGIN - LINE_HEIGHT, gray=FOOTER_GRAY)

    def draw_cell(self, cell_index: int, jpeg: bytes, legend_lines: list[str]) -> None:
        """Draw an image above its legend. `cell_index` counts in row-major order."""
        row_index, column_index = divmod(cell_index, COLUMN_COUNT)
        left = PAGE_MARGIN + column_index * (CELL_WIDTH + COLUMN_GAP)
        bottom = PAGE_HEIGHT - PAGE_MARGIN - HEADER_HEIGHT - row_index * CELL_HEIGHT - IMAGE_HEIGHT
        image = ImageReader(BytesIO(jpeg))
        self._canvas.drawImage(image, left, bottom, CELL_WIDTH, IMAGE_HEIGHT, preserveAspectRatio=True, anchor="sw")
        for line_number, text in enumerate(legend_lines, 1):
            gray = BLACK if line_number == 1 else LEGEND_GRAY
            self._draw_text(text, left, bottom - line_number * LINE_HEIGHT, gray=gray)

    def _draw_text(
        self,
        text: str,
        left: float,
        baseline: float,
        *,
        max_width: float = CELL_WIDTH,
        font_size: int = TEXT_FONT_SIZE,
        gray: float = BLACK,
    ) -> None:
        self._canvas.setFont(self._font.fontName, font_size)
        self._canvas.setFillGray(gray)
        self._canvas.drawString(left, baseline, _fit_text(text, self._font, max_width / font_size))


def _load_font() -> TTFont:
    """Register and return the first of `FONT_FILES` that is installed, or else the fallback font."""
    font = TTFont("sheet", FALLBACK_FONT_FILE)
    for file_name in reversed(FONT_FILES):
        with suppress(TTFError):
            font = TTFont("sheet", file_name)
    registerFont(font)
    return font


def _fit_text(text: str, font: TTFont, max_width_ems: float) -> str:
    """Transliterate the characters that `font` lacks to ASCII, and truncate `text` to `max_width_ems`."""
    text = text[: int(MAX_CHARACTERS_PER_EM * max_width_ems)]
    text = "".join(character if ord(character) in font.face.charToGlyph else anyascii(character) for character in text)
    while (width_ems := font.stringWidth(text, 1)) > max_width_ems:
        text = text[: min(len(text) - 2, int(len(text) * max_width_ems / width_ems))] + "…"
    return text
