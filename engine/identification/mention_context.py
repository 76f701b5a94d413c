"""The proximity of faces to the mentions of a name, weighted by the paper's Figure 4 as measured on this library."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import groupby

import numpy as np
from numpy.typing import NDArray

from engine.domain.evaluation import MAX_SHOT_OFFSET, SHOT_OFFSETS
from engine.domain.face import Face
from engine.domain.mention import Mention
from engine.domain.video import Shot
from engine.storage.storage import Storage

# By shot offset from a mention: the number of shots that show the person, and the number of shots in total.
type OffsetCounts = dict[int, tuple[int, int]]

MAX_MENTION_DISTANCE_SECONDS = 90.0
OTHER_STORY_FACTOR = 0.15  # Scales the proximity of a shot that an anchor's shot separates from the mention.
# Until the library has captioned people to learn from, the rates are a bell curve skewed to the shots after the name.
PRIOR_OFFSET_RATES = 0.3 * np.exp(-(((SHOT_OFFSETS - 1) / np.where(SHOT_OFFSETS > 1, 8, 5)) ** 2))
PRIOR_SAMPLE_SIZE = 60
SMOOTHING_KERNEL = (0.5, 1, 0.5)


@dataclass(frozen=True, slots=True)
class NearbyFace:
    """A face within `MAX_SHOT_OFFSET` shots of a mention."""

    face: Face
    proximity: float  # From 0 to 1.
    mention: Mention  # The one that gives the highest proximity.
    story_id: int

    @property
    def strength(self) -> float:
        return self.proximity * self.face.prominence


@dataclass(frozen=True)
class MentionContext:
    """The shots and faces around the mentions of a name.

    A story here is a run of mentions at most `MAX_SHOT_OFFSET` shots apart. Its id is the shot id of the first one.
    """

    mentions: Sequence[Mention]
    nearby_faces: dict[int, NearbyFace]  # By face id.
    story_weights: dict[int, float]  # The highest mention weight, by story id.
    weighted_shot_count: float  # The sum of the proximities of the nearby shots.
    # For each mention and each shot in its story: the shot offset, and the ids of the identities on screen.
    identities_by_offset: list[tuple[int, frozenset[int]]]

    @cached_property
    def exact_mention_video_ids(self) -> set[int]:
        return {mention.video_id for mention in self.mentions if not mention.is_approximate}

    def count_offsets(self, identity_ids: set[int]) -> OffsetCounts:
        """Count the shots at each offset from a mention, and those of them that show any of `identity_ids`."""
        shot_counts = Counter(offset for offset, _ in self.identities_by_offset)
        hit_counts = Counter(offset for offset, visible_ids in self.identities_by_offset if visible_ids & identity_ids)
        return {offset: (hit_counts[offset], shot_count) for offset, shot_count in shot_counts.items()}


def compute_offset_weights(counts: Mapping[int, tuple[int, int]]) -> NDArray[np.float64]:
    """Return the probability that a person is on screen at each of `SHOT_OFFSETS`, relative to its maximum."""
    hit_counts, shot_counts = np.array([counts.get(int(offset), (0, 0)) for offset in SHOT_OFFSETS]).T
    hit_counts = np.convolve(hit_counts, SMOOTHING_KERNEL, "same")
    shot_counts = np.convolve(shot_counts, SMOOTHING_KERNEL, "same")
    rates = (hit_counts + PRIOR_SAMPLE_SIZE * PRIOR_OFFSET_RATES) / (shot_counts + PRIOR_SAMPLE_SIZE)
    return rates / rates.max()


def build_mention_context(
    storage: Storage, mentions: Sequence[Mention], offset_weights: NDArray[np.float64]
) -> MentionContext:
    """Return the context of `mentions`, which must be grouped by video and in order of time."""
    weights_by_offset = dict(zip(SHOT_OFFSETS.tolist(), offset_weights.tolist(), strict=True))
    nearby_faces: dict[int, NearbyFace] = {}
    story_weights: dict[int, float] = {}
    shot_proximities: dict[int, float] = {}
    identities_by_offset = []
    for video_id, video_mentions in groupby(mentions, key=lambda mention: mention.video_id):
        excerpt = _VideoExcerpt(storage, video_id, list(video_mentions))
        for mention, position, story_id in excerpt.iterate_mentions():
            story_weights[story_id] = max(story_weights.get(story_id, 0.0), mention.weight)
            for offset, offset_weight in weights_by_offset.items():
                shot = excerpt.shots.get(position + offset)
                if shot is None or _compute_time_distance(shot, mention.time) > MAX_MENTION_DISTANCE_SECONDS:
                    continue
                proximity = mention.weight * offset_weight
                if excerpt.is_same_story(position, shot.position):
                    identities_by_offset.append((offset, excerpt.identity_ids[shot.position]))
                else:
                    proximity *= OTHER_STORY_FACTOR
                shot_proximities[shot.id] = max(shot_proximities.get(shot.id, 0.0), proximity)
                for face in excerpt.faces[shot.position]:
                    if face.id not in nearby_faces or proximity > nearby_faces[face.id].proximity:
                        nearby_faces[face.id] = NearbyFace(face, proximity, mention, story_id)
    return MentionContext(
        mentions=mentions,
        nearby_faces=nearby_faces,
        story_weights=story_weights,
        weighted_shot_count=sum(shot_proximities.values()),
        identities_by_offset=identities_by_offset,
    )


def _compute_time_distance(shot: Shot, time: float) -> float:
    return max(shot.start - time, time - shot.end)


class _VideoExcerpt:
    """The shots, faces and identities of one video within `MAX_SHOT_OFFSET` shots of a mention, by shot position."""

    def __init__(self, storage: Storage, video_id: int, mentions: Sequence[Mention]) -> None:
        self._mentions = mentions
        self._mention_shots = [storage.shots.get_at_time(video_id, mention.time) for mention in mentions]
        positions = {shot.position + offset for shot in self._mention_shots for offset in SHOT_OFFSETS.tolist()}
        self.shots = {shot.position: shot for shot in storage.shots.get_by_positions(video_id, positions)}
        self.faces: dict[int, list[Face]] = {position: [] for position in self.shots}
        self._anchor_positions: set[int] = set()
        for face in storage.faces.get_by_shots(shot.id for shot in self.shots.values()):
            self.faces[face.shot.position].append(face)
            if face.is_anchor:
                self._anchor_positions.add(face.shot.position)
        self.identity_ids = {
            position: frozenset(face.identity_id for face in faces) for position, faces in self.faces.items()
        }

    def iterate_mentions(self) -> Iterator[tuple[Mention, int, int]]:
        """Yield each mention with its shot position and its story id."""
        story_id = self._mention_shots[0].id
        previous_position = self._mention_shots[0].position
        for mention, shot in zip(self._mentions, self._mention_shots, strict=True):
            if shot.position - previous_position > MAX_SHOT_OFFSET:
                story_id = shot.id
            previous_position = shot.position
            yield mention, shot.position, story_id

    def is_same_story(self, position: int, other_position: int) -> bool:
        """Return whether no story starts after the earlier shot, up to the later one. An anchor's shot starts one."""
        positions_between = range(min(position, other_position) + 1, max(position, other_position) + 1)
        return self._anchor_positions.isdisjoint(positions_between)
