"""The embedding of each shot's keyframe, and the concepts that were detected from it."""

from collections.abc import Iterable, Iterator

import numpy as np
from numpy.typing import NDArray

from engine.domain.arrays import IdArray, Vectors
from engine.models.siglip import EMBEDDING_DIMENSION
from engine.storage.store import JSON_VALUES, Store, pack_array, to_json_array, unpack_array

STORED_VECTOR_SIZE = EMBEDDING_DIMENSION + 1  # The last element is the baseline, which `engine.concepts` computes.
PRESENCE_DTYPE = np.dtype([("shot", "<u4"), ("concept", "<u2"), ("probability", "<f2")])
READ_BATCH_SIZE = 10_000
_VECTOR_DTYPE = "<f2"
_MAX_VIDEO_ID = 2**62


def _parse_embedding_rows(rows: list[tuple[int, bytes]]) -> tuple[IdArray, Vectors]:
    vectors = unpack_array(b"".join(blob for _, blob in rows), _VECTOR_DTYPE).reshape(-1, STORED_VECTOR_SIZE)
    return np.array([shot_id for shot_id, _ in rows], np.int64), vectors


class EmbeddingStore(Store):
    """Queries on embeddings and concept presence. Embedding ids increase in the order of insertion."""

    def add(self, shot_id: int, signature: int, vector: Vectors) -> None:
        """Store or replace a shot's embedding, with the `signature` of its keyframe."""
        sql = "REPLACE INTO embeddings (shot, signature, vector) VALUES (?, ?, ?)"
        self._execute(sql, shot_id, signature, pack_array(vector, _VECTOR_DTYPE))

    def get_by_shots(self, shot_ids: Iterable[int]) -> tuple[IdArray, Vectors]:
        """Return those of `shot_ids` that have an embedding, sorted by id, and their vectors."""
        sql = f"SELECT shot, vector FROM embeddings WHERE shot IN {JSON_VALUES} ORDER BY shot"
        return _parse_embedding_rows(self._fetch_rows(sql, to_json_array(shot_ids)))

    def find_by_signature(self, signature: int, max_count: int) -> list[int]:
        """Return the ids of at most `max_count` shots with `signature`, the most recently embedded first."""
        sql = "SELECT shot FROM embeddings WHERE signature = ? ORDER BY id DESC LIMIT ?"
        return [shot_id for (shot_id,) in self._fetch_rows(sql, signature, max_count)]

    def get_last_id(self) -> int:
        """Return the id of the newest embedding, or 0 if there are none."""
        return self._fetch_value("SELECT max(id) FROM embeddings") or 0

    def iterate_after(self, embedding_id: int) -> Iterator[tuple[IdArray, Vectors]]:
        """Yield the shot ids and vectors of the embeddings newer than `embedding_id`, in batches."""
        cursor = self._database.connection.execute("SELECT shot, vector FROM embeddings WHERE id > ?", [embedding_id])
        while rows := cursor.fetchmany(READ_BATCH_SIZE):
            yield _parse_embedding_rows(rows)

    def get_sample(self, max_count: int) -> tuple[IdArray, Vectors]:
        """Return the shot ids and vectors of at most `max_count` embeddings, evenly spaced by id."""
        first_id = self._fetch_value("SELECT min(id) FROM embeddings") or 0
        embedding_ids = np.linspace(first_id, self.get_last_id(), max_count).round().astype(int)
        sql = f"SELECT shot, vector FROM embeddings WHERE id IN {JSON_VALUES}"
        return _parse_embedding_rows(self._fetch_rows(sql, to_json_array(embedding_ids.tolist())))

    def set_presence(self, video_id: int, source: str, entries: NDArray[np.void]) -> None:
        """Replace the concepts that `source` detected in a video with `entries`, an array of `PRESENCE_DTYPE`."""
        blob = entries.astype(PRESENCE_DTYPE).tobytes()
        self._execute("REPLACE INTO presence VALUES (?, ?, ?)", video_id, source, blob)

    def delete_presence(self, video_id: int, source_prefix: str) -> None:
        """Delete a video's detections from every source that starts with `source_prefix`."""
        self._execute("DELETE FROM presence WHERE video = ? AND instr(source, ?) = 1", video_id, source_prefix)

    def get_presence(self, sources: Iterable[str], video_id: int | None = None) -> NDArray[np.void]:
        """Return the detections from `sources` in one video, or in all videos if `video_id` is None."""
        sql = f"SELECT entries FROM presence WHERE source IN {JSON_VALUES} AND video BETWEEN ? AND ? ORDER BY video"
        rows = self._fetch_rows(sql, to_json_array(sources), video_id or 0, video_id or _MAX_VIDEO_ID)
        return np.frombuffer(b"".join(blob for (blob,) in rows), PRESENCE_DTYPE)
