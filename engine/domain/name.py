"""Personal names, their spellings, and the captions that display them."""

from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property, lru_cache

from engine.common.phonetics import PhoneticCode
from engine.common.text import compute_skeleton


@dataclass(frozen=True)
class Name:
    """A parsed personal name."""

    text: str  # The form that is displayed.
    words: tuple[str, ...]  # Its normalized terms, without titles or the suffix.
    suffix: str = ""  # A normalized generational suffix, such as "jr".

    @cached_property
    def key(self) -> str:
        """A key that is equal for spellings that differ in case, accents, punctuation, spaces or repeated letters."""
        return compute_skeleton("".join(self.words)) + self.suffix

    @property
    def surname(self) -> str:
        """The last word."""
        return self.words[-1]

    @property
    def given_name(self) -> str:
        """The first word, or "" if there is only one."""
        return self.words[0] if len(self.words) > 1 else ""

    @property
    def phonetic_code(self) -> str:
        """The broad phonetic transcription."""
        return PhoneticCode(self.words).broad

    @property
    def buckets(self) -> tuple[str, str]:
        """The lookup buckets of the first and last words. A misspelling rarely changes both."""
        return compute_name_bucket(self.words[0]), compute_name_bucket(self.surname)


@lru_cache(maxsize=1 << 16)
def compute_name_bucket(word: str) -> str:
    """Return the consonants in the broad transcription of `word`, or `word` itself if it has none."""
    return PhoneticCode([compute_skeleton(word)]).broad.replace("a", "") or word


class NameSource(StrEnum):
    """The origin of a spelling, most reliable first."""

    CAPTION = "caption"
    WRITTEN = "written"  # A transcript that a person typed.
    RECOGNIZED = "heard"  # Speech recognition, which can misspell names.


@dataclass(frozen=True, slots=True)
class Spelling:
    """One spelling of a name in the footage, and the person to whom it is assigned."""

    text: str
    person_key: str  # The `Name.key` of the person's best-attested spelling.
    source: NameSource  # The most reliable source that contains it.


@dataclass(frozen=True, slots=True)
class Caption:
    """On-screen text that may name a face. Text under several faces has one record for each."""

    face_id: int
    time: float
    name: str
    role: str  # The job title or description that accompanies the name, or "".
    probability: float  # The probability that the text refers to this face, given that it is a name.
    image_id: int = 0  # The id of the caption's stored image.
