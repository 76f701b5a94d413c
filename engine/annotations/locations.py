"""Conversion between the media locations that edits store and the shots and faces of the current index."""

from collections.abc import Sequence

from engine.domain.edit import MediaLocation
from engine.domain.face import Face
from engine.domain.video import Shot
from engine.storage.cache import DataSet, cached
from engine.storage.storage import Storage

MIN_FACE_OVERLAP = 0.3  # Intersection over union. Two detectors' boxes for one face reach 0.5 or more.

type ResolvedLocation = tuple[Shot, Face | None]


class LocationResolver:
    """Resolves a `MediaLocation` to a shot and a face. It memoises, so it is valid only until the index changes."""

    def __init__(self, storage: Storage) -> None:
        self._storage = storage
        self._resolved_locations: dict[MediaLocation, ResolvedLocation | None] = {}

    def __call__(self, location: MediaLocation) -> ResolvedLocation | None:
        """Return the shot and any face at `location`, or None if its video is not in the index."""
        if location not in self._resolved_locations:
            self._resolved_locations[location] = self._resolve_location(location)
        return self._resolved_locations[location]

    def _resolve_location(self, location: MediaLocation) -> ResolvedLocation | None:
        storage = self._storage
        time = location.time
        video = storage.videos.find_by_fingerprint(location.fingerprint)
        if video is None:
            return None
        shot = storage.shots.get_at_time(video.id, time)
        if location.box is None:
            return shot, None
        overlaps = {
            face: location.box.compute_iou(storage.faces.get_box_at(face.id, time))
            for face in storage.faces.get_by_shots([shot.id])
            if face.is_visible_between(time, time)
        }
        matching_faces = (face for face, overlap in overlaps.items() if overlap >= MIN_FACE_OVERLAP)
        return shot, max(
            matching_faces, key=lambda face: (face.start <= time <= face.end, overlaps[face]), default=None
        )


@cached(DataSet.VIDEOS, DataSet.SHOTS, DataSet.FACES)
def get_location_resolver(storage: Storage) -> LocationResolver:
    """Return the resolver for the current index. Call it within the same read transaction."""
    return LocationResolver(storage)


def get_shot_locations(storage: Storage, shots: Sequence[Shot]) -> list[MediaLocation]:
    """Return the location of the midpoint of each of `shots`."""
    video_ids = {shot.video_id for shot in shots}
    fingerprints = {video_id: storage.videos.get_by_id(video_id).fingerprint for video_id in video_ids}
    return [MediaLocation(fingerprints[shot.video_id], (shot.start + shot.end) / 2) for shot in shots]
