"""The library-wide statistics that identification reads for every face."""

from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from engine.domain.face import Face
from engine.domain.video import Video
from engine.identification.mention_context import compute_offset_weights
from engine.storage.cache import DataSet, cached
from engine.storage.identities import Centroids
from engine.storage.lookups import get_centroids, get_shot_count, get_videos
from engine.storage.storage import Storage

MIN_ANCHORED_VIDEO_COUNT = 2  # From this count, an identity is an anchor even in a clip too short to show it.
MAX_CACHED_IDENTITY_COUNT = 12  # Ranking after a mark then does not read thousands of faces again.


@cached(DataSet.VIDEOS, DataSet.SHOTS, DataSet.FACES, max_size=MAX_CACHED_IDENTITY_COUNT)
def get_identity_faces(storage: Storage, identity_id: int) -> list[Face]:
    """Return the faces of an identity."""
    return storage.faces.get_by_identities([identity_id])


@cached(DataSet.ASSIGNMENTS)
def get_offset_weights(storage: Storage) -> NDArray[np.float64]:
    """Return the relative probability that a person is on screen at each shot offset from a mention."""
    return compute_offset_weights(storage.candidates.get_offset_counts())


@cached(DataSet.VIDEOS)
def get_transcribed_fraction(storage: Storage) -> float:
    """Return the fraction of the library's duration that has a transcript."""
    videos = get_videos(storage).values()
    transcribed_duration = sum(video.duration for video in videos if video.transcript_source is not None)
    return transcribed_duration / sum(video.duration for video in videos)


class IndexSnapshot:
    """Fetches each statistic from the shared cache once, for use in loops. Valid for one read transaction."""

    def __init__(self, storage: Storage) -> None:
        self.storage = storage
        self._centroids_by_model: dict[str, Centroids] = {}

    @cached_property
    def videos(self) -> dict[int, Video]:
        return get_videos(self.storage)

    @cached_property
    def shot_count(self) -> int:
        return get_shot_count(self.storage)

    @cached_property
    def transcribed_fraction(self) -> float:
        return get_transcribed_fraction(self.storage)

    def get_centroids(self, embedding_model: str) -> Centroids:
        """Return the centroids of the identities of `embedding_model`."""
        if embedding_model not in self._centroids_by_model:
            self._centroids_by_model[embedding_model] = get_centroids(self.storage, embedding_model)
        return self._centroids_by_model[embedding_model]

    def get_centroid(self, face: Face) -> NDArray[np.float32]:
        """Return the centroid of the identity of `face`."""
        return self.get_centroids(face.embedding_model).vectors[self._find_row(face)]

    def count_track_clusters(self, face: Face) -> int:
        """Return the number of track clusters in the identity of `face`."""
        return int(self.get_centroids(face.embedding_model).track_cluster_counts[self._find_row(face)])

    def is_anchor(self, face: Face) -> bool:
        """Return whether `face` anchors its video, or its identity regularly anchors others."""
        anchored_count = self.get_centroids(face.embedding_model).anchored_video_counts[self._find_row(face)]
        min_count = max(MIN_ANCHORED_VIDEO_COUNT, self.count_track_clusters(face) / 4)
        return face.is_anchor or bool(anchored_count >= min_count)

    def _find_row(self, face: Face) -> int:
        return int(self.get_centroids(face.embedding_model).identity_ids.searchsorted(face.identity_id))
