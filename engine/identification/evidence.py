"""Collecting the evidence for one person's identity from storage."""

from dataclasses import dataclass

from engine.domain.mention import Mention
from engine.domain.person import CandidateMatch, Person
from engine.identification.dominant_face import find_dominant_identities
from engine.identification.face_evidence import (
    THIRD_PERSON_MENTION_TYPES,
    FaceEvidence,
    collect_caption_evidence,
    collect_speech_evidence,
)
from engine.identification.features import CandidateFeatures, extract_features
from engine.identification.mention_context import MentionContext, build_mention_context
from engine.identification.scorer import score_candidates
from engine.identification.snapshot import IndexSnapshot, get_offset_weights


@dataclass(frozen=True)
class PersonEvidence:
    """The observations of one person in the footage, with the features and the candidates derived from them."""

    person: Person
    mentions: list[Mention]
    sampled_fraction: float  # Of the videos that name the person, the fraction that `mentions` come from.
    context: MentionContext
    face_evidence: list[FaceEvidence]
    features: list[CandidateFeatures]  # In order of identity id.
    candidates: list[CandidateMatch]  # Omits the identities whose odds are negligible.


def collect_person_evidence(
    snapshot: IndexSnapshot, person: Person, mentions: list[Mention], sampled_fraction: float
) -> PersonEvidence:
    """Read the captions of `person` and the faces around `mentions`, and score each identity among them."""
    storage = snapshot.storage
    references = [mention for mention in mentions if mention.type in THIRD_PERSON_MENTION_TYPES]
    context = build_mention_context(storage, references, get_offset_weights(storage))
    face_evidence = [*collect_caption_evidence(storage, person), *collect_speech_evidence(storage, mentions)]
    dominant_identity_ids = find_dominant_identities(snapshot, person, references)
    features = extract_features(snapshot, context, face_evidence, dominant_identity_ids, sampled_fraction)
    return PersonEvidence(
        person=person,
        mentions=mentions,
        sampled_fraction=sampled_fraction,
        context=context,
        face_evidence=face_evidence,
        features=features,
        candidates=score_candidates(person.key, features),
    )
