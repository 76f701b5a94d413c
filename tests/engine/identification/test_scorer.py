from dataclasses import replace

import numpy as np
import pytest

from engine.domain.face import CLASSIC_MODEL_NAME, SFACE_MODEL_NAME
from engine.identification.features import CandidateFeatures, CooccurrenceFeatures, IdentityCentroid, Recurrence
from engine.identification.scorer import MAX_ODDS, compute_odds, score_candidates
from engine.identification.summaries import FOUND_ODDS

SINGLE_APPEARANCE = CooccurrenceFeatures(
    max_strength=1.0,
    recurrences=(),
    distant_cluster_count=0.0,
    story_coverage=1.0,
    nearby_shot_fraction=0.05,
    is_dominant_face=False,
    is_phonetic_only=False,
)
RECURRENCE = Recurrence(strength=1.0, is_same_story=False)


def create_features(**changes):
    return CandidateFeatures(identity_id=1, cooccurrence=replace(SINGLE_APPEARANCE, **changes))


def create_captioned_features(identity_id, probability, vector, embedding_model=SFACE_MODEL_NAME):
    centroid = IdentityCentroid(embedding_model, np.array(vector, np.float32))
    return CandidateFeatures(identity_id=identity_id, caption_probabilities=(probability,), centroid=centroid)


def test_compute_odds_needs_more_than_one_appearance_near_the_name():
    assert compute_odds(create_features()) < 1
    assert compute_odds(create_features(recurrences=(RECURRENCE,))) > FOUND_ODDS


@pytest.mark.parametrize(
    "changes",
    [{"max_strength": 0.5}, {"distant_cluster_count": 5.0}, {"story_coverage": 0.5}, {"nearby_shot_fraction": 0.4}],
    ids=lambda changes: next(iter(changes)),
)
def test_compute_odds_decreases_with_weaker_cooccurrence(changes):
    baseline_odds = compute_odds(create_features(recurrences=(RECURRENCE,)))
    assert compute_odds(create_features(recurrences=(RECURRENCE,), **changes)) < baseline_odds


def test_compute_odds_accepts_a_dominant_face_with_one_appearance():
    assert compute_odds(create_features(is_dominant_face=True)) > FOUND_ODDS


def test_compute_odds_never_accepts_phonetic_mentions_alone():
    assert 1 < compute_odds(create_features(recurrences=(RECURRENCE,) * 50, is_phonetic_only=True)) < FOUND_ODDS


def test_compute_odds_combines_captions_and_speech_as_independent_observations():
    features = CandidateFeatures(identity_id=1, caption_probabilities=(0.9,), speech_probabilities=(0.5,))
    odds = compute_odds(features)
    assert odds / (1 + odds) == pytest.approx(1 - 0.1 * 0.5)


def test_compute_odds_does_not_overflow():
    features = replace(create_features(recurrences=(RECURRENCE,) * 1000), caption_probabilities=(0.99,) * 1000)
    assert compute_odds(features) == MAX_ODDS


def test_score_candidates_omits_negligible_odds():
    negligible_features = replace(create_features(max_strength=0.001), identity_id=2)
    (candidate,) = score_candidates("ann lee", [create_features(), negligible_features])
    assert (candidate.person_key, candidate.identity_id) == ("ann lee", 1)


def test_score_candidates_exempts_fragments_of_the_best_identity_from_competition():
    features = [
        create_captioned_features(1, 0.9, [0.6, 0.8]),
        create_captioned_features(2, 0.99, [1, 0]),
        create_captioned_features(3, 0.9, [0, 1]),
        create_captioned_features(4, 0.9, [0, 1], CLASSIC_MODEL_NAME),
    ]
    candidates = score_candidates("ann lee", features)
    assert [candidate.identity_id for candidate in candidates if not candidate.is_exclusive] == [1, 4]
