"""Sorting hits, grouping them into appearances, and finding the story that contains a shot."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from datetime import date

from engine.annotations.metadata import get_video_dates
from engine.domain.results import Hit
from engine.domain.video import Shot
from engine.storage.storage import Storage

MAX_CUTAWAY_SECONDS = 8.0  # A gap of up to this duration does not end an appearance.


def arrange_hits(storage: Storage, hits: Sequence[Hit], *, by_date: bool, group_appearances: bool) -> list[Hit]:
    """Group `hits` into appearances and sort them by date, as requested. A result set keeps its order."""
    if hits and hits[0].clip and hits[0].custom_span:
        return list(hits)
    arranged_hits = group_into_appearances(hits) if group_appearances else list(hits)
    return _sort_by_date(arranged_hits, get_video_dates(storage)) if by_date else arranged_hits


def _sort_by_date(hits: Sequence[Hit], dates_by_video: Mapping[int, date | None]) -> list[Hit]:
    """Sort `hits` oldest first, followed by the undated ones. Uncertain hits stay after all others."""

    def get_sort_key(hit: Hit) -> tuple[bool, date, int, tuple[float, float]]:
        video_id = hit.shot.video_id
        return hit.is_uncertain, dates_by_video.get(video_id) or date.max, video_id, hit.span

    return sorted(hits, key=get_sort_key)


def group_into_appearances(hits: Sequence[Hit]) -> list[Hit]:
    """Merge adjacent hits of one identity into one hit, with the rank and the shot of the best of them."""
    groups: list[list[int]] = []  # Each holds indexes into `hits`, in time order.
    for index in sorted(range(len(hits)), key=lambda index: (_get_grouping_key(hits[index]), hits[index].span)):
        if groups and _is_same_appearance(hits[groups[-1][-1]], hits[index]):
            groups[-1].append(index)
        else:
            groups.append([index])
    return [_merge_group(hits, group) for group in sorted(groups, key=min)]


def _get_grouping_key(hit: Hit) -> tuple[int, int, bool]:
    return hit.shot.video_id, hit.face.identity_id if hit.face else 0, hit.is_uncertain


def _is_same_appearance(previous_hit: Hit, hit: Hit) -> bool:
    gap_duration = hit.span[0] - previous_hit.span[1]
    return _get_grouping_key(previous_hit) == _get_grouping_key(hit) and gap_duration <= MAX_CUTAWAY_SECONDS


def _merge_group(hits: Sequence[Hit], group: Sequence[int]) -> Hit:
    best_hit, *other_hits = (hits[index] for index in sorted(group))
    if not other_hits:
        return best_hit
    for hit in other_hits:
        best_hit = best_hit.merge(hit, best_hit.score)
    span = hits[group[0]].span[0], hits[group[-1]].span[1]
    return replace(best_hit, custom_span=span, shot_count=len(group))


def find_story_span(storage: Storage, shot: Shot) -> tuple[float, float]:
    """Return the span around `shot` from one anchor introduction to the next, or the whole video if it has no anchor.

    An anchor shot between two shots of the same guest is an interview question, and does not start a story.
    """
    video_shots = storage.shots.get_by_video(shot.video_id)
    faces = storage.faces.get_by_video(shot.video_id)
    anchor_positions = {face.shot.position for face in faces if face.is_anchor}
    guests = {(face.shot.position, face.track_cluster_id) for face in faces if not face.is_anchor}
    question_positions = {position + 1 for position, cluster_id in guests if (position + 2, cluster_id) in guests}
    introduction_positions = anchor_positions - question_positions
    story_starts = [video_shot.start for video_shot in video_shots if video_shot.position in introduction_positions]
    start = max((time for time in story_starts if time <= shot.start), default=0.0)
    end = min((time for time in story_starts if time > shot.start), default=video_shots[-1].end)
    return start, end
