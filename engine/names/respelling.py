"""Correction of misrecognised names in speech transcripts, using the written spellings in the library."""

import re
from collections.abc import Sequence

from engine.domain.cue import Cue
from engine.domain.name import Name
from engine.domain.video import TranscriptLine, Video
from engine.names.discovery import discover_names
from engine.names.parsing import parse_name
from engine.names.phonetic_matching import find_phonetic_matches, match_names_phonetically
from engine.names.spelling_index import find_phonetic_spellings, get_written_spellings
from engine.names.words import tokenize_lines
from engine.storage.storage import Storage

MIN_CONFIDENCE = 1.0
MIN_CAPTIONED_CONFIDENCE = 0.4  # A name that is captioned in a video is very likely to be spoken in it too.

_POSSESSIVE_AND_PUNCTUATION = re.compile(r"(?:['’]s)?\W*$")

type _TimedWord = tuple[float, str]


def respell_names(storage: Storage, video: Video, cues: Sequence[Cue]) -> list[Cue]:
    """Return the recognised `cues` of `video`, with each misrecognised name replaced by its written spelling."""
    lines = [TranscriptLine(index, video.id, cue) for index, cue in enumerate(cues)]
    columns = get_written_spellings(storage)
    recognized_names = [name for text in discover_names(lines) if (name := parse_name(text))]
    similar_texts = {
        spelling.text for name in recognized_names for spelling in find_phonetic_spellings(storage, name, columns)
    }
    written_names = [name for text in sorted(similar_texts) if (name := parse_name(text))]
    min_confidences = {
        name: MIN_CONFIDENCE for name in match_names_phonetically(recognized_names, written_names) if name
    }
    for text in storage.names.get_captioned_names(video.id):
        if name := parse_name(text):
            min_confidences[name] = MIN_CAPTIONED_CONFIDENCE
    written_keys = set(columns.keys)
    return [_respell_line(line, min_confidences, written_keys) for line in lines]


def _respell_line(line: TranscriptLine, min_confidences: dict[Name, float], written_keys: set[str]) -> Cue:
    """Replace the unambiguous matches of the names in `min_confidences`, except those that are in `written_keys`."""
    words = tokenize_lines([line])
    matches = [
        (match, name)
        for name, min_confidence in min_confidences.items()
        for match in find_phonetic_matches(name.words, words)
        if match.confidence >= min_confidence
    ]
    timed_words = line.cue.get_timed_words()
    # The tokenizer omits punctuation-only words, so its indexes differ from the cue's.
    cue_indexes = [index for index, (_, text) in enumerate(timed_words) if any(map(str.isalnum, text))]
    if not matches or len(cue_indexes) != len(words):
        return line.cue
    # Replace from right to left, so that the remaining indexes stay valid.
    for match, name in sorted(matches, key=lambda pair: -pair[0].first_index):
        if match.overlaps_any(other for other, _ in matches if other is not match):
            continue
        matched_words = words[match.first_index : match.last_index + 1]
        spoken_name = parse_name(" ".join(word.stripped_text for word in matched_words))
        if spoken_name is None or spoken_name.key in written_keys or set(spoken_name.words) < set(name.words):
            continue
        span = slice(cue_indexes[match.first_index], cue_indexes[match.last_index] + 1)
        timed_words[span] = _build_replacement(timed_words[span], name)
    word_starts, texts = zip(*timed_words, strict=True)
    return Cue(start=line.cue.start, end=line.cue.end, text=" ".join(texts), word_starts=word_starts)


def _build_replacement(timed_words: Sequence[_TimedWord], name: Name) -> list[_TimedWord]:
    """Return the words of `name`, spaced evenly over the times of `timed_words` and with the same ending."""
    first_time, _ = timed_words[0]
    last_time, last_text = timed_words[-1]
    ending = _POSSESSIVE_AND_PUNCTUATION.search(last_text)
    texts = (name.text + (ending[0] if ending else "")).split()
    interval = (last_time - first_time) / max(1, len(texts) - 1)
    return [(first_time + index * interval, text) for index, text in enumerate(texts)]
