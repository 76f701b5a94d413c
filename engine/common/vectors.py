"""Array arithmetic."""

import numpy as np
from numpy.typing import NDArray


def to_probability(log_odds: NDArray[np.floating]) -> NDArray[np.float64]:
    """Apply the logistic function, without overflow."""
    return np.exp(-np.logaddexp(0, -log_odds.astype(float)))


def expand_ranges(starts: NDArray[np.int64], ends: NDArray[np.int64]) -> NDArray[np.int64]:
    """Concatenate `range(start, end)` for each pair of `starts` and `ends`."""
    lengths = ends - starts
    return np.arange(lengths.sum()) + np.repeat(starts - (np.cumsum(lengths) - lengths), lengths)


def normalize_rows(vectors: NDArray[np.number]) -> NDArray[np.float32]:
    """Scale each row to unit length. A zero row stays zero."""
    rows = vectors.astype(np.float32)
    norms: NDArray[np.float32] = np.maximum(np.linalg.norm(rows, axis=-1, keepdims=True), 1e-9)
    return rows / norms


def normalize_vector(vector: NDArray[np.floating]) -> NDArray[np.float32]:
    """Scale `vector` to unit length. A zero vector stays zero."""
    return (vector / max(float(np.linalg.norm(vector)), 1e-9)).astype(np.float32)
