"""A deterministic layout of a face graph in which no two thumbnails overlap. Lengths are in thumbnail widths."""

import networkx as nx
import numpy as np
from numpy.typing import NDArray

from engine.domain.face_graph import FaceGraph

LAYOUT_NEIGHBOR_COUNT = 5
NEIGHBOR_BATCH_ROW_COUNT = 200  # Ranking all rows of a large graph at once takes 400 MB.

GOLDEN_ANGLE_RADIANS = np.pi * (3 - np.sqrt(5))
SPIRAL_SPACING = 0.74  # Leaves a small gap between adjacent thumbnails on a spiral.
COMMUNITY_GAP = 0.35
COMMUNITY_SIMILARITY_MARGIN = 0.12  # The amount by which an edge within a community exceeds the threshold.

INITIAL_RADIUS_SCALE = 1.25
INITIAL_AXIS_SCALES = (2.2, 0.7)

LAYOUT_ITERATION_COUNT = 120
MAX_RELAXED_COMMUNITY_COUNT = 400  # The remaining communities are single faces, which stay on the periphery.
SPRING_STRENGTH = 0.02
HORIZONTAL_GRAVITY = 0.003
VERTICAL_GRAVITY = 0.06  # Stronger than the horizontal gravity, because the pane is wide.


def find_nearest_neighbor_pairs(graph: FaceGraph) -> NDArray[np.intp]:
    """Return the unique pairs of each node and its most similar nodes, regardless of the threshold.

    Only these pairs are drawn, because one person's faces form an almost complete graph, which is illegible.
    """
    node_count = len(graph.faces)
    if node_count < 2:
        return np.zeros((0, 2), np.intp)
    neighbor_count = min(LAYOUT_NEIGHBOR_COUNT, node_count - 1)
    neighbors = np.empty((node_count, neighbor_count), np.intp)
    for first_row in range(0, node_count, NEIGHBOR_BATCH_ROW_COUNT):
        rows = slice(first_row, first_row + NEIGHBOR_BATCH_ROW_COUNT)
        distances = -graph.similarities[rows]
        np.fill_diagonal(distances[:, first_row:], np.inf)
        neighbors[rows] = np.argpartition(distances, neighbor_count - 1, axis=1)[:, :neighbor_count]
    pairs = np.column_stack([np.repeat(np.arange(node_count), neighbor_count), neighbors.ravel()])
    return np.unique(np.sort(pairs, axis=1), axis=0)


def compute_graph_layout(graph: FaceGraph, neighbor_pairs: NDArray[np.intp]) -> NDArray[np.float64]:
    """Return an (x, y) position for each node of `graph`.

    Each community is packed into a disk, with its nodes of highest degree in the center. The disks are positioned by a
    force simulation, in which the edges among `neighbor_pairs` attract, the origin attracts, and overlaps repel.
    """
    node_count = len(graph.faces)
    if not node_count:
        return np.zeros((0, 2))
    edge_pairs = neighbor_pairs[graph.similarities[*neighbor_pairs.T] >= graph.threshold]
    communities = _find_communities(graph, edge_pairs)
    centers = _compute_community_centers(communities, edge_pairs)

    degrees = graph.edges.sum(axis=1)
    positions = np.empty((node_count, 2))
    for center, community in zip(centers, communities, strict=True):
        nodes = sorted(community, key=lambda node: -degrees[node])
        offsets = _compute_spiral_points(SPIRAL_SPACING * np.sqrt(np.arange(len(nodes)) + 0.5))
        positions[nodes] = center + offsets - offsets.mean(axis=0)
    return positions


def _find_communities(graph: FaceGraph, edge_pairs: NDArray[np.intp]) -> list[list[int]]:
    """Return the connected components of the strong edges, largest first. A weak edge only attracts two of them."""
    is_strong = graph.similarities[*edge_pairs.T] >= graph.threshold + COMMUNITY_SIMILARITY_MARGIN
    strong_graph = nx.empty_graph(len(graph.faces))
    strong_graph.add_edges_from(edge_pairs[is_strong].tolist())
    communities = map(sorted, nx.connected_components(strong_graph))
    return sorted(communities, key=lambda community: (-len(community), community))


def _compute_community_centers(communities: list[list[int]], edge_pairs: NDArray[np.intp]) -> NDArray[np.float64]:
    """Return the center of each community's disk. The disks start on a wide spiral, and are then relaxed."""
    radii = SPIRAL_SPACING * np.sqrt([len(community) - 1 for community in communities]) + (1 + COMMUNITY_GAP) / 2
    squared_radii = (INITIAL_RADIUS_SCALE * radii) ** 2
    centers = _compute_spiral_points(np.sqrt(np.cumsum(squared_radii) - squared_radii[0])) * INITIAL_AXIS_SCALES

    community_by_node = np.empty(sum(map(len, communities)), np.intp)
    for community_index, community in enumerate(communities):
        community_by_node[community] = community_index
    community_pairs = np.unique(community_by_node[edge_pairs], axis=0)

    relaxed_count = min(len(communities), MAX_RELAXED_COMMUNITY_COUNT)
    relaxed_pairs = community_pairs[(community_pairs < relaxed_count).all(axis=1)]
    centers[:relaxed_count] = _relax_disks(centers[:relaxed_count], radii[:relaxed_count], relaxed_pairs)
    return centers


def _compute_spiral_points(radii: NDArray[np.float64]) -> NDArray[np.float64]:
    """Return a point at each of `radii` from the origin, with the golden angle between consecutive points."""
    angles = GOLDEN_ANGLE_RADIANS * np.arange(len(radii))
    return radii[:, None] * np.column_stack([np.cos(angles), np.sin(angles)])


def _relax_disks(
    centers: NDArray[np.float64], radii: NDArray[np.float64], linked_pairs: NDArray[np.intp]
) -> NDArray[np.float64]:
    """Return the centers of the disks after a force simulation, with a spring between each of `linked_pairs`."""
    positions = (centers @ (1, 1j)).astype(np.complex64)
    sources, targets = linked_pairs.T
    contact_distances = (radii[:, None] + radii).astype(np.float32)
    # Of two overlapping disks, the smaller one moves further.
    displacement_weights = (radii**2 / (radii[:, None] ** 2 + radii**2)).astype(np.float32)
    # The temperature reaches zero early, so that the last iterations only resolve overlaps.
    for temperature in np.linspace(1, -0.3, LAYOUT_ITERATION_COUNT).clip(0):
        spring_vectors = positions[targets] - positions[sources]
        np.add.at(positions, sources, SPRING_STRENGTH * temperature * spring_vectors)
        np.add.at(positions, targets, -SPRING_STRENGTH * temperature * spring_vectors)
        positions -= temperature * (HORIZONTAL_GRAVITY * positions.real + VERTICAL_GRAVITY * 1j * positions.imag)
        separations = positions[:, None] - positions
        distances = np.abs(separations) + 1e-6
        overlap_ratios = np.maximum(contact_distances / distances - 1, 0)
        positions += (separations * (displacement_weights * overlap_ratios)).sum(axis=1)
    return np.column_stack([positions.real, positions.imag])
