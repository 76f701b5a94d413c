"""Attaching, detaching and correcting transcripts. These are edits in the journal, so they survive an index rebuild."""

import json
from pathlib import Path

from engine.common.errors import SightingsError
from engine.domain.cue import TranscriptSource, cues_to_json
from engine.domain.edit import Action, Edit, EditKind, MediaLocation
from engine.domain.video import TranscriptLine, Video
from engine.domain.video_format import format_clock_time
from engine.indexing.identification import update_identification
from engine.indexing.transcript_selection import position_cues, select_transcript
from engine.storage.journal import record_action
from engine.storage.storage import Storage
from engine.transcripts.cues import UnreadableTranscriptError
from engine.transcripts.reader import read_transcript

MAX_LINE_LENGTH = 2000  # In characters.


def attach_transcript(storage: Storage, video: Video, path: Path) -> Action:
    """Make the file at `path` the transcript of `video`. Its cues are copied, so the file may be moved afterwards."""
    try:
        cue_file = read_transcript(path)
    except UnreadableTranscriptError as error:
        raise SightingsError(f"{path.name} cannot be attached: {error}.") from error
    cues = position_cues(video, cue_file)
    warnings = [cue_file.warning] if cue_file.warning else []
    if cues and cues[len(cues) // 2].start > video.duration:
        warnings.append("most of it is past the video's end: is it the right one?")
    summary = f"Attach {path.name} to {video.path.name}"
    if warnings:
        summary += f" ({'; '.join(warnings)})"
    source = TranscriptSource.FILE if cue_file.is_timed else TranscriptSource.UNTIMED
    value = json.dumps({"source": source, "cues": cues_to_json(cues)})
    edit = Edit(EditKind.ATTACH, subject=path.name, value=value, location=MediaLocation(video.fingerprint))
    return _apply_edit(storage, video, summary, edit)


def detach_transcript(storage: Storage, video: Video) -> Action:
    """Stop using the transcript that is attached to `video`. This is recorded as an empty attachment."""
    attachments = storage.edits.get_active(EditKind.ATTACH, fingerprint=video.fingerprint)
    if not (attachments and attachments[-1].value):
        raise SightingsError(f"No transcript is attached to {video.path.name}.")
    edit = Edit(EditKind.ATTACH, subject="", value="", location=MediaLocation(video.fingerprint))
    return _apply_edit(storage, video, f"Detach the transcript of {video.path.name}", edit)


def correct_line(storage: Storage, line: TranscriptLine, text: str) -> Action:
    """Replace the text of `line` with `text`."""
    text = " ".join(text.split())
    if not text or len(text) > MAX_LINE_LENGTH:
        raise SightingsError(f"A line needs some words, and at most {MAX_LINE_LENGTH:,} characters.")
    video = storage.videos.get_by_id(line.video_id)
    location = MediaLocation(video.fingerprint, line.cue.start, end_time=line.cue.end)
    edit = Edit(EditKind.CORRECT_LINE, subject=line.cue.text, value=text, location=location)
    summary = f"Correct the line at {format_clock_time(line.cue.start)} in {video.path.name}"
    return _apply_edit(storage, video, summary, edit)


def refresh_transcript(storage: Storage, fingerprint: str) -> None:
    """Rebuild the transcript and the name assignments of the video with `fingerprint`, if it is in the index."""
    if video := storage.videos.find_by_fingerprint(fingerprint):
        with storage.write_transaction():
            select_transcript(storage, video)
        update_identification(storage)


def _apply_edit(storage: Storage, video: Video, summary: str, edit: Edit) -> Action:
    action = record_action(storage, summary, [edit])
    refresh_transcript(storage, video.fingerprint)
    return action
