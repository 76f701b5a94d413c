"""Videos, their files, and the indexing stages that each has completed."""

import json
import os
from collections.abc import Iterable, Sequence
from fractions import Fraction
from functools import cache
from pathlib import Path
from typing import Any

from engine.domain.cue import TranscriptSource
from engine.domain.video import Video
from engine.domain.video_format import VideoFormat
from engine.storage.store import Store

# Each full-text index, with the table whose ids are its row ids. Foreign keys do not cascade into these indexes.
FULL_TEXT_TABLES = {"line_terms": "lines", "line_phonetic_terms": "lines", "screen_terms": "screen_text"}

_SELECT_VIDEOS = """
    SELECT id, fingerprint, path, duration, width, height, rate, timecode, first_frame_delay, embedding_model,
           has_audio, transcript_source, caption_lag, warning, tags, lead_in, timestamp_origins
    FROM videos"""

_parse_rate = cache(Fraction)


def _encode_path(path: Path) -> str | bytes:
    """Return `path` with forward slashes, which every system accepts, and as bytes if it is not valid Unicode."""
    text = path.as_posix()
    return text if text == text.encode(errors="replace").decode() else os.fsencode(text)


@cache
def _decode_path(encoded_path: str | bytes) -> Path:
    return Path(os.fsdecode(encoded_path))


def _parse_video_row(row: Sequence[Any]) -> Video:
    video_id, fingerprint, path, duration, width, height, rate, timecode, first_frame_delay = row[:9]
    embedding_model, has_audio, transcript_source, caption_lag, warning, tags, lead_in, timestamp_origins = row[9:]
    return Video(
        id=video_id,
        fingerprint=fingerprint,
        path=_decode_path(path),
        duration=duration,
        format=VideoFormat(width, height, _parse_rate(rate), timecode),
        first_frame_delay=first_frame_delay,
        embedding_model=embedding_model,
        has_audio=bool(has_audio),
        transcript_source=TranscriptSource(transcript_source) if transcript_source else None,
        caption_lag=caption_lag,
        warning=warning,
        tags=json.loads(tags),
        lead_in=lead_in,
        timestamp_origins=tuple(json.loads(timestamp_origins)),
    )


class VideoStore(Store):
    """Queries on videos, files, stage versions and indexing failures."""

    def add(self, video: Video) -> int:
        """Store `video`, ignoring its `id`, and return the new id."""
        return self._insert_row(
            "videos",
            fingerprint=video.fingerprint,
            path=_encode_path(video.path),
            duration=video.duration,
            width=video.format.width,
            height=video.format.height,
            rate=str(video.format.rate),
            timecode=video.format.timecode,
            first_frame_delay=video.first_frame_delay,
            embedding_model=video.embedding_model,
            has_audio=video.has_audio,
            warning=video.warning,
            tags=json.dumps(video.tags),
            lead_in=video.lead_in,
            timestamp_origins=json.dumps(video.timestamp_origins),
        )

    def delete(self, video_id: int) -> None:
        """Delete a video and the rows derived from it. Its edits are in the journal, and remain."""
        for full_text_table, table in FULL_TEXT_TABLES.items():
            sql = f"DELETE FROM {full_text_table} WHERE rowid IN (SELECT id FROM {table} WHERE video = ?)"
            self._execute(sql, video_id)
        self._execute("DELETE FROM videos WHERE id = ?", video_id)

    def get_all(self) -> list[Video]:
        """Return all videos, sorted by path."""
        return [_parse_video_row(row) for row in self._fetch_rows(f"{_SELECT_VIDEOS} ORDER BY path")]

    def get_by_id(self, video_id: int) -> Video:
        """Return a video. Raise IndexError if it does not exist."""
        return _parse_video_row(self._fetch_rows(f"{_SELECT_VIDEOS} WHERE id = ?", video_id)[0])

    def find_by_fingerprint(self, fingerprint: str) -> Video | None:
        """Return the video with `fingerprint`, if it is indexed."""
        rows = self._fetch_rows(f"{_SELECT_VIDEOS} WHERE fingerprint = ?", fingerprint)
        return _parse_video_row(rows[0]) if rows else None

    def set_path(self, video_id: int, path: Path) -> None:
        """Set the file that a video is read from."""
        self._execute("UPDATE videos SET path = ? WHERE id = ?", _encode_path(path), video_id)

    def set_transcript_source(self, video_id: int, source: TranscriptSource | None, caption_lag: float) -> None:
        """Record the `source` of a video's lines, and their lag in seconds."""
        sql = "UPDATE videos SET transcript_source = ?, caption_lag = ? WHERE id = ?"
        self._execute(sql, source, caption_lag, video_id)

    def add_file(self, path: Path, size: int, modification_time: int, fingerprint: str) -> None:
        """Record the `fingerprint` of a file, which is valid while its size and modification time are unchanged."""
        sql = "REPLACE INTO files VALUES (?, ?, ?, ?)"
        self._execute(sql, _encode_path(path), size, modification_time, fingerprint)

    def delete_files(self, paths: Iterable[Path]) -> None:
        """Delete the fingerprints and failures that are recorded for `paths`."""
        for table in ("files", "failures"):
            self._execute_many(f"DELETE FROM {table} WHERE path = ?", ([_encode_path(path)] for path in paths))

    def find_file_fingerprint(self, path: Path, size: int, modification_time: int) -> str | None:
        """Return the recorded fingerprint of `path`, if `size` and `modification_time` are also as recorded."""
        sql = "SELECT fingerprint FROM files WHERE path = ? AND size = ? AND modified = ?"
        return self._fetch_value(sql, _encode_path(path), size, modification_time)

    def get_file_sizes(self) -> dict[str, int]:
        """Return the file sizes in bytes, by fingerprint."""
        return dict(self._fetch_rows("SELECT fingerprint, size FROM files"))

    def get_file_paths(self) -> dict[str, list[Path]]:
        """Return the recorded paths of each fingerprint."""
        paths_by_fingerprint: dict[str, list[Path]] = {}
        for fingerprint, path in self._fetch_rows("SELECT fingerprint, path FROM files ORDER BY path"):
            paths_by_fingerprint.setdefault(fingerprint, []).append(_decode_path(path))
        return paths_by_fingerprint

    def set_stage_version(self, video_id: int, stage: str, stage_version: str | None) -> None:
        """Record that a video completed `stage` with `stage_version`. None makes the stage pending."""
        self._execute("DELETE FROM stages WHERE video = ? AND stage = ?", video_id, stage)
        if stage_version is not None:
            self._insert_row("stages", video=video_id, stage=stage, stage_version=stage_version)

    def get_stage_versions(self, stage: str) -> dict[int, str]:
        """Return the version with which each video completed `stage`, by video id."""
        return dict(self._fetch_rows("SELECT video, stage_version FROM stages WHERE stage = ?", stage))

    def find_outdated_ids(self, stage: str, stage_version: str) -> list[int]:
        """Return the videos that have not completed `stage` with `stage_version`."""
        sql = "SELECT id FROM videos EXCEPT SELECT video FROM stages WHERE stage = ? AND stage_version = ?"
        return [video_id for (video_id,) in self._fetch_rows(sql, stage, stage_version)]

    def set_failure(self, path: Path, cause: str | None) -> None:
        """Record why indexing `path` failed. None clears the failure."""
        self._execute("DELETE FROM failures WHERE path = ?", _encode_path(path))
        if cause is not None:
            self._insert_row("failures", path=_encode_path(path), cause=cause)

    def get_failures(self) -> dict[Path, str]:
        """Return the cause of each indexing failure, in path order."""
        rows = self._fetch_rows("SELECT path, cause FROM failures ORDER BY path")
        return {_decode_path(path): cause for path, cause in rows}
