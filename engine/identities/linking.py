"""Linking of one video's faces into track clusters, and of its track clusters into the library's identities.

A track cluster is one person in one recording session, such as all the shots of a guest in the same chair. Identities
are averages of track clusters, not of faces, so that a long interview has the same weight as a brief appearance.
"""

from collections.abc import Collection, Sequence
from dataclasses import replace

import numpy as np
from numpy.typing import NDArray

from engine.common.clustering import cluster_by_average_linkage
from engine.common.densest_subgraph import build_adjacency_matrix
from engine.domain.face import Face
from engine.domain.name import NameSource
from engine.domain.video import Video
from engine.identities.anchors import find_anchors
from engine.identities.descriptors import (
    compute_cluster_vectors,
    group_by_identity,
    group_faces,
    stack_weighted_descriptors,
)
from engine.storage.storage import Storage
from engine.vision.faces.thresholds import SIMILARITY_THRESHOLDS

MIN_FOREGROUND_HEIGHT_RATIO = 0.7  # Relative to the tallest face on screen. A smaller face is in the background.

# Two faces this close in time are more likely to be one person than a random pair in the library, by these log-odds.
SAME_STORY_SECONDS = 45.0
SAME_STORY_LOG_ODDS = 2.5

# Each new track cluster is clustered with only its nearest identities.
MAX_NEIGHBOR_COUNT = 4
MIN_NEIGHBOR_SIMILARITY_RATIO = 0.8  # Relative to the `same_person` threshold.


def link_video_faces(storage: Storage, video: Video) -> None:
    """Compute and store the prominence, track cluster, identity and anchor flag of each face of a new `video`."""
    faces = storage.faces.get_by_video(video.id)
    if not faces:
        return
    thresholds = SIMILARITY_THRESHOLDS[video.embedding_model]
    descriptors = stack_weighted_descriptors(faces)
    similarities = descriptors @ descriptors.T
    # Simultaneous faces are different people, unless they are so similar that one is the other on a studio monitor.
    cannot_link = _compute_cooccurrence_matrix(faces) & (similarities < thresholds.same_track_cluster)
    cluster_indexes = cluster_by_average_linkage(
        descriptors, np.ones(len(faces), int), np.where(cannot_link, -np.inf, 0), thresholds.same_track_cluster
    )
    prominences = _compute_prominences(faces)
    for indexes in cluster_indexes:
        cluster_id = faces[indexes[0]].id
        for index in indexes:
            faces[index] = replace(faces[index], track_cluster_id=cluster_id, prominence=prominences[faces[index].id])

    edges = build_adjacency_matrix(similarities, thresholds.same_track_cluster)
    anchor_face_ids = find_anchors(faces, edges, video.duration)
    anchor_cluster_ids = {face.track_cluster_id for face in faces if face.id in anchor_face_ids}

    clusters = [[faces[index] for index in indexes] for indexes in cluster_indexes]
    bias = _compute_cluster_bias(faces, cluster_indexes, cannot_link, thresholds.logistic_scale)
    identity_ids = _assign_identities(storage, video.embedding_model, clusters, bias, anchor_cluster_ids)
    for cluster, identity_id in zip(clusters, identity_ids, strict=True):
        for face in cluster:
            storage.faces.set_linkage(
                face.id,
                prominence=face.prominence,
                is_anchor=face.track_cluster_id in anchor_cluster_ids,
                track_cluster_id=face.track_cluster_id,
                identity_id=identity_id,
            )


def delete_video(storage: Storage, video: Video) -> None:
    """Delete `video`, and recompute the identities that had faces in it."""
    identity_ids = {face.identity_id for face in storage.faces.get_by_video(video.id)}
    storage.candidates.set_stale(
        {*storage.candidates.find_people_in_video(video.id), *storage.names.find_people_in_videos([video.id])}
    )
    storage.names.set_occurrences(video.id, NameSource, {})
    storage.videos.delete(video.id)
    _recompute_identities(storage, identity_ids)


def delete_faces(storage: Storage, faces: Collection[Face]) -> None:
    """Delete `faces`, and recompute their identities."""
    storage.faces.delete(face.id for face in faces)
    _recompute_identities(storage, {face.identity_id for face in faces})


def _compute_cooccurrence_matrix(faces: Sequence[Face]) -> NDArray[np.bool_]:
    """Return whether each pair of `faces` is on screen at the same time."""
    shot_ids, starts, ends = np.array([(face.shot.id, face.start, face.end) for face in faces]).T
    return (shot_ids[:, None] == shot_ids) & (starts[:, None] <= ends) & (starts <= ends[:, None])


def _compute_prominences(faces: Sequence[Face]) -> dict[int, float]:
    """Return the prominence by face id: 1 for up to two foreground faces, and less in the background or a crowd."""
    prominences = {}
    for shot_faces in group_faces(faces, lambda face: face.shot).values():
        for face in shot_faces:
            heights = [other.box.height for other in shot_faces if other.start <= face.end and face.start <= other.end]
            max_height = max(heights)
            foreground_count = sum(height >= MIN_FOREGROUND_HEIGHT_RATIO * max_height for height in heights)
            size_factor = min(1.0, face.box.height / max_height / MIN_FOREGROUND_HEIGHT_RATIO)
            prominences[face.id] = size_factor * min(1.0, 2 / foreground_count)
    return prominences


def _compute_cluster_bias(
    faces: Sequence[Face], cluster_indexes: list[list[int]], cannot_link: NDArray[np.bool_], logistic_scale: float
) -> NDArray[np.floating]:
    """Return the similarity bias of each pair of track clusters, given the indexes of their `faces`.

    It is minus infinity if `cannot_link` separates any of their faces, and otherwise positive within one story.
    """
    membership = np.zeros((len(cluster_indexes), len(faces)), np.float32)
    for row, indexes in enumerate(cluster_indexes):
        membership[row, indexes] = 1
    times = np.array([face.time for face in faces])
    is_same_story = membership @ (np.abs(times[:, None] - times) < SAME_STORY_SECONDS) @ membership.T > 0
    is_separated = membership @ cannot_link @ membership.T > 0
    return np.where(is_separated, -np.inf, is_same_story * SAME_STORY_LOG_ODDS * logistic_scale)


def _assign_identities(
    storage: Storage,
    embedding_model: str,
    clusters: list[list[Face]],
    bias: NDArray[np.floating],
    anchor_cluster_ids: set[int],
) -> list[int]:
    """Merge the new track `clusters` with each other and with their nearest identities. Return their identity ids."""
    threshold = SIMILARITY_THRESHOLDS[embedding_model].same_person
    cluster_count = len(clusters)
    descriptors = stack_weighted_descriptors([face for cluster in clusters for face in cluster])
    labels = [index for index, cluster in enumerate(clusters) for _ in cluster]
    cluster_vectors, _ = compute_cluster_vectors(descriptors, labels)
    centroids = storage.identities.get_centroids(embedding_model)
    neighbor_rows = _find_neighbor_rows(cluster_vectors, centroids.vectors, MIN_NEIGHBOR_SIMILARITY_RATIO * threshold)

    # The first `cluster_count` rows are the new track clusters, and the rest are existing identities.
    vectors = np.vstack([cluster_vectors, *centroids.vectors[neighbor_rows]])
    sizes = np.concatenate([np.ones(cluster_count, int), centroids.track_cluster_counts[neighbor_rows]])
    identity_ids = [0] * cluster_count
    for rows in cluster_by_average_linkage(vectors, sizes, np.pad(bias, (0, len(neighbor_rows))), threshold):
        new_rows = [row for row in rows if row < cluster_count]
        if not new_rows:
            continue  # The existing identities may be separate because their faces are on screen at the same time.
        centroid_rows = neighbor_rows[[row - cluster_count for row in rows if row >= cluster_count]]
        anchored_video_count = int(centroids.anchored_video_counts[centroid_rows].sum())
        if any(clusters[row][0].track_cluster_id in anchor_cluster_ids for row in new_rows):
            anchored_video_count += 1
        centroid = np.average(vectors[rows], axis=0, weights=sizes[rows])
        oldest_id, *merged_ids = centroids.identity_ids[centroid_rows].tolist() or [None]
        identity_id = storage.identities.save(
            oldest_id, embedding_model, centroid, int(sizes[rows].sum()), anchored_video_count
        )
        storage.identities.merge(identity_id, merged_ids)
        storage.candidates.invalidate_identities(merged_ids)
        for row in new_rows:
            identity_ids[row] = identity_id
    return identity_ids


def _find_neighbor_rows(
    query_vectors: NDArray[np.float32], vectors: NDArray[np.float32], min_similarity: float
) -> NDArray[np.intp]:
    """Return the sorted rows of `vectors` that are among a query's nearest neighbours and reach `min_similarity`."""
    if not len(vectors):
        return np.zeros(0, np.intp)
    similarities = query_vectors @ vectors.T
    neighbor_count = min(MAX_NEIGHBOR_COUNT, len(vectors))
    nearest_rows = np.argpartition(-similarities, neighbor_count - 1, axis=1)[:, :neighbor_count]
    return np.unique(nearest_rows[np.take_along_axis(similarities, nearest_rows, axis=1) >= min_similarity])


def _recompute_identities(storage: Storage, identity_ids: set[int]) -> None:
    """Recompute each identity from its remaining faces, or delete it if it has none."""
    storage.candidates.invalidate_identities(identity_ids)
    faces_by_identity = group_by_identity(storage.faces.get_by_identities(identity_ids))
    for identity_id in identity_ids:
        faces = faces_by_identity.get(identity_id)
        if not faces:
            storage.identities.delete(identity_id)
            continue
        cluster_ids = [face.track_cluster_id for face in faces]
        cluster_vectors, _ = compute_cluster_vectors(stack_weighted_descriptors(faces), cluster_ids)
        centroid = np.mean(cluster_vectors, axis=0)
        anchored_video_count = len({face.video_id for face in faces if face.is_anchor})
        storage.identities.save(
            identity_id, faces[0].embedding_model, centroid, len(cluster_vectors), anchored_video_count
        )
