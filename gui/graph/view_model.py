"""The data from which a face graph is drawn."""

from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import NDArray

from engine.api.graphs import Peeling
from engine.domain.face import Face
from engine.domain.face_graph import FaceGraph
from engine.domain.sighting import Verdict


@dataclass(frozen=True)
class GraphViewModel:
    """A face graph with its layout, its densest subgraph and the user's marks."""

    graph: FaceGraph
    node_positions: NDArray[np.float64]  # An (x, y) row for each node, in thumbnail widths.
    neighbor_pairs: NDArray[np.intp]  # The node pairs that are drawn as edges if they reach the threshold.
    peeling: Peeling
    marks: dict[Face, Verdict]

    @property
    def edge_pairs(self) -> NDArray[np.intp]:
        """The neighbor pairs whose similarity reaches the graph's threshold."""
        return self.neighbor_pairs[self.graph.similarities[*self.neighbor_pairs.T] >= self.graph.threshold]

    def with_threshold(self, threshold: float) -> GraphViewModel:
        """Return a copy that is peeled at `threshold`. The nodes do not move, so the changes are easy to follow."""
        graph = replace(self.graph, threshold=threshold)
        return replace(self, graph=graph, peeling=graph.peel())
