"""Face tracking within one shot, which produces one track, portrait and descriptor for each face.

Overlapping boxes in consecutive detections form a tracklet. Tracklets with similar descriptors are merged into a track.
"""

from dataclasses import dataclass, field

import numpy as np
from numpy.typing import NDArray

from engine.common.vectors import normalize_vector
from engine.domain.arrays import Descriptor, ImageArray
from engine.domain.box import Box
from engine.vision.comparison import compute_sharpness
from engine.vision.faces.model import FaceDetection, FaceModel, crop_portrait
from engine.vision.faces.thresholds import SIMILARITY_THRESHOLDS
from engine.vision.jpeg import encode_jpeg

MIN_FACE_HEIGHT_PIXELS = 14
FULL_QUALITY_FACE_HEIGHT_PIXELS = 64  # Descriptors do not improve above approximately this height.
MIN_TRACKING_IOU = 0.2  # Between the boxes of one face in consecutive detections.
# Each tracklet gets a descriptor, so this limit detects a person who replaces another at the same position.
MAX_TRACKLET_SECONDS = 4.0
# In a shot with at least MIN_FILTERED_FRAME_COUNT analyzed frames, a face that is detected once needs this score.
MIN_SINGLE_DETECTION_SCORE = 0.8
MIN_FILTERED_FRAME_COUNT = 3
PORTRAIT_JPEG_QUALITY = 80
_FRAME_BOX = Box(0, 0, 1, 1)


@dataclass(frozen=True)
class FaceTrack:
    """One face in one shot. `time`, `box`, `quality` and `portrait` are those of its best observation."""

    trajectory: NDArray[np.float32]  # One row for each detection: time, left, top, width, height.
    time: float
    box: Box
    quality: float  # The reliability of the descriptor, from 0 to 1.
    portrait: bytes
    descriptor: Descriptor


def interpolate_box(trajectory: NDArray[np.float32], time: float) -> Box:
    """Return the box at `time` by linear interpolation. Outside `trajectory`, return its first or last box."""
    times, *coordinates = trajectory.T
    return Box(*(float(np.interp(time, times, values)) for values in coordinates))


@dataclass(frozen=True)
class _Observation:
    time: float
    detection: FaceDetection
    quality: float
    selection_score: float  # The quality, weighted by sharpness to penalize motion blur.
    portrait: ImageArray
    aligned_face: ImageArray


@dataclass
class _Tracklet:
    """A sequence of boxes that are linked by overlap, or several such sequences that are merged by descriptor."""

    best_observation: _Observation
    trajectory: list[tuple[float, Box]]
    predecessor: _Tracklet | None = None  # The tracklet that this one continues after `MAX_TRACKLET_SECONDS`.
    descriptor_sum: Descriptor = field(default_factory=lambda: np.zeros(0, np.float32))  # Weighted by quality.

    @property
    def start(self) -> float:
        """The time of the first detection."""
        return self.trajectory[0][0]

    @property
    def end(self) -> float:
        """The time of the last detection."""
        return self.trajectory[-1][0]

    @property
    def last_box(self) -> Box:
        """The box of the last detection."""
        return self.trajectory[-1][1]

    def to_track(self) -> FaceTrack:
        """Return the track for this tracklet, which must be closed."""
        observation = self.best_observation
        return FaceTrack(
            trajectory=np.array([(time, *box) for time, box in self.trajectory], np.float32),
            time=observation.time,
            box=observation.detection.box,
            quality=observation.quality,
            portrait=encode_jpeg(observation.portrait, PORTRAIT_JPEG_QUALITY),
            descriptor=normalize_vector(self.descriptor_sum),
        )


class FaceTracker:
    """Builds the face tracks of one shot from detections that are added in time order."""

    def __init__(self, model: FaceModel) -> None:
        self._model = model
        self._thresholds = SIMILARITY_THRESHOLDS[model.name]
        self._active_tracklets: list[_Tracklet] = []
        self._closed_tracklets: list[_Tracklet] = []
        self._frame_count = 0
        self.is_stable = False  # No face entered or left between the last two analyzed frames.

    @property
    def min_face_height(self) -> float:
        """The height of the smallest tracked face, as a fraction of the frame height, or 1 if there is none."""
        return min((tracklet.last_box.height for tracklet in self._active_tracklets), default=1.0)

    def add_detections(self, time: float, image: ImageArray, detections: list[FaceDetection]) -> None:
        """Extend or close each active tracklet, and start a tracklet for each unmatched detection in `image`."""
        self._frame_count += 1
        unmatched_detections = [
            detection for detection in detections if detection.box.height * len(image) >= MIN_FACE_HEIGHT_PIXELS
        ]
        continued_tracklets = []
        for tracklet in self._active_tracklets:
            match = _find_matching_detection(tracklet.last_box, unmatched_detections)
            if match is None:
                self._close_tracklet(tracklet)
            else:
                unmatched_detections = [detection for detection in unmatched_detections if detection is not match]
                continued_tracklets.append(self._extend_tracklet(tracklet, time, image, match))
        self.is_stable = (
            self._frame_count > 1
            and len(continued_tracklets) == len(self._active_tracklets)
            and not unmatched_detections
        )
        new_tracklets = [self._start_tracklet(time, image, detection) for detection in unmatched_detections]
        self._active_tracklets = continued_tracklets + new_tracklets

    def finish_tracks(self) -> list[FaceTrack]:
        """Close the active tracklets and return the tracks, excluding low-scoring faces that were detected once."""
        for tracklet in self._active_tracklets:
            self._close_tracklet(tracklet)
        return [
            tracklet.to_track()
            for tracklet in self._closed_tracklets
            if len(tracklet.trajectory) > 1
            or self._frame_count < MIN_FILTERED_FRAME_COUNT
            or tracklet.best_observation.detection.score >= MIN_SINGLE_DETECTION_SCORE
        ]

    def _start_tracklet(self, time: float, image: ImageArray, detection: FaceDetection) -> _Tracklet:
        return _Tracklet(self._select_observation(time, image, detection), [(time, detection.box)])

    def _extend_tracklet(
        self, tracklet: _Tracklet, time: float, image: ImageArray, detection: FaceDetection
    ) -> _Tracklet:
        """Append `detection` and return `tracklet`. After `MAX_TRACKLET_SECONDS`, return a successor instead."""
        if time - tracklet.start > MAX_TRACKLET_SECONDS:
            successor = self._start_tracklet(time, image, detection)
            successor.predecessor = self._close_tracklet(tracklet)
            return successor
        tracklet.trajectory.append((time, detection.box))
        tracklet.best_observation = self._select_observation(time, image, detection, tracklet.best_observation)
        return tracklet

    def _close_tracklet(self, tracklet: _Tracklet) -> _Tracklet:
        """Merge `tracklet` into an earlier one of the same face, if any. Return the tracklet that now contains it."""
        observation = tracklet.best_observation
        descriptor = self._model.compute_descriptor(observation.aligned_face)

        def compute_margin(candidate: _Tracklet) -> float:
            is_predecessor = candidate is tracklet.predecessor
            threshold = self._thresholds.same_track if is_predecessor else self._thresholds.same_person
            return float(normalize_vector(candidate.descriptor_sum) @ descriptor) - threshold

        candidates = [candidate for candidate in self._closed_tracklets if candidate.end < tracklet.start]
        match = max(candidates, key=compute_margin, default=None)
        if match is None or compute_margin(match) < 0:
            tracklet.descriptor_sum = descriptor * observation.quality
            self._closed_tracklets.append(tracklet)
            return tracklet
        match.trajectory += tracklet.trajectory
        match.descriptor_sum = match.descriptor_sum + descriptor * observation.quality
        if observation.selection_score > match.best_observation.selection_score:
            match.best_observation = observation
        return match

    def _select_observation(
        self, time: float, image: ImageArray, detection: FaceDetection, best_observation: _Observation | None = None
    ) -> _Observation:
        """Return an observation of `detection`, or `best_observation` if that scores at least as high."""
        aligned_face = self._model.align_face(image, detection)
        quality = _compute_quality(detection, len(image))
        selection_score = quality * compute_sharpness(aligned_face) ** 0.25
        if best_observation and best_observation.selection_score >= selection_score:
            return best_observation
        return _Observation(
            time=time,
            detection=detection,
            quality=quality,
            selection_score=selection_score,
            portrait=crop_portrait(image, detection.box),
            aligned_face=aligned_face,
        )


def _find_matching_detection(box: Box, detections: list[FaceDetection]) -> FaceDetection | None:
    """Return the detection that overlaps `box` most, or None if its IoU is below `MIN_TRACKING_IOU`."""
    match = max(detections, key=lambda detection: box.compute_iou(detection.box), default=None)
    return None if match is None or box.compute_iou(match.box) < MIN_TRACKING_IOU else match


def _compute_quality(detection: FaceDetection, image_height: int) -> float:
    """Return the score of `detection`, reduced if the face is small or partly outside the frame."""
    visible_fraction = detection.box.compute_intersection_area(_FRAME_BOX) / detection.box.area
    size_weight = min(1.0, detection.box.height * image_height / FULL_QUALITY_FACE_HEIGHT_PIXELS) ** 0.5
    return float(detection.score * visible_fraction * size_weight)
