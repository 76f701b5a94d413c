"""Identities: library-wide clusters of faces, each of which is presumed to be one person."""

from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from engine.storage.faces import DESCRIPTOR_DTYPE
from engine.storage.store import JSON_VALUES, Store, pack_array, to_json_array, unpack_array


@dataclass(frozen=True)
class Centroids:
    """The identities of one embedding model, as parallel arrays that are sorted by identity id."""

    identity_ids: NDArray[np.int64]
    vectors: NDArray[np.float32]  # Means of track clusters, so the dot product of two is their mean cosine similarity.
    track_cluster_counts: NDArray[np.int64]
    anchored_video_counts: NDArray[np.int64]


class IdentityStore(Store):
    """Queries on identities."""

    def get_centroids(self, embedding_model: str) -> Centroids:
        """Return the identities whose descriptors come from `embedding_model`."""
        sql = """SELECT id, track_cluster_count, anchored_video_count, centroid FROM identities
                 WHERE embedding_model = ? ORDER BY id"""
        rows = self._fetch_rows(sql, embedding_model)
        vectors = unpack_array(b"".join(row[3] for row in rows), DESCRIPTOR_DTYPE)
        return Centroids(
            identity_ids=np.array([row[0] for row in rows], np.int64),
            vectors=vectors.reshape(len(rows), -1 if rows else 0),
            track_cluster_counts=np.array([row[1] for row in rows], np.int64),
            anchored_video_counts=np.array([row[2] for row in rows], np.int64),
        )

    def find_recurring(self, min_track_cluster_count: int) -> list[int]:
        """Return the ids of the identities with at least `min_track_cluster_count` track clusters, largest first."""
        sql = "SELECT id FROM identities WHERE track_cluster_count >= ? ORDER BY track_cluster_count DESC, id"
        return [identity_id for (identity_id,) in self._fetch_rows(sql, min_track_cluster_count)]

    def save(
        self,
        identity_id: int | None,
        embedding_model: str,
        centroid: NDArray[np.float32],
        track_cluster_count: int,
        anchored_video_count: int,
    ) -> int:
        """Replace an identity, or create one if `identity_id` is None, and return its id."""
        sql = "REPLACE INTO identities VALUES (?, ?, ?, ?, ?) RETURNING id"
        blob = pack_array(centroid, DESCRIPTOR_DTYPE)
        return self._fetch_value(sql, identity_id, embedding_model, blob, track_cluster_count, anchored_video_count)

    def merge(self, target_id: int, source_ids: Iterable[int]) -> None:
        """Move the faces of the identities `source_ids` to `target_id`, and delete those identities."""
        ids_json = to_json_array(source_ids)
        self._execute(f"UPDATE faces SET identity = ? WHERE identity IN {JSON_VALUES}", target_id, ids_json)
        self._execute(f"DELETE FROM identities WHERE id IN {JSON_VALUES}", ids_json)

    def delete(self, identity_id: int) -> None:
        """Delete an identity, but not its faces."""
        self._execute("DELETE FROM identities WHERE id = ?", identity_id)
