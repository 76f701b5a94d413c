"""Reading concept annotations and relevance judgements from a spreadsheet or a TREC qrels file."""

import re
from collections import defaultdict
from collections.abc import Hashable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import unquote

import numpy as np

from engine.commands.result_sets import MAX_TITLE_LENGTH
from engine.common.errors import SightingsError
from engine.common.tables import read_sheets, unescape_formula
from engine.common.text import normalize_label
from engine.concepts.detection import get_builtin_concepts
from engine.concepts.matrix import ConceptMatrix
from engine.domain.arrays import IdArray
from engine.domain.concept import Category, Concept

HEADINGS_BY_FIELD = {
    "shot": "shot shotid docid docno",
    "video": "video file filename",
    "start": "start in time starttime from tcin timecodein",
    "end": "end out endtime to stop tcout timecodeout",
    "concept": "concept tag label annotation",
    "category": "category",
    "topic": "topic topicid qid",
    "query": "query",
    "value": "present ispresent presence rel isrelevant relevant relevance judgement judgment value",
}
POSITIVE_WORDS = frozenset({"yes", "y", "true", "present", "relevant", "x"})
NEGATIVE_WORDS = frozenset({"no", "n", "false", "absent", "not relevant", "irrelevant"})
BOOLEAN_WORDS = POSITIVE_WORDS | NEGATIVE_WORDS

_FIELDS_BY_HEADING = {heading: field for field, headings in HEADINGS_BY_FIELD.items() for heading in headings.split()}
_CATEGORIES_BY_SINGULAR = {normalize_label(category).removesuffix("s"): category for category in Category}
_QRELS_ITERATION_PATTERN = re.compile(r"Q?\d(?:\.\d)?")  # The second column of a qrels line, whose value is unused.

type _Rows = Sequence[Sequence[str]]


@dataclass(frozen=True)
class AnnotationRow:
    """A row that annotates a shot, or a span of a video, with a concept or a topic. Absent values are empty."""

    source_row: str  # The row number and file name, for messages.
    shot: str
    video: str
    start: str
    end: str
    concept: str
    category: Category | None
    topic: str
    query: str
    is_positive: bool


def read_annotations(path: Path) -> list[AnnotationRow]:
    """Read the CSV, XLSX or qrels file at `path`. Raise SightingsError if its meaning is ambiguous."""
    rows = [row for sheet in read_sheets(path) for row in sheet]
    for header_index, row in enumerate(rows):
        columns = _find_columns(row)
        if columns.keys() & {"concept", "topic"} and ("shot" in columns or {"video", "start"} <= columns.keys()):
            _check_unrecognized_columns(path, rows[header_index:], columns)
            return list(_parse_table(path, rows, header_index, columns))
    return list(_parse_qrels(path, [" ".join(row).split() for row in rows]))


def _find_columns(header: Sequence[str]) -> dict[str, int]:
    """Return the column index of each field that has a heading in `header`."""
    fields = (_FIELDS_BY_HEADING.get(normalize_label(cell).replace(" ", "")) for cell in header)
    return {field: column for column, field in enumerate(fields) if field}


def _check_unrecognized_columns(path: Path, table: _Rows, columns: Mapping[str, int]) -> None:
    """Raise SightingsError if ignoring a column that is not in `columns` would change the meaning of a row."""
    header, *rows = table
    for column, heading in enumerate(header):
        if column in columns.values():
            continue
        values = {row[column].lower() for row in rows if column < len(row) and row[column]}
        has_negative_value = "0" in values or not values.isdisjoint(NEGATIVE_WORDS)
        if "value" not in columns and has_negative_value and values <= BOOLEAN_WORDS | {"0", "1", "2"}:
            raise SightingsError(f"If “{heading}” in {path.name} says yes or no, head it “value”. If not, remove it.")
        lacks_end_column = "start" in columns and "end" not in columns
        if lacks_end_column and re.search(r"\b(end|out|duration|length)", normalize_label(heading)):
            raise SightingsError(f"“{heading}” in {path.name} is not understood. Give end times, headed “end”.")


def _parse_table(path: Path, rows: _Rows, header_index: int, columns: Mapping[str, int]) -> Iterator[AnnotationRow]:
    for row_number, row in enumerate(rows[header_index + 1 :], header_index + 2):
        if row == rows[header_index]:  # Each sheet of a workbook may repeat the header.
            continue
        cells = {field: unescape_formula(row[column]) if column < len(row) else "" for field, column in columns.items()}
        if annotation := _parse_cells(f"Row {row_number} of {path.name}", cells):
            yield annotation


def _parse_qrels(path: Path, lines: _Rows) -> Iterator[AnnotationRow]:
    """Parse `lines`, each of which is split into words. Ignore any title above the first judgement."""
    judgement_indexes = (
        index for index, words in enumerate(lines) if any(map(_QRELS_ITERATION_PATTERN.fullmatch, words[1:-1]))
    )
    first_index = next(judgement_indexes, None)
    if first_index is None:
        raise SightingsError(
            f"{path.name} is not TREC qrels, and lacks the headings: concept or topic, and shot or video and start."
        )
    for line_number, words in enumerate(lines[first_index:], first_index + 1):
        if not words:
            continue
        if not _is_qrels_line(words):
            raise SightingsError(f"Line {line_number} of {path.name} is not: topic without spaces, 0, shot, relevance.")
        cells = {"topic": unquote(unescape_formula(words[0])), "shot": unescape_formula(words[2]), "value": words[-1]}
        if annotation := _parse_cells(f"Row {line_number} of {path.name}", cells):
            yield annotation


def _is_qrels_line(words: Sequence[str]) -> bool:
    return len(words) in (4, 5) and bool(
        _QRELS_ITERATION_PATTERN.fullmatch(words[1]) and re.fullmatch(r"-?\d+", words[-1])
    )


def _parse_cells(source_row: str, cells: Mapping[str, str]) -> AnnotationRow | None:
    """Return the annotation in `cells`, which are keyed by field, or None for an empty or unjudged row."""
    if not (cells.get("concept") or cells.get("topic")):
        return None
    is_positive = _parse_value(source_row, cells["value"]) if "value" in cells else True
    if is_positive is None:
        return None
    return AnnotationRow(
        source_row=source_row,
        shot=cells.get("shot", ""),
        video=cells.get("video", ""),
        start=cells.get("start", ""),
        end=cells.get("end", ""),
        concept=cells.get("concept", ""),
        category=_CATEGORIES_BY_SINGULAR.get(normalize_label(cells.get("category", "")).removesuffix("s")),
        topic=cells.get("topic", "")[:MAX_TITLE_LENGTH],
        query=cells.get("query", ""),
        is_positive=is_positive,
    )


def _parse_value(source_row: str, value: str) -> bool | None:
    """Return whether `value` is positive, or None for a negative grade, which TREC gives to an unjudged shot."""
    if re.fullmatch(r"-?\d+(?:[.,]0*)?", value):
        grade = float(value.replace(",", "."))
        return None if grade < 0 else grade > 0
    if value.lower() not in BOOLEAN_WORDS:
        raise SightingsError(f"{source_row} has “{value}” where 1 or 0 should be.")
    return value.lower() in POSITIVE_WORDS


def to_concept_matrix(annotations: Sequence[AnnotationRow]) -> tuple[ConceptMatrix, dict[str, IdArray]]:
    """Return the concept matrix and each topic's relevant shots, with synthetic shot ids that need no footage."""
    shot_ids_by_reference: dict[Hashable, int] = {}
    concepts_by_key = {normalize_label(concept.name): concept for concept in get_builtin_concepts()}
    shot_ids_by_concept: defaultdict[Concept, list[int]] = defaultdict(list)
    shot_ids_by_topic: defaultdict[str, list[int]] = defaultdict(list)
    for row in annotations:
        shot_id = shot_ids_by_reference.setdefault(row.shot or (row.video, row.start), len(shot_ids_by_reference))
        if row.concept and row.is_positive:
            new_concept = Concept(row.concept, row.category or Category.OTHER)
            concept = concepts_by_key.setdefault(normalize_label(row.concept), new_concept)
            shot_ids_by_concept[Concept(concept.name, row.category or concept.category)].append(shot_id)
        if row.topic and row.is_positive:
            shot_ids_by_topic[row.topic].append(shot_id)
    matrix = ConceptMatrix.create_empty(len(shot_ids_by_reference)).apply_overrides(shot_ids_by_concept, {})
    return matrix, {topic: np.unique(shot_ids) for topic, shot_ids in shot_ids_by_topic.items()}
