"""Matching the clips of a result set."""

from collections.abc import Iterable
from functools import cache, partial

from engine.annotations.result_sets import find_result_set
from engine.common.errors import SightingsError
from engine.common.text import format_count
from engine.domain.results import Hit
from engine.domain.sighting import Sighting, Status
from engine.domain.video import Shot
from engine.identification.identifier import PersonIdentifier
from engine.search.combination import HitsByShot
from engine.storage.scope import Scope
from engine.storage.storage import Storage


def match_result_set(storage: Storage, name: str) -> tuple[list[Hit], list[str]]:
    """Return a hit for each clip of the result set `name`, in the set's order, and any messages for the user.

    The hit of a person's clip has that person's current sighting, so it reflects marks made after the clip was added.
    """
    result_set = find_result_set(storage, name)
    if result_set is None:
        raise SightingsError(f"There is no result set called “{name}”.")
    if not result_set.clips:
        return [], [f"“{result_set.name}” is empty."]
    find_video = cache(storage.videos.find_by_fingerprint)
    find_sightings_by_shot = cache(partial(_find_sightings_by_shot, storage))
    hits = []
    for clip in result_set.clips:
        if video := find_video(clip.fingerprint):
            shot = storage.shots.get_at_time(video.id, clip.moment or (clip.start + clip.end) / 2)
            person_names = filter(None, clip.person.split("; "))
            sightings = tuple(filter(None, (find_sightings_by_shot(person).get(shot) for person in person_names)))
            score = min((sighting.score for sighting in sightings), default=1.0)
            hits.append(Hit(shot, score, sightings, clip=clip, custom_span=(clip.start, clip.end)))
    if missing_count := len(result_set.clips) - len(hits):
        return hits, [f"Left out: {format_count(missing_count, 'clip')} from videos that are not in the index."]
    return hits, []


def _find_sightings_by_shot(storage: Storage, person_name: str) -> dict[Shot, Sighting]:
    """Return one sighting of a person for each shot: a found one, or else a rejected one, or else an uncertain one."""
    identifier = PersonIdentifier(storage)
    person = identifier.resolver.resolve_exact_name(person_name)
    sightings = identifier.find_sightings(person)
    found_sightings = [sighting for sighting in sightings if sighting.status is Status.FOUND]
    sightings_by_priority = found_sightings + identifier.find_rejected_sightings(person) + sightings
    return {sighting.shot: sighting for sighting in reversed(sightings_by_priority)}


def expand_clips_to_shots(storage: Storage, clip_hits: Iterable[Hit], scope: Scope) -> HitsByShot:
    """Return a hit for each shot in `scope` that overlaps one of `clip_hits`, ignoring those that are marked wrong."""
    return {
        shot: Hit(shot, 1.0, clip=hit.clip)
        for hit in clip_hits
        if not hit.is_wrong
        for shot in storage.shots.get_between(hit.shot.video_id, *hit.span)
        if shot.id in scope
    }
