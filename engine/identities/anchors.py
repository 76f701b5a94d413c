"""Anchor detection, using the densest subgraphs of one video's faces (Ozkan and Duygulu, 2006, section 5).

The paper takes the single densest subgraph. That misses a second anchor, and misclassifies the guest of a long
interview or the only speaker in a short clip. This module extracts dense groups repeatedly, and classifies a group as
an anchor only if it reappears several times, after stories that introduce other people.
"""

from collections.abc import Sequence
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from engine.common.densest_subgraph import peel_graph
from engine.domain.face import Face
from engine.vision.color_layout import match_color_layouts
from engine.vision.faces.thresholds import SIMILARITY_THRESHOLDS

MIN_PROMINENCE = 0.6
MIN_CORE_ADJACENCY_FRACTION = 0.3  # A face joins a group if it has edges to this fraction of the group's core.
MIN_SPAN_FRACTION = 0.3  # Of the video's duration, from the first appearance to the last.
MIN_ABSENCE_SECONDS = 15.0  # A shorter absence is a cutaway, not a story.
MIN_APPEARANCE_COUNT = 3
MIN_CO_ANCHOR_APPEARANCE_RATIO = 0.4  # Relative to the main anchor's appearance count.


def find_anchors(faces: Sequence[Face], edges: NDArray[np.bool_], video_duration: float) -> set[int]:
    """Return the ids of the anchors' faces.

    `faces` are one video's faces in time order, and `edges` is the adjacency matrix of those that match closely.
    """
    counted_groups = [
        (_count_appearances(group, faces), group)
        for group in _extract_dense_groups(faces, edges)
        if group[-1].shot.end - group[0].shot.start >= MIN_SPAN_FRACTION * video_duration
    ]
    counted_groups.sort(key=lambda pair: -pair[0])
    if not counted_groups or counted_groups[0][0] < MIN_APPEARANCE_COUNT:
        return set()
    (main_count, main_group), *other_groups = counted_groups
    min_count = max(MIN_APPEARANCE_COUNT, MIN_CO_ANCHOR_APPEARANCE_RATIO * main_count)
    co_anchor_groups = [
        group for count, group in other_groups if count >= min_count and _is_co_anchor(group, main_group)
    ]
    return {face.id for group in [main_group, *co_anchor_groups] for face in group}


def _extract_dense_groups(faces: Sequence[Face], edges: NDArray[np.bool_]) -> list[list[Face]]:
    """Repeatedly remove the densest subgraph of the prominent faces, with the faces that are well connected to it."""
    remaining = np.flatnonzero([face.prominence >= MIN_PROMINENCE for face in faces])
    groups = []
    while len(remaining) >= MIN_APPEARANCE_COUNT:
        core = remaining[peel_graph(edges[np.ix_(remaining, remaining)]).densest_nodes]
        if len(core) < MIN_APPEARANCE_COUNT:
            break
        # Peeling returns equally dense cliques together, so keep only the one with the node of highest degree.
        hub = core[edges[np.ix_(core, core)].sum(axis=1).argmax()]
        core = core[edges[hub, core] | (core == hub)]
        is_well_connected = edges[np.ix_(remaining, core)].mean(axis=1) >= MIN_CORE_ADJACENCY_FRACTION
        members = remaining[np.isin(remaining, core) | is_well_connected]
        groups.append([faces[index] for index in members])
        remaining = np.setdiff1d(remaining, members)
    return groups


def _count_appearances(group: Sequence[Face], faces: Sequence[Face]) -> int:
    """Count the appearances of `group`. A reappearance counts only after a story that introduces a new person."""
    group_cluster_ids = {face.track_cluster_id for face in group}
    first_times_by_cluster: dict[int, float] = {}
    for face in faces:
        if face.track_cluster_id not in group_cluster_ids:
            first_times_by_cluster.setdefault(face.track_cluster_id, face.shot.start)
    absences = [(previous_face.shot.end, next_face.shot.start) for previous_face, next_face in pairwise(group)]
    return 1 + sum(
        end - start >= MIN_ABSENCE_SECONDS and any(start <= time < end for time in first_times_by_cluster.values())
        for start, end in absences
    )


def _is_co_anchor(group: Sequence[Face], main_group: Sequence[Face]) -> bool:
    """Return whether `group` has the same camera setup before and after a shot of the main anchor.

    A reporter's setup changes between stories.
    """
    descriptors = np.stack([face.descriptor for face in group])
    is_same_setup = descriptors @ descriptors.T >= SIMILARITY_THRESHOLDS[group[0].embedding_model].same_footage
    is_same_setup |= match_color_layouts([face.color_layout for face in group])
    main_positions = [face.shot.position for face in main_group]
    segment_indexes = np.searchsorted(main_positions, [face.shot.position for face in group], side="right")
    return bool((is_same_setup & (segment_indexes[:, None] != segment_indexes)).any())
