"""The data for the paper's figures and face graphs on this library, with the user's marks as ground truth."""

from collections import Counter
from dataclasses import replace

from engine.domain.evaluation import EVALUATION_THRESHOLDS, MAX_SHOT_OFFSET, Evaluation, RetrievalCounts
from engine.domain.face import Face
from engine.domain.face_graph import FaceGraph
from engine.domain.person import Person
from engine.domain.search_options import Method, ShotWindow
from engine.domain.sighting import Status
from engine.identification.identifier import EVIDENCE_DEPENDENCIES, PersonIdentifier
from engine.identification.paper import build_query_graph, build_search_space
from engine.storage.cache import cached
from engine.storage.storage import Storage


@cached(*EVIDENCE_DEPENDENCIES)
def get_person_graph(storage: Storage, person: Person, method: Method, window: ShotWindow) -> FaceGraph:
    """Return the graph of the faces within `window` of a mention of `person`, with anchors as excluded nodes."""
    search_space = build_search_space(storage, PersonIdentifier(storage).find_mentions(person), window)
    return build_query_graph(storage, search_space, method, include_anchors=True)


def evaluate_methods(storage: Storage, window: ShotWindow) -> list[Evaluation]:
    """Evaluate every method on each person who has a face marked correct. The methods run without the marks."""
    with storage.read_transaction():
        identifier = PersonIdentifier(storage)
        unedited_identifier = PersonIdentifier(storage, apply_edits=False)
        person_keys = set(identifier.marks.person_keys_by_face.values())
        people = sorted(map(identifier.resolver.get_person, person_keys), key=lambda person: person.name)
        return [_evaluate_person(identifier, unedited_identifier, person, window) for person in people]


def _evaluate_person(
    identifier: PersonIdentifier, unedited_identifier: PersonIdentifier, person: Person, window: ShotWindow
) -> Evaluation:
    storage = identifier.storage
    mentions = identifier.find_mentions(person)
    marks = identifier.marks.get_person_marks(person.key)
    correct_faces = set(marks.correct_faces)
    marked_faces = {*marks.correct_faces, *marks.wrong_faces}

    def count_retrieved(faces: set[Face | None]) -> RetrievalCounts:
        return RetrievalCounts(correct_count=len(faces & correct_faces), returned_count=len(faces & marked_faces))

    graph = build_query_graph(storage, build_search_space(storage, mentions, window), Method.GRAPH)
    counts_by_threshold = {}
    for threshold in EVALUATION_THRESHOLDS:
        densest_nodes = replace(graph, threshold=threshold).peel().densest_nodes
        counts_by_threshold[threshold] = count_retrieved({graph.faces[node] for node in densest_nodes})

    counts_by_method = {}
    for method in Method:
        sightings = unedited_identifier.find_sightings(person, method, window)
        found_faces = {sighting.face for sighting in sightings if sighting.status is Status.FOUND}
        counts_by_method[method] = count_retrieved(found_faces)

    nearest_mentions = build_search_space(storage, mentions, (-MAX_SHOT_OFFSET, MAX_SHOT_OFFSET)).nearest_mentions
    offsets = (nearest_mentions[face.shot].shot_offset for face in correct_faces if face.shot in nearest_mentions)
    return Evaluation(
        person=person,
        correct_count=len(correct_faces),
        by_threshold=counts_by_threshold,
        by_offset=Counter(offsets),
        by_method=counts_by_method,
    )
