"""Pairwise face similarities, from descriptors or from the SIFT matching of Ozkan and Duygulu (2006)."""

from collections.abc import Sequence
from functools import cache, partial

import numpy as np
from numpy.typing import NDArray

from engine.domain.arrays import IdArray
from engine.domain.face import SFACE_MODEL_NAME, Face
from engine.domain.face_graph import FaceGraph, KeypointMatches
from engine.storage.cache import cached
from engine.storage.storage import Storage
from engine.vision.faces.sift import (
    InterestPoints,
    compute_sift_distance,
    detect_interest_points,
    match_interest_points,
)
from engine.vision.faces.thresholds import SIMILARITY_THRESHOLDS
from engine.vision.jpeg import decode_jpeg

MAX_SIFT_EDGE_DISTANCE = 0.6  # The paper's threshold on the mean distance of matched keypoints.


def build_face_graph(storage: Storage, faces: Sequence[Face], *, use_sift: bool) -> FaceGraph:
    """Return the graph of `faces`, in id order. Use SIFT if `use_sift`, or if any face was indexed without SFace."""
    faces = sorted(faces, key=lambda face: face.id)
    if use_sift or any(face.embedding_model != SFACE_MODEL_NAME for face in faces):
        return FaceGraph(faces, 1 - _compute_sift_distances(storage, faces), 1 - MAX_SIFT_EDGE_DISTANCE)
    descriptors = np.array([face.descriptor for face in faces], np.float32).reshape(len(faces), -1 if faces else 0)
    return FaceGraph(faces, descriptors @ descriptors.T, SIMILARITY_THRESHOLDS[SFACE_MODEL_NAME].graph_edge)


def match_face_keypoints(storage: Storage, first_face: Face, second_face: Face) -> KeypointMatches:
    """Return the matched SIFT keypoints of the portraits of two faces."""
    first_keypoints = _detect_keypoints(storage, first_face)
    second_keypoints = _detect_keypoints(storage, second_face)
    first_indexes, second_indexes, distances = match_interest_points(first_keypoints, second_keypoints)
    return KeypointMatches(
        first_keypoints.positions[first_indexes], second_keypoints.positions[second_indexes], distances
    )


def _compute_sift_distances(storage: Storage, faces: Sequence[Face]) -> NDArray[np.float32]:
    """Return the pairwise SIFT distances of `faces`. Each pair is computed once while the library is open."""
    distance_cache = _get_sift_distance_cache(storage)
    get_keypoints = cache(partial(_detect_keypoints, storage))
    # A rebuilt index reuses ids, so the key includes the descriptor.
    keys = np.array([hash((face.id, face.descriptor.tobytes())) for face in faces], np.int64)
    distances = np.zeros((len(faces), len(faces)), np.float32)
    for row, (face, key) in enumerate(zip(faces, keys.tolist(), strict=True)):
        cached_keys, cached_distances = distance_cache.get(key, (keys[:0], np.zeros(0, np.float16)))
        missing_columns = np.flatnonzero(~np.isin(keys[:row], cached_keys))
        if len(missing_columns):
            new_distances = [
                compute_sift_distance(get_keypoints(face), get_keypoints(faces[column]))
                for column in missing_columns.tolist()
            ]
            cached_keys = np.concatenate([cached_keys, keys[missing_columns]])
            cached_distances = np.concatenate([cached_distances, np.array(new_distances, np.float16)])
            order = np.argsort(cached_keys)
            cached_keys, cached_distances = cached_keys[order], cached_distances[order]
            distance_cache[key] = cached_keys, cached_distances
        distances[row, :row] = cached_distances[cached_keys.searchsorted(keys[:row])]
    return distances + distances.T


@cached()
def _get_sift_distance_cache(_: Storage) -> dict[int, tuple[IdArray, NDArray[np.float16]]]:
    """Return a mutable map from a face's key to the sorted keys of the faces compared with it, and their distances."""
    return {}


def _detect_keypoints(storage: Storage, face: Face) -> InterestPoints:
    return detect_interest_points(decode_jpeg(storage.faces.get_portrait(face.id)))
