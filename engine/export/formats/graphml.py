"""GraphML, for opening a face graph in tools such as Gephi."""

from collections.abc import Mapping
from pathlib import Path

import networkx as nx
import numpy as np

from engine.domain.face import Face
from engine.domain.face_graph import FaceGraph
from engine.domain.video import Video


def write_graphml(path: Path, graph: FaceGraph, videos: Mapping[int, Video], verdicts: Mapping[Face, str]) -> None:
    """Write `graph` with face ids as node ids, and similarities as edge weights."""
    densest_nodes = set(graph.peel().densest_nodes.tolist())
    output_graph = nx.Graph(threshold=graph.threshold)
    for node, face in enumerate(graph.faces):
        output_graph.add_node(
            face.id,
            video=str(videos[face.video_id].path),
            time=face.time,
            anchor=face.is_anchor,
            densest=node in densest_nodes,
            mark=str(verdicts.get(face, "")),
        )
    for source, target in np.argwhere(np.triu(graph.edges)).tolist():
        weight = round(float(graph.similarities[source, target]), 4)
        output_graph.add_edge(graph.faces[source].id, graph.faces[target].id, weight=weight)
    nx.write_graphml(output_graph, path)
