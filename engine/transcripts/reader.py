"""Reading of a transcript file in any supported format, which is detected from its content and its suffix."""

from dataclasses import replace
from pathlib import Path

from engine.common.files import decode_text
from engine.transcripts.cues import CueFile, UnreadableTranscriptError
from engine.transcripts.formats.asr import read_asr_json, read_ctm
from engine.transcripts.formats.broadcast import is_stl, read_scc, read_stl, read_ttml
from engine.transcripts.formats.plain import read_plain_text
from engine.transcripts.formats.subtitles import CUE_TIMING_PATTERN, read_sami, read_srt, read_ssa, read_vtt
from engine.transcripts.normalization import normalize_cues

MAX_TRANSCRIPT_MEGABYTES = 64  # 24 hours of JSON with word times is about 30 MB.
HEADER_LENGTH = 2000  # The number of leading characters that are searched for a format's signature.


def read_transcript(path: Path) -> CueFile:
    """Return the normalized cues of the file at `path`. Raise `UnreadableTranscriptError` on any failure."""
    try:
        data = _read_bytes(path)
        cue_file = read_stl(data) if is_stl(data) else _parse_text(decode_text(data), path)
        cues = normalize_cues(cue_file.cues)
    except UnreadableTranscriptError:
        raise
    except OSError as error:
        raise UnreadableTranscriptError(str(error.strerror).lower()) from error
    except Exception as error:  # The parsers raise many unrelated exception types for a malformed file.
        raise UnreadableTranscriptError(f"it is damaged ({error})") from error
    if not cues:
        raise UnreadableTranscriptError("it holds no timed words")
    return replace(cue_file, cues=cues)


def _read_bytes(path: Path) -> bytes:
    if path.stat().st_size > MAX_TRANSCRIPT_MEGABYTES << 20:
        raise UnreadableTranscriptError(f"it is larger than the limit of {MAX_TRANSCRIPT_MEGABYTES} MB")
    data = path.read_bytes()
    if not data:
        raise UnreadableTranscriptError("the file is empty")
    return data


def _parse_text(text: str, path: Path) -> CueFile:
    header = text[:HEADER_LENGTH].lstrip().lower()
    suffix = path.suffix.lower()
    if header.startswith("webvtt"):
        return read_vtt(text)
    if "scenarist_scc" in header:
        return read_scc(text)
    if "<sami" in header:
        return read_sami(text)
    if "[script info]" in header or suffix in (".ssa", ".ass"):
        return read_ssa(text)
    if suffix == ".json":
        return read_asr_json(text)
    if suffix in (".xml", ".ttml", ".dfxp"):
        return read_ttml(text)
    if suffix == ".ctm":
        return read_ctm(text, path.stem)
    if suffix == ".txt" and not CUE_TIMING_PATTERN.search(text):
        return read_plain_text(text)
    return read_srt(text)
