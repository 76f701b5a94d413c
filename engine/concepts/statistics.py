"""The statistics of a collection's concepts and topics."""

from collections.abc import Mapping
from dataclasses import dataclass

from engine.common.errors import SightingsError
from engine.concepts.figures import build_figures, sort_by_frequency
from engine.concepts.matrix import ConceptMatrix
from engine.concepts.utility import find_helpful_concepts
from engine.domain.arrays import IdArray
from engine.domain.concept import Concept, HelpfulConcept
from engine.domain.figure import Figure


@dataclass(frozen=True)
class ConceptStatistics:
    """The concepts in each shot, and the relevant shots of each topic."""

    matrix: ConceptMatrix
    relevant_shot_ids_by_topic: Mapping[str, IdArray]

    def count_shots(self) -> list[tuple[Concept, int]]:
        """Return each concept that occurs with its shot count, most frequent first."""
        matrix = self.matrix
        return [(matrix.concepts[index], int(matrix.frequencies[index])) for index in sort_by_frequency(matrix)]

    def build_figures(self) -> dict[str, Figure]:
        """Return the figures of Lin and Hauptmann (2006), by their names in `FIGURE_NAMES`."""
        return build_figures(self.matrix, self.relevant_shot_ids_by_topic)

    def find_helpful_concepts(self, topic_name: str) -> list[HelpfulConcept]:
        """Return the concepts that predict relevance to a topic, most useful first."""
        for name, shot_ids in self.relevant_shot_ids_by_topic.items():
            if name.casefold() == topic_name.casefold():
                return find_helpful_concepts(self.matrix, shot_ids)
        raise SightingsError(f"There is no topic called “{topic_name}”.")
