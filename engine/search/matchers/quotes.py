"""Finding the occurrences of a phrase in the transcripts, with their times and context."""

from collections.abc import Iterator, Mapping, Sequence

from engine.common.text import extract_terms, extract_word_terms
from engine.domain.arrays import IdArray
from engine.domain.results import Quote
from engine.domain.video import TranscriptLine
from engine.storage.storage import Storage
from engine.storage.transcripts import LOOKAHEAD_TERM_COUNT

PRECEDING_LINE_COUNT = 1
FOLLOWING_LINE_COUNT = 3  # In addition to one line for each further term of the phrase.
CONTEXT_WORD_COUNT = 8


def find_candidate_line_ids(storage: Storage, phrase: Sequence[str], *, is_prefix: bool) -> IdArray:
    """Return every line in which `phrase` may start. If `is_prefix` is True, its last term is a word prefix."""
    indexed_terms = phrase[:LOOKAHEAD_TERM_COUNT]
    return storage.transcripts.find_line_ids([indexed_terms], is_prefix=is_prefix and len(phrase) == len(indexed_terms))


def find_quotes(storage: Storage, phrase: Sequence[str], line_ids: Sequence[int], *, is_prefix: bool) -> list[Quote]:
    """Return the occurrences of `phrase` that start in the lines with `line_ids`, in the order of those lines."""
    lines_by_id = {line.id: line for line in storage.transcripts.get_by_ids(line_ids)}
    # Most candidates match only by their lookahead terms, which belong to the following lines.
    is_first_term_prefix = is_prefix and len(phrase) == 1
    start_lines = [
        line
        for line in (lines_by_id[line_id] for line_id in line_ids)
        if any(_find_phrase_ranges(extract_terms(line.cue.text), phrase[:1], is_prefix=is_first_term_prefix))
    ]
    offsets = range(-PRECEDING_LINE_COUNT, FOLLOWING_LINE_COUNT + len(phrase))
    context_line_ids = {line.id + offset for line in start_lines for offset in offsets}
    lines_by_id |= {line.id: line for line in storage.transcripts.get_by_ids(context_line_ids - lines_by_id.keys())}
    return [quote for line in start_lines for quote in _extract_quotes(line, lines_by_id, phrase, is_prefix=is_prefix)]


def _find_phrase_ranges(terms: Sequence[str], phrase: Sequence[str], *, is_prefix: bool) -> Iterator[range]:
    """Yield the index range of each occurrence of `phrase` in `terms`."""
    *leading_terms, last_term = phrase
    for index, term in enumerate(terms):
        if term.startswith(last_term) if is_prefix else term == last_term:
            start = index - len(leading_terms)
            if terms[max(0, start) : index] == leading_terms:
                yield range(start, index + 1)


def _extract_quotes(
    line: TranscriptLine, lines_by_id: Mapping[int, TranscriptLine], phrase: Sequence[str], *, is_prefix: bool
) -> Iterator[Quote]:
    """Yield the occurrences of `phrase` that start in `line`. They may continue into the following lines."""
    preceding_words, _ = _collect_words(line, lines_by_id, range(-PRECEDING_LINE_COUNT, 0))
    words, word_lines = _collect_words(line, lines_by_id, range(FOLLOWING_LINE_COUNT + len(phrase)))
    indexed_terms = [(term, index) for index, word in enumerate(words) for term in extract_word_terms(word)]
    for term_range in _find_phrase_ranges([term for term, _ in indexed_terms], phrase, is_prefix=is_prefix):
        _, first_index = indexed_terms[term_range[0]]
        _, last_index = indexed_terms[term_range[-1]]
        if word_lines[first_index] is line:
            yield Quote(
                line=line,
                start=line.cue.get_timed_words()[first_index][0],
                end=word_lines[last_index].cue.end,
                before=" ".join((preceding_words + words[:first_index])[-CONTEXT_WORD_COUNT:]),
                words=" ".join(words[first_index : last_index + 1]),
                after=" ".join(words[last_index + 1 : last_index + 1 + CONTEXT_WORD_COUNT]),
            )


def _collect_words(
    line: TranscriptLine, lines_by_id: Mapping[int, TranscriptLine], offsets: range
) -> tuple[list[str], list[TranscriptLine]]:
    """Return the words of the lines at `offsets` from `line` in the same video, and the line of each word."""
    words: list[str] = []
    word_lines: list[TranscriptLine] = []
    for offset in offsets:
        context_line = lines_by_id.get(line.id + offset)
        if context_line and context_line.video_id == line.video_id:
            line_words = context_line.cue.text.split()
            words += line_words
            word_lines += [context_line] * len(line_words)
    return words, word_lines
