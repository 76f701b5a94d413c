"""Classification of words as names or common words, using name lists and dictionaries."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from importlib.resources import files
from itertools import pairwise

from engine.common.text import extract_terms
from engine.names.wordlists import (
    FUNCTION_WORD_NAMES,
    FUNCTION_WORDS,
    NAME_SUFFIXES,
    NICKNAMES,
    NON_NAME_WORDS,
    PARTICLES,
    PLACE_NAME_PREFIXES,
    ROLES,
    ROYAL_TITLES,
)

LIKELY_NAME_SCORE = 0.9
POSSIBLE_NAME_SCORE = 0.5  # A name with this score needs corroborating evidence.
UNLIKELY_NAME_SCORE = 0.0

NON_ENGLISH_LANGUAGES = ("fr", "it", "nl", "es", "pt", "de")
MIN_NON_ENGLISH_WORD_LENGTH = 7  # Most shorter strings are a word in some language, so a match is uninformative.

_IGNORED_TERMS = PARTICLES | NAME_SUFFIXES
_EXCLUDED_TERMS = NON_NAME_WORDS | ROLES | (FUNCTION_WORDS - FUNCTION_WORD_NAMES)


@dataclass(frozen=True)
class NameLists:
    """Normalised names, each without spaces."""

    given_names: frozenset[str]
    english_given_names: frozenset[str]
    surnames: frozenset[str]
    place_names: frozenset[str]


def score_name(words: Sequence[str], *, is_english: bool = False) -> float:
    """Return one of the three name scores for two to four `words`, in their original case and without titles.

    If `is_english`, the surrounding text is English, so a common word of another language may be a name.
    """
    tokens = [(word, _normalize_word(word)) for word in words]
    tokens[1:] = [(word, term) for word, term in tokens[1:] if term not in _IGNORED_TERMS]
    if not 2 <= len(tokens) <= 4 or any(not term.isalpha() for _, term in tokens):
        return UNLIKELY_NAME_SCORE
    (first_word, first_term), *middle_tokens, (last_word, last_term) = tokens
    if len(last_term) < 2 or is_place_name(words):
        return UNLIKELY_NAME_SCORE
    if any(len(term) > 1 and term in _EXCLUDED_TERMS for _, term in tokens):
        return UNLIKELY_NAME_SCORE
    if any(len(term) > 1 and not is_given_name(word) and _is_english_non_name(word) for word, term in middle_tokens):
        return UNLIKELY_NAME_SCORE

    is_non_name = _is_english_non_name if is_english else _is_multilingual_non_name
    has_listed_surname = last_term in load_name_lists().surnames
    has_possible_surname = has_listed_surname or not is_non_name(last_word)
    if is_given_name(first_word) or first_term in ROYAL_TITLES:
        return LIKELY_NAME_SCORE if has_possible_surname else POSSIBLE_NAME_SCORE
    if not has_possible_surname:
        return UNLIKELY_NAME_SCORE
    starts_with_initials = len(first_term) <= 2 and first_word.isupper()
    if starts_with_initials:
        return LIKELY_NAME_SCORE if has_listed_surname else POSSIBLE_NAME_SCORE
    if is_possible_given_name(first_word) or not is_non_name(first_word):
        return POSSIBLE_NAME_SCORE
    return UNLIKELY_NAME_SCORE


def find_possible_name(text: str) -> str:
    """Return the first two consecutive words of `text` that may be a name, or an empty string."""
    for pair in pairwise(text.split()):
        common_word_count = sum(map(is_common_word, pair))
        if common_word_count == 2:
            is_possible = all(map(str.istitle, pair)) and is_known_name(*pair)
        else:
            is_possible = score_name(pair) >= (LIKELY_NAME_SCORE if common_word_count else POSSIBLE_NAME_SCORE)
        if is_possible:
            return " ".join(pair)
    return ""


def is_given_name(word: str) -> bool:
    """Return whether `word` is an English given name, or another country's that is not a common English word."""
    term = _extract_first_term(word)
    name_lists = load_name_lists()
    return term in name_lists.english_given_names or (term in name_lists.given_names and not _is_english_non_name(word))


def is_possible_given_name(word: str) -> bool:
    """Return whether `word` is a given name in any country, even if it is also a common English word."""
    return _extract_first_term(word) in load_name_lists().given_names or is_given_name(word)


def is_surname(word: str) -> bool:
    """Return whether `word` is a listed surname, or at least is not only a common English word."""
    return _normalize_word(word) in load_name_lists().surnames or not _is_english_non_name(word)


def is_known_name(given_name: str, surname: str) -> bool:
    """Return whether both `given_name` and `surname` are in the name lists."""
    return is_given_name(given_name) and _normalize_word(surname) in load_name_lists().surnames


def is_place_name(words: Sequence[str]) -> bool:
    """Return whether `words` are a listed place name or start with a prefix such as "San"."""
    terms = extract_terms(" ".join(words))
    return bool(terms) and (terms[0] in PLACE_NAME_PREFIXES or "".join(terms) in load_name_lists().place_names)


def is_common_word(word: str) -> bool:
    """Return whether `word` is in the English dictionary in lower case, even if it is also a name."""
    return _strip_punctuation(word).lower() in load_dictionary("en")


def is_in_dictionary(word: str) -> bool:
    """Return whether `word` is in the English dictionary, as a common word or a proper noun."""
    return is_common_word(word) or _is_proper_noun(word)


def is_inflected(word: str) -> bool:
    """Return whether `word` is an English word with a verb ending, which indicates that its line is a sentence."""
    lowercase_word = _strip_punctuation(word).lower()
    if not lowercase_word.endswith(("ed", "ing", "s")):
        return False
    return load_dictionary("en").get(lowercase_word, lowercase_word) != lowercase_word


def _is_proper_noun(word: str) -> bool:
    return _strip_punctuation(word).title() in load_dictionary("en")


def _is_english_non_name(word: str) -> bool:
    """Return whether `word` is a common English word and not also a proper noun."""
    return is_common_word(word) and not _is_proper_noun(word)


@lru_cache(maxsize=1 << 14)
def _is_multilingual_non_name(word: str) -> bool:
    """Extend `_is_english_non_name` to the long words of `NON_ENGLISH_LANGUAGES`."""
    word = _strip_punctuation(word)
    if is_in_dictionary(word):
        return _is_english_non_name(word)
    return len(word) >= MIN_NON_ENGLISH_WORD_LENGTH and any(
        word.lower() in load_dictionary(language) for language in NON_ENGLISH_LANGUAGES
    )


def _strip_punctuation(word: str) -> str:
    return word.strip(".,;:!?\"“”'’()")


def _normalize_word(word: str) -> str:
    return "".join(extract_terms(word))


def _extract_first_term(word: str) -> str:
    return next(iter(extract_terms(word)), "")


@cache
def load_dictionary(language: str) -> Mapping[str, str]:
    """Load simplemma's map from word form to lemma for `language`."""
    from simplemma.strategies.dictionaries import StreamDictionaryFactory

    return StreamDictionaryFactory().get_dictionary(language)


@cache
def load_name_lists() -> NameLists:
    """Load the common names of about seventy countries, and place names, from resources/names."""
    return NameLists(
        given_names=_read_name_list("given_names"),
        english_given_names=_read_name_list("english_given_names") | NICKNAMES,
        surnames=_read_name_list("surnames"),
        place_names=_read_name_list("places"),
    )


def _read_name_list(list_name: str) -> frozenset[str]:
    return frozenset((files("resources") / "names" / f"{list_name}.txt").read_text(encoding="utf-8").split())
