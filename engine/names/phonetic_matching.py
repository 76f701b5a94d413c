"""Phonetic matching of names in recognised speech, where a name may be misspelt or split into other words."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from rapidfuzz import fuzz, process

from engine.common.phonetics import PhoneticCode
from engine.domain.name import Name
from engine.names.wordlists import FUNCTION_WORDS
from engine.names.words import Word

# The baseline is the similarity that unrelated words reach. Among 30,000 words of real captions, the best random match
# to a name of ten phonemes has a similarity of about 0.78, and that decreases with the name's length.
BASELINE_INTERCEPT = 0.89
BASELINE_DECREASE_PER_PHONEME = 0.012
MIN_BASELINE = 0.71
FULL_CONFIDENCE_MARGIN = 0.1  # A similarity this far above the baseline has a confidence of 1.

MAX_SHARED_WORD_BONUS = 0.15  # The most that an identical first or last word adds to the other words' similarity.
MAX_EXTRA_WORD_COUNT = 3  # The recogniser may split a name into this many additional words.
MIN_CANDIDATE_SIMILARITY = 72  # Per cent.
MAX_CANDIDATE_COUNT = 20


@dataclass(frozen=True)
class WordMatch:
    """A span of transcript words that matches a name. Both indexes are inclusive."""

    first_index: int
    last_index: int
    confidence: float

    def overlaps_any(self, others: Iterable[WordMatch]) -> bool:
        """Return whether this span shares a word with one of `others`."""
        return any(self.first_index <= other.last_index and other.first_index <= self.last_index for other in others)


def compute_phonetic_confidence(name_terms: Sequence[str], recognized_terms: Sequence[str]) -> float:
    """Return the confidence that `recognized_terms` are the name, from 0 (no better than a random match) to 1."""
    name_code = PhoneticCode(name_terms)
    similarity = name_code.compute_similarity(PhoneticCode(recognized_terms))
    baseline = max(MIN_BASELINE, BASELINE_INTERCEPT - BASELINE_DECREASE_PER_PHONEME * len(name_code.narrow))
    # Elizabeth Warren is similar to Elizabeth Regan only because of the shared word.
    for shared_index, remainder in ((0, slice(1, None)), (-1, slice(-1))):
        if (
            similarity > baseline
            and min(len(name_terms), len(recognized_terms)) > 1
            and name_terms[shared_index] == recognized_terms[shared_index]
        ):
            remainder_code = PhoneticCode(name_terms[remainder])
            remainder_similarity = remainder_code.compute_similarity(PhoneticCode(recognized_terms[remainder]))
            similarity = min(similarity, remainder_similarity + MAX_SHARED_WORD_BONUS)
    return min(1.0, max(0.0, (similarity - baseline) / min(FULL_CONFIDENCE_MARGIN, 0.99 - baseline)))


def find_phonetic_matches(name_terms: Sequence[str], words: Sequence[Word]) -> list[WordMatch]:
    """Return the non-overlapping spans of `words` that match `name_terms` phonetically, in transcript order."""
    name_code = PhoneticCode(name_terms)
    spans = _generate_candidate_spans(words, len(name_terms) + MAX_EXTRA_WORD_COUNT, len(name_code.narrow))
    similarities = {
        WordMatch(first_index, last_index, confidence): name_code.compute_similarity(PhoneticCode(terms))
        for first_index, last_index, terms in spans
        if (confidence := compute_phonetic_confidence(name_terms, terms))
    }
    ranked_matches = sorted(
        similarities, key=lambda match: (-match.confidence, -similarities[match], match.last_index - match.first_index)
    )
    selected_matches: list[WordMatch] = []
    for match in ranked_matches:
        if not match.overlaps_any(selected_matches):
            selected_matches.append(match)
    return sorted(selected_matches, key=lambda match: match.first_index)


def find_full_name_matches(names: Sequence[Name], words: Sequence[Word]) -> list[WordMatch]:
    """Return the phonetic matches in `words` of each of the `names` that has a given name. They may overlap."""
    return [match for name in names if name.given_name for match in find_phonetic_matches(name.words, words)]


def find_phonetic_candidates(name: Name, phonetic_codes: Sequence[str]) -> list[int]:
    """Return the indexes of the `phonetic_codes` that are similar enough to that of `name` to compare in full."""
    matches = process.extract(
        name.phonetic_code,
        phonetic_codes,
        scorer=fuzz.ratio,
        score_cutoff=MIN_CANDIDATE_SIMILARITY,
        limit=MAX_CANDIDATE_COUNT,
    )
    return [index for *_, index in matches]


def match_names_phonetically(recognized_names: Sequence[Name], known_names: Sequence[Name]) -> list[Name | None]:
    """Return, for each of `recognized_names`, the only known name that matches with a confidence of 1, or None."""
    phonetic_codes = [name.phonetic_code for name in known_names]
    unique_matches = []
    for name in recognized_names:
        candidates = (known_names[index] for index in find_phonetic_candidates(name, phonetic_codes))
        matches_by_key = {
            candidate.key: candidate
            for candidate in candidates
            if compute_phonetic_confidence(candidate.words, name.words) == 1
        }
        unique_matches.append(next(iter(matches_by_key.values())) if len(matches_by_key) == 1 else None)
    return unique_matches


def _generate_candidate_spans(
    words: Sequence[Word], max_word_count: int, phoneme_count: int
) -> Iterator[tuple[int, int, list[str]]]:
    """Yield the first index, last index and terms of each span whose length is plausible for `phoneme_count`.

    A span must contain a capitalised word, because the recogniser capitalises whatever it takes for a name.
    """
    is_capitalized = [word.text[0].isupper() and word.terms[0] not in FUNCTION_WORDS for word in words]
    for first_index in range(len(words)):
        if not any(is_capitalized[first_index : first_index + max_word_count]):
            continue
        terms: list[str] = []
        for last_index in range(first_index, min(len(words), first_index + max_word_count)):
            terms = [*terms, *words[last_index].terms]
            letter_count = sum(map(len, terms))
            if letter_count > 2 * phoneme_count + 2:
                break
            if letter_count >= 0.6 * phoneme_count and any(is_capitalized[first_index : last_index + 1]):
                yield first_index, last_index, terms
            if words[last_index].punctuation == ".":
                break
