"""Ranking and scoring shots by the concepts that are present in them."""

from collections.abc import Iterable

import numpy as np

from engine.concepts.presence import ConceptPresence
from engine.domain.arrays import IdArray
from engine.domain.results import Hit, VisualMatch
from engine.search.combination import HitsByShot, intersect_hits
from engine.storage.scope import Scope


def select_most_probable_shots(scope: Scope, concepts: Iterable[ConceptPresence], count: int) -> IdArray:
    """Return the `count` shots in `scope` that most probably have all `concepts`. Ties are broken by video order."""
    shot_ids = scope.get_shot_ids()
    if len(shot_ids) <= count:
        return shot_ids
    probabilities_by_shot_id = np.ones(len(scope.mask), np.float32)
    for presence in concepts:
        probabilities_by_shot_id[presence.shot_ids] *= presence.probabilities
    probabilities = probabilities_by_shot_id[shot_ids]
    cutoff = np.partition(probabilities, -count)[-count]
    return np.concatenate([shot_ids[probabilities > cutoff], shot_ids[probabilities == cutoff]])[:count]


def add_concept_match(hits: HitsByShot, presence: ConceptPresence) -> HitsByShot:
    """Add a concept's probability to the score and the explanation of `hits`, all of which must have the concept."""
    is_hit = np.isin(presence.shot_ids, [shot.id for shot in hits])
    probabilities = dict(zip(presence.shot_ids[is_hit].tolist(), presence.probabilities[is_hit].tolist(), strict=True))
    explanation = f"Has the concept “{presence.name}”"
    concept_hits = {
        shot: Hit(shot, probabilities[shot.id], visual_matches=(VisualMatch(explanation, probabilities[shot.id]),))
        for shot in hits
    }
    return intersect_hits(hits, concept_hits)
