"""Parsers for speech recognition output: Whisper JSON, AAPB JSON and NIST CTM."""

import json
import re
from collections import defaultdict
from typing import Any

from engine.domain.cue import Cue
from engine.transcripts.cues import CueFile, NotATranscriptError, TimedWord, UnreadableTranscriptError, group_words

# CTM has no punctuation, so only short cues are readable.
MAX_CTM_CUE_WORD_COUNT = 5
MIN_CTM_PAUSE_SECONDS = 0.3
_NON_WORD_PATTERN = re.compile(r"<.*>|\[.*]|@|%\w+")


def read_asr_json(text: str) -> CueFile:
    """Parse the JSON of Whisper, whisper.cpp or the AAPB. Raise `NotATranscriptError` for any other schema."""
    match json.loads(text):
        case {"segments": list(segments)} | ([{"start": _, "text": _}, *_] as segments):
            return CueFile([_parse_whisper_segment(segment) for segment in segments])
        case {"transcription": list(segments)}:
            return CueFile([_parse_whisper_cpp_segment(segment) for segment in segments])
        case {"parts": list(parts)}:
            return CueFile([_parse_aapb_part(part) for part in parts])
    raise NotATranscriptError("it is JSON, but neither Whisper's nor the AAPB's")


def _parse_whisper_segment(segment: dict[str, Any]) -> Cue:
    word_starts = tuple(float(word["start"]) for word in segment.get("words") or () if "start" in word)
    return Cue(float(segment["start"]), float(segment["end"]), segment["text"] or "", word_starts)


def _parse_whisper_cpp_segment(segment: dict[str, Any]) -> Cue:
    offsets_ms = segment["offsets"]
    return Cue(offsets_ms["from"] / 1000, offsets_ms["to"] / 1000, segment["text"])


def _parse_aapb_part(part: dict[str, Any]) -> Cue:
    return Cue(float(part["start_time"]), float(part["end_time"]), part["text"] or "")


def read_ctm(text: str, preferred_recording: str) -> CueFile:
    """Parse the recording named `preferred_recording`, or else the first one. Each channel gets separate cues."""
    words_by_channel = _parse_ctm_words(text)
    recordings = list(dict.fromkeys(recording for recording, _ in words_by_channel))
    selected_recording = max(
        recordings, key=lambda recording: recording.casefold() == preferred_recording.casefold(), default=""
    )
    cues = [
        cue
        for (recording, _), words in words_by_channel.items()
        if recording == selected_recording
        for cue in group_words(words, MAX_CTM_CUE_WORD_COUNT, MIN_CTM_PAUSE_SECONDS)
    ]
    warning = ""
    if len(recordings) > 1:
        warning = f"it holds {len(recordings)} recordings, and only “{selected_recording}” was read"
    return CueFile(cues, warning=warning)


def _parse_ctm_words(text: str) -> dict[tuple[str, str], list[TimedWord]]:
    """Return the words of each (recording, channel). Only the first alternative in an <ALT_BEGIN> block is used."""
    words_by_channel: defaultdict[tuple[str, str], list[TimedWord]] = defaultdict(list)
    is_secondary_alternative = False
    for line_number, line in enumerate(text.splitlines(), 1):
        if not line.strip() or line.lstrip().startswith(";;"):
            continue
        try:
            recording, channel, start_text, duration_text, word, *_ = line.split()
            if word.upper().startswith("<ALT"):
                is_secondary_alternative = word.upper() == "<ALT>"
            elif not is_secondary_alternative and not _NON_WORD_PATTERN.fullmatch(word):
                start, duration = (float(value.replace(",", ".")) for value in (start_text, duration_text))
                words_by_channel[recording, channel].append((start, start + duration, word))
        except ValueError as error:
            message = f"line {line_number} is not: recording, channel, start, duration, word"
            raise UnreadableTranscriptError(message) from error
    return words_by_channel
