"""Preparing the hits that a caller passes back to the API, possibly long after the search that returned them."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from engine.annotations.marks import get_marks
from engine.annotations.person_resolver import get_person_resolver
from engine.common.errors import SightingsError
from engine.domain.results import Hit, SearchResults
from engine.domain.sighting import Sighting, Status, Verdict
from engine.storage.storage import Storage

type HitSource = SearchResults | Hit | Iterable[Hit]


def collect_hits(storage: Storage, source: HitSource) -> list[Hit]:
    """Return the hits of `source`. Raise SightingsError if the shot of one is not in the library."""
    if isinstance(source, SearchResults):
        source = source.hits
    hits = [source] if isinstance(source, Hit) else list(source)
    shots = {hit.shot for hit in hits}
    if not shots.issubset(storage.shots.get_by_ids(shot.id for shot in shots)):
        raise SightingsError(
            "A hit comes from another library, or its video has been removed or indexed again. Repeat the search."
        )
    return hits


def apply_current_marks(storage: Storage, hits: Sequence[Hit]) -> list[Hit]:
    """Return `hits` with the marks that their sightings have now, instead of those at the time of the search."""
    resolver = get_person_resolver(storage)
    marks = get_marks(storage)
    person_keys = {sighting.person.key for hit in hits for sighting in hit.sightings if sighting.person}
    verdicts_by_person = {key: marks.get_person_marks(resolver.get_root_key(key)).get_verdicts() for key in person_keys}

    def update_sighting(sighting: Sighting) -> Sighting:
        if sighting.person is None:
            return sighting
        verdicts = verdicts_by_person[sighting.person.key]
        is_shot_rejected = verdicts.get(sighting.shot) is Verdict.WRONG
        verdict = verdicts.get(sighting.face or sighting.shot, Verdict.WRONG if is_shot_rejected else None)
        if verdict is sighting.mark:
            return sighting
        # If a mark has been cleared, the status without it is unknown.
        return replace(sighting, mark=verdict, status=Status.FOUND if verdict is Verdict.CORRECT else Status.UNCERTAIN)

    return [replace(hit, sightings=tuple(map(update_sighting, hit.sightings))) for hit in hits]
