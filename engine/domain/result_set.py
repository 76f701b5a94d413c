"""Result sets: named, ordered lists of clips that the user collects."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Clip:
    """A time span of a video in a result set."""

    id: str
    fingerprint: str  # The video's.
    start: float
    end: float
    set_id: str = ""  # Empty until the clip is added to a set.
    position: int = 0  # The sort key within the set.
    person: str = ""  # The names of the people in the original hit, separated by "; ".
    note: str = ""  # The user's text.
    is_confirmed: bool = False  # Whether the original hit was confirmed.
    moment: float | None = None  # A time in the original hit's shot.


@dataclass(frozen=True)
class ResultSet:
    """A named list of clips, in the user's order."""

    id: str
    name: str
    clips: list[Clip]
