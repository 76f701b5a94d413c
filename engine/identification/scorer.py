"""Pure functions from the features of an identity to the odds that it is a person, before names compete.

The model states the paper's idea as a likelihood ratio: a face that recurs around a name, in different footage, and
seldom elsewhere, is that person. Captions and introductions multiply the odds. All constants are set by hand.
"""

from collections.abc import Mapping, Sequence
from math import exp, log, prod

from engine.domain.person import CandidateMatch
from engine.identification.features import CandidateFeatures, CooccurrenceFeatures, IdentityCentroid
from engine.vision.faces.thresholds import SIMILARITY_THRESHOLDS

MIN_CANDIDATE_ODDS = 0.005
MAX_ODDS = 1e30
SINGLE_APPEARANCE_ODDS = 0.3  # A story shows its subject and three or four other people.
OTHER_FOOTAGE_FACTOR = 4.0  # A face that is in other footage too is more likely to be somebody whom the news names.
# A mixture over the fraction of a person's footage that is near their name, as (fraction, mixture weight).
NEARBY_FRACTION_MIXTURE = ((0.7, 0.7), (0.25, 0.3))
# The probability that a bystander recurs near the name, in the same story and in another.
SAME_STORY_PROBABILITY = 0.012
MIN_OTHER_STORY_PROBABILITY = 0.02
MAX_OTHER_STORY_PROBABILITY = 0.5
STORY_COVERAGE_EXPONENT = 1.5
DOMINANT_FACE_ODDS = 6.0  # Above FOUND_THRESHOLD, and far below the odds of a caption.
MAX_PHONETIC_MATCH_ODDS = 2.0  # Probability 0.67, which is below FOUND_THRESHOLD.
MAX_OBSERVATION_COUNT = 15


def score_candidates(person_key: str, features: Sequence[CandidateFeatures]) -> list[CandidateMatch]:
    """Return a match for each identity in `features` whose odds reach `MIN_CANDIDATE_ODDS`, in the same order."""
    odds_by_identity = {candidate.identity_id: compute_odds(candidate) for candidate in features}
    fragment_ids = _find_fragment_identities(features, odds_by_identity)
    return [
        CandidateMatch(person_key, identity_id, odds, is_exclusive=identity_id not in fragment_ids)
        for identity_id, odds in odds_by_identity.items()
        if odds >= MIN_CANDIDATE_ODDS
    ]


def compute_odds(features: CandidateFeatures) -> float:
    """Return the odds that an identity is the person, from all of its `features`."""
    cooccurrence_odds = compute_cooccurrence_odds(features.cooccurrence) if features.cooccurrence else 0.0
    direct_odds = compute_direct_odds(features.caption_probabilities + features.speech_probabilities)
    return min(MAX_ODDS, cooccurrence_odds + direct_odds * max(1.0, cooccurrence_odds / SINGLE_APPEARANCE_ODDS))


def compute_direct_odds(probabilities: Sequence[float]) -> float:
    """Return the odds that at least one of some independent observations, with `probabilities`, is correct."""
    return prod(1 / (1 - probability) for probability in sorted(probabilities)[-MAX_OBSERVATION_COUNT:]) - 1


def compute_cooccurrence_odds(features: CooccurrenceFeatures) -> float:
    """Return the odds that an identity is the person, from its appearances near the name and far from it."""
    odds: float = (
        SINGLE_APPEARANCE_ODDS
        * features.max_strength
        * (OTHER_FOOTAGE_FACTOR if features.distant_cluster_count >= 1 else 1.0)
        * _compute_likelihood_ratio(features)
        * features.story_coverage**STORY_COVERAGE_EXPONENT
    )
    if features.is_dominant_face:
        odds = max(odds, DOMINANT_FACE_ODDS * features.story_coverage)
    if features.is_phonetic_only:
        return MAX_PHONETIC_MATCH_ODDS * odds / (MAX_PHONETIC_MATCH_ODDS + odds)
    return odds


def _compute_likelihood_ratio(features: CooccurrenceFeatures) -> float:
    """Return the likelihood ratio, of the person to a bystander, of all appearances but the strongest."""
    other_story_probability = min(
        MAX_OTHER_STORY_PROBABILITY, max(MIN_OTHER_STORY_PROBABILITY, features.nearby_shot_fraction)
    )
    lifts = [
        recurrence.strength / (SAME_STORY_PROBABILITY if recurrence.is_same_story else other_story_probability)
        for recurrence in features.recurrences
    ]
    return sum(
        mixture_weight * _compute_component_ratio(nearby_fraction, lifts, features.distant_cluster_count)
        for nearby_fraction, mixture_weight in NEARBY_FRACTION_MIXTURE
    )


def _compute_component_ratio(nearby_fraction: float, lifts: Sequence[float], distant_cluster_count: float) -> float:
    nearby_log_ratio = sum(log(1 - nearby_fraction + nearby_fraction * lift) for lift in lifts)
    distant_log_ratio = distant_cluster_count * log(1 - nearby_fraction)
    return exp(min(log(MAX_ODDS), nearby_log_ratio + distant_log_ratio))


def _find_fragment_identities(features: Sequence[CandidateFeatures], odds_by_identity: Mapping[int, float]) -> set[int]:
    """Return the clearly named identities that may be the same person as the best one, split by poor images or age."""
    centroids = {candidate.identity_id: candidate.centroid for candidate in features if candidate.centroid}
    if len(centroids) < 2:
        return set()
    best_id, *other_ids = sorted(centroids, key=lambda identity_id: (-odds_by_identity[identity_id], identity_id))
    return {identity_id for identity_id in other_ids if _may_be_same_person(centroids[identity_id], centroids[best_id])}


def _may_be_same_person(first: IdentityCentroid, second: IdentityCentroid) -> bool:
    if first.embedding_model != second.embedding_model:
        return True  # The descriptors are not comparable.
    return bool(first.vector @ second.vector >= SIMILARITY_THRESHOLDS[second.embedding_model].same_name)
