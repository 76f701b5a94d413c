"""Random vectors for the tests of clustering and graph layout."""

import numpy as np

DIMENSION_COUNT = 32


def generate_clustered_vectors(seed, vector_count, cluster_count=5):
    """Return `vector_count` unit vectors that are scattered around `cluster_count` random centres."""
    rng = np.random.default_rng(seed)
    centers = rng.normal(size=(cluster_count, DIMENSION_COUNT))
    labels = rng.integers(cluster_count, size=vector_count)
    vectors = centers[labels] + 0.9 * rng.normal(size=(vector_count, DIMENSION_COUNT))
    return (vectors / np.linalg.norm(vectors, axis=1, keepdims=True)).astype(np.float32)
