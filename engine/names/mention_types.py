"""Classification of a mention by its context: a reference to a person, or an indication of who is speaking."""

from collections.abc import Sequence

from engine.domain.mention import MentionType
from engine.names.wordlists import (
    CREDIT_PREFIXES,
    CREDIT_SUFFIXES,
    FUNCTION_WORDS,
    GUEST_INTRODUCTION_PREFIXES,
    GUEST_INTRODUCTION_SUFFIXES,
    ROLES,
    SELF_INTRODUCTION_PREFIXES,
    Phrase,
)
from engine.names.words import Word, is_preceded_by_title, is_sentence_start

MAX_SIGN_OFF_WORD_COUNT = 6  # Excluding the name.

_NON_SIGN_OFF_TERMS = (FUNCTION_WORDS - {"at", "in", "the"}) | ROLES


def classify_mention(words: Sequence[Word], first_index: int, last_index: int) -> MentionType:
    """Return the type of the mention that spans `words` from `first_index` to `last_index`, inclusive."""
    while is_preceded_by_title(words, first_index):
        first_index -= 1
    last_word = words[last_index]
    preceding_terms = tuple(term for word in words[max(0, first_index - 5) : first_index] for term in word.terms)
    following_terms = tuple(term for word in words[last_index + 1 : last_index + 5] for term in word.terms)
    starts_sentence = is_sentence_start(words, first_index)

    def has_prefix(phrases: Sequence[Phrase]) -> bool:
        return not starts_sentence and any(preceding_terms[-len(phrase) :] == phrase for phrase in phrases)

    def has_suffix(phrases: Sequence[Phrase]) -> bool:
        return last_word.punctuation != "." and any(following_terms[: len(phrase)] == phrase for phrase in phrases)

    if last_word.is_possessive:
        return MentionType.REFERENCE
    if last_word.punctuation == ":" and (starts_sentence or words[first_index - 1].line is not words[first_index].line):
        return MentionType.SPEAKER_LABEL
    if has_prefix(SELF_INTRODUCTION_PREFIXES):
        return MentionType.SELF_INTRODUCTION
    if has_prefix(GUEST_INTRODUCTION_PREFIXES) or has_suffix(GUEST_INTRODUCTION_SUFFIXES):
        return MentionType.GUEST_INTRODUCTION
    if first_index < last_index:
        if has_prefix(CREDIT_PREFIXES) or has_suffix(CREDIT_SUFFIXES):
            return MentionType.CREDIT
        if _is_sign_off(words, first_index, last_index):
            return MentionType.SIGN_OFF
    return MentionType.REFERENCE


def _is_sign_off(words: Sequence[Word], first_index: int, last_index: int) -> bool:
    """Return whether the name is followed only by a broadcaster or a location, and so is not part of a clause."""
    if first_index and not words[first_index - 1].punctuation:
        return False
    starts_sentence = is_sentence_start(words, first_index)
    ends_sentence = words[last_index].punctuation == "."
    if ends_sentence and not starts_sentence:
        return False
    tail = _extract_sign_off_tail(words, last_index + 1)
    if not 0 < len(tail) <= MAX_SIGN_OFF_WORD_COUNT:
        return False
    if tail[0].terms[0] in FUNCTION_WORDS or not tail[0].may_be_proper_noun:
        return False
    tail_terms = {term for word in tail for term in word.terms}
    if not tail_terms.isdisjoint(_NON_SIGN_OFF_TERMS):
        return False
    if "news" in tail_terms:
        return True
    if ends_sentence:
        return len(tail) <= 2
    return starts_sentence and words[last_index].punctuation == ","


def _extract_sign_off_tail(words: Sequence[Word], start_index: int) -> list[Word]:
    """Return the words from `start_index` to the end of the sentence or of the broadcaster's name.

    If neither ends in time, the result is one word longer than `MAX_SIGN_OFF_WORD_COUNT`.
    """
    tail = []
    for word in words[start_index : start_index + MAX_SIGN_OFF_WORD_COUNT + 1]:
        tail.append(word)
        if word.punctuation == "." or (word.punctuation and "news" in word.terms):
            break
    return tail
