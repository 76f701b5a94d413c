"""Extraction of one person's mentions from the transcripts, with the weight and type of each."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from enum import IntEnum
from functools import cache, cached_property, partial
from itertools import groupby

from engine.common.phonetics import PhoneticCode
from engine.common.text import compute_skeleton
from engine.domain.cue import TranscriptSource
from engine.domain.mention import Mention, MentionType
from engine.domain.name import Name
from engine.domain.video import Video
from engine.names.matching import generate_typo_variants, is_same_name, is_spelling_variant
from engine.names.mention_types import classify_mention
from engine.names.phonetic_matching import (
    WordMatch,
    compute_phonetic_confidence,
    find_full_name_matches,
    find_phonetic_matches,
)
from engine.names.wordlists import FUNCTION_WORDS, NAME_SUFFIXES, SPOUSE_TITLES
from engine.names.words import Word, extract_sentence, tokenize_lines
from engine.storage.storage import Storage

# The number of lines to load on each side of a match.
SPELLED_CONTEXT_LINE_COUNT = 2
PHONETIC_CONTEXT_LINE_COUNT = 16  # About one story.

MAX_PHONETIC_SPELLING_COUNT = 2  # Only a person's most reliable spellings are matched phonetically.
MAX_FULL_NAME_WORD_COUNT = 6

SURNAME_ONLY_WEIGHT = 0.5  # Applies in a video that does not contain the full name.
SPOUSE_TITLE_WEIGHT = 0.3  # "Mrs Clinton" may be this person or their spouse.
UNTIMED_TRANSCRIPT_WEIGHT = 0.1  # The times of an untimed transcript are estimates.
MIN_PHONETIC_MATCH_WEIGHT = 0.4  # Applies at a confidence of 0.


class _MatchLevel(IntEnum):
    """How well a sequence of terms matches a full name."""

    NONE = 0
    COMPATIBLE = 1
    EXACT = 2


type _NameMatcher = Callable[[tuple[str, ...], str], _MatchLevel]  # Takes terms and a name suffix.


@dataclass(frozen=True)
class MentionQuery:
    """The names of the person to search for, and other people's names that could be mistaken for them."""

    names: Sequence[Name]
    confusable_names: Sequence[Name]

    @cached_property
    def name_matcher(self) -> _NameMatcher:
        """The matcher for `names`. It is memoised because a name occurs in few distinct forms."""
        return cache(partial(_compute_match_level, self.names))

    @cached_property
    def confusable_name_matcher(self) -> _NameMatcher:
        """The memoised matcher for `confusable_names`."""
        return cache(partial(_compute_match_level, self.confusable_names))


@dataclass(frozen=True)
class CandidateLines:
    """The transcript lines that may contain a name. They are cheap to find and expensive to analyse."""

    surname_variants: set[str]
    spelled_line_ids: list[int]
    phonetic_line_ids: list[int]


def find_candidate_lines(storage: Storage, names: Sequence[Name]) -> CandidateLines:
    """Look up the lines that contain a variant of a surname in `names`, or that match `names` phonetically."""
    transcripts = storage.transcripts
    surnames = {name.surname for name in names}
    surname_variants = {
        term
        for surname in surnames
        for term in transcripts.find_similar_terms(surname, generate_typo_variants(surname))
        if is_spelling_variant(surname, term)
    } - (FUNCTION_WORDS - surnames)  # "The" is not a typo for the surname Thee.
    phonetic_codes = (PhoneticCode(name.words) for name in names[:MAX_PHONETIC_SPELLING_COUNT])
    return CandidateLines(
        surname_variants=surname_variants,
        spelled_line_ids=transcripts.find_line_ids([term] for term in surname_variants).tolist(),
        phonetic_line_ids=transcripts.find_phonetic_line_ids(phonetic_codes),
    )


def extract_mentions(storage: Storage, query: MentionQuery, candidates: CandidateLines) -> list[Mention]:
    """Return the mentions around `candidates`: full names, and surnames that do not refer to a namesake."""
    phonetic_line_ids = [
        line.id
        for line in storage.transcripts.get_by_ids(candidates.phonetic_line_ids)
        if find_full_name_matches(query.names[:MAX_PHONETIC_SPELLING_COUNT], tokenize_lines([line]))
    ]
    line_ids = _add_context_lines(candidates.spelled_line_ids, SPELLED_CONTEXT_LINE_COUNT)
    line_ids |= _add_context_lines(phonetic_line_ids, PHONETIC_CONTEXT_LINE_COUNT)
    mentions: list[Mention] = []
    for video_id, lines in groupby(storage.transcripts.get_by_ids(line_ids), key=lambda line: line.video_id):
        extractor = _MentionExtractor(storage.videos.get_by_id(video_id), tokenize_lines(list(lines)), query)
        mentions += extractor.extract_mentions(candidates.surname_variants)
    return mentions


def _add_context_lines(line_ids: Sequence[int], radius: int) -> set[int]:
    return {line_id + offset for line_id in line_ids for offset in range(-radius, radius + 1)}


def _compute_match_level(names: Sequence[Name], terms: tuple[str, ...], suffix: str) -> _MatchLevel:
    """Return how well `terms` and `suffix` match the closest of the full names in `names`."""
    spoken_name = Name("", terms, suffix)
    if any(name.key == spoken_name.key and name.given_name for name in names):
        return _MatchLevel.EXACT
    # Every term between the given name and the surname must be an initial or part of the name.
    middle_terms = {term for term in terms[1:-1] if len(term) > 1}
    if any(middle_terms.issubset(name.words) and name.given_name and is_same_name(spoken_name, name) for name in names):
        return _MatchLevel.COMPATIBLE
    return _MatchLevel.NONE


class _MentionExtractor:
    """Single-use extractor for the words around the candidate lines of one video."""

    def __init__(self, video: Video, words: Sequence[Word], query: MentionQuery) -> None:
        self._video = video
        self._words = words
        self._query = query
        self._full_name_matches: list[WordMatch] = []
        self._confusable_matches: list[WordMatch] = []  # Other people's full names.
        self._surname_matches: list[WordMatch] = []  # Surnames that are not part of a full name.

    def extract_mentions(self, surname_variants: set[str]) -> Iterator[Mention]:
        """Yield the mentions that have a non-zero weight, in transcript order."""
        self._collect_spelled_matches(surname_variants)
        if self._video.transcript_source is TranscriptSource.SPEECH:
            self._collect_phonetic_matches()
        weighted_matches = [(match, 1.0, match.confidence) for match in self._full_name_matches]
        weighted_matches += [(match, *self._resolve_surname(match)) for match in self._surname_matches]
        for match, weight, confidence in sorted(weighted_matches, key=lambda entry: entry[0].first_index):
            if weight:
                yield self._build_mention(match, weight, confidence)

    def _collect_spelled_matches(self, surname_variants: set[str]) -> None:
        for index, word in enumerate(self._words):
            if word.terms[-1] not in surname_variants:
                continue
            match = self._match_full_name(index, self._query.name_matcher)
            confusable_match = self._match_full_name(index, self._query.confusable_name_matcher)
            if match and (not confusable_match or match >= confusable_match):
                self._full_name_matches.append(WordMatch(match[1], index, confidence=1.0))
            elif confusable_match:
                self._confusable_matches.append(WordMatch(confusable_match[1], index, confidence=1.0))
            elif word.may_be_proper_noun and not self._is_confusable_given_name(index):
                self._surname_matches.append(WordMatch(index, index, confidence=1.0))

    def _match_full_name(self, last_index: int, matcher: _NameMatcher) -> tuple[_MatchLevel, int] | None:
        """Return the level and the first word index of the best match that ends at `last_index`, if any."""
        words = self._words
        next_term = words[last_index + 1].terms[0] if last_index + 1 < len(words) else ""
        suffix = next_term if next_term in NAME_SUFFIXES else ""
        matches = []
        for first_index in range(last_index, max(-1, last_index - MAX_FULL_NAME_WORD_COUNT), -1):
            if first_index < last_index and (words[first_index].punctuation or words[first_index].is_possessive):
                break
            terms = tuple(term for word in words[first_index : last_index + 1] for term in word.terms)
            if level := matcher(terms, suffix):
                matches.append((level, first_index))
        return max(matches, default=None)

    def _is_confusable_given_name(self, index: int) -> bool:
        """Return whether the word at `index` starts another name: "Paul Ryan" is not a mention of Rand Paul."""
        word = self._words[index]
        if word.punctuation or index + 1 == len(self._words):
            return False
        terms = (word.terms[-1], self._words[index + 1].terms[0])
        return any(name.words[:2] == terms for name in self._query.confusable_names)

    def _collect_phonetic_matches(self) -> None:
        names = self._query.names[:MAX_PHONETIC_SPELLING_COUNT]
        for match in find_full_name_matches(names, self._words):
            terms = [term for word in self._words[match.first_index : match.last_index + 1] for term in word.terms]
            is_other_person = any(
                compute_phonetic_confidence(name.words, terms) >= match.confidence
                for name in self._query.confusable_names
            )
            if not is_other_person and not match.overlaps_any(self._full_name_matches + self._confusable_matches):
                self._full_name_matches.append(match)
        self._surname_matches = [
            match for match in self._surname_matches if not match.overlaps_any(self._full_name_matches)
        ]
        # A surname is too short to distinguish from a random match, unless the full name also occurs.
        if self._full_name_matches:
            for match in find_phonetic_matches(names[0].words[-1:], self._words):
                if not match.overlaps_any(self._full_name_matches + self._confusable_matches + self._surname_matches):
                    self._surname_matches.append(match)

    def _resolve_surname(self, match: WordMatch) -> tuple[float, float]:
        """Return the weight and confidence of a surname. It refers to the previous full name, or else to the next."""
        referent = min(
            self._full_name_matches + self._confusable_matches,
            key=lambda other: (other.last_index > match.last_index, abs(other.last_index - match.last_index)),
            default=None,
        )
        if referent is None:
            weight = SURNAME_ONLY_WEIGHT if self._query.names[0].given_name else 1.0
            return weight / (1 + self._count_namesakes()), match.confidence
        confidence = 1.0 if match.confidence == 1 else referent.confidence * match.confidence
        if referent not in self._full_name_matches:
            return 0.0, confidence
        has_spouse_title = match.first_index > 0 and self._words[match.first_index - 1].terms[-1] in SPOUSE_TITLES
        return SPOUSE_TITLE_WEIGHT if has_spouse_title else 1.0, confidence

    def _count_namesakes(self) -> int:
        """Return the number of other people who share one of the person's surnames."""
        given_names = {
            compute_skeleton(other.given_name)
            for other in self._query.confusable_names
            if any(is_spelling_variant(other.surname, name.surname) for name in self._query.names)
        }
        return len(given_names)

    def _build_mention(self, match: WordMatch, weight: float, confidence: float) -> Mention:
        if self._video.transcript_source is TranscriptSource.UNTIMED:
            weight *= UNTIMED_TRANSCRIPT_WEIGHT
            mention_type = MentionType.REFERENCE
        else:
            mention_type = classify_mention(self._words, match.first_index, match.last_index)
        first_word = self._words[match.first_index]
        return Mention(
            video_id=self._video.id,
            time=max(0.0, first_word.time - self._video.caption_lag),
            weight=weight * (MIN_PHONETIC_MATCH_WEIGHT + (1 - MIN_PHONETIC_MATCH_WEIGHT) * confidence),
            type=mention_type,
            sentence=extract_sentence(self._words, match.last_index),
            line=first_word.line,
            is_approximate=confidence < 1,
        )
