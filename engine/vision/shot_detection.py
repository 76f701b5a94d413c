"""Detection of cuts, dissolves, fades and wipes, which ignores flashes, captions and camera motion.

Each frame is a point whose coordinates are its thumbnail's pixels, and a step is the distance between consecutive
frames. A cut is one long step among short ones. A dissolve is a straight path between two distant points, because its
frames are weighted means of its endpoints, whereas motion follows a curved path. A wipe or a whip pan is an interval
of high speed between slower ones. One matrix product gives all the distances in several seconds of frames, and these
select the candidates. `FrameComparator` then rejects those that motion or lighting explains.
"""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from engine.domain.arrays import ImageArray
from engine.vision.comparison import FrameComparator, FrameDifference, create_luma_thumbnail

MIN_FRAME_RATE = 5.0
MAX_FRAME_RATE = 120.0
MIN_SHOT_SECONDS = 0.24
MAX_FLASH_SECONDS = 0.2  # A change that reverts within this time is not a boundary.
TRANSITION_DURATIONS_SECONDS = (0.2, 0.33, 0.5, 0.8, 1.2, 2.0)

# The thresholds below were tuned on real clips, dissolves spliced from them, and synthetic bulletins.
# Distances are RMS gray levels. A distance ratio is a step divided by the baseline of the steps around it.
MIN_CUT_DISTANCE = 6.0
MIN_CUT_DISTANCE_RATIO = 1.4
MIN_CROSS_DISTANCE_FRACTION = 0.6  # The least distance between frames on opposite sides of a cut, over its step.
MAX_CUT_SIMILARITY = 0.65
MIN_JUMP_CUT_DISTANCE_RATIO = 3.0
MIN_JUMP_CUT_ROW_FRACTION = 0.4
MIN_ABRUPT_DISTANCE_RATIO = 6.0  # Real motion does not cover this distance in one frame and then stop.
MIN_ABRUPT_ROW_FRACTION = 0.5
MAX_UNIFORM_BACKGROUND_IQR = 2.0

MIN_TRANSITION_DISTANCE = 10.0
MAX_MIDPOINT_OFFSET = 0.2  # From the center of the line between the endpoints, as a fraction of its length.
# Curvature is the middle frame's distance from that line, over the line's length. It is 0.87 for unrelated frames.
MAX_DISSOLVE_CURVATURE = 0.42
# The speed ratio compares a transition with the intervals before and after it. It is at most 1 for steady motion.
MIN_DISSOLVE_SPEED_RATIO = 0.8
MIN_WIPE_SPEED_RATIO = 1.35
MAX_DISSOLVE_SIMILARITY = 0.75
MAX_WIPE_SIMILARITY = 0.5


@dataclass(frozen=True)
class ShotBoundary:
    """A cut, or a gradual transition, between two shots."""

    time: float  # The start of the new shot, which is the midpoint of a gradual transition.
    half_duration: float = 0.0  # Both shots are visible for this many seconds before and after `time`.


class ShotDetector:
    """Consumes frames one at a time and reports each boundary several seconds later, in constant memory."""

    def __init__(self, frame_rate: float) -> None:
        self._frame_rate = min(max(frame_rate, MIN_FRAME_RATE), MAX_FRAME_RATE)
        # A frame is evaluated when this many frames on each side of it are buffered.
        self._context_length = round(self._frame_rate * TRANSITION_DURATIONS_SECONDS[-1]) + 2
        self._times: list[float] = []
        self._thumbnails: list[ImageArray] = []
        self._first_pending_index = 1  # The first buffered frame that has not been evaluated.
        self._last_boundary = ShotBoundary(0.0)
        self._comparator = FrameComparator()
        # Consecutive windows overlap, so comparisons are cached by the times of the two frames.
        self._difference_cache: dict[tuple[float, float], FrameDifference] = {}
        self.finalized_time = 0.0  # Every boundary before this time has been reported.

    def add_frame(self, time: float, luma: ImageArray) -> list[ShotBoundary]:
        """Buffer the frame at `time`, and return the boundaries that have become final."""
        self._times.append(time)
        self._thumbnails.append(create_luma_thumbnail(luma))
        if len(self._times) < self._first_pending_index + 3 * self._context_length:
            return []
        boundaries = self._detect_boundaries(len(self._times) - self._context_length)
        self._advance_window()
        return boundaries

    def flush_boundaries(self) -> list[ShotBoundary]:
        """Return the remaining boundaries, after the last frame has been added."""
        self.finalized_time = float("inf")
        end = self._times[-1]
        return [
            boundary
            for boundary in self._detect_boundaries(len(self._times))
            if end - boundary.time - boundary.half_duration >= MIN_SHOT_SECONDS
        ]

    def _detect_boundaries(self, end_index: int) -> list[ShotBoundary]:
        """Return the boundaries at the pending frames before `end_index`."""
        window = _FrameWindow(np.stack(self._thumbnails), self._frame_rate, self._compare_frames)
        cuts = window.find_cuts()
        boundaries = []
        for index, half_length in sorted([*((cut, 0) for cut in cuts), *window.find_transitions(cuts)]):
            boundary = ShotBoundary(self._times[index], half_length / self._frame_rate)
            min_gap = MIN_SHOT_SECONDS
            if half_length:
                min_gap += self._last_boundary.half_duration + boundary.half_duration
            if self._first_pending_index <= index < end_index and boundary.time - self._last_boundary.time >= min_gap:
                boundaries.append(boundary)
                self._last_boundary = boundary
        return boundaries

    def _advance_window(self) -> None:
        """Discard the evaluated frames, except those that are context for the pending frames."""
        del self._times[: -2 * self._context_length]
        del self._thumbnails[: -2 * self._context_length]
        self._difference_cache = {
            times: difference for times, difference in self._difference_cache.items() if times[0] >= self._times[0]
        }
        self._first_pending_index = self._context_length
        self.finalized_time = self._times[self._first_pending_index]

    def _compare_frames(self, first_index: int, second_index: int) -> FrameDifference:
        times = (self._times[first_index], self._times[second_index])
        if times not in self._difference_cache:
            first, second = self._thumbnails[first_index], self._thumbnails[second_index]
            self._difference_cache[times] = self._comparator.compare_thumbnails(first, second)
        return self._difference_cache[times]


class _TransitionCandidate(NamedTuple):
    score: float
    middle_index: int
    half_length: int  # In frames.
    max_similarity: float  # The candidate is accepted if its endpoints are less similar than this.


class _FrameWindow:
    """Several seconds of thumbnails, with their pairwise distances."""

    def __init__(
        self, thumbnails: ImageArray, frame_rate: float, compare_frames: Callable[[int, int], FrameDifference]
    ) -> None:
        self._thumbnails = thumbnails
        self._frame_rate = frame_rate
        self._compare_frames = compare_frames
        self._squared_distances = _compute_squared_distances(thumbnails)
        # Each element is a frame's distance from the previous frame.
        self._steps = np.sqrt(np.append(0, self._squared_distances.diagonal(1)))

    def find_cuts(self) -> list[int]:
        """Return the index of the first frame after each cut."""
        steps = self._steps
        radius = max(3, round(MAX_FLASH_SECONDS * self._frame_rate))
        neighborhoods = np.lib.stride_tricks.sliding_window_view(np.pad(steps, radius), 2 * radius + 1)
        # The baseline is the fourth longest step. The longest may be another cut, and repeated frames zero the median.
        baselines = np.sort(neighborhoods, axis=1)[:, -4]
        candidates = np.flatnonzero((steps > MIN_CUT_DISTANCE) & (steps > MIN_CUT_DISTANCE_RATIO * baselines))
        cuts = [index for index in candidates.tolist() if self._is_cut(index, radius, baselines[index])]
        # A cut can span two steps, as when one field changes before the other. Only the longer step is reported.
        return [cut for cut in cuts if all(steps[cut] >= steps[other] for other in cuts if abs(other - cut) == 1)]

    def find_transitions(self, cuts: list[int]) -> list[tuple[int, int]]:
        """Return the middle index and the half length of each dissolve, fade, wipe or whip pan between `cuts`."""
        shot_indices = np.searchsorted(cuts, np.arange(len(self._steps)), side="right")
        half_lengths = {max(2, round(duration * self._frame_rate / 2)) for duration in TRANSITION_DURATIONS_SECONDS}
        candidates = [
            candidate
            for half_length in half_lengths
            for candidate in self._find_transition_candidates(half_length, shot_indices)
        ]
        is_in_transition = np.zeros(len(shot_indices), bool)
        is_evaluated = np.zeros(len(shot_indices), bool)
        transitions = []
        for _, middle, half_length, max_similarity in sorted(candidates, reverse=True):
            start, end = middle - half_length, middle + half_length
            if is_in_transition[start : end + 1].any() or is_evaluated[middle]:
                continue
            is_evaluated[middle - half_length // 2 : middle + half_length // 2 + 1] = True
            if self._compare_frames(start, end).similarity < max_similarity:
                is_in_transition[start : end + 1] = True
                transitions.append((middle, half_length))
        return transitions

    def _is_cut(self, index: int, radius: int, baseline: float) -> bool:
        step = self._steps[index]
        # After a flash, the image returns to a point close to one before it.
        squared_cross_distances = self._squared_distances[max(0, index - radius) : index, index : index + radius]
        if np.sqrt(squared_cross_distances.min()) < MIN_CROSS_DISTANCE_FRACTION * step:
            return False
        difference = self._compare_frames(index - 1, index)
        if difference.similarity < MAX_CUT_SIMILARITY or self._is_uniform_background_change(index):
            return True
        # A jump cut preserves the background, so the change is small, but it occurs within one frame.
        if (
            step > MIN_ABRUPT_DISTANCE_RATIO * baseline
            and difference.uncompensated_row_fraction >= MIN_ABRUPT_ROW_FRACTION
        ):
            return True
        return (
            step > MIN_JUMP_CUT_DISTANCE_RATIO * baseline
            and difference.changed_row_fraction >= MIN_JUMP_CUT_ROW_FRACTION
        )

    def _is_uniform_background_change(self, index: int) -> bool:
        """Detect a cut between uniform backgrounds, such as black and a slate, which have no detail to compare."""
        pixels = self._thumbnails[index - 1 : index + 1].reshape(2, -1)
        quartile_indices = np.arange(1, 4) * pixels.shape[1] // 4
        lower_quartiles, medians, upper_quartiles = np.sort(pixels, kind="stable")[:, quartile_indices].T.astype(int)
        are_uniform = (upper_quartiles - lower_quartiles <= MAX_UNIFORM_BACKGROUND_IQR).all()
        return bool(are_uniform and abs(medians[1] - medians[0]) > MIN_CUT_DISTANCE)

    def _find_transition_candidates(
        self, half_length: int, shot_indices: NDArray[np.intp]
    ) -> list[_TransitionCandidate]:
        """Return the intervals of `2 * half_length + 1` frames that contain no cut and may be transitions."""
        middles = np.arange(half_length, len(shot_indices) - half_length)
        middles = middles[shot_indices[middles - half_length] == shot_indices[middles + half_length]]
        starts, ends = middles - half_length, middles + half_length

        # Project each middle frame onto the line between the endpoints, where the start is 0 and the end is 1.
        squared_lengths = np.maximum(self._squared_distances[starts, ends], 1e-3)
        lengths = np.sqrt(squared_lengths)
        squared_start_distances = self._squared_distances[starts, middles]
        squared_end_distances = self._squared_distances[middles, ends]
        projections = (squared_start_distances - squared_end_distances + squared_lengths) / (2 * squared_lengths)
        midpoint_offsets = np.abs(projections - 0.5)
        curvatures = np.sqrt(np.maximum(squared_start_distances / squared_lengths - projections**2, 0))

        # Compare the speed with that of up to `half_length` frames of the same shot on each side.
        shot_starts = np.searchsorted(shot_indices, shot_indices[middles])
        shot_ends = np.searchsorted(shot_indices, shot_indices[middles], side="right") - 1
        context_starts = np.maximum(starts - half_length, shot_starts)
        context_ends = np.minimum(ends + half_length, shot_ends)
        leading_distances = np.sqrt(self._squared_distances[context_starts, starts])
        trailing_distances = np.sqrt(self._squared_distances[ends, context_ends])
        context_frame_counts = starts - context_starts + context_ends - ends + 1
        speed_ratios = (
            lengths * context_frame_counts / (2 * half_length + 1) / (leading_distances + trailing_distances + 1)
        )

        is_dissolve = (curvatures < MAX_DISSOLVE_CURVATURE) & (speed_ratios > MIN_DISSOLVE_SPEED_RATIO)
        is_wipe = speed_ratios > MIN_WIPE_SPEED_RATIO
        is_candidate = (
            (lengths > MIN_TRANSITION_DISTANCE) & (midpoint_offsets < MAX_MIDPOINT_OFFSET) & (is_dissolve | is_wipe)
        )
        # The score is highest for the shortest interval that covers the whole change.
        scores = lengths * np.minimum(speed_ratios, 3) * (1 - midpoint_offsets) / half_length**0.25
        max_similarities = np.where(is_dissolve, MAX_DISSOLVE_SIMILARITY, MAX_WIPE_SIMILARITY)
        return [
            _TransitionCandidate(float(scores[index]), int(middles[index]), half_length, float(max_similarities[index]))
            for index in np.flatnonzero(is_candidate)
        ]


def _compute_squared_distances(thumbnails: ImageArray) -> NDArray[np.float32]:
    """Return the mean squared pixel difference between each pair of `thumbnails`."""
    pixels = thumbnails.reshape(len(thumbnails), -1)
    # Subtracting the middle frame keeps the values small, which preserves float32 precision.
    points = np.subtract(pixels, pixels[len(pixels) // 2], dtype=np.float32)
    gram_matrix = points @ points.T / points.shape[1]
    squared_norms = gram_matrix.diagonal()
    return np.maximum(squared_norms[:, None] + squared_norms - 2 * gram_matrix, 0)
