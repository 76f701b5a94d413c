"""Cached lookups over all videos and shots, which most queries need."""

from collections.abc import Sequence

import numpy as np

from engine.domain.arrays import IdArray
from engine.domain.video import Shot, Video
from engine.storage.cache import DataSet, cached
from engine.storage.identities import Centroids
from engine.storage.references import ReferenceResolver
from engine.storage.storage import Storage


@cached(DataSet.VIDEOS)
def get_videos(storage: Storage) -> dict[int, Video]:
    """Return all videos by id, in path order."""
    return {video.id: video for video in storage.videos.get_all()}


@cached(DataSet.VIDEOS)
def get_reference_resolver(storage: Storage) -> ReferenceResolver:
    """Return the resolver of video and shot references."""
    return ReferenceResolver(get_videos(storage).values())


def format_shot_references(storage: Storage, shots: Sequence[Shot]) -> list[str]:
    """Return the reference of each of `shots`, such as `nightly@61.50`."""
    videos, references = get_videos(storage), get_reference_resolver(storage)
    return [references.format_shot_reference(videos[shot.video_id], shot) for shot in shots]


@cached(DataSet.SHOTS)
def get_shot_count(storage: Storage) -> int:
    """Return the number of shots in the library."""
    return storage.shots.count()


@cached(DataSet.FACES, max_size=2)
def get_centroids(storage: Storage, embedding_model: str) -> Centroids:
    """Return the centroids of the identities whose descriptors come from `embedding_model`."""
    return storage.identities.get_centroids(embedding_model)


@cached(DataSet.VIDEOS, DataSet.TRANSCRIPTS)
def get_first_lines(storage: Storage) -> IdArray:
    """Return a (first line id, video id) row for each video that has a transcript, sorted by line id."""
    return np.array(storage.transcripts.get_first_line_ids(), np.int64).reshape(-1, 2)


def get_line_video_ids(storage: Storage, line_ids: Sequence[int] | IdArray) -> IdArray:
    """Return the video id of each of `line_ids`."""
    first_line_ids, video_ids = get_first_lines(storage).T
    return video_ids[first_line_ids.searchsorted(line_ids, "right") - 1]


def format_shot_reference(storage: Storage, shot: Shot) -> str:
    """Return the reference of `shot`, such as `nightly@61.50`."""
    return format_shot_references(storage, [shot])[0]
