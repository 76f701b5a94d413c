"""The six figures of Lin and Hauptmann (2006), for any collection."""

from collections import Counter
from collections.abc import Mapping, Sequence

import numpy as np

from engine.common.text import format_count
from engine.concepts.matrix import ConceptMatrix
from engine.concepts.utility import find_helpful_concepts
from engine.domain.arrays import IdArray
from engine.domain.concept import Category, HelpfulConcept
from engine.domain.figure import FIGURE_NAMES, Figure, FigurePoint

type HelpfulConceptsByTopic = Mapping[str, Sequence[HelpfulConcept]]

ACCUMULATION_TARGET_FRACTION = 0.9
CONCEPTS_SERIES = "Concepts"
POSITIVE_SERIES = "P-concepts"
NEGATIVE_SERIES = "N-concepts"
NO_TOPICS_NOTE = "There are no topics yet. Describe a picture in the search box, and mark some results as relevant."


def build_figures(matrix: ConceptMatrix, relevant_shot_ids_by_topic: Mapping[str, IdArray]) -> dict[str, Figure]:
    """Return the figures by their names in `FIGURE_NAMES`. Topics without a relevant shot are ignored."""
    helpful_by_topic = {
        topic: find_helpful_concepts(matrix, shot_ids)
        for topic, shot_ids in relevant_shot_ids_by_topic.items()
        if len(shot_ids)
    }
    figures = (
        _build_categories_figure(matrix),
        _build_zipf_figure(matrix),
        _build_accumulation_figure(matrix),
        _build_frequency_figure(matrix, helpful_by_topic),
        _build_helpful_figure(helpful_by_topic),
        _build_topics_figure(relevant_shot_ids_by_topic, helpful_by_topic),
    )
    return dict(zip(FIGURE_NAMES, figures, strict=True))


def sort_by_frequency(matrix: ConceptMatrix) -> list[int]:
    """Return the indexes of the concepts that occur, most frequent first."""
    return np.argsort(-matrix.frequencies, kind="stable")[: np.count_nonzero(matrix.frequencies)].tolist()


def _build_categories_figure(matrix: ConceptMatrix) -> Figure:
    concepts = [matrix.concepts[index] for index in sort_by_frequency(matrix)]
    counts = Counter(concept.category for concept in concepts)
    return Figure(
        title="Concepts by category",
        x_label="",
        y_label="Concepts",
        points=[
            FigurePoint(CONCEPTS_SERIES, category, x, counts[category], concepts=(category.lower(),))
            for x, category in enumerate(Category)
        ],
        note=f"{format_count(len(concepts), 'concept')} in {format_count(matrix.shot_count, 'shot')}.",
        is_bar_chart=True,
    )


def _build_zipf_figure(matrix: ConceptMatrix) -> Figure:
    points = [
        _create_concept_point(CONCEPTS_SERIES, matrix.concepts[index].name, rank, int(matrix.frequencies[index]))
        for rank, index in enumerate(sort_by_frequency(matrix), 1)
    ]
    fitted_line = []
    note = "There are too few concepts to fit a line to."
    if len(points) > 2:
        log_ranks, log_frequencies = np.log([(point.x, point.y) for point in points]).T
        slope, intercept = np.polyfit(log_ranks, log_frequencies, 1)
        fitted_line = [(rank, float(np.exp(intercept) * rank**slope)) for rank in (1.0, float(len(points)))]
        note = f"Frequency falls as rank to the power of {-slope:.2f}. Zipf's law has 1."
    return Figure(
        title="Frequency against rank",
        x_label="Rank",
        y_label="Shots",
        points=points,
        note=note,
        is_logarithmic=(True, True),
        reference_line=fitted_line,
    )


def _build_accumulation_figure(matrix: ConceptMatrix) -> Figure:
    """Plot each concept at its first occurrence, against the total frequency of the concepts up to that one."""
    concept_indexes, first_entries = np.unique(matrix.concept_indexes, return_index=True)
    order = np.argsort(first_entries)
    concept_indexes = concept_indexes[order]
    is_new_shot = np.diff(matrix.shot_ids.astype(np.int64), prepend=-1) > 0
    shot_counts = np.cumsum(is_new_shot)[first_entries[order]]
    occurrence_counts = np.cumsum(matrix.frequencies[concept_indexes])
    points = [
        _create_concept_point(CONCEPTS_SERIES, matrix.concepts[index].name, int(x), int(y))
        for index, x, y in zip(concept_indexes, shot_counts, occurrence_counts, strict=True)
    ]
    target_line = []
    note = "No concept has been found yet."
    if points:
        target_count = ACCUMULATION_TARGET_FRACTION * float(occurrence_counts[-1])
        target_line = [(0.0, target_count), (points[-1].x, target_count)]
        shot_count = int(next(point.x for point in points if point.y >= target_count))
        note = (
            f"The concepts in the first {format_count(shot_count, 'shot')}, {shot_count / matrix.shot_count:.1%} "
            f"of the archive, account for {ACCUMULATION_TARGET_FRACTION:.0%} of all occurrences."
        )
    return Figure(
        title="Accumulation",
        x_label="Shots watched",
        y_label="Occurrences of the concepts seen",
        points=points,
        note=note,
        reference_line=target_line,
    )


def _build_frequency_figure(matrix: ConceptMatrix, helpful_by_topic: HelpfulConceptsByTopic) -> Figure:
    topic_counts = Counter(
        (helpful.concept_index, _get_series(helpful)) for concepts in helpful_by_topic.values() for helpful in concepts
    )
    return Figure(
        title="Topics helped against frequency",
        x_label="Shots",
        y_label="Topics helped",
        points=[
            _create_concept_point(series, matrix.concepts[index].name, int(matrix.frequencies[index]), topic_count)
            for (index, series), topic_count in topic_counts.items()
        ],
        note=_describe_topics(helpful_by_topic),
        is_logarithmic=(True, False),
    )


def _build_helpful_figure(helpful_by_topic: HelpfulConceptsByTopic) -> Figure:
    all_helpful = [helpful for concepts in helpful_by_topic.values() for helpful in concepts]
    points = []
    if helpful_by_topic:
        for series in (POSITIVE_SERIES, NEGATIVE_SERIES):
            concepts = [helpful.concept for helpful in all_helpful if _get_series(helpful) == series]
            for x, category in enumerate(Category):
                name_counts = Counter(concept.name for concept in concepts if concept.category is category)
                names = tuple(name for name, _ in name_counts.most_common())
                points.append(FigurePoint(series, category, x, name_counts.total(), concepts=names))
    return Figure(
        title="Helpful concepts by category",
        x_label="",
        y_label="Times helpful",
        points=points,
        note=_describe_topics(helpful_by_topic),
        is_bar_chart=True,
    )


def _build_topics_figure(
    relevant_shot_ids_by_topic: Mapping[str, IdArray], helpful_by_topic: HelpfulConceptsByTopic
) -> Figure:
    points = [
        FigurePoint(
            series=series,
            label=topic,
            x=len(relevant_shot_ids_by_topic[topic]),
            y=sum(_get_series(helpful) == series for helpful in concepts),
            topic=topic,
        )
        for series in (POSITIVE_SERIES, NEGATIVE_SERIES)
        for topic, concepts in helpful_by_topic.items()
    ]
    return Figure(
        title="Helpful concepts against relevant shots",
        x_label="Relevant shots",
        y_label="Concepts",
        points=points,
        note=_describe_topics(helpful_by_topic),
    )


def _create_concept_point(series: str, concept_name: str, x: int, y: int) -> FigurePoint:
    return FigurePoint(series, concept_name, x, y, concepts=(concept_name,))


def _get_series(helpful: HelpfulConcept) -> str:
    return POSITIVE_SERIES if helpful.is_positive else NEGATIVE_SERIES


def _describe_topics(helpful_by_topic: HelpfulConceptsByTopic) -> str:
    if not helpful_by_topic:
        return NO_TOPICS_NOTE
    return f"From {format_count(len(helpful_by_topic), 'topic')}. An unmarked shot counts as not relevant."
