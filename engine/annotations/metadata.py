"""The date, channel and catalogue fields of each video."""

from collections import defaultdict
from collections.abc import Mapping
from datetime import date

from engine.domain.edit import EditKind
from engine.domain.video import CHANNEL_FIELD, DATE_FIELD, Video, VideoMetadata
from engine.media.dates import parse_channel_from_path, parse_date_from_path, parse_unambiguous_date
from engine.storage.cache import DataSet, cached
from engine.storage.lookups import get_videos
from engine.storage.storage import Storage


@cached(DataSet.VIDEOS, EditKind.FIELD)
def get_video_metadata(storage: Storage) -> dict[int, VideoMetadata]:
    """Return the metadata of all videos by id, in path order."""
    fields_by_fingerprint: defaultdict[str, dict[str, str]] = defaultdict(dict)
    for edit in storage.edits.get_active(EditKind.FIELD):
        if edit.location:
            fields_by_fingerprint[edit.location.fingerprint][edit.subject] = edit.value
    videos = get_videos(storage).values()
    return {video.id: _resolve_metadata(video, fields_by_fingerprint[video.fingerprint]) for video in videos}


@cached(*get_video_metadata.dependencies)
def get_video_dates(storage: Storage) -> dict[int, date]:
    """Return the date of each video that has one, by id."""
    return {video_id: metadata.date for video_id, metadata in get_video_metadata(storage).items() if metadata.date}


def _resolve_metadata(video: Video, entered_fields: Mapping[str, str]) -> VideoMetadata:
    """Take each value from `entered_fields`, else from the file name, else from the container's tags."""
    fields = {name: value for name, value in entered_fields.items() if value}
    video_date = (
        parse_unambiguous_date(fields.pop(DATE_FIELD, ""))
        or parse_date_from_path(video.path)
        or parse_unambiguous_date(video.tags.get("date", ""))
    )
    channel = fields.pop(CHANNEL_FIELD, "") or parse_channel_from_path(video.path) or video.tags.get("channel", "")
    return VideoMetadata(video_date, channel, fields)
