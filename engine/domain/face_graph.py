"""The similarity graph of the faces that appear near a person's mentions."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from engine.common.densest_subgraph import Peeling, build_adjacency_matrix, peel_graph
from engine.domain.face import Face


@dataclass(frozen=True)
class FaceGraph:
    """A graph whose nodes are indexes into `faces`, and whose edges connect similar faces."""

    faces: list[Face]
    similarities: NDArray[np.float32]  # For each pair of nodes, the cosine, or 1 minus the SIFT distance.
    threshold: float  # The minimum similarity of an edge.
    excluded_nodes: tuple[int, ...] = ()  # Nodes, such as anchors, that are displayed but have no edges.

    @property
    def edges(self) -> NDArray[np.bool_]:
        """The adjacency matrix."""
        adjacency = build_adjacency_matrix(self.similarities, self.threshold)
        adjacency[self.excluded_nodes, :] = adjacency[:, self.excluded_nodes] = False
        return adjacency

    def peel(self) -> Peeling:
        """Search for the densest subgraph among the nodes that are not excluded."""
        nodes = np.delete(np.arange(len(self.faces)), self.excluded_nodes)
        peeling = peel_graph(self.edges[nodes][:, nodes] if self.excluded_nodes else self.edges)
        return Peeling(nodes[peeling.order], peeling.densities)


@dataclass(frozen=True)
class KeypointMatches:
    """The matched SIFT keypoints of two portraits. Each array has a row for each match."""

    first_positions: NDArray[np.float32]  # As (x, y) fractions of the portrait's size.
    second_positions: NDArray[np.float32]
    distances: NDArray[np.float32]  # Between the descriptors of the two keypoints.
