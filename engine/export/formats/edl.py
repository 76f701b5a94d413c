"""CMX 3600 edit decision list (EDL)."""

from collections.abc import Iterator
from pathlib import Path

from engine.domain.video_format import VideoFormat
from engine.export.rows import CORRECT_MARK, ExportBatch
from engine.export.timeline import TimelineEvent, generate_reel_name, generate_timeline_events, select_sequence_format

MAX_EDL_TITLE_LENGTH = 70
MIN_EVENT_NUMBER_DIGITS = 3


def write_edl(path: Path, batch: ExportBatch) -> None:
    """Write an event for each row of `batch`."""
    sequence_format = select_sequence_format(batch.rows)
    digit_count = max(MIN_EVENT_NUMBER_DIGITS, len(str(len(batch.rows))))
    current_mode = _format_frame_code_mode(sequence_format)
    lines = [f"TITLE: {batch.title[:MAX_EDL_TITLE_LENGTH]}", current_mode, ""]
    for event in generate_timeline_events(batch, sequence_format):
        event_mode = _format_frame_code_mode(event.row.format)
        if event_mode != current_mode:
            lines.append(event_mode)
            current_mode = event_mode
        lines += _generate_event_lines(event, sequence_format, digit_count)
    path.write_text("\n".join(lines), "utf-8", newline="\r\n")


def _format_frame_code_mode(video_format: VideoFormat) -> str:
    return "FCM: DROP FRAME" if video_format.is_drop_frame else "FCM: NON-DROP FRAME"


def _generate_event_lines(event: TimelineEvent, sequence_format: VideoFormat, digit_count: int) -> Iterator[str]:
    row = event.row
    reel = generate_reel_name(row.video)
    tracks = "AA/V" if row.video.has_audio else "V"
    record_in, record_out, marker_timecode = (
        sequence_format.frame_to_timecode(sequence_format.first_frame + frame)
        for frame in (event.record_frames.start, event.record_frames.stop, event.marker_frame)
    )
    timecodes = f"{row.timecode_in} {row.timecode_out} {record_in} {record_out}"
    yield f"{event.number:0{digit_count}}  {reel:<8} {tracks:<5} C        {timecodes}"
    # An EDL has a single rate. An M2 line gives the source's rate, and lets readers accept a range across midnight.
    if row.format.rate != sequence_format.rate or row.timecode_out < row.timecode_in:
        yield f"M2   {reel:<8}       {float(row.format.rate):05.1f}                {row.timecode_in.replace(';', ':')}"
    yield f"* FROM CLIP NAME: {row.file_name}"
    yield f"* SOURCE FILE: {row.path}"
    marker_color = "GREEN" if row.mark == CORRECT_MARK else "YELLOW"
    yield f"* LOC: {marker_timecode.replace(';', ':')} {marker_color}  {row.label}"
    if row.note:
        yield f"* COMMENT: {row.note}"
    yield ""
