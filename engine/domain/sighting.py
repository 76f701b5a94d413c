"""Sightings: the shots in which a person is identified, with the evidence."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from enum import StrEnum

from engine.domain.face import Face
from engine.domain.person import Person
from engine.domain.video import Shot


class Verdict(StrEnum):
    """The user's mark on a sighting."""

    CORRECT = "correct"
    WRONG = "wrong"


class Status(StrEnum):
    """Whether a sighting is reliable, or needs the user's review."""

    FOUND = "found"
    UNCERTAIN = "uncertain"


class EvidenceType(StrEnum):
    """The source of a piece of evidence."""

    MARK = "mark"  # The user's mark.
    CAPTION = "caption"  # A name on screen.
    SPEECH = "speech"  # A mention in the transcript.
    MATCH = "match"  # Similarity to another face.


@dataclass(frozen=True, slots=True)
class Evidence:
    """One reason for a sighting."""

    type: EvidenceType
    text: str  # A description for the user.
    video_id: int  # With `time`, the location of the evidence, which may be outside the sighting's video.
    time: float
    caption_image_id: int | None = None  # The image of the caption, if there is one.
    face_id: int | None = None  # The face that was matched, if there is one.


@dataclass(frozen=True, slots=True)
class Sighting:
    """An appearance of a person in a shot."""

    person: Person | None  # None in a search by face.
    shot: Shot
    face: Face | None  # None if the sighting is not tied to a detected face.
    score: float  # Higher is more certain.
    status: Status
    evidence: Iterable[Evidence] = field(compare=False)
    mark: Verdict | None = None  # None if the user has not marked it.

    @property
    def explanation(self) -> str:
        """The descriptions of the evidence, separated by "; "."""
        return "; ".join(evidence.text for evidence in self.evidence)


@dataclass(frozen=True)
class PersonResults:
    """The results of a search for one name."""

    people: list[Person]  # Several if the name is a surname that they share.
    sightings: list[Sighting]
    message: str  # The reason why there is no reliable sighting, or "".
    suggestions: list[Person]  # Other people to whom the name may refer.


def select_best_per_shot(sightings: list[Sighting]) -> list[Sighting]:
    """Rank `sightings`, marked first and then by score, and drop those that rank below a found one in the same shot.

    A shot that has only uncertain sightings retains one for each face, so that the user can choose.
    """
    sightings_by_face: dict[tuple[int, int], Sighting] = {}
    resolved_shot_ids: set[int] = set()
    for sighting in sorted(sightings, key=_get_rank_key):
        shot_id = sighting.shot.id
        if shot_id not in resolved_shot_ids:
            sightings_by_face.setdefault((shot_id, sighting.face.id if sighting.face else 0), sighting)
        if sighting.status is Status.FOUND:
            resolved_shot_ids.add(shot_id)
    return list(sightings_by_face.values())


def _get_rank_key(sighting: Sighting) -> tuple[bool, float, int, int]:
    return sighting.mark is None, -sighting.score, sighting.shot.video_id, sighting.shot.position
