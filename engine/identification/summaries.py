"""Summaries of the people whom the library has identified, and of the recurring faces that have no name."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import date

from engine.annotations.locations import get_location_resolver
from engine.annotations.marks import get_marks
from engine.annotations.metadata import get_video_dates
from engine.annotations.person_resolver import get_person_resolver
from engine.common.text import extract_terms
from engine.domain.edit import EditKind
from engine.domain.face import Face
from engine.domain.mention import MentionType
from engine.domain.person import Person, PersonListing, PersonSummary
from engine.domain.sighting import Sighting, Status
from engine.domain.video import Shot
from engine.identification.evidence import PersonEvidence
from engine.identification.identifier import EVIDENCE_DEPENDENCIES, PersonIdentifier
from engine.identification.ranking import FOUND_THRESHOLD
from engine.identification.snapshot import IndexSnapshot
from engine.identification.stored_matches import find_probable_matches
from engine.identities.descriptors import group_by_identity
from engine.names.wordlists import REPORTER_ROLES
from engine.storage.cache import DataSet, cached
from engine.storage.storage import Storage

FOUND_ODDS = FOUND_THRESHOLD / (1 - FOUND_THRESHOLD)
MIN_RECURRING_CLUSTER_COUNT = 2
MAX_UNNAMED_IDENTITY_COUNT = 500
MAX_ROLE_SAMPLE_SIZE = 100
ANCHOR_ROLE = "Anchor"
REPORTER_ROLE = "Reporter"


@dataclass(frozen=True)
class IdentificationResult:
    """The outcome of ranking one person's faces."""

    summary: PersonSummary | None  # None if the person is not found.
    face_ids: frozenset[int]  # Of the `found` sightings.
    identity_ids: frozenset[int]  # A mark on any of these identities may change the result.


def summarize_person(identifier: PersonIdentifier, person: Person) -> IdentificationResult:
    """Rank the faces of `person`, and summarize the `found` sightings."""
    sightings = identifier.find_sightings(person)
    evidence = identifier.get_evidence(person)
    found_sightings = [sighting for sighting in sightings if sighting.status is Status.FOUND]
    faces = [sighting.face for sighting in found_sightings if sighting.face]
    summary = None
    if found_sightings:
        median_score = found_sightings[len(found_sightings) // 2].score
        best_faces = [sighting.face for sighting in found_sightings if sighting.face and sighting.score >= median_score]
        summary = _build_summary(
            name=person.name,
            role=_infer_role(identifier.snapshot, evidence, faces),
            shots=[sighting.shot for sighting in found_sightings],
            portrait_faces=best_faces or faces,
        )
    identity_ids = {candidate.identity_id for candidate in evidence.candidates}
    identity_ids |= {sighting.face.identity_id for sighting in sightings if sighting.face}
    return IdentificationResult(summary, frozenset(face.id for face in faces), frozenset(identity_ids))


def get_identification_result(storage: Storage, person_key: str) -> IdentificationResult:
    """Return a person's result. It is cached until a mark concerns that person or one of their candidate faces."""
    result_cache = _get_result_cache(storage)
    identifier = PersonIdentifier(storage)
    person = identifier.resolver.get_person(person_key)
    result, mark_state = result_cache.get(person, (None, None))
    if result is None or mark_state != identifier.marks.get_relevant_state(person_key, result.identity_ids):
        result = summarize_person(identifier, person)
        result_cache[person] = result, identifier.marks.get_relevant_state(person_key, result.identity_ids)
    return result


@cached(DataSet.ASSIGNMENTS)
def get_stored_summaries(storage: Storage) -> dict[str, PersonSummary]:
    """Return the summaries that indexing stored, which ignore the user's edits, by person key."""
    return storage.candidates.get_summaries()


def find_edited_people(storage: Storage) -> set[str]:
    """Return the keys of the people whose stored summary an edit may have invalidated."""
    resolver = get_person_resolver(storage)
    marked_matches = find_probable_matches(storage, get_marks(storage).identity_ids)
    return resolver.get_edited_keys() | {resolver.get_root_key(person_key) for person_key, _ in marked_matches}


def get_person_summaries(storage: Storage) -> dict[str, PersonSummary]:
    """Return the summaries with the user's edits applied, by person key."""
    with storage.read_transaction():
        resolver = get_person_resolver(storage)
        edited_keys = find_edited_people(storage)
        summaries = {
            person_key: summary
            for person_key, summary in get_stored_summaries(storage).items()
            if resolver.get_root_key(person_key) not in edited_keys
        }
        # The order breaks ties between people in the concept figures, so it must not depend on the hash seed.
        for person_key in filter(resolver.is_known, sorted(edited_keys)):
            if summary := get_identification_result(storage, person_key).summary:
                summaries[person_key] = summary
    return summaries


def list_named_people(storage: Storage) -> list[PersonListing]:
    """Return the people who are found in the library, longest screen time first."""
    with storage.read_transaction():
        resolver = get_person_resolver(storage)
        video_dates = get_video_dates(storage)
        listings = [
            _build_listing(summary, video_dates, person_key=person_key, is_hidden=resolver.is_hidden(person_key))
            for person_key, summary in get_person_summaries(storage).items()
        ]
    return sorted(listings, key=lambda listing: (-listing.summary.duration, listing.summary.name))


def list_unnamed_faces(storage: Storage) -> list[PersonListing]:
    """Return the recurring identities that are not found to be any person, longest screen time first."""
    with storage.read_transaction():
        snapshot = IndexSnapshot(storage)
        video_dates = get_video_dates(storage)
        hidden_ids = _find_hidden_identities(storage)
        unnamed_faces = storage.faces.get_by_identities(_find_unnamed_identities(storage))
        listings = []
        for identity_id, faces in group_by_identity(unnamed_faces).items():
            summary = _build_summary(
                name="",
                role=ANCHOR_ROLE if snapshot.is_anchor(faces[0]) else "",
                shots=list({face.shot for face in faces}),
                portrait_faces=faces,
            )
            listings.append(_build_listing(summary, video_dates, person_key="", is_hidden=identity_id in hidden_ids))
    return sorted(listings, key=lambda listing: -listing.summary.duration)


def sum_screen_time_by_date(storage: Storage, sightings: Sequence[Sighting]) -> dict[date | None, float]:
    """Return the total seconds of the `found` `sightings` by video date. The key of undated videos is None."""
    video_dates = get_video_dates(storage)
    durations: defaultdict[date | None, float] = defaultdict(float)
    for sighting in sightings:
        if sighting.status is Status.FOUND:
            durations[video_dates.get(sighting.shot.video_id)] += sighting.shot.end - sighting.shot.start
    return durations


@cached(*EVIDENCE_DEPENDENCIES)
def _get_result_cache(_: Storage) -> dict[Person, tuple[IdentificationResult, object]]:
    """Return a mutable map from a person to their result, and the state of the marks that it was computed with."""
    return {}


def _build_summary(*, name: str, role: str, shots: Sequence[Shot], portrait_faces: Sequence[Face]) -> PersonSummary:
    return PersonSummary(
        name=name,
        role=role,
        portrait_face_id=max(portrait_faces, key=lambda face: face.quality).id if portrait_faces else 0,
        shot_ids=tuple(shot.id for shot in shots),
        duration=sum(shot.end - shot.start for shot in shots),
        video_ids=tuple(sorted({shot.video_id for shot in shots})),
    )


def _build_listing(
    summary: PersonSummary, video_dates: Mapping[int, date], *, person_key: str, is_hidden: bool
) -> PersonListing:
    dates = list(filter(None, map(video_dates.get, summary.video_ids)))
    return PersonListing(
        summary=summary,
        person_key=person_key,
        is_hidden=is_hidden,
        first_seen=min(dates, default=None),
        last_seen=max(dates, default=None),
    )


def _infer_role(snapshot: IndexSnapshot, evidence: PersonEvidence, faces: Sequence[Face]) -> str:
    """Return the role of an anchor or a reporter, or else the most frequent role in the captions of `faces`."""
    sampled_faces = faces[:: len(faces) // MAX_ROLE_SAMPLE_SIZE + 1]
    if sum(map(snapshot.is_anchor, sampled_faces)) > len(sampled_faces) / 2:
        return ANCHOR_ROLE
    face_set = set(faces)
    role_counts = Counter(
        observation.role
        for observation in evidence.face_evidence
        if observation.role and observation.face in face_set and observation.is_strong
    )
    caption_role = role_counts.most_common(1)[0][0] if role_counts else ""
    credit_count = sum(mention.type in (MentionType.SIGN_OFF, MentionType.CREDIT) for mention in evidence.mentions)
    if credit_count > len(evidence.mentions) / 2 and not REPORTER_ROLES & set(extract_terms(caption_role)):
        return REPORTER_ROLE
    return caption_role


def _find_unnamed_identities(storage: Storage) -> list[int]:
    """Return the ids of the recurring identities that have neither a correct mark nor a valid match."""
    resolver = get_person_resolver(storage)
    marks = get_marks(storage)
    recurring_ids = storage.identities.find_recurring(MIN_RECURRING_CLUSTER_COUNT)
    named_ids = {
        identity_id
        for person_key, identity_id in find_probable_matches(storage, recurring_ids, FOUND_ODDS)
        if not marks.is_identity_rejected(storage, resolver.get_root_key(person_key), identity_id)
    }
    named_ids |= {face.identity_id for face in marks.person_keys_by_face}
    return [identity_id for identity_id in recurring_ids if identity_id not in named_ids][:MAX_UNNAMED_IDENTITY_COUNT]


def _find_hidden_identities(storage: Storage) -> set[int]:
    """Return the ids of the unnamed identities that the user has hidden. The latest edit on each one applies."""
    edits = storage.edits.get_active(EditKind.HIDE_FACE)
    if not edits:
        return set()
    resolve_location = get_location_resolver(storage)
    hidden_ids = set()
    for edit in edits:
        location = resolve_location(edit.location) if edit.location else None
        face = location[1] if location else None
        if face and edit.value:
            hidden_ids.add(face.identity_id)
        elif face:
            hidden_ids.discard(face.identity_id)
    return hidden_ids
