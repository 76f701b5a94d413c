import numpy as np
from hypothesis import given
from hypothesis import strategies as st
from scipy.cluster.hierarchy import fcluster, linkage

from engine.common.clustering import cluster_by_average_linkage
from tests.support.vectors import generate_clustered_vectors


@given(seed=st.integers(0, 10**6), vector_count=st.integers(2, 40), threshold=st.floats(0.1, 0.7))
def test_average_linkage_matches_scipy(seed, vector_count, threshold):
    vectors = generate_clustered_vectors(seed, vector_count)
    labels = fcluster(linkage(vectors, "average", "cosine"), 1 - threshold, "distance")
    expected_clusters = [np.flatnonzero(labels == label).tolist() for label in set(labels)]

    bias = np.zeros((vector_count, vector_count))
    clusters = cluster_by_average_linkage(vectors, np.ones(vector_count, int), bias, threshold)

    assert sorted(clusters) == sorted(expected_clusters)


def test_average_linkage_enforces_cannot_link_constraints_transitively():
    bias = np.zeros((3, 3))
    bias[0, 2] = bias[2, 0] = -np.inf
    assert cluster_by_average_linkage(np.ones((3, 1), np.float32), np.ones(3, int), bias, 0.5) == [[0, 1], [2]]
