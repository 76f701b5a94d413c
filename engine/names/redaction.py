"""Detection of one person's name in text, transcripts and edits, for erasure."""

import json
import re
from collections.abc import Iterator, Sequence
from itertools import pairwise

from engine.common.text import extract_terms
from engine.domain.edit import Edit, EditKind
from engine.domain.name import Name
from engine.names.matching import is_spelling_variant
from engine.names.parsing import parse_name
from engine.names.phonetic_matching import find_full_name_matches
from engine.names.words import Word

REDACTION_MARKER = "[…]"
MAX_PRECEDING_WORD_COUNT = 4  # The words of a name before its surname.

# The kinds of edit whose subject or value may be a person's name.
_PERSON_EDIT_KINDS = (
    EditKind.MARK,
    EditKind.SAME_PERSON,
    EditKind.RENAME,
    EditKind.AUTHORITY,
    EditKind.HIDE,
    EditKind.TAG,
    EditKind.CATEGORY,
)


class NameRedactor:
    """Matches a person's surname and any of their other names before it, unless a namesake's given name precedes it."""

    def __init__(self, names: Sequence[Name], confusable_names: Sequence[Name]) -> None:
        self._names = names
        self._name_keys = {name.key for name in names}
        self._surnames = {name.surname for name in names}
        self._name_terms = {term for name in names for term in name.words}
        self._namesake_given_names = {
            name.words[-2] for name in confusable_names if name.given_name and self.is_surname(name.surname)
        } - self._name_terms
        # OCR may drop the spaces in a name.
        self._identifying_terms = self._surnames | {"".join(name.words) for name in names}
        self.terms = self._name_terms | self._identifying_terms
        self._pattern = self._compile_pattern()

    def is_surname(self, term: str) -> bool:
        """Return whether `term` is a spelling variant of one of the person's surnames."""
        return any(is_spelling_variant(term, surname) for surname in self._surnames)

    def occurs_in(self, text: str) -> bool:
        """Return whether `text` contains the person's name."""
        return any(
            term in self._identifying_terms and previous_term not in self._namesake_given_names
            for previous_term, term in pairwise(["", *extract_terms(text)])
        )

    def find_words(self, words: Sequence[Word]) -> Iterator[Word]:
        """Yield the `words` that spell the person's name."""
        for last_index, word in enumerate(words):
            first_index = last_index
            min_index = max(0, last_index - MAX_PRECEDING_WORD_COUNT)
            while first_index > min_index and set(words[first_index - 1].terms) <= self._name_terms:
                first_index -= 1
            is_namesake = (
                first_index == last_index > 0 and words[last_index - 1].terms[-1] in self._namesake_given_names
            )
            is_used_as_name = word.may_be_proper_noun or first_index < last_index
            if any(map(self.is_surname, word.terms)) and is_used_as_name and not is_namesake:
                yield from words[first_index : last_index + 1]

    def find_misrecognized_words(self, words: Sequence[Word]) -> Iterator[Word]:
        """Yield the `words` that match the person's full name phonetically."""
        for match in find_full_name_matches(self._names, words):
            if words[match.first_index].terms[0] not in self._namesake_given_names:
                yield from words[match.first_index : match.last_index + 1]

    def is_subject_of(self, edit: Edit) -> bool:
        """Return whether the subject or value of `edit` is the person's name."""
        if edit.kind not in _PERSON_EDIT_KINDS:
            return False
        return any(name and name.key in self._name_keys for name in map(parse_name, (edit.subject, edit.value)))

    def redact_text(self, text: str) -> str:
        """Replace each word of the name in `text` with one marker, so that word timestamps stay aligned."""
        return self._pattern.sub(lambda match: " ".join(REDACTION_MARKER for _ in match[0].split()), text)

    def _compile_pattern(self) -> re.Pattern[str]:
        spellings = {text for name in self._names for text in (name.text, " ".join(name.words))}
        last_words = {spelling.split()[-1] for spelling in spellings}
        spellings |= {word for word in last_words if set(extract_terms(word)) <= self._surnames}
        # Clips and attached transcripts are stored as JSON, which escapes non-ASCII characters.
        spellings |= {json.dumps(spelling)[1:-1] for spelling in spellings}
        alternatives = "|".join(
            r"\s+".join(map(re.escape, spelling.split())) for spelling in sorted(spellings, key=len, reverse=True)
        )
        lookbehinds = "".join(rf"(?<!\b{re.escape(given_name)} )" for given_name in self._namesake_given_names)
        return re.compile(rf"{lookbehinds}(?<![^\W_])(?:{alternatives})(?![^\W_])", re.IGNORECASE)
