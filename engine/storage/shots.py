"""Shots and their keyframes."""

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING

import numpy as np

from engine.domain.arrays import IdArray
from engine.domain.video import Shot
from engine.storage.store import ID_DTYPE, JSON_VALUES, Store, build_timestamp_sql, pack_array, to_json_array

if TYPE_CHECKING:
    from engine.vision.analysis import AnalyzedShot

SHOT_COLUMNS = "shots.id, shots.video, shots.position, shots.start, shots.end"


class ShotStore(Store):
    """Queries on shots. Their order within a video is given by `position`, and never by `id`."""

    def add_all(self, video_id: int, shots: Sequence[AnalyzedShot]) -> list[int]:
        """Store all `shots` of a new video, in order, and return their ids."""
        shot_ids = []
        for position, shot in enumerate(shots):
            shot_id = self._insert_row(
                "shots",
                video=video_id,
                position=position,
                start=shot.start,
                end=shot.end,
                keyframe_time=shot.keyframe_time,
                color_layout=shot.color_layout,
            )
            self._insert_row("keyframes", shot=shot_id, jpeg=shot.keyframe)
            shot_ids.append(shot_id)
        # A packed copy of the order: searches read a million ids from it in milliseconds, and from rows in 0.2 s.
        self._insert_row("shot_order", video=video_id, shot_ids=pack_array(shot_ids, ID_DTYPE))
        return shot_ids

    def get_by_ids(self, shot_ids: Iterable[int]) -> list[Shot]:
        """Return those of `shot_ids` that exist, sorted by id."""
        return self._select_shots(f"id IN {JSON_VALUES} ORDER BY id", to_json_array(shot_ids))

    def get_by_video(self, video_id: int) -> list[Shot]:
        """Return a video's shots in order."""
        return self._select_shots("video = ? ORDER BY position", video_id)

    def get_by_positions(self, video_id: int, positions: Iterable[int]) -> list[Shot]:
        """Return a video's shots at `positions`, in order. Ignore positions outside the video."""
        condition = f"video = ? AND position IN {JSON_VALUES} ORDER BY position"
        return self._select_shots(condition, video_id, to_json_array(positions))

    def get_at_time(self, video_id: int, time: float) -> Shot:
        """Return the shot that contains `time`, or the first or last shot for a time outside the video."""
        return self._select_shots("video = ? AND start <= ? ORDER BY start DESC LIMIT 1", video_id, max(0.0, time))[0]

    def get_between(self, video_id: int, start: float, end: float) -> list[Shot]:
        """Return the shots that overlap the interval from `start` to `end`, in order."""
        first_start = self.get_at_time(video_id, start).start
        condition = "video = ? AND start >= ? AND start < ? AND end > ? ORDER BY start"
        return self._select_shots(condition, video_id, first_start, end, start)

    def get_anchor_shots(self) -> list[Shot]:
        """Return the shots that show an anchor, sorted by video id and position."""
        return self._select_shots("id IN (SELECT shot FROM faces WHERE is_anchor) ORDER BY video, position")

    def get_ordered_ids(self, video_ids: Iterable[int]) -> list[IdArray]:
        """Return the shot ids of each of `video_ids` in position order: an empty array for an unknown video."""
        sql = "SELECT shot_ids FROM json_each(?) LEFT JOIN shot_order ON video = value ORDER BY key"
        rows = self._fetch_rows(sql, to_json_array(video_ids))
        return [np.frombuffer(blob or b"", ID_DTYPE).astype(np.int64) for (blob,) in rows]

    def get_start_timestamps(self) -> tuple[IdArray, ...]:
        """Return the ids of all shots, and their starts as library-wide timestamps."""
        return self._fetch_integer_columns(("id", build_timestamp_sql("video", "start")), "shots")

    def count(self) -> int:
        """Return the number of shots."""
        return int(self._fetch_value("SELECT count(*) FROM shots"))

    def get_keyframe(self, shot_id: int) -> bytes:
        """Return a shot's keyframe as JPEG, or empty bytes for an unknown shot."""
        return self._fetch_value("SELECT jpeg FROM keyframes WHERE shot = ?", shot_id) or b""

    def set_keyframe(self, shot_id: int, jpeg: bytes) -> None:
        """Replace a shot's keyframe, and delete the embedding of the old one."""
        self._execute("UPDATE keyframes SET jpeg = ? WHERE shot = ?", jpeg, shot_id)
        self._execute("DELETE FROM embeddings WHERE shot = ?", shot_id)

    def get_keyframe_time(self, shot_id: int) -> float:
        """Return the time of a shot's keyframe, or 0 for an unknown shot."""
        return self._fetch_value("SELECT keyframe_time FROM shots WHERE id = ?", shot_id) or 0.0

    def _select_shots(self, condition: str, *parameters: object) -> list[Shot]:
        rows = self._fetch_rows(f"SELECT {SHOT_COLUMNS} FROM shots WHERE {condition}", *parameters)
        return [Shot(*row) for row in rows]


class LazyShotList(Sequence[Shot]):
    """A sequence of shots, each read from the index when it is accessed."""

    def __init__(self, store: ShotStore, shot_ids: IdArray) -> None:
        self._store = store
        self._shot_ids = shot_ids

    def __len__(self) -> int:
        return len(self._shot_ids)

    def __getitem__(self, index: int) -> Shot:  # type: ignore[override]
        shot_id = int(self._shot_ids[index])
        shots = self._store.get_by_ids([shot_id])
        return shots[0] if shots else Shot(shot_id, 0, 0, 0.0, 0.0)  # Indexing the video again deletes its shots.
