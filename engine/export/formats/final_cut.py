"""Final Cut Pro 7 XML, which Premiere Pro and DaVinci Resolve also import."""

from pathlib import Path
from xml.etree.ElementTree import Element

from engine.domain.video_format import VideoFormat
from engine.export.rows import ExportBatch, ExportRow
from engine.export.timeline import TimelineEvent, generate_timeline_events, get_file_url, select_sequence_format
from engine.export.xml_builder import append_element, append_text_elements, write_xml


def write_final_cut(path: Path, batch: ExportBatch) -> None:
    """Write a sequence with a video clip for each row of `batch`, linked to an audio clip if its source has audio."""
    sequence_format = select_sequence_format(batch.rows)
    root = Element("xmeml", version="4")
    sequence = append_element(root, "sequence", id="sequence")
    append_element(sequence, "name", batch.title)
    duration = append_element(sequence, "duration")
    _append_rate_and_timecode(sequence, sequence_format)
    video_track, audio_track = _append_tracks(sequence, sequence_format)
    defined_video_ids: set[int] = set()
    for event in generate_timeline_events(batch, sequence_format):
        video_item = _append_clip_item(video_track, event, "video", defined_video_ids)
        _append_marker(video_item, event.row)
        if event.row.video.has_audio:
            audio_item = _append_clip_item(audio_track, event, "audio", defined_video_ids)
            append_text_elements(append_element(audio_item, "sourcetrack"), mediatype="audio", trackindex=1)
            _link_clip_items(video_item, audio_item)
        duration.text = str(event.record_frames.stop)
    write_xml(path, root, "<!DOCTYPE xmeml>\n")


def _append_tracks(sequence: Element, sequence_format: VideoFormat) -> tuple[Element, Element]:
    """Append and return an empty video track and an empty audio track."""
    media = append_element(sequence, "media")
    video = append_element(media, "video")
    audio = append_element(media, "audio")
    _append_sample_characteristics(append_element(video, "format"), sequence_format)
    return append_element(video, "track"), append_element(audio, "track")


def _append_clip_item(track: Element, event: TimelineEvent, media_type: str, defined_video_ids: set[int]) -> Element:
    """Append and return a clip item. The first item for a video defines its file, and later ones reference it."""
    row = event.row
    item = append_element(track, "clipitem", id=f"{media_type}-{event.number}")
    append_element(item, "name", row.file_name)
    _append_rate(item, row.format)
    # "start" and "end" are sequence frames. "in" and "out" are source frames, counted from the file's first.
    append_text_elements(item, start=event.record_frames.start, end=event.record_frames.stop)
    append_element(item, "in", row.frames.start)
    append_element(item, "out", row.frames.stop)
    file = append_element(item, "file", id=f"file-{row.video.id}")
    if row.video.id not in defined_video_ids:
        defined_video_ids.add(row.video.id)
        _append_file_definition(file, row)
    return item


def _append_marker(item: Element, row: ExportRow) -> None:
    marker = append_element(item, "marker")
    append_text_elements(marker, name=row.label, comment=row.note or row.evidence)
    append_element(marker, "in", row.hit_frames.start)
    append_element(marker, "out", -1)


def _link_clip_items(*items: Element) -> None:
    for item in items:
        for linked_item in items:
            append_element(append_element(item, "link"), "linkclipref", linked_item.get("id"))


def _append_file_definition(file: Element, row: ExportRow) -> None:
    frame_count = row.format.seconds_to_frame(row.video.duration)
    append_text_elements(file, name=row.file_name, pathurl=get_file_url(row), duration=frame_count)
    _append_rate_and_timecode(file, row.format)
    media = append_element(file, "media")
    _append_sample_characteristics(append_element(media, "video"), row.format)
    if row.video.has_audio:
        append_element(media, "audio")


def _append_rate(parent: Element, video_format: VideoFormat) -> None:
    ntsc_flag = "TRUE" if video_format.rate.denominator == 1001 else "FALSE"
    append_text_elements(append_element(parent, "rate"), timebase=video_format.timebase, ntsc=ntsc_flag)


def _append_rate_and_timecode(parent: Element, video_format: VideoFormat) -> None:
    _append_rate(parent, video_format)
    timecode = append_element(parent, "timecode")
    _append_rate(timecode, video_format)
    append_text_elements(
        timecode,
        string=video_format.seconds_to_timecode(0),
        frame=video_format.first_frame,
        displayformat="DF" if video_format.is_drop_frame else "NDF",
    )


def _append_sample_characteristics(parent: Element, video_format: VideoFormat) -> None:
    characteristics = append_element(parent, "samplecharacteristics")
    _append_rate(characteristics, video_format)
    append_text_elements(
        characteristics, width=video_format.width, height=video_format.height, pixelaspectratio="square"
    )
