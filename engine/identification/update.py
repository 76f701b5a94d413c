"""Updating the stored assignment incrementally, for only the people whom new videos affect.

The stored assignment depends on the footage alone. The user's edits are applied to it at query time.
"""

from collections import defaultdict
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field

from engine.common.text import compute_skeleton
from engine.domain.person import CandidateMatch, PersonSummary
from engine.domain.sighting import EvidenceType
from engine.identification.assignment import EVEN_ODDS, compute_message_weights
from engine.identification.identifier import PersonIdentifier
from engine.identification.mention_context import OffsetCounts
from engine.identification.summaries import summarize_person
from engine.names.grouping import regroup_spellings
from engine.names.words import tokenize_lines
from engine.storage.storage import Storage

MIN_PROBABILITY_CHANGE = 0.01  # A smaller change does not invalidate a person's summary.
MAX_NAMESAKE_COUNT = 3  # A surname that more people share is negligible evidence for each of them.


@dataclass(frozen=True)
class _PersonScores:
    """The part of a person's evidence that is stored."""

    candidates: list[CandidateMatch] = field(default_factory=list)
    offset_counts: OffsetCounts = field(default_factory=dict)  # Empty unless a strong caption identifies the person.


def update_assignments(storage: Storage, video_ids: Collection[int]) -> None:
    """Update the candidates and summaries of the people in `video_ids`, and of those already flagged as stale.

    The slow steps run in read transactions. People stay flagged until the last step, so an interrupted update resumes.
    """
    with storage.write_transaction():
        storage.candidates.set_stale(regroup_spellings(storage) | _find_affected_people(storage, video_ids))
    with storage.read_transaction():
        identifier = PersonIdentifier(storage, apply_edits=False)
        stale_keys = storage.candidates.get_stale_people()
        scores_by_person = {person_key: _score_person(identifier, person_key) for person_key in stale_keys}
    with storage.write_transaction():
        stale_keys |= _store_scores(storage, scores_by_person)
        storage.candidates.set_stale(stale_keys)
    with storage.read_transaction():
        summaries = _summarize_people(storage, stale_keys)
    with storage.write_transaction():
        for person_key in stale_keys:
            storage.candidates.set_summary(person_key, summaries.get(person_key))
        storage.candidates.set_stale(stale_keys, is_stale=False)


def _find_affected_people(storage: Storage, video_ids: Collection[int]) -> set[str]:
    """Return the keys of the people who are named in the videos, or who may be a face in them."""
    person_keys = storage.names.find_people_in_videos(video_ids)
    for video_id in video_ids:
        words = tokenize_lines(storage.transcripts.get_by_video(video_id))
        proper_nouns = {word.terms[-1] for word in words if word.may_be_proper_noun}
        person_keys |= storage.names.find_people_by_surnames(map(compute_skeleton, proper_nouns), MAX_NAMESAKE_COUNT)
        person_keys |= storage.candidates.find_contenders(storage.faces.count_by_identity(video_id))
    return person_keys


def _score_person(identifier: PersonIdentifier, person_key: str) -> _PersonScores:
    if not identifier.resolver.is_known(person_key):
        return _PersonScores()
    evidence = identifier.get_evidence(identifier.resolver.get_person(person_key))
    captioned_ids = {
        observation.face.identity_id
        for observation in evidence.face_evidence
        if observation.evidence.type is EvidenceType.CAPTION and observation.is_strong
    }
    return _PersonScores(evidence.candidates, evidence.context.count_offsets(captioned_ids) if captioned_ids else {})


def _store_scores(storage: Storage, scores_by_person: Mapping[str, _PersonScores]) -> set[str]:
    """Store the new scores and rerun the assignment. Return the keys of the people whose probabilities changed."""
    person_keys = set(scores_by_person)
    candidates = storage.candidates.get_by_people(person_keys)
    candidates += [candidate for scores in scores_by_person.values() for candidate in scores.candidates]
    contested_ids = {candidate.identity_id for candidate in candidates if candidate.odds > EVEN_ODDS}
    rival_keys = storage.candidates.find_contenders(contested_ids)
    old_probabilities = _compute_stored_probabilities(storage, contested_ids)

    for person_key, scores in scores_by_person.items():
        storage.candidates.replace_for_person(person_key, scores.candidates)
        storage.candidates.set_offset_counts(person_key, scores.offset_counts)
    _update_message_weights(storage, person_keys | rival_keys)

    new_probabilities = _compute_stored_probabilities(storage, contested_ids)
    changed_matches = (
        match
        for match in old_probabilities | new_probabilities
        if abs(new_probabilities.get(match, 0) - old_probabilities.get(match, 0)) > MIN_PROBABILITY_CHANGE
    )
    return {person_key for person_key, _ in changed_matches}


def _update_message_weights(storage: Storage, person_keys: set[str]) -> None:
    """Recompute the message weights of `person_keys`, holding those of all other people fixed."""
    candidates = storage.candidates.get_by_people(person_keys)
    identity_ids = {candidate.identity_id for candidate in candidates}
    fixed_rival_weights = defaultdict[int, float](float)
    for person_key, identity_id, message_weight in storage.candidates.get_message_weights(identity_ids):
        if person_key not in person_keys:
            fixed_rival_weights[identity_id] += message_weight
    message_weights = compute_message_weights(candidates, fixed_rival_weights).tolist()
    storage.candidates.set_message_weights(zip(candidates, message_weights, strict=True))


def _compute_stored_probabilities(storage: Storage, identity_ids: set[int]) -> dict[tuple[str, int], float]:
    """Return the probability of each stored match of `identity_ids`, by (person key, identity id)."""
    rows = storage.candidates.get_message_weights(identity_ids)
    total_weights = defaultdict[int, float](float)
    for _, identity_id, message_weight in rows:
        total_weights[identity_id] += message_weight
    return {
        (person_key, identity_id): message_weight / (1 + total_weights[identity_id])
        for person_key, identity_id, message_weight in rows
    }


def _summarize_people(storage: Storage, person_keys: set[str]) -> dict[str, PersonSummary | None]:
    """Summarize those of `person_keys` who have a candidate with better than even odds. No others can be found."""
    identifier = PersonIdentifier(storage, apply_edits=False)
    candidates = storage.candidates.get_by_people(person_keys)
    probable_keys = {candidate.person_key for candidate in candidates if candidate.odds > EVEN_ODDS}
    return {
        person_key: summarize_person(identifier, identifier.resolver.get_person(person_key)).summary
        for person_key in probable_keys
    }
