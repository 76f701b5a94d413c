"""Concepts, tags and topics."""

from collections.abc import Sequence
from pathlib import Path

from engine.annotations.topics import get_topics
from engine.api.service import Service, expose_command, expose_query
from engine.commands.annotation_file import read_annotations, to_concept_matrix
from engine.commands.annotation_import import import_annotations
from engine.commands.tags import tag_shots, validate_tag
from engine.commands.topics import judge_shots
from engine.concepts.presence import build_tag_matrix, get_concept_matrix, list_concept_names, list_shot_concepts
from engine.concepts.statistics import ConceptStatistics

__all__ = ["ConceptService", "ConceptStatistics", "validate_tag"]


class ConceptService(Service):
    """`Library.concepts`."""

    list_names = expose_query(list_concept_names)
    list_shot_concepts = expose_query(list_shot_concepts)
    tag_shots = expose_command(tag_shots)
    judge_shots = expose_command(judge_shots)
    import_annotations = expose_command(import_annotations)

    def get_statistics(self, *, tags_only: bool = False) -> ConceptStatistics:
        """Return the library's concept statistics. If `tags_only` is True, ignore the detected concepts and people."""
        with self._storage.read_transaction():
            matrix = build_tag_matrix(self._storage) if tags_only else get_concept_matrix(self._storage)
            topics = get_topics(self._storage)
        return ConceptStatistics(matrix, {name: topic.relevant_shot_ids for name, topic in topics.items()})

    @staticmethod
    def read_statistics(paths: Sequence[Path]) -> ConceptStatistics:
        """Return the concept statistics of annotation and qrels files, whose footage need not be in the library."""
        return ConceptStatistics(*to_concept_matrix([row for path in paths for row in read_annotations(path)]))
