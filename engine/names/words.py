"""Tokenisation of transcripts into words, retaining the punctuation and case that delimit names."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

from engine.common.text import extract_word_terms
from engine.domain.video import TranscriptLine
from engine.names.wordlists import TITLES

MIN_TITLE_CASE_FRACTION = 0.02  # A text with a smaller fraction of title-case words is treated as single-case.
MAX_SENTENCE_RADIUS = 16  # Words.

_SPEAKER_CHANGE_MARKER = ">>"
_TRAILING_PUNCTUATION = re.compile(r"([.?!]|[,;]|:)[\"”'’)\]]*$")
_POSSESSIVE = re.compile(r"['’]s?\W*$", re.IGNORECASE)
_CANONICAL_PUNCTUATION = {"?": ".", "!": ".", ";": ","}


@dataclass(slots=True)
class Word:
    """A whitespace-delimited token of a transcript that has at least one term."""

    text: str
    terms: tuple[str, ...]
    time: float
    line: TranscriptLine
    punctuation: str  # "." at the end of a sentence or speaker turn, "," or ":" at a pause, and otherwise "".
    may_be_proper_noun: bool  # The word has a capital letter, or the text is single-case.

    @property
    def is_possessive(self) -> bool:
        """Whether the word ends in an apostrophe, with or without an "s"."""
        return bool(_POSSESSIVE.search(self.text))

    @property
    def stripped_text(self) -> str:
        """The text without enclosing punctuation or a possessive ending. An abbreviation keeps its full stop."""
        trailing_characters = '.,;:?!"”)]' if self.punctuation == "." else ',;:?!"”)]'
        return _POSSESSIVE.sub("", self.text.lstrip(">\"“(['‘")).rstrip(trailing_characters)


def tokenize_lines(lines: Sequence[TranscriptLine]) -> list[Word]:
    """Return the words of `lines`. A speaker change or a token without terms ends the preceding sentence."""
    tokens = [(time, text, line) for line in lines for time, text in line.cue.get_timed_words()]
    title_case_count = len([text for _, text, _ in tokens if text.istitle() and not text.isupper()])
    is_mixed_case = title_case_count > MIN_TITLE_CASE_FRACTION * len(tokens)
    words: list[Word] = []
    for time, text, line in tokens:
        terms, punctuation = _parse_token(text)
        if words and (not terms or text.startswith(_SPEAKER_CHANGE_MARKER)):
            words[-1].punctuation = words[-1].punctuation or "."
        if terms:
            may_be_proper_noun = not (is_mixed_case and text.islower())
            words.append(Word(text, terms, time, line, punctuation, may_be_proper_noun))
    return words


def is_sentence_start(words: Sequence[Word], index: int) -> bool:
    """Return whether the word at `index` is the first of a sentence or speaker turn."""
    return index == 0 or words[index - 1].punctuation == "."


def is_preceded_by_title(words: Sequence[Word], index: int) -> bool:
    """Return whether a title such as "Senator" directly precedes the word at `index`."""
    return index > 0 and not words[index - 1].punctuation and words[index - 1].terms[-1] in TITLES


def extract_sentence(words: Sequence[Word], index: int) -> str:
    """Return the sentence that contains the word at `index`, up to `MAX_SENTENCE_RADIUS` words on each side."""
    first_index = last_index = index
    while first_index > max(0, index - MAX_SENTENCE_RADIUS) and words[first_index - 1].punctuation != ".":
        first_index -= 1
    while last_index < min(len(words) - 1, index + MAX_SENTENCE_RADIUS) and words[last_index].punctuation != ".":
        last_index += 1
    return " ".join(word.text for word in words[first_index : last_index + 1]).lstrip("> ")


@lru_cache(maxsize=1 << 16)
def _parse_token(text: str) -> tuple[tuple[str, ...], str]:
    """Return the `Word.terms` and `Word.punctuation` of `text`."""
    terms = extract_word_terms(text)
    match = _TRAILING_PUNCTUATION.search(text)
    if not terms or not match:
        return terms, ""
    punctuation = match[1]
    is_initial = len(terms[-1]) == 1 and text[-2:-1].isupper()
    is_abbreviated_title = terms[-1] in TITLES and len(terms[-1]) <= 4
    if punctuation == "." and (is_initial or is_abbreviated_title) and "'" not in text:
        return terms, ""
    return terms, _CANONICAL_PUNCTUATION.get(punctuation, punctuation)
