"""MP4 reels and clips. A clip is a reel of one row."""

from dataclasses import replace
from pathlib import Path

from engine.export.rows import ExportBatch
from engine.export.timeline import generate_timeline_events, select_sequence_format
from engine.media.encoder import SourceSegment, encode_video


def write_mp4(path: Path, batch: ExportBatch) -> None:
    """Encode the rows of `batch` consecutively. A single row keeps its source timecode."""
    output_format = select_sequence_format(batch.rows)
    if len(batch.rows) == 1:
        output_format = replace(output_format, timecode=batch.rows[0].timecode_in)
    batch_without_progress = replace(batch, on_progress=lambda _: None)  # The encoder reports the progress.
    segments = [
        SourceSegment(
            path=event.row.video.path,
            first_frame_delay=event.row.video.first_frame_delay,
            timestamp_origins=event.row.video.timestamp_origins,
            start=event.row.start,
            frame_count=len(event.record_frames),
        )
        for event in generate_timeline_events(batch_without_progress, output_format)
    ]
    encode_video(path, segments, output_format, batch.on_progress)
