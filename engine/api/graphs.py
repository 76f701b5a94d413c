"""Face graphs, and the evaluation of the search methods."""

from engine.api.service import Service, expose_query
from engine.common.densest_subgraph import Peeling
from engine.identification.evaluation import evaluate_methods, get_person_graph
from engine.identities.face_graph import match_face_keypoints


class GraphService(Service):
    """`Library.graphs`."""

    get_person_graph = expose_query(get_person_graph)
    match_keypoints = expose_query(match_face_keypoints)
    evaluate_methods = expose_query(evaluate_methods)


__all__ = ["GraphService", "Peeling"]
