"""Export of a video's transcript as SRT, WebVTT or plain text.

The writers of pysubs2 are not used, because they interpret braces and backslashes in the text as style tags.
"""

import html
from collections.abc import Callable, Sequence
from pathlib import Path

from pysubs2.formats.subrip import SubripFormat
from pysubs2.formats.webvtt import WebVTTFormat

from engine.common.errors import SightingsError
from engine.domain.cue import Cue
from engine.domain.video import Video
from engine.export.destination import resolve_format_name, stage_output_file
from engine.storage.storage import Storage


def format_vtt(cues: Sequence[Cue]) -> str:
    """Return `cues` as a WebVTT document."""
    blocks = (
        f"{_format_time_range(cue, WebVTTFormat.ms_to_timestamp)}\n{html.escape(cue.text, quote=False)}\n\n"
        for cue in cues
    )
    return "WEBVTT\n\n" + "".join(blocks)


def _format_srt(cues: Sequence[Cue]) -> str:
    blocks = []
    for number, cue in enumerate(cues, 1):
        # SRT has no standard escape, but players that interpret its tags also decode these entities.
        text = cue.text.replace("<", "&lt;").replace("-->", "--&gt;")
        blocks.append(f"{number}\n{_format_time_range(cue, SubripFormat.ms_to_timestamp)}\n{text}\n\n")
    return "".join(blocks)


def _format_plain_text(cues: Sequence[Cue]) -> str:
    return "".join(f"{cue.text}\n" for cue in cues)


def _format_time_range(cue: Cue, format_milliseconds: Callable[[int], str]) -> str:
    return f"{format_milliseconds(round(1000 * cue.start))} --> {format_milliseconds(round(1000 * cue.end))}"


TRANSCRIPT_FORMATTERS = {"srt": _format_srt, "vtt": format_vtt, "txt": _format_plain_text}


def export_transcript(storage: Storage, video: Video, path: Path, *, overwrite: bool) -> str:
    """Write the transcript of `video` in the format that the suffix of `path` names. Return a message for the user."""
    format_cues = TRANSCRIPT_FORMATTERS[resolve_format_name(path, None, TRANSCRIPT_FORMATTERS)]
    cues = [line.cue for line in storage.transcripts.get_by_video(video.id)]
    if not cues:
        raise SightingsError(f"{video.path.name} has no transcript.")
    with stage_output_file(storage, path, overwrite=overwrite) as temporary_path:
        temporary_path.write_text(format_cues(cues), encoding="utf-8")
    return f"Wrote the transcript of {video.path.name} to {path}."
