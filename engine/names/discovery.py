"""Rule-based extraction of personal names from a transcript."""

import re
from collections import Counter
from collections.abc import Sequence

from engine.domain.mention import MentionType
from engine.domain.video import TranscriptLine
from engine.names.lexicon import (
    LIKELY_NAME_SCORE,
    POSSIBLE_NAME_SCORE,
    is_common_word,
    is_given_name,
    is_possible_given_name,
    is_surname,
    score_name,
)
from engine.names.mention_types import classify_mention
from engine.names.parsing import parse_name
from engine.names.wordlists import FUNCTION_WORDS, NON_NAME_WORDS, PARTICLES, PLACE_NAME_PREFIXES, TITLES
from engine.names.words import Word, is_preceded_by_title, tokenize_lines

MAX_NAME_WORD_COUNT = 5  # Including particles.
MIN_ENGLISH_STOPWORD_FRACTION = 0.03  # "The" and "and" make up more than twice this fraction of English text.

_NAME_WORD = re.compile(r"(?:[OD]['’](?=[A-ZÀ-Þ]))?[^\W\d_]{2,}(?:-[^\W\d_]+)*")
_EXCLUDED_FIRST_TERMS = FUNCTION_WORDS | TITLES
_EXCLUDED_LATER_TERMS = FUNCTION_WORDS | NON_NAME_WORDS
_EXCLUDED_PRECEDING_TERMS = PLACE_NAME_PREFIXES - {"new"}
_SPEAKER_MENTION_TYPES = (MentionType.SELF_INTRODUCTION, MentionType.SPEAKER_LABEL, MentionType.SIGN_OFF)


def discover_names(lines: Sequence[TranscriptLine]) -> Counter[str]:
    """Return the occurrence count of each full name in `lines`.

    An uncertain name counts if it has a title, if it identifies the speaker, or if its surname also occurs alone.
    """
    words = tokenize_lines(lines)
    word_counts = Counter(word.terms for word in words)
    is_english = word_counts["the",] + word_counts["and",] > MIN_ENGLISH_STOPWORD_FRACTION * len(words)
    certain_counts: Counter[str] = Counter()
    uncertain_counts: Counter[tuple[str, tuple[str, ...]]] = Counter()  # By name and surname terms.
    index = 0
    while index < len(words) - 1:
        span = _find_name_span(words, index)
        texts = [word.stripped_text for word in span]
        score = score_name(texts, is_english=is_english) if span else 0.0
        if score < POSSIBLE_NAME_SCORE or (name := parse_name(" ".join(texts))) is None:
            index += 1
            continue
        # In upper case, BILL GATES is indistinguishable from GRANT PRICE.
        is_ambiguous = span[0].text.isupper() and all(map(is_common_word, texts))
        is_speaker = classify_mention(words, index, index + len(span) - 1) in _SPEAKER_MENTION_TYPES
        if is_preceded_by_title(words, index) or is_speaker or (score >= LIKELY_NAME_SCORE and not is_ambiguous):
            certain_counts[name.text] += 1
        elif score >= LIKELY_NAME_SCORE or not is_ambiguous:
            uncertain_counts[name.text, span[-1].terms] += 1
        index += len(span)
    corroborated_counts = {
        text: count for (text, surname_terms), count in uncertain_counts.items() if word_counts[surname_terms] > count
    }
    return certain_counts + Counter(corroborated_counts)


def _find_name_span(words: Sequence[Word], first_index: int) -> Sequence[Word]:
    """Return the two or more words from `first_index` that could form one name, or an empty sequence."""
    if not _can_start_name(words, first_index):
        return []
    last_index = first_index
    for index in range(first_index + 1, min(len(words), first_index + MAX_NAME_WORD_COUNT)):
        previous_word, word = words[index - 1], words[index]
        if previous_word.punctuation or previous_word.is_possessive:
            break
        if word.terms[0] in NON_NAME_WORDS and word.may_be_proper_noun and not word.text.isupper():
            return []  # The span is part of a longer proper noun, such as "George Washington University".
        is_initial = len(word.terms[0]) == 1 and word.text.endswith(".")
        if word.terms[0] in PARTICLES or is_initial:
            continue
        if not _can_continue_name(word, previous_word, is_after_second_word=last_index > first_index):
            break
        last_index = index
    return words[first_index : last_index + 1] if last_index > first_index else []


def _can_start_name(words: Sequence[Word], index: int) -> bool:
    word = words[index]
    if not word.may_be_proper_noun or word.terms[0] in _EXCLUDED_FIRST_TERMS:
        return False
    text = word.stripped_text
    if not _has_name_spelling(text):
        return False
    if index and not words[index - 1].punctuation and words[index - 1].terms[0] in _EXCLUDED_PRECEDING_TERMS:
        return False
    return is_possible_given_name(text) or not is_common_word(text)


def _can_continue_name(word: Word, previous_word: Word, *, is_after_second_word: bool) -> bool:
    if not word.may_be_proper_noun or word.terms[0] in _EXCLUDED_LATER_TERMS:
        return False
    text = word.stripped_text
    if not _has_name_spelling(text):
        return False
    if word.text.istitle() and not word.text.isupper():
        return True
    if is_after_second_word and previous_word.terms[0] not in PARTICLES:
        previous_text = previous_word.stripped_text
        return not is_common_word(text) and (is_given_name(previous_text) or is_common_word(previous_text))
    return is_surname(text)


def _has_name_spelling(text: str) -> bool:
    """Return True for words such as "O'Neill" and "Hunter-Gault", and False for "don't", "J.T." and "long-time"."""
    parts = text.split("-")
    is_common_compound = len(parts) > 1 and all(is_common_word(part) and not is_given_name(part) for part in parts)
    return bool(_NAME_WORD.fullmatch(text)) and not is_common_compound
