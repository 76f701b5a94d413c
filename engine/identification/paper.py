"""The methods of Ozkan and Duygulu, "Finding people frequently appearing in news" (2006), section 6."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np

from engine.common.text import format_count
from engine.domain.face import Face
from engine.domain.face_graph import FaceGraph
from engine.domain.mention import Mention
from engine.domain.person import Person
from engine.domain.search_options import Method, ShotWindow
from engine.domain.sighting import Evidence, EvidenceType, Sighting, Status
from engine.domain.video import Shot
from engine.identification.explanation import explain_mention
from engine.identities.anchors import find_anchors
from engine.identities.face_graph import build_face_graph
from engine.storage.storage import Storage

MAX_GRAPH_FACE_COUNT = 5000  # Twice the paper's largest query. Matching every pair by SIFT takes minutes at this size.
MIN_PEELED_FACE_COUNT = 3  # A smaller graph has no subgraph that is denser than the whole.
ANCHOR_SIFT_THRESHOLD = 0.45  # Anchors hold their pose, and the paper's 0.6 joins one pair of strangers in sixty.


class NearestMention(NamedTuple):
    """The mention that is closest to a shot."""

    mention: Mention
    shot_offset: int  # Negative for a shot before the mention.


@dataclass(frozen=True)
class SearchSpace:
    """The shots around the mentions of a name, and their faces."""

    nearest_mentions: dict[Shot, NearestMention]
    faces: list[Face]


def build_search_space(storage: Storage, mentions: Sequence[Mention], window: ShotWindow) -> SearchSpace:
    """Return the shots within `window` of `mentions`, and their faces."""
    first_offset, last_offset = window
    nearest_mentions: dict[Shot, NearestMention] = {}
    for mention in mentions:
        video = storage.videos.get_by_id(mention.video_id)
        position = storage.shots.get_at_time(video.id, mention.time).position
        # The lag of live captions varies between lines, but a name is never captioned before it is spoken.
        last_position = storage.shots.get_at_time(video.id, mention.time + video.caption_lag).position
        positions = range(position + first_offset, last_position + last_offset + 1)
        for shot in storage.shots.get_by_positions(video.id, positions):
            offset = shot.position - position
            if shot not in nearest_mentions or abs(offset) < abs(nearest_mentions[shot].shot_offset):
                nearest_mentions[shot] = NearestMention(mention, offset)
    return SearchSpace(nearest_mentions, storage.faces.get_by_shots(shot.id for shot in nearest_mentions))


def build_query_graph(
    storage: Storage, search_space: SearchSpace, method: Method, *, include_anchors: bool = False
) -> FaceGraph:
    """Return the graph of the faces closest to a mention. If `include_anchors` is True, anchors are excluded nodes."""
    use_sift = method is Method.PAPER
    non_anchors = set(_exclude_anchors(storage, search_space, use_sift=use_sift).faces)
    faces = [face for face in search_space.faces if include_anchors or face in non_anchors]
    faces.sort(key=lambda face: (face not in non_anchors, abs(search_space.nearest_mentions[face.shot].shot_offset)))
    graph = build_face_graph(storage, faces[:MAX_GRAPH_FACE_COUNT], use_sift=use_sift)
    anchor_nodes = tuple(node for node, face in enumerate(graph.faces) if face not in non_anchors)
    return replace(graph, excluded_nodes=anchor_nodes)


def find_paper_sightings(storage: Storage, person: Person, search_space: SearchSpace, method: Method) -> list[Sighting]:
    """Return the sightings of `person` in `search_space` by `method`, which is any but `best`."""
    if method in (Method.GRAPH, Method.PAPER):
        return _select_densest_subgraph(person, search_space, build_query_graph(storage, search_space, method))
    if method is Method.ANCHORS:
        search_space = _exclude_anchors(storage, search_space, use_sift=False)
    return _select_all_shots(person, search_space)


def _exclude_anchors(storage: Storage, search_space: SearchSpace, *, use_sift: bool) -> SearchSpace:
    """Return `search_space` without the faces of anchors, and without the shots that show only anchors."""
    if use_sift:
        video_ids = {face.video_id for face in search_space.faces}
        anchor_face_ids = {face_id for video_id in video_ids for face_id in _find_anchors_by_sift(storage, video_id)}
    else:
        anchor_face_ids = {face.id for face in search_space.faces if face.is_anchor}
    faces = [face for face in search_space.faces if face.id not in anchor_face_ids]
    anchor_shots = {face.shot for face in search_space.faces} - {face.shot for face in faces}
    nearest_mentions = {
        shot: nearest for shot, nearest in search_space.nearest_mentions.items() if shot not in anchor_shots
    }
    return SearchSpace(nearest_mentions, faces)


def _find_anchors_by_sift(storage: Storage, video_id: int) -> set[int]:
    graph = build_face_graph(storage, storage.faces.get_by_video(video_id), use_sift=True)
    edges = replace(graph, threshold=1 - ANCHOR_SIFT_THRESHOLD).edges
    return find_anchors(graph.faces, edges, storage.videos.get_by_id(video_id).duration)


def _select_all_shots(person: Person, search_space: SearchSpace) -> list[Sighting]:
    """Return a sighting for each shot, with its largest face and a score that falls with the shot offset."""
    faces_by_shot: defaultdict[Shot, list[Face]] = defaultdict(list)
    for face in search_space.faces:
        faces_by_shot[face.shot].append(face)
    return [
        Sighting(
            person=person,
            shot=shot,
            face=max(faces_by_shot[shot], key=lambda face: face.box.area, default=None),
            score=1 / (1 + abs(shot_offset)),
            status=Status.FOUND,
            evidence=(explain_mention(mention),),
        )
        for shot, (mention, shot_offset) in search_space.nearest_mentions.items()
    ]


def _select_densest_subgraph(person: Person, search_space: SearchSpace, graph: FaceGraph) -> list[Sighting]:
    """Return a sighting for each face in the densest subgraph of `graph`, scored by its degree there."""
    face_count = len(graph.faces)
    nodes = graph.peel().densest_nodes if face_count >= MIN_PEELED_FACE_COUNT else np.arange(face_count)
    degrees = graph.edges[nodes][:, nodes].sum(axis=1).tolist()
    sightings = []
    for node, degree in zip(nodes, degrees, strict=True):
        face = graph.faces[node]
        evidence = []
        if degree:
            text = f"Matches {format_count(degree, 'other face')} near the name"
            evidence.append(Evidence(EvidenceType.MATCH, text, face.video_id, face.time))
        evidence.append(explain_mention(search_space.nearest_mentions[face.shot].mention))
        score = (degree + 1) / len(nodes)
        sightings.append(Sighting(person, face.shot, face, score, Status.FOUND, tuple(evidence)))
    return sightings
