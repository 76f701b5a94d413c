"""Parsing of a name from text, with removal of titles and normalisation of word order and case."""

import re
from functools import lru_cache

from engine.common.errors import SightingsError
from engine.common.text import extract_terms
from engine.domain.name import Name
from engine.names.wordlists import NAME_SUFFIXES, PARTICLES, POST_NOMINALS, TITLES

MAX_NAME_LENGTH = 200  # Characters.

_QUALIFIED_NAME = re.compile(r"(.+?)\s*\(([^()]+)\)")
_LIFE_DATES = re.compile(r",\s*\d{4}\s*[-–]\s*(?:\d{4})?\.?\s*$")


def validate_name(text: str) -> Name:
    """Parse `text` as a name. Raise `SightingsError` if it is too long or has no letters or digits."""
    if len(text) > MAX_NAME_LENGTH:
        raise SightingsError(f"A name can be at most {MAX_NAME_LENGTH} characters long.")
    name = parse_name(text)
    if name is None:
        raise SightingsError(f"“{text}” is not a name: it has no letters.")
    return name


@lru_cache(maxsize=1 << 16)
def parse_name(text: str) -> Name | None:
    """Parse `text` as a name. Return None if it has no letters or digits.

    "Clinton, Bill" is in catalogue order. A qualifier, as in "John Smith (farmer)", distinguishes namesakes.
    """
    if (match := _QUALIFIED_NAME.fullmatch(text.strip())) and (name := parse_name(match[1])):
        qualifier = match[2]
        return Name(f"{name.text} ({qualifier})", name.words, name.suffix + "".join(extract_terms(qualifier)))
    words = [word.strip(',;:"“”()') for word in _normalize_catalogue_order(text).split() if extract_terms(word)]
    while len(words) > 1 and set(extract_terms(words[0])) <= TITLES:
        del words[0]
    while len(words) > 2 and "".join(extract_terms(words[-1])) in POST_NOMINALS:
        del words[-1]
    display_text = " ".join(words)
    terms = extract_terms(display_text)
    if not terms:
        return None
    suffix = terms.pop() if len(terms) > 2 and terms[-1] in NAME_SUFFIXES else ""
    if display_text.islower() or _is_uppercase(display_text):
        display_text = " ".join(
            _capitalize_word(word, is_interior=0 < index < len(words) - 1) for index, word in enumerate(words)
        )
    return Name(display_text, tuple(terms), suffix)


def _normalize_catalogue_order(text: str) -> str:
    """Remove life dates and put the given name first: "Clinton, Bill, 1946-" becomes "Bill Clinton"."""
    text = _LIFE_DATES.sub("", text)
    head, comma, tail = text.partition(",")
    if comma and "," not in tail and not set(extract_terms(tail)) <= NAME_SUFFIXES | POST_NOMINALS:
        return f"{tail} {head}"
    return text


def _is_uppercase(text: str) -> bool:
    """Return whether `text` is in upper case, ignoring the prefixes "Mc" and "Mac"."""
    return re.sub(r"\bMa?c", "", text).isupper()


def _capitalize_word(word: str, *, is_interior: bool) -> str:
    term = "".join(extract_terms(word))
    if is_interior and term in PARTICLES:
        return word.lower()
    is_initials = len(term) == 2 and not re.search("[aeiouy]|jr|sr|ng", term)
    if is_initials or term in ("ii", "iii", "iv"):
        return word.upper()
    return re.sub(r"^Mc(\w)", lambda match: "Mc" + match[1].upper(), word.title())
