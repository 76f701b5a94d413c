"""Face tracks, with their trajectories and portraits."""

from collections.abc import Iterable

import numpy as np
from numpy.typing import NDArray

from engine.domain.box import Box
from engine.domain.face import Face
from engine.domain.video import Shot
from engine.storage.shots import SHOT_COLUMNS
from engine.storage.store import JSON_VALUES, Store, pack_array, to_json_array, unpack_array, unpack_box
from engine.vision.faces.tracking import FaceTrack, interpolate_box

DESCRIPTOR_DTYPE = "<f2"

# The columns are in the order of the fields of `Face`.
_SELECT_FACES = f"""
    SELECT {SHOT_COLUMNS}, box, descriptor, is_anchor, faces.id, faces.start, faces.end, time, quality, prominence,
           track_cluster, identity, embedding_model, color_layout
    FROM faces JOIN shots ON shots.id = shot JOIN videos ON videos.id = video"""
_BOX_COLUMN = 5
_DESCRIPTOR_COLUMN = 6
_IS_ANCHOR_COLUMN = 7
_EMBEDDING_MODEL_COLUMN = -2


class FaceStore(Store):
    """Queries on faces. Lists of faces are sorted by id."""

    def add(self, shot_id: int, track: FaceTrack) -> int:
        """Store `track` as a face in a shot, and return the face's id."""
        face_id = self._insert_row(
            "faces",
            shot=shot_id,
            start=float(track.trajectory[0, 0]),
            end=float(track.trajectory[-1, 0]),
            time=track.time,
            box=pack_array(track.box),
            quality=track.quality,
            descriptor=pack_array(track.descriptor, DESCRIPTOR_DTYPE),
        )
        self._insert_row("tracks", face=face_id, trajectory=pack_array(track.trajectory), portrait=track.portrait)
        return face_id

    def set_linkage(
        self, face_id: int, *, prominence: float, is_anchor: bool, track_cluster_id: int, identity_id: int
    ) -> None:
        """Store the attributes that linking computes for a face."""
        sql = "UPDATE faces SET prominence = ?, is_anchor = ?, track_cluster = ?, identity = ? WHERE id = ?"
        self._execute(sql, prominence, is_anchor, track_cluster_id, identity_id, face_id)

    def delete(self, face_ids: Iterable[int]) -> None:
        """Delete faces, with their trajectories, portraits and captions."""
        self._execute(f"DELETE FROM faces WHERE id IN {JSON_VALUES}", to_json_array(face_ids))

    def get_by_ids(self, face_ids: Iterable[int]) -> list[Face]:
        """Return those of `face_ids` that exist."""
        return self._select_faces(f"faces.id IN {JSON_VALUES}", to_json_array(face_ids))

    def get_by_video(self, video_id: int) -> list[Face]:
        """Return the faces in a video."""
        return self._select_faces("video = ?", video_id)

    def get_by_shots(self, shot_ids: Iterable[int]) -> list[Face]:
        """Return the faces in `shot_ids`."""
        return self._select_faces(f"shot IN {JSON_VALUES}", to_json_array(shot_ids))

    def get_by_identities(self, identity_ids: Iterable[int]) -> list[Face]:
        """Return the faces of `identity_ids`."""
        return self._select_faces(f"identity IN {JSON_VALUES}", to_json_array(identity_ids))

    def count_shots_with_anchor(self, identity_id: int, max_shot_count: int) -> tuple[int, int]:
        """Sample an identity's latest `max_shot_count` shots. Return how many show an anchor, and the sample's size."""
        sql = """SELECT total(EXISTS (SELECT 1 FROM faces WHERE shot = sample.shot AND is_anchor)), count(*)
                 FROM (SELECT DISTINCT shot FROM faces WHERE identity = ? ORDER BY id DESC LIMIT ?) AS sample"""
        return self._fetch_rows(sql, identity_id, max_shot_count)[0]

    def count_by_identity(self, video_id: int) -> dict[int, int]:
        """Return the number of faces in a video, by identity id."""
        sql = "SELECT identity, count(*) FROM shots JOIN faces ON shot = shots.id WHERE video = ? GROUP BY identity"
        return dict(self._fetch_rows(sql, video_id))

    def get_trajectory(self, face_id: int) -> NDArray[np.float32]:
        """Return a (time, left, top, width, height) row for each detection of a face."""
        return unpack_array(self._fetch_value("SELECT trajectory FROM tracks WHERE face = ?", face_id)).reshape(-1, 5)

    def get_box_at(self, face_id: int, time: float) -> Box:
        """Return a face's box at `time`, interpolated between its detections."""
        return interpolate_box(self.get_trajectory(face_id), time)

    def get_portrait(self, face_id: int) -> bytes:
        """Return a face's portrait as JPEG, or empty bytes for an unknown face."""
        return self._fetch_value("SELECT portrait FROM tracks WHERE face = ?", face_id) or b""

    def _select_faces(self, condition: str, *parameters: object) -> list[Face]:
        rows = self._fetch_rows(f"{_SELECT_FACES} WHERE {condition} ORDER BY faces.id", *parameters)
        blobs = [row[_DESCRIPTOR_COLUMN] for row in rows]
        if len({row[_EMBEDDING_MODEL_COLUMN] for row in rows}) == 1:
            # One model's descriptors have equal lengths, so they can be decoded in one call.
            descriptors = list(unpack_array(b"".join(blobs), DESCRIPTOR_DTYPE).reshape(len(rows), -1))
        else:
            descriptors = [unpack_array(blob, DESCRIPTOR_DTYPE) for blob in blobs]
        return [
            Face(
                Shot(*row[:_BOX_COLUMN]),
                unpack_box(row[_BOX_COLUMN]),
                descriptor,
                bool(row[_IS_ANCHOR_COLUMN]),
                *row[_IS_ANCHOR_COLUMN + 1 :],
            )
            for row, descriptor in zip(rows, descriptors, strict=True)
        ]
