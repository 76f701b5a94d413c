"""Videos, with their metadata, shots, faces and stored images."""

from collections.abc import Iterable, Sequence

import numpy as np

from engine.annotations.metadata import get_video_metadata
from engine.api.service import Service, expose_command, expose_query
from engine.commands.metadata import import_catalogue, set_metadata, validate_date
from engine.domain.box import Box
from engine.domain.face import Face, select_visible_faces
from engine.domain.video import Shot, Video
from engine.identification.lookup import resolve_faces
from engine.storage.lookups import format_shot_references, get_reference_resolver, get_videos
from engine.storage.shots import LazyShotList

__all__ = ["VideoService", "validate_date"]

TIME_EPSILON_SECONDS = 1e-3  # A frame's rounded time may fall just before the cut at which the frame starts.


class VideoService(Service):
    """`Library.videos`."""

    get_all = expose_query(get_videos)
    get_metadata = expose_query(get_video_metadata)
    format_shot_references = expose_query(format_shot_references)
    resolve_faces = expose_query(resolve_faces)
    set_metadata = expose_command(set_metadata)
    import_catalogue = expose_command(import_catalogue)

    def resolve_video(self, reference: str) -> Video:
        """Return the video whose path or name is `reference`. Raise SightingsError if there is not exactly one."""
        return get_reference_resolver(self._storage).resolve_video(reference)

    def resolve_shot(self, reference: str) -> Shot:
        """Return the shot at a `reference` such as `nightly@61.5`. Raise SightingsError if there is none."""
        return get_reference_resolver(self._storage).resolve_shot(self._storage.shots, reference)

    def list_shots(self, video_id: int) -> list[Shot]:
        """Return a video's shots in order."""
        return self._storage.shots.get_by_video(video_id)

    def list_shots_lazily(self, video_ids: Iterable[int]) -> Sequence[Shot]:
        """Return the shots of `video_ids` in order, as a sequence that reads each shot on access."""
        shot_ids = np.concatenate([np.zeros(0, np.int64), *self._storage.shots.get_ordered_ids(video_ids)])
        return LazyShotList(self._storage.shots, shot_ids)

    def list_anchor_shots(self) -> list[Shot]:
        """Return the shots that show an anchor."""
        return self._storage.shots.get_anchor_shots()

    def get_shot_at(self, video_id: int, time: float) -> Shot:
        """Return the shot that contains `time`."""
        return self._storage.shots.get_at_time(video_id, time)

    def list_faces(self, shot_id: int) -> list[Face]:
        """Return the faces in a shot."""
        return self._storage.faces.get_by_shots([shot_id])

    def find_face(self, face_id: int) -> Face | None:
        """Return the face with `face_id`, or None if there is none."""
        return next(iter(self._storage.faces.get_by_ids([face_id])), None)

    def get_face_boxes(self, video_id: int, time: float) -> dict[Face, Box]:
        """Return the box of each face that is visible at `time`."""
        with self._storage.read_transaction():
            faces = self.list_faces(self.get_shot_at(video_id, time + TIME_EPSILON_SECONDS).id)
            return {face: self._storage.faces.get_box_at(face.id, time) for face in select_visible_faces(faces, time)}

    def get_keyframe_time(self, shot_id: int) -> float:
        """Return the time of a shot's keyframe."""
        return self._storage.shots.get_keyframe_time(shot_id)

    def get_keyframe(self, shot_id: int) -> bytes:
        """Return a shot's keyframe as JPEG, or empty bytes for an unknown shot."""
        return self._storage.shots.get_keyframe(shot_id)

    def get_portrait(self, face_id: int) -> bytes:
        """Return a face's portrait as JPEG, or empty bytes for an unknown face."""
        return self._storage.faces.get_portrait(face_id)

    def get_caption_image(self, image_id: int) -> bytes:
        """Return the image of a name caption as JPEG, or empty bytes for an unknown image."""
        return self._storage.screen_text.get_caption_image(image_id)
