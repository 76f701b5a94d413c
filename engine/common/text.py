"""Text normalization. A term is a word without case, accents or punctuation, and all matching compares terms."""

import re
import unicodedata
from functools import lru_cache

from anyascii import anyascii

_IDEOGRAPH_RANGES = "\u3040-\u30ff\u3400-\u9fff"  # These scripts have no spaces, so each character is a term.
_IDEOGRAPH_PATTERN = re.compile(f"[{_IDEOGRAPH_RANGES}]")
_TOKEN_PATTERN = re.compile(rf"[{_IDEOGRAPH_RANGES}]|(?:\bO['’])?[^\W_{_IDEOGRAPH_RANGES}]+", re.IGNORECASE)
_POSSESSIVE_PATTERN = re.compile(r"(?<=\w)['’]s\b", re.IGNORECASE)


def extract_terms(text: str) -> list[str]:
    """Return the terms of `text`. For example, "Müller's co-host" has muller, co and host."""
    return [term for word in text.split() for term in extract_word_terms(word)]


@lru_cache(maxsize=1 << 16)
def extract_word_terms(word: str) -> tuple[str, ...]:
    """Return the terms of a `word` that contains no whitespace."""
    stripped_word = word.rstrip(".,")
    if stripped_word.isascii() and stripped_word.isalnum():  # Most words take this much faster path.
        return (stripped_word.lower(),)
    tokens = _TOKEN_PATTERN.findall(_POSSESSIVE_PATTERN.sub("", unicodedata.normalize("NFKC", word)))
    return tuple(filter(None, map(_normalize_token, tokens)))


def _normalize_token(token: str) -> str:
    if _IDEOGRAPH_PATTERN.match(token):
        return token
    return re.sub(r"[^a-z0-9]", "", anyascii(token.lower()).lower())


@lru_cache(maxsize=1 << 17)
def normalize_label(label: str) -> str:
    """Return the terms of `label`, joined by spaces, as a key for comparing labels."""
    return " ".join(extract_terms(label))


@lru_cache(maxsize=1 << 16)
def compute_skeleton(term: str) -> str:
    """Normalize the most common spelling variations in `term`: ei and ie, an umlaut's e, and repeated letters."""
    return re.sub(r"(.)\1+", r"\1", re.sub(r"(?<=[aou])e(?=[^aeiou])", "", term.replace("ei", "ie")))


def format_count(count: int, noun: str, plural: str = "") -> str:
    """Return text such as "1 shot" or "1,200 shots". Pass `plural` if it is not `noun` with an s."""
    return f"{count:,} {noun if count == 1 else plural or noun + 's'}"
