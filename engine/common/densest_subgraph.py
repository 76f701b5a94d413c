"""The densest subgraph, by greedy peeling (Charikar, 2000)."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray


@dataclass(frozen=True)
class Peeling:
    """The steps of greedy peeling."""

    order: NDArray[np.intp]  # The nodes in the order of removal.
    densities: NDArray[np.float64]  # The edge count divided by the node count, before each removal.

    @property
    def densest_nodes(self) -> NDArray[np.intp]:
        """The sorted nodes of the densest subgraph (the largest, in a tie). Empty if the graph has no edges."""
        if not self.densities.any():
            return self.order[:0]
        return np.sort(self.order[self.densities.argmax() :])


def build_adjacency_matrix(similarities: NDArray[np.float32], threshold: float) -> NDArray[np.bool_]:
    """Return the graph that connects distinct nodes whose similarity is at least `threshold`."""
    adjacency = similarities >= threshold
    np.fill_diagonal(adjacency, val=False)
    return adjacency


def peel_graph(adjacency: NDArray[np.bool_]) -> Peeling:
    """Repeatedly remove the node of minimum degree. The densest step is at least half as dense as any subgraph.

    `adjacency` is symmetric, with a false diagonal. networkx has this algorithm, but does not return each step's
    density, and is slow on face graphs, which are nearly complete.
    """
    node_count = len(adjacency)
    degrees = adjacency.sum(axis=1, dtype=np.int32)
    edge_count = int(degrees.sum()) // 2
    order = np.empty(node_count, np.intp)
    densities = np.empty(node_count)
    for step in range(node_count):
        node = order[step] = degrees.argmin()
        densities[step] = edge_count / (node_count - step)
        edge_count -= int(degrees[node])
        degrees -= adjacency[node]
        degrees[node] = 2 * node_count  # Later removals cannot reduce this to the minimum again.
    return Peeling(order, densities)
