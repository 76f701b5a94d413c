"""Set operations on the hits of query terms."""

from collections.abc import Iterable
from dataclasses import replace

from engine.domain.results import Hit
from engine.domain.video import Shot

type HitsByShot = dict[Shot, Hit]


def group_hits_by_shot(hits: Iterable[Hit], max_shot_count: int | None = None) -> HitsByShot:
    """Merge the hits of each shot. Stop reading `hits` at the first shot beyond `max_shot_count`."""
    hits_by_shot: HitsByShot = {}
    for hit in hits:
        if hit.shot in hits_by_shot:
            hits_by_shot[hit.shot] = hits_by_shot[hit.shot].merge(hit, hit.score)
        elif len(hits_by_shot) == max_shot_count:
            break
        else:
            hits_by_shot[hit.shot] = hit
    return hits_by_shot


def intersect_hits(left: HitsByShot, right: HitsByShot) -> HitsByShot:
    """Return the shots in both operands, each with the product of its scores."""
    return {shot: hit.merge(right[shot], hit.score * right[shot].score) for shot, hit in left.items() if shot in right}


def union_hits(left: HitsByShot, right: HitsByShot) -> HitsByShot:
    """Return the shots in either operand. A shot in both has the score of its better hit."""
    hits = left | right
    for shot in left.keys() & right.keys():
        better_hit, worse_hit = sorted((left[shot], right[shot]), key=lambda hit: (hit.is_uncertain, -hit.score))
        hits[shot] = better_hit if worse_hit.is_uncertain else better_hit.merge(worse_hit, better_hit.score)
    return hits


def split_hit(hit: Hit) -> list[Hit]:
    """Split a shot's hit into one for each candidate face of a person, or for each transcript line that matches."""
    if len({sighting.person for sighting in hit.sightings}) < len(hit.sightings):
        return _split_by_face(hit)
    if hit.sightings or hit.screen_texts or hit.visual_matches or not hit.quotes:
        return [hit]
    first_quote_by_line = {quote.line.id: quote for quote in reversed(hit.quotes)}
    return [Hit(hit.shot, hit.score, quotes=(quote,)) for quote in first_quote_by_line.values()]


def _split_by_face(hit: Hit) -> list[Hit]:
    """Return a hit for each sighting of the first person, which also has the first sighting of each other person."""
    person = hit.sightings[0].person
    candidates = dict.fromkeys(sighting for sighting in hit.sightings if sighting.person == person)
    other_sightings = {sighting.person: sighting for sighting in reversed(hit.sightings) if sighting.person != person}
    return [
        replace(hit, sightings=(candidate, *other_sightings.values()), score=min(hit.score, candidate.score))
        for candidate in candidates
    ]
