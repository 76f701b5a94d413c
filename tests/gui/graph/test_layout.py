import numpy as np
import pytest
from scipy.spatial.distance import pdist

from engine.domain.face_graph import FaceGraph
from gui.graph.layout import compute_graph_layout, find_nearest_neighbor_pairs
from tests.support.vectors import generate_clustered_vectors


@pytest.mark.parametrize("face_count", [1, 2, 40, 300])
def test_compute_graph_layout_is_deterministic_and_avoids_overlaps(face_count):
    vectors = generate_clustered_vectors(seed=face_count, vector_count=face_count, cluster_count=face_count // 4 + 1)
    graph = FaceGraph([None] * face_count, vectors @ vectors.T, 0.35)

    positions = compute_graph_layout(graph, find_nearest_neighbor_pairs(graph))

    assert pdist(positions).min(initial=np.inf) > 0.95
    assert np.array_equal(positions, compute_graph_layout(graph, find_nearest_neighbor_pairs(graph)))
