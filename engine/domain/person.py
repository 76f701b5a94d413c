"""People, and summaries of their appearances."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import date

from engine.domain.name import Name


@dataclass(frozen=True)
class Person:
    """A person whom the footage or the user names."""

    key: str  # The `Name.key` that identifies the person.
    name: str  # The display name.
    names: tuple[Name, ...]  # Every spelling and alias, most reliable first.
    keys: frozenset[str]  # `key`, and the keys of the people who were merged into this one.
    authorities: dict[str, str] = field(default_factory=dict, compare=False)  # Such as {"wikidata": "Q76"}.
    is_hidden: bool = False  # Whether the user hid the person from the list of people.


@dataclass(frozen=True, slots=True)
class PersonSummary:
    """The appearances of a person, or of a recurring face that has no name."""

    name: str
    role: str  # "Anchor", "Reporter", the most frequent role in their captions, or "".
    portrait_face_id: int  # The face with the highest quality, or 0 if there is none.
    shot_ids: Sequence[int]
    duration: float  # The total duration of the shots.
    video_ids: Sequence[int]


@dataclass(frozen=True)
class PersonListing:
    """A row in the list of people."""

    summary: PersonSummary
    person_key: str  # Empty for a face that has no name.
    is_hidden: bool
    first_seen: date | None  # The earliest date of their videos, or None if none of those has a date.
    last_seen: date | None  # The latest date.


@dataclass(frozen=True, slots=True)
class CandidateMatch:
    """The hypothesis that an identity is a particular person."""

    person_key: str
    identity_id: int
    odds: float  # From the evidence for this pair alone, before names compete for identities.
    is_exclusive: bool  # False for a further fragment of the person, which does not compete with their other matches.
