"""Parsers for SRT, WebVTT, SSA/ASS and SAMI, which correct the input and pass it to pysubs2."""

import html
import re
import warnings

import pysubs2

from engine.domain.cue import Cue
from engine.transcripts.cues import CueFile

warnings.filterwarnings("ignore", module="pysubs2")  # Its warnings concern layers and margins, which are unused.

_TIMESTAMP = r"(?:(\d{1,2}):)?(\d{1,2}):(\d{1,2})(?:[.,:](\d{1,3})\d*)?"
CUE_TIMING_PATTERN = re.compile(rf"^[ \t]*{_TIMESTAMP}[ \t]*[-–—]{{1,2}} ?>[ \t]*{_TIMESTAMP}.*$", re.MULTILINE)
# Matches a cue's last line and the next cue's number. pysubs2 removes the number only after a blank line.
_CUE_NUMBER_PATTERN = re.compile(r"^(?!.* --> )(?=.*\S)(.++)\n\s*+(\d++)\s*+(?=^\d+:\d+:\d+,\d+ --> |\Z)", re.MULTILINE)
_WORD_TIMESTAMP_PATTERN = re.compile(r"<[\d:.]+>")
_VOICE_TAG_PATTERN = re.compile(r"<v(?:\.\S+)? ([^>]{1,80})>")
_STYLE_LINE_PATTERN = re.compile(r"^Style:.*$", re.MULTILINE)


def read_srt(text: str) -> CueFile:
    """Parse SRT, tolerating nonstandard timing lines and irregular blank lines."""
    text = CUE_TIMING_PATTERN.sub(_normalize_timing_line, text)
    return _parse_subtitles(_CUE_NUMBER_PATTERN.sub(r"\1\n\n\2\n", text), "srt")


def read_vtt(text: str) -> CueFile:
    """Parse WebVTT by converting it to SRT. A voice tag becomes a prefix with the speaker's name."""
    if "\n\n\n\n" in text:  # The file was saved with a blank line after every line.
        text = text.replace("\n\n", "\n")
    blocks = re.split(r"\n[ \t]*\n", text.replace("\n \n", "\n"))
    # Notes, styles and cue identifiers are removed, because pysubs2 would append them to the previous cue.
    cue_blocks = [block[timing.start() :] for block in blocks if (timing := CUE_TIMING_PATTERN.search(block))]
    text = _WORD_TIMESTAMP_PATTERN.sub("", "\n\n".join(cue_blocks))
    return read_srt(_VOICE_TAG_PATTERN.sub(r"\1: ", text))


def read_ssa(text: str) -> CueFile:
    """Parse SSA or ASS. Styles are removed, because pysubs2 rejects those with a nonstandard column order."""
    return _parse_subtitles(_STYLE_LINE_PATTERN.sub("", text), "ass")


def read_sami(text: str) -> CueFile:
    """Parse Microsoft's SAMI caption format."""
    return _parse_subtitles(text, "sami")


def _normalize_timing_line(timing: re.Match[str]) -> str:
    """Return `timing` with all four fields in each timestamp, and with three-digit fractions.

    pysubs2 skips a timestamp without hours or a fraction, and misreads two-digit fractions in WebVTT.
    """
    fields = timing.groups(default="0")
    return " --> ".join("{}:{}:{},{:0<3}".format(*timestamp) for timestamp in (fields[:4], fields[4:]))


def _parse_subtitles(text: str, format_name: str) -> CueFile:
    events = pysubs2.SSAFile.from_string(text, format_name).get_text_events()
    return CueFile([Cue(event.start / 1000, event.end / 1000, html.unescape(event.plaintext)) for event in events])
