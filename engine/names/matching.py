"""Comparison of names by spelling."""

from string import ascii_lowercase

from rapidfuzz.distance import DamerauLevenshtein

from engine.common.text import compute_skeleton
from engine.domain.name import Name

MIN_TYPO_WORD_LENGTH = 4
MIN_LONG_WORD_LENGTH = 8  # In a word this long, one edit does not produce a different name.

_OCR_CONFUSABLE_CHARACTERS = "ily01o"
_OCR_CONFUSION_TABLE = str.maketrans("ly10", "iiio")


def is_spelling_variant(first: str, second: str) -> bool:
    """Return whether two terms differ only by a typo. Powell and Powel do, but Burton and Barton are two names."""
    if compute_skeleton(first) == compute_skeleton(second):
        return True
    min_length = min(len(first), len(second))
    if min_length < MIN_TYPO_WORD_LENGTH or DamerauLevenshtein.distance(first, second, score_cutoff=1) > 1:
        return False
    is_transposition = sorted(first) == sorted(second)
    is_ocr_error = first.translate(_OCR_CONFUSION_TABLE) == second.translate(_OCR_CONFUSION_TABLE)
    is_interior_edit = first[0] == second[0] and first[-1] == second[-1]
    return is_transposition or is_ocr_error or (min_length >= MIN_LONG_WORD_LENGTH and is_interior_edit)


def generate_typo_variants(word: str) -> set[str]:
    """Return strings within one edit of `word`.

    Every spelling variant of `word` is among them or shares its skeleton, so an index lookup can replace a scan.
    """
    splits = [(word[:index], word[index:]) for index in range(len(word) + 1)]
    alphabet = ascii_lowercase if len(word) >= MIN_LONG_WORD_LENGTH else _OCR_CONFUSABLE_CHARACTERS
    single_edits = {
        head + insertion + tail[deletion_count:]
        for head, tail in splits
        for insertion in ("", *alphabet)
        for deletion_count in (0, 1)
    }
    transpositions = {head + tail[1] + tail[0] + tail[2:] for head, tail in splits[:-2]}
    return single_edits | transpositions


def is_same_name(name: Name, known_name: Name) -> bool:
    """Return whether the full name `name` may refer to `known_name`.

    An initial matches a given name, and middle names are optional. `name` may omit the suffix but may not add one:
    Ronald Reagan Jr is not Ronald Reagan.
    """
    if name.key == known_name.key:
        return True
    given_name, known_given_name = name.given_name, known_name.given_name
    if not (given_name and known_given_name) or name.suffix not in ("", known_name.suffix):
        return False
    is_initial_match = min(len(given_name), len(known_given_name)) == 1 and given_name[0] == known_given_name[0]
    if not (is_initial_match or is_spelling_variant(given_name, known_given_name)):
        return False
    if not is_spelling_variant(name.surname, known_name.surname):
        return False
    initials, known_initials = _get_middle_initials(name), _get_middle_initials(known_name)
    return not (initials and known_initials) or initials == known_initials


def is_partial_name(partial_name: Name, full_name: Name) -> bool:
    """Return whether `partial_name` consists of two or more leading or trailing words of `full_name`.

    Discovery truncates a name such as "Mary Kay Place" if it classifies the last word as a common word.
    """
    word_count = len(partial_name.words)
    return (
        bool(partial_name.given_name)
        and partial_name.words in (full_name.words[:word_count], full_name.words[-word_count:])
        and partial_name.suffix == full_name.suffix
    )


def _get_middle_initials(name: Name) -> str:
    return "".join(word[0] for word in name.words[1:-1])
