"""Maximum inner product search over the image embeddings of a library.

The latest embeddings are scanned exactly. Once there are many, the older ones are scanned as quantized codes in a Faiss
index file, which can be rebuilt at any time, and only a shortlist is read in full. Searching never writes a file.
"""

from collections.abc import Callable
from functools import lru_cache
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from engine.common.files import write_atomically
from engine.domain.arrays import IdArray, Vectors
from engine.storage.cache import DataSet, cached
from engine.storage.embeddings import STORED_VECTOR_SIZE
from engine.storage.storage import VECTOR_INDEX_PREFIX, Storage

type FaissIndex = Any  # Faiss is untyped, and imported lazily.

MAX_EXACT_VECTOR_COUNT = 20_000  # These take 60 MB, and 5 ms for each scan.
# The random rotation equalizes the dimensions. Fewer than four bits for each dimension lose half of the top results.
FAISS_INDEX_DESCRIPTION = "IDMap,RR772,PQ772x4fs"
TRAINING_SAMPLE_SIZE = 5000
MIN_SHORTLIST_SIZE = 600


class VectorIndex:
    """A read-only snapshot of the embeddings. If the index file is corrupt, it scans all of them exactly."""

    def __init__(self, storage: Storage) -> None:
        last_indexed_id, self._faiss_index = _load_newest_index(storage)
        self._exact_batches = list(storage.embeddings.iterate_after(last_indexed_id))

    def find_top_shots(self, weights: Vectors, min_count: int, shot_mask: NDArray[np.bool_]) -> IdArray:
        """Return the ids of at least the `min_count` shots with the highest inner product with `weights`, in any order.

        `shot_mask` selects the eligible shots by id. Its first and last elements must be False.
        """
        count = max(MIN_SHORTLIST_SIZE, min_count)
        batches = [(shot_ids, vectors @ weights) for shot_ids, vectors in self._exact_batches]
        if self._faiss_index is not None:
            batches.append(_search_faiss_index(self._faiss_index, weights, count, shot_mask))
        if not batches:
            return np.zeros(0, np.int64)
        shot_ids, scores = map(np.concatenate, zip(*batches, strict=True))
        eligible_indexes = np.flatnonzero(shot_mask.take(shot_ids, mode="clip"))
        return shot_ids[eligible_indexes[np.argsort(-scores[eligible_indexes])[:count]]]


@cached(DataSet.EMBEDDINGS)
def get_vector_index(storage: Storage) -> VectorIndex:
    """Return the index of the current embeddings."""
    return VectorIndex(storage)


def update_vector_index(storage: Storage) -> None:
    """Write a new index file, if more than `MAX_EXACT_VECTOR_COUNT` embeddings are not in a readable one."""
    last_id = storage.embeddings.get_last_id()
    last_indexed_id, _ = _load_newest_index(storage)
    if last_id - last_indexed_id <= MAX_EXACT_VECTOR_COUNT:
        return
    import faiss

    # Read a private copy, since other threads may be searching the cached one.
    last_indexed_id, faiss_index = _load_newest_index(storage, _read_index_file)
    if faiss_index is None:
        faiss_index = faiss.index_factory(STORED_VECTOR_SIZE, FAISS_INDEX_DESCRIPTION, faiss.METRIC_INNER_PRODUCT)
        _, training_vectors = storage.embeddings.get_sample(TRAINING_SAMPLE_SIZE)
        faiss_index.train(training_vectors)
    for shot_ids, vectors in storage.embeddings.iterate_after(last_indexed_id):
        faiss_index.add_with_ids(vectors, shot_ids)

    new_path = storage.directory / f"{VECTOR_INDEX_PREFIX}{last_id}"
    outdated_paths = set(_list_index_files(storage)) - {new_path}  # A corrupt file may have the same name.
    with write_atomically(new_path) as temporary_path, temporary_path.open("wb") as file:
        faiss.write_index(faiss_index, faiss.PyCallbackIOWriter(file.write))
    for path in outdated_paths:
        path.unlink(missing_ok=True)


def _search_faiss_index(
    faiss_index: FaissIndex, weights: Vectors, count: int, shot_mask: NDArray[np.bool_]
) -> tuple[IdArray, NDArray[np.float32]]:
    import faiss

    parameters = faiss.SearchParameters(sel=faiss.IDSelectorBitmap(np.packbits(shot_mask, bitorder="little")))
    scores, shot_ids = faiss_index.search(weights[None], min(faiss_index.ntotal, count), params=parameters)
    return shot_ids[0], scores[0]


def _list_index_files(storage: Storage) -> list[Path]:
    return list(storage.directory.glob(f"{VECTOR_INDEX_PREFIX}*"))


def _read_index_file(path: Path) -> FaissIndex:
    import faiss

    with path.open("rb") as file:  # Faiss cannot open every path on every platform.
        return faiss.read_index(faiss.PyCallbackIOReader(file.read))


_read_cached_index_file = lru_cache(maxsize=1)(_read_index_file)


def _load_newest_index(
    storage: Storage, read_file: Callable[[Path], FaissIndex] = _read_cached_index_file
) -> tuple[int, FaissIndex | None]:
    """Return the last embedding id in the newest index file, and its index. Return (0, None) if it is not readable."""
    # The name of a file ends with the id of its last embedding.
    paths_by_suffix = {path.name.removeprefix(VECTOR_INDEX_PREFIX): path for path in _list_index_files(storage)}
    newest_suffix = max(filter(str.isdecimal, paths_by_suffix), key=int, default=None)
    if newest_suffix is None:
        return 0, None
    try:
        return int(newest_suffix), read_file(paths_by_suffix[newest_suffix])
    except OSError, RuntimeError:  # The file is corrupt, and `update_vector_index` will replace it.
        return 0, None
