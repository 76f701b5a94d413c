"""Ordering faces for review, so that each of the user's marks corrects as many shots as possible."""

from collections import defaultdict
from collections.abc import Sequence

from engine.domain.sighting import Sighting, Status
from engine.identification.ranking import FOUND_THRESHOLD


def sort_for_review(sightings: Sequence[Sighting]) -> list[Sighting]:
    """Return the unmarked `sightings` that have a face, by the expected number of shots that a mark would correct.

    A mark propagates to similar faces, so the best face of each identity and status represents that whole group. Each
    other face counts only for its additional uncertainty.
    """
    groups: defaultdict[tuple[int, Status], list[Sighting]] = defaultdict(list)
    for sighting in sightings:
        if sighting.face and sighting.mark is None:
            groups[sighting.face.identity_id, sighting.status].append(sighting)
    expected_corrections = []
    for group in groups.values():
        best, *others = sorted(group, key=lambda sighting: -sighting.score)
        is_found = best.score >= FOUND_THRESHOLD
        error_probability = 1 - best.score if is_found else best.score
        expected_corrections.append((error_probability * len(group), best))
        group_weight = 1 if is_found else best.score
        expected_corrections += [((best.score - sighting.score) * group_weight, sighting) for sighting in others]
    return [sighting for _, sighting in sorted(expected_corrections, key=lambda pair: -pair[0])]
