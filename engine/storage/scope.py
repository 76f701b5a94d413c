"""The shots that a search may still return, as a mask over shot ids."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from engine.common.vectors import expand_ranges
from engine.domain.arrays import IdArray
from engine.storage.cache import DataSet, cached
from engine.storage.lookups import get_videos
from engine.storage.storage import Storage


@dataclass(frozen=True)
class Scope:
    """A subset of the library's shots. An operation on a million shots takes about a millisecond."""

    video_ids: IdArray  # All videos that have shots, in path order.
    ordered_shot_ids: IdArray  # All shots, sorted by video and position.
    bounds: IdArray  # For each video, its start and end index in `ordered_shot_ids`.
    mask: NDArray[np.bool_]  # Indexed by shot id. The first and last elements are False.

    def __len__(self) -> int:
        return int(np.count_nonzero(self.mask))

    def __contains__(self, shot_id: int) -> bool:
        return bool(self.mask[shot_id])

    def restrict(self, shot_ids: IdArray | Iterable[int], *, keep: bool = True) -> Scope:
        """Return the intersection with `shot_ids` or, if `keep` is False, the difference."""
        indexes = shot_ids if isinstance(shot_ids, np.ndarray) else list(shot_ids)
        if not (keep or len(indexes)):
            return self
        mask = np.full(len(self.mask), not keep)
        mask[indexes] = keep
        return replace(self, mask=self.mask & mask)

    def restrict_to_videos(self, video_ids: Collection[int], *, keep: bool) -> Scope:
        """Return the intersection with the shots of `video_ids` or, if `keep` is False, the difference."""
        bounds = self.bounds[np.isin(self.video_ids, list(video_ids))]
        return self.restrict(self.ordered_shot_ids[expand_ranges(*bounds.T)], keep=keep)

    def get_shot_ids(self) -> IdArray:
        """Return the shots in the scope, sorted by video path and position."""
        return self.ordered_shot_ids[self._ordered_mask]

    def sort_rows(self, row_ids: IdArray, first_rows: IdArray) -> IdArray:
        """Sort ascending transcript line or screen text ids by video path, and drop those of videos out of scope.

        `first_rows` has a (first row id, video id) pair for each video that has rows, sorted by row id.
        """
        edges = np.append(row_ids.searchsorted(first_rows[:, 0]), len(row_ids))
        ranges_by_video = np.zeros((self.video_ids.max(initial=0) + 1, 2), np.int64)
        ranges_by_video[first_rows[:, 1]] = np.column_stack([edges[:-1], edges[1:]])
        has_shots = np.logical_or.reduceat(self._ordered_mask, self.bounds[:, 0])
        return row_ids[expand_ranges(*ranges_by_video[self.video_ids[has_shots]].T)]

    @cached_property
    def _ordered_mask(self) -> NDArray[np.bool_]:
        return self.mask.take(self.ordered_shot_ids)


@cached(DataSet.VIDEOS, DataSet.SHOTS)
def get_full_scope(storage: Storage) -> Scope:
    """Return the scope of all shots in the library."""
    video_ids = np.array(list(get_videos(storage)), np.int64)
    shot_ids_by_video = storage.shots.get_ordered_ids(video_ids.tolist())
    ordered_shot_ids = np.concatenate([np.zeros(0, np.int64), *shot_ids_by_video])
    shot_counts = np.array([len(shot_ids) for shot_ids in shot_ids_by_video], np.int64)
    ends = np.cumsum(shot_counts)
    bounds = np.column_stack([ends - shot_counts, ends])
    mask = np.zeros(ordered_shot_ids.max(initial=0) + 2, bool)
    mask[ordered_shot_ids] = True
    return Scope(video_ids[shot_counts > 0], ordered_shot_ids, bounds[shot_counts > 0], mask)
