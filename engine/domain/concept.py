"""Visual concepts: the objects, scenes and activities that a shot can show."""

from dataclasses import dataclass
from enum import StrEnum


class Category(StrEnum):
    """The eight LSCOM categories that Lin and Hauptmann use."""

    PROGRAM = "Program"
    SCENE = "Scene"
    PEOPLE = "People"
    OBJECTS = "Objects"
    ACTIVITIES = "Activities"
    EVENTS = "Events"
    GRAPHICS = "Graphics"
    OTHER = "Other"


@dataclass(frozen=True, slots=True)
class Concept:
    """An entry in the built-in vocabulary, a user's tag, or a person."""

    name: str
    category: Category
    prompt: str = ""  # The input to the text encoder.
    commonness: int = 0  # 1 if the concept is common in news, -1 if it is rare, and otherwise 0.
    parent_name: str = ""  # The more general concept that this one implies, if any.


@dataclass(frozen=True, slots=True)
class HelpfulConcept:
    """A concept whose presence in a shot is informative about the shot's relevance to a topic."""

    concept: Concept
    concept_index: int  # Its index in the concept matrix.
    utility: float  # The fraction of the entropy of relevance that its presence explains.
    is_positive: bool  # Whether presence makes relevance more probable, rather than less.

    @property
    def kind(self) -> str:
        """The paper's label: "P" for a positive concept, and "N" for a negative one."""
        return "P" if self.is_positive else "N"
