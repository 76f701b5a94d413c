"""Quality-weighted face descriptors, and their aggregation by track cluster."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence

import numpy as np
from numpy.typing import NDArray

from engine.common.vectors import normalize_rows
from engine.domain.face import Face

# Small and blurred faces resemble each other, so a face of lower quality than this has to match more closely.
FULL_WEIGHT_QUALITY = 0.6
QUALITY_WEIGHT_EXPONENT = 0.3


def stack_weighted_descriptors(faces: Sequence[Face]) -> NDArray[np.float32]:
    """Return a matrix with each face's descriptor as a row, scaled down if the face is of low quality."""
    qualities = np.array([face.quality for face in faces], np.float32)
    weights = np.minimum(1, qualities / FULL_WEIGHT_QUALITY) ** QUALITY_WEIGHT_EXPONENT
    return np.array([face.descriptor for face in faces]) * weights[:, None]


def compute_cluster_vectors(
    descriptors: NDArray[np.float32], track_cluster_ids: Sequence[int]
) -> tuple[NDArray[np.float32], NDArray[np.intp]]:
    """Return one vector for each track cluster, in id order, and the row of each descriptor's cluster.

    A cluster's vector has the direction of the sum of its weighted `descriptors`, and the norm of the longest one.
    """
    cluster_rows = np.unique(track_cluster_ids, return_inverse=True)[1]
    order = np.argsort(cluster_rows, kind="stable")
    cluster_starts = np.flatnonzero(np.diff(cluster_rows[order], prepend=-1))
    max_norms = np.maximum.reduceat(np.linalg.norm(descriptors, axis=1)[order], cluster_starts)
    return normalize_rows(np.add.reduceat(descriptors[order], cluster_starts)) * max_norms[:, None], cluster_rows


def group_faces[Key](faces: Iterable[Face], get_key: Callable[[Face], Key]) -> dict[Key, list[Face]]:
    """Group `faces` by `get_key`, preserving their order."""
    groups = defaultdict(list)
    for face in faces:
        groups[get_key(face)].append(face)
    return groups


def group_by_identity(faces: Iterable[Face]) -> dict[int, list[Face]]:
    """Group `faces` by identity id, preserving their order."""
    return group_faces(faces, lambda face: face.identity_id)
