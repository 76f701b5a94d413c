"""Export of tags, relevance judgements, marks, figures and face graphs for other tools."""

from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

from engine.annotations.topics import get_topics
from engine.commands.merge import serialize_marks
from engine.common.errors import SightingsError
from engine.common.text import format_count
from engine.concepts.presence import get_tags
from engine.domain.face import Face
from engine.domain.face_graph import FaceGraph
from engine.domain.figure import FIGURE_COLUMNS, Figure, generate_figure_rows
from engine.domain.sighting import Verdict
from engine.domain.video import Shot
from engine.export.destination import resolve_format_name, stage_output_file
from engine.export.spreadsheet import CellValue, write_csv_table
from engine.storage.lookups import format_shot_references, get_videos
from engine.storage.references import escape_separators
from engine.storage.storage import Storage

_SHOT_COLUMNS = ("shot", "video", "start", "end")


def export_tags(storage: Storage, path: Path, *, overwrite: bool) -> str:
    """Write a CSV row for each tag on each shot, and return a message for the user."""
    resolve_format_name(path, None, ["csv"])
    tagged_shots = [
        (tag.concept, shot, int(is_present))
        for tag in get_tags(storage).values()
        for shot, is_present in tag.presence_by_shot.items()
    ]
    shot_cells = _generate_shot_cells(storage, [shot for _, shot, _ in tagged_shots])
    rows = [
        (*cells, concept.name, concept.category, presence)
        for (concept, _, presence), cells in zip(tagged_shots, shot_cells, strict=True)
    ]
    if not rows:
        raise SightingsError("Nothing has been tagged.")
    with stage_output_file(storage, path, overwrite=overwrite) as temporary_path:
        write_csv_table(temporary_path, (*_SHOT_COLUMNS, "concept", "category", "present"), rows)
    return f"Wrote {format_count(len(rows), 'tag')} to {path}."


def export_judgements(storage: Storage, path: Path, *, overwrite: bool) -> str:
    """Write the relevance judgements as CSV or TREC qrels, by the suffix of `path`. Return a message for the user."""
    format_name = resolve_format_name(path, None, ["csv", "qrels", "txt"])
    judgements = [
        (topic, shot, int(is_relevant))
        for topic in get_topics(storage).values()
        for shot, is_relevant in topic.judgements.items()
    ]
    if not judgements:
        raise SightingsError("Nothing has been marked as relevant or not.")
    shots = [shot for _, shot, _ in judgements]
    with stage_output_file(storage, path, overwrite=overwrite) as temporary_path:
        if format_name == "csv":
            rows = (
                (topic.name, topic.query, *cells, relevance)
                for (topic, _, relevance), cells in zip(judgements, _generate_shot_cells(storage, shots), strict=True)
            )
            write_csv_table(temporary_path, ("topic", "query", *_SHOT_COLUMNS, "relevant"), rows)
        else:
            references = format_shot_references(storage, shots)
            lines = (
                f"{escape_separators(topic.name)} 0 {reference} {relevance}\n"
                for (topic, _, relevance), reference in zip(judgements, references, strict=True)
            )
            temporary_path.write_text("".join(lines), encoding="utf-8")
    return f"Wrote {format_count(len(judgements), 'judgement')} to {path}."


def export_marks(storage: Storage, path: Path, *, overwrite: bool) -> str:
    """Write the marks in the format that another library can merge, and return a message for the user."""
    with stage_output_file(storage, path, overwrite=overwrite) as temporary_path:
        temporary_path.write_text(serialize_marks(storage), encoding="utf-8")
    return f"Wrote your marks to {path}."


def export_figure(storage: Storage, figure: Figure, path: Path, *, overwrite: bool) -> None:
    """Write the points of `figure` as CSV."""
    with stage_output_file(storage, path, overwrite=overwrite) as temporary_path:
        write_csv_table(temporary_path, FIGURE_COLUMNS, generate_figure_rows(figure))


def export_graph(
    storage: Storage, graph: FaceGraph, verdicts: Mapping[Face, Verdict], path: Path, *, overwrite: bool
) -> None:
    """Write `graph` as GraphML, with `verdicts` as node attributes."""
    from engine.export.formats.graphml import write_graphml  # networkx is slow to import.

    with stage_output_file(storage, path, overwrite=overwrite) as temporary_path:
        write_graphml(temporary_path, graph, get_videos(storage), verdicts)


def _generate_shot_cells(storage: Storage, shots: Sequence[Shot]) -> Iterator[tuple[CellValue, ...]]:
    """Yield the values of `_SHOT_COLUMNS` for each of `shots`."""
    videos = get_videos(storage)
    for shot, reference in zip(shots, format_shot_references(storage, shots), strict=True):
        yield reference, str(videos[shot.video_id].path), round(shot.start, 3), round(shot.end, 3)
