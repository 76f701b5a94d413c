"""Text functions that need no library, so that the interfaces parse, filter and format text as the engine does."""

from engine.common.text import extract_terms, format_count, normalize_label
from engine.export.spreadsheet import CellValue, escape_row_formulas
from engine.search.parser import parse_query

__all__ = ["CellValue", "escape_row_formulas", "extract_terms", "format_count", "normalize_label", "parse_query"]
