"""Printing results to standard output, and messages to standard error."""

import argparse
import csv
import json
import sys
from collections.abc import Iterable, Mapping, Sequence
from pathlib import PurePath

from engine.api.library import Library
from engine.api.text import CellValue, escape_row_formulas
from engine.domain.edit import Action, describe_action
from engine.domain.sighting import Sighting
from engine.domain.video import Shot

SIGHTING_COLUMNS = ("person", "video", "start", "end", "score", "status", "face", "mark", "evidence")
DECIMAL_DIGITS = 4


def add_format_option(parser: argparse.ArgumentParser) -> None:
    """Add --format."""
    parser.add_argument("--format", choices=("table", "csv", "json"), default="table", type=str.lower)


def print_message(text: str) -> None:
    """Print `text` to standard error."""
    print(_replace_control_characters(text), file=sys.stderr)


def print_action(action: Action) -> None:
    """Print the confirmation of a recorded `action` to standard error."""
    print_message(describe_action(action))


def print_rows(options: argparse.Namespace, columns: Sequence[str], rows: Iterable[Sequence[CellValue]]) -> None:
    """Print `rows` in the format that --format selects."""
    rounded_rows = [[round(cell, DECIMAL_DIGITS) if isinstance(cell, float) else cell for cell in row] for row in rows]
    if options.format == "json":
        print("[" + ",\n ".join(json.dumps(dict(zip(columns, row, strict=True))) for row in rounded_rows) + "]")
    elif options.format == "csv":
        csv.writer(sys.stdout, lineterminator="\n").writerows([columns, *map(escape_row_formulas, rounded_rows)])
    elif rounded_rows:
        _print_table(columns, rounded_rows)


def print_shots(options: argparse.Namespace, library: Library, shots: Iterable[Shot]) -> None:
    """Print `shots`, sorted by video path and start."""
    paths = get_video_paths(library)
    rows = sorted((paths[shot.video_id], shot.start, shot.end) for shot in shots)
    print_rows(options, ("video", "start", "end"), rows)


def print_sightings(
    options: argparse.Namespace, library: Library, sightings_by_name: Mapping[str, Iterable[Sighting]]
) -> None:
    """Print each sighting with the name that was searched for."""
    paths = get_video_paths(library)
    rows = [
        (
            name,
            paths[sighting.shot.video_id],
            sighting.shot.start,
            sighting.shot.end,
            sighting.score,
            sighting.status,
            sighting.face.id if sighting.face else None,
            sighting.mark,
            sighting.explanation,
        )
        for name, sightings in sightings_by_name.items()
        for sighting in sightings
    ]
    print_rows(options, SIGHTING_COLUMNS, rows)


def get_video_paths(library: Library) -> dict[int, str]:
    """Return the path of each video, by id."""
    return {video.id: str(video.path) for video in library.videos.get_all().values()}


def _print_table(columns: Sequence[str], rows: Sequence[Sequence[CellValue]]) -> None:
    lines = [list(columns), *(list(map(_format_table_cell, columns, row, strict=True)) for row in rows)]
    widths = [max(map(len, cells)) for cells in zip(*lines, strict=True)]
    aligners = [str.rjust if isinstance(cell, int | float) else str.ljust for cell in rows[0]]
    for line in lines:
        print("  ".join(align(cell, width) for align, cell, width in zip(aligners, line, widths, strict=True)).rstrip())


def _format_table_cell(column: str, cell: CellValue) -> str:
    if cell is None:
        return ""
    if isinstance(cell, float):
        return f"{cell:.2f}"
    return _replace_control_characters(PurePath(str(cell)).name if column == "video" else str(cell))


def _replace_control_characters(text: str) -> str:
    """Replace unprintable characters with spaces, so that a file name or caption cannot inject escape sequences."""
    if text.isprintable():
        return text
    return "".join(character if character.isprintable() else " " for character in text)
