"""An OpenTimelineIO timeline, written as the JSON that OpenTimelineIO 0.18 serialises."""

import json
from pathlib import Path

from engine.export.rows import ExportBatch, ExportRow
from engine.export.timeline import get_file_url, select_sequence_format

type JsonObject = dict[str, object]


def write_otio(path: Path, batch: ExportBatch) -> None:
    """Write a video track with a clip for each row of `batch`, and an audio track if any source has audio."""
    sequence_format = select_sequence_format(batch.rows)
    video_items, audio_items = [], []
    for row in batch:
        metadata = {
            "confidence": row.confidence,
            "evidence": row.evidence,
            "mark": row.mark,
            "note": row.note,
            "person": row.person,
            "words": row.words,
        }
        video_items.append(_build_clip(row) | {"metadata": {"sightings": metadata}, "markers": [_build_marker(row)]})
        audio_items.append(_build_clip(row) if row.video.has_audio else _build_gap(row))
    tracks = [_build_item("Track.1", "V1", children=video_items, kind="Video")]
    if any(row.video.has_audio for row in batch.rows):
        tracks.append(_build_item("Track.1", "A1", children=audio_items, kind="Audio"))
    timeline = _build_object(
        "Timeline.1",
        batch.title,
        global_start_time=_build_time(sequence_format.first_frame, float(sequence_format.rate)),
        tracks=_build_item("Stack.1", "tracks", children=tracks),
    )
    path.write_text(json.dumps(timeline, indent=1, ensure_ascii=False), "utf-8")


def _build_clip(row: ExportRow) -> JsonObject:
    media_reference = _build_object(
        "ExternalReference.1",
        "",
        available_range=_build_source_range(row, range(row.format.seconds_to_frame(row.video.duration))),
        available_image_bounds=None,
        target_url=get_file_url(row),
    )
    return _build_item(
        "Clip.2",
        row.file_name,
        _build_source_range(row, row.frames),
        media_references={"DEFAULT_MEDIA": media_reference},
        active_media_reference_key="DEFAULT_MEDIA",
    )


def _build_gap(row: ExportRow) -> JsonObject:
    return _build_item("Gap.1", "", _build_time_range(0, len(row.frames), float(row.format.rate)))


def _build_marker(row: ExportRow) -> JsonObject:
    marked_range = _build_source_range(row, row.hit_frames)
    return _build_object("Marker.2", row.label, color="GREEN", marked_range=marked_range, comment="")


def _build_item(schema: str, name: str, source_range: JsonObject | None = None, **fields: object) -> JsonObject:
    return _build_object(
        schema, name, source_range=source_range, effects=[], markers=[], enabled=True, color=None, **fields
    )


def _build_object(schema: str, name: str, **fields: object) -> JsonObject:
    return {"OTIO_SCHEMA": schema, "metadata": {}, "name": name, **fields}


def _build_source_range(row: ExportRow, frames: range) -> JsonObject:
    return _build_time_range(row.format.first_frame + frames.start, len(frames), float(row.format.rate))


def _build_time_range(start_frame: int, frame_count: int, rate: float) -> JsonObject:
    duration, start_time = _build_time(frame_count, rate), _build_time(start_frame, rate)
    return {"OTIO_SCHEMA": "TimeRange.1", "duration": duration, "start_time": start_time}


def _build_time(frame: int, rate: float) -> JsonObject:
    return {"OTIO_SCHEMA": "RationalTime.1", "rate": rate, "value": float(frame)}
