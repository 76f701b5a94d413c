"""Approximate pronunciations, for matching names that a speech recognizer misspelled or split incorrectly.

"Rick's entorum" is Rick Santorum. Metaphone discards too much to distinguish that from a coincidence, so two
transcriptions are compared: a narrow one with vowels and voicing, and a broad one that merges confusable phonemes.
"""

import re
from collections.abc import Iterable
from functools import lru_cache

from rapidfuzz.distance import Indel

# Substitutions of phonemes for graphemes, which apply in order. The phoneme "x" is "sh" or "ch".
_TRANSCRIPTION_RULES = [
    (re.compile(pattern), phonemes)
    for pattern, phonemes in (
        (r"(?<=[aeiou])gh(?=t|$)|^[kg](?=n)|^w(?=r)|(?<=m)b$", ""),
        (r"(?<=[aeiouy][^aeiouy])e(?=s?$)", ""),
        (r"x", "ks"),
        (r"t?sch|t?ch(?!r|l)|sh|zh|ti(?=on)", "x"),
        (r"c(?=[eiy])|z", "s"),
        (r"dg|g(?=e|y)", "j"),
        (r"ck|kh|ch|[cq]", "k"),
        (r"ph", "f"),
        (r"(?<=.)h", ""),
        (r"y|ee|ea|ie", "i"),
        (r"oo|ou|w", "u"),
    )
]
_NARROW_TO_BROAD = str.maketrans("eioubdgvjm", "aaaaptkfxn", "h")
_REPEATED_LETTER_PATTERN = re.compile(r"(.)\1+")


@lru_cache(maxsize=1 << 16)
def _transcribe_term(term: str) -> str:
    for pattern, phonemes in _TRANSCRIPTION_RULES:
        term = pattern.sub(phonemes, term)
    return term


class PhoneticCode:
    """The narrow and broad transcriptions of consecutive `terms`, without word boundaries."""

    __slots__ = ("broad", "narrow")

    def __init__(self, terms: Iterable[str]) -> None:
        self.narrow = _REPEATED_LETTER_PATTERN.sub(r"\1", "".join(map(_transcribe_term, terms)))
        self.broad = _REPEATED_LETTER_PATTERN.sub(r"\1", self.narrow.translate(_NARROW_TO_BROAD))

    @property
    def consonant_trigrams(self) -> list[str]:
        """Every sequence of three consonants in the broad transcription, ignoring its vowels."""
        consonants = self.broad.replace("a", "")
        return [consonants[index : index + 3] for index in range(len(consonants) - 2)]

    def compute_similarity(self, other: PhoneticCode) -> float:
        """Return the mean edit similarity of both transcriptions to those of `other`, from 0 to 1."""
        narrow_similarity = Indel.normalized_similarity(self.narrow, other.narrow)
        broad_similarity = Indel.normalized_similarity(self.broad, other.broad)
        return (narrow_similarity + broad_similarity) / 2
