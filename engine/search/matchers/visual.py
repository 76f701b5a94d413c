"""Ranking shots by image content: against a description, an example shot and a topic's relevance judgements."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from math import prod

import numpy as np
from numpy.typing import NDArray

from engine.common.errors import SightingsError
from engine.common.vectors import to_probability
from engine.concepts.presence import can_search_visually, get_concept_matrix
from engine.concepts.scoring import (
    MAX_EXAMPLE_COUNT,
    UNINFORMED_SCORER,
    LinearScorer,
    create_similarity_scorer,
    create_text_scorer,
    fit_logistic_regression,
)
from engine.concepts.selection import compute_concept_boost, select_concepts
from engine.concepts.vector_index import get_vector_index
from engine.domain.arrays import IdArray
from engine.domain.concept import HelpfulConcept
from engine.domain.query import Field, Term
from engine.domain.results import Hit, VisualMatch
from engine.domain.video import Shot
from engine.domain.video_format import format_clock_time
from engine.names.lexicon import find_possible_name
from engine.search.combination import HitsByShot
from engine.storage.lookups import get_reference_resolver, get_videos
from engine.storage.scope import Scope
from engine.storage.storage import Storage

VISUAL_FIELDS = frozenset({None, Field.LIKE, Field.TOPIC})
MAX_RANKED_SHOT_COUNT = 10_000
MAX_DIRECT_SCAN_SHOT_COUNT = 600  # Reading this many embeddings is faster than querying the vector index.
POSSIBLE_NAME_PROBABILITY_FACTOR = 0.49  # Below 0.5, so that a look-alike is always an uncertain hit.
BOOST_BASELINE_SHOT_COUNT = 50  # The mean boost of this many top shots is subtracted, to keep probabilities calibrated.
NO_EMBEDDINGS_MESSAGE = "The pictures have not been analysed yet. Index the library with the concepts stage."


@dataclass(frozen=True)
class VisualQuery:
    """One condition on the image of a shot."""

    explanation: str
    description: str  # Empty unless the query is a description that is not negated.
    scorer: LinearScorer
    possible_name: str = ""  # A person's name that `description` may contain. The model cannot identify people.


@dataclass(frozen=True)
class VisualRanking:
    """The candidate shots of a visual search, unsorted."""

    shot_ids: IdArray
    probabilities: NDArray[np.float64]  # One row for each shot, and one column for each query.
    helpful_concepts: list[HelpfulConcept]


def build_visual_query(storage: Storage, term: Term, *, is_negated: bool) -> VisualQuery:
    """Return the visual query for `term`, whose field is one of VISUAL_FIELDS."""
    if not can_search_visually(storage):
        raise SightingsError(NO_EMBEDDINGS_MESSAGE)
    description = ""
    if term.field is Field.LIKE:
        shot = get_reference_resolver(storage).resolve_shot(storage.shots, term.value)
        _, vectors = storage.embeddings.get_by_shots([shot.id])
        if not len(vectors):
            raise SightingsError(f"The picture of the shot “{term.value}” has not been analysed yet.")
        subject = f"{get_videos(storage)[shot.video_id].path.name} at {format_clock_time(shot.start)}"
        scorer = create_similarity_scorer(vectors[0])
    elif term.field is Field.TOPIC:
        subject = "the shots marked relevant"
        scorer = UNINFORMED_SCORER
    else:
        description = term.value
        subject = f"“{description}”"
        scorer = create_text_scorer(description)
    if is_negated:
        return VisualQuery(f"Does not look like {subject}", description="", scorer=-scorer)
    return VisualQuery(f"Looks like {subject}", description, scorer, find_possible_name(description))


def fit_to_judgements(storage: Storage, query: VisualQuery, judgements: Mapping[int, bool]) -> VisualQuery:
    """Return `query` with its scorer fitted to the latest `judgements`, which map shot ids to relevance."""
    shot_ids, examples = storage.embeddings.get_by_shots(list(judgements)[-MAX_EXAMPLE_COUNT:])
    labels = np.array([judgements[shot_id] for shot_id in shot_ids.tolist()], bool)
    return replace(query, scorer=fit_logistic_regression(query.scorer, examples, labels))


def find_top_scoring_shots(storage: Storage, query: VisualQuery, scope: Scope, count: int) -> IdArray:
    """Return at least the `count` shots in `scope` that score highest for `query`, unsorted."""
    if len(scope) <= max(count, MAX_DIRECT_SCAN_SHOT_COUNT):
        return scope.get_shot_ids()
    return get_vector_index(storage).find_top_shots(query.scorer.weights, count, scope.mask)


def rank_visually(
    storage: Storage,
    queries: Sequence[VisualQuery],
    scope: Scope,
    judgements: Mapping[int, bool],
    limit: int,
    *,
    use_concepts: bool,
) -> VisualRanking:
    """Score at least the best `limit` shots in `scope` for each of `queries`.

    The first query, which the caller has fitted to `judgements`, selects the shots and receives the concept boost.
    """
    primary_query, *other_queries = queries
    candidate_ids = find_top_scoring_shots(storage, primary_query, scope, limit + len(judgements))
    shot_ids, vectors = storage.embeddings.get_by_shots(candidate_ids.tolist())
    log_odds = primary_query.scorer.compute_log_odds(vectors).astype(float)
    helpful_concepts = []
    if use_concepts and len(shot_ids):
        matrix = get_concept_matrix(storage)
        helpful_concepts = select_concepts(matrix, primary_query.description, shot_ids, log_odds, judgements)
        boosts = compute_concept_boost(matrix, helpful_concepts, shot_ids, vectors)
        log_odds += boosts - boosts[np.argsort(-log_odds)[:BOOST_BASELINE_SHOT_COUNT]].mean()
    all_log_odds = np.column_stack([log_odds, *(query.scorer.compute_log_odds(vectors) for query in other_queries)])
    factors = [POSSIBLE_NAME_PROBABILITY_FACTOR if query.possible_name else 1 for query in queries]
    return VisualRanking(shot_ids, to_probability(all_log_odds) * factors, helpful_concepts)


def build_visual_hits(
    storage: Storage, queries: Sequence[VisualQuery], ranking: VisualRanking, relevant_shots: Iterable[Shot], limit: int
) -> HitsByShot:
    """Return hits for the best `limit` shots of `ranking`, and hits with a score of 1 for `relevant_shots`."""
    top_rows = np.argsort(-ranking.probabilities.prod(axis=1), kind="stable")[:limit]
    probabilities_by_shot_id = dict(
        zip(ranking.shot_ids[top_rows].tolist(), ranking.probabilities[top_rows].tolist(), strict=True)
    )
    hits = {shot: Hit(shot, 1.0) for shot in relevant_shots}
    for shot in storage.shots.get_by_ids(probabilities_by_shot_id):
        probabilities = probabilities_by_shot_id[shot.id]
        matches = tuple(
            VisualMatch(query.explanation, probability)
            for query, probability in zip(queries, probabilities, strict=True)
        )
        hits[shot] = Hit(shot, 1.0 if shot in hits else prod(probabilities), visual_matches=matches)
    return hits
