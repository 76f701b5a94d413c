"""Exports of results, transcripts and annotations."""

from contextlib import AbstractContextManager
from pathlib import Path

from engine.api.service import Service, expose_query
from engine.export.annotations import export_figure, export_graph, export_judgements, export_marks, export_tags
from engine.export.destination import resolve_format_name, sanitize_file_name, stage_output_file
from engine.export.exporter import EXPORT_FORMATS, FORMAT_ALIASES, export_hits, infer_export_format
from engine.export.transcripts import export_transcript

__all__ = [
    "EXPORT_FORMATS",
    "FORMAT_ALIASES",
    "ExportService",
    "infer_export_format",
    "resolve_format_name",
    "sanitize_file_name",
]


class ExportService(Service):
    """`Library.exports`. An export is written completely or not at all, and never replaces footage or library files."""

    export_hits = expose_query(export_hits)
    export_transcript = expose_query(export_transcript)
    export_tags = expose_query(export_tags)
    export_judgements = expose_query(export_judgements)
    export_marks = expose_query(export_marks)
    export_figure = expose_query(export_figure)
    export_graph = expose_query(export_graph)

    def stage_output_file(self, path: Path, *, overwrite: bool) -> AbstractContextManager[Path]:
        """Return a context that yields a temporary path, and moves that file to `path` if the block succeeds."""
        return stage_output_file(self._storage, path, overwrite=overwrite)
