"""A single pass over a video's frames, which produces shots with keyframes and face tracks, and overlay crops."""

from collections import deque
from collections.abc import Callable, Iterator
from contextlib import ExitStack
from dataclasses import dataclass

import cv2

from engine.common.concurrency import prefetch_items
from engine.domain.arrays import ImageArray
from engine.domain.face import (
    DETECTION_INTERVAL_SECONDS,
    FULL_DETECTION_INTERVAL_SECONDS,
    STABLE_DETECTION_INTERVAL_SECONDS,
)
from engine.media.decoder import VideoDecoder
from engine.media.frame import Frame
from engine.vision.color_layout import compute_color_layout
from engine.vision.comparison import compute_sharpness, create_luma_thumbnail
from engine.vision.faces.model import FaceDetection, FaceModel
from engine.vision.faces.tracking import FaceTrack, FaceTracker
from engine.vision.jpeg import encode_jpeg
from engine.vision.overlays import CAPTION_SCALE, TITLE_SCALE, Overlay, OverlayDetector
from engine.vision.shot_detection import MIN_SHOT_SECONDS, ShotBoundary, ShotDetector

SAMPLE_INTERVAL_SECONDS = MIN_SHOT_SECONDS - 0.05  # The shortest shot still contains a sampled frame.
OVERLAY_INTERVAL_SECONDS = 0.38  # A caption that is displayed for one second is sampled twice.
MAX_BUFFERED_FRAME_PIXELS = 1920 * 1088
# The length of the queue between two threads. Boundaries arrive in bursts, and frames with faces take longer.
PREFETCH_SAMPLE_COUNT = 48

# Limits on the difference from the frame of the last face detection, in gray levels.
MAX_STATIC_RMS_DIFFERENCE = 1.5  # No face can have entered or left the frame.
MAX_STABLE_RMS_DIFFERENCE = 25.0  # The composition is mostly unchanged.
MIN_FAST_DETECTION_FACE_HEIGHT = 0.09  # A fraction of the frame height. Smaller faces need full resolution.

# Image sizes are the length of the longer side, in pixels.
ANALYSIS_IMAGE_SIZE = 1920
SHARPNESS_IMAGE_SIZE = 160
KEYFRAME_SIZE = 400
KEYFRAME_JPEG_QUALITY = 70


@dataclass(frozen=True)
class AnalyzedShot:
    """A shot with its JPEG keyframe and its face tracks, before it is stored."""

    start: float
    end: float
    keyframe_time: float
    keyframe: bytes
    color_layout: bytes
    tracks: list[FaceTrack]


@dataclass(frozen=True)
class FrameAnalysis:
    """The shots and the overlays of one video."""

    shots: list[AnalyzedShot]
    overlays: list[Overlay]


@dataclass(frozen=True)
class _Sample:
    frame: Frame | None  # None marks the end of the video.
    boundaries: list[ShotBoundary]  # Detected since the previous sample.
    finalized_time: float  # Every boundary before this time has been reported.


def analyze_frames(
    decoder: VideoDecoder, model: FaceModel, on_progress: Callable[[float], None], thread_count: int = 1
) -> FrameAnalysis:
    """Detect the shots, overlays and faces of a video, and call `on_progress` with the time of each sampled frame.

    The three steps form a pipeline that uses up to three threads. The result does not depend on `thread_count`.
    """
    segmenter = _ShotSegmenter(model)
    overlays: list[Overlay] = []
    with ExitStack() as stack:
        samples = _sample_frames(decoder)
        if thread_count > 1:
            samples = stack.enter_context(prefetch_items(samples, PREFETCH_SAMPLE_COUNT))
        samples = _detect_overlays(samples, decoder, overlays)
        if thread_count > 2:
            samples = stack.enter_context(prefetch_items(samples, PREFETCH_SAMPLE_COUNT))
        for sample in samples:
            segmenter.add_sample(sample)
            if sample.frame:
                on_progress(sample.frame.time)
    return FrameAnalysis(segmenter.finish_shots(decoder.decoded_duration), overlays)


def _sample_frames(decoder: VideoDecoder) -> Iterator[_Sample]:
    """Run shot detection on every frame, and yield one frame every `SAMPLE_INTERVAL_SECONDS`."""
    detector = ShotDetector(float(decoder.format.rate))
    boundaries: list[ShotBoundary] = []
    next_sample_time = 0.0
    for frame in decoder:
        boundaries += detector.add_frame(frame.time, frame.get_luma())
        if frame.time >= next_sample_time:
            yield _Sample(frame.limit_pixel_count(MAX_BUFFERED_FRAME_PIXELS), boundaries, detector.finalized_time)
            boundaries = []
            next_sample_time = frame.time + SAMPLE_INTERVAL_SECONDS
    boundaries += detector.flush_boundaries()
    yield _Sample(None, boundaries, detector.finalized_time)


def _detect_overlays(samples: Iterator[_Sample], decoder: VideoDecoder, overlays: list[Overlay]) -> Iterator[_Sample]:
    """Yield `samples` unchanged. After the last one, append the overlays detected in them to `overlays`."""
    detectors = [OverlayDetector(CAPTION_SCALE), OverlayDetector(TITLE_SCALE)]
    next_detection_time = 0.0
    for sample in samples:
        if sample.frame and sample.frame.time >= next_detection_time:
            next_detection_time = sample.frame.time + OVERLAY_INTERVAL_SECONDS
            for detector in detectors:
                detector.add_frame(sample.frame)
        yield sample
    for detector in detectors:
        overlays.extend(detector.finish_overlays(decoder.decoded_duration))


class _ShotSegmenter:
    """Buffers each sampled frame until the boundaries around it are final, then passes it to its shot's analyzer."""

    def __init__(self, model: FaceModel) -> None:
        self._model = model
        self._pending_frames: deque[Frame] = deque()
        self._pending_boundaries: deque[ShotBoundary] = deque()
        self._analyzer = _ShotAnalyzer(ShotBoundary(0.0), model)
        self._shots: list[AnalyzedShot] = []

    def add_sample(self, sample: _Sample) -> None:
        """Buffer `sample`, and analyze the buffered frames that precede its finalized time."""
        if sample.frame:
            self._pending_frames.append(sample.frame)
        self._pending_boundaries.extend(sample.boundaries)
        while self._pending_frames and self._pending_frames[0].time < sample.finalized_time:
            self._dispatch_frame(self._pending_frames.popleft())

    def finish_shots(self, end: float) -> list[AnalyzedShot]:
        """Finish the last shot at `end`, and return all the shots."""
        return [*self._shots, self._analyzer.finish_shot(end)]

    def _dispatch_frame(self, frame: Frame) -> None:
        boundaries = self._pending_boundaries
        while boundaries and boundaries[0].time <= frame.time:
            boundary = boundaries.popleft()
            if self._analyzer.has_frames:
                self._shots.append(self._analyzer.finish_shot(boundary.time))
                self._analyzer = _ShotAnalyzer(boundary, self._model)
        is_fading_out = bool(boundaries) and frame.time > boundaries[0].time - boundaries[0].half_duration
        self._analyzer.add_frame(frame, is_fading_out=is_fading_out)


class _ShotAnalyzer:
    """Schedules face detection within one shot, and selects the shot's keyframe."""

    def __init__(self, start_boundary: ShotBoundary, model: FaceModel) -> None:
        self._start_boundary = start_boundary
        self._model = model
        self._tracker = FaceTracker(model)
        self._last_frame: Frame | None = None
        self._last_detection_thumbnail: ImageArray | None = None
        self._last_detection_time = float("-inf")
        self._last_full_detection_time = float("-inf")
        self._keyframe: Frame | None = None
        self._keyframe_score = 0.0

    @property
    def has_frames(self) -> bool:
        """Whether any frame has been added."""
        return self._last_frame is not None

    def add_frame(self, frame: Frame, *, is_fading_out: bool) -> None:
        """Detect the faces in `frame` if it is outside the shot's transitions and a detection is due."""
        self._last_frame = frame
        is_fading_in = frame.time < self._start_boundary.time + self._start_boundary.half_duration
        if is_fading_in or is_fading_out or frame.time - self._last_detection_time < DETECTION_INTERVAL_SECONDS:
            return
        thumbnail = create_luma_thumbnail(frame.get_luma())
        full_detection_interval = FULL_DETECTION_INTERVAL_SECONDS / (1 if self._model.has_high_recall else 2)
        is_full_detection_due = frame.time - self._last_full_detection_time >= full_detection_interval
        if is_full_detection_due or self._has_image_changed(frame.time, thumbnail):
            self._last_detection_time = frame.time
            self._last_detection_thumbnail = thumbnail
            has_small_face = self._tracker.min_face_height < MIN_FAST_DETECTION_FACE_HEIGHT
            self._analyze_frame(frame, full_resolution=is_full_detection_due or has_small_face)

    def finish_shot(self, end: float) -> AnalyzedShot:
        """Return the shot, which ends at `end`. At least one frame must have been added."""
        assert self._last_frame is not None
        if self._keyframe is None:
            self._analyze_frame(self._last_frame, full_resolution=True)
        assert self._keyframe is not None
        image = self._keyframe.to_image(KEYFRAME_SIZE)
        return AnalyzedShot(
            start=self._start_boundary.time,
            end=end,
            keyframe_time=self._keyframe.time,
            keyframe=encode_jpeg(image, KEYFRAME_JPEG_QUALITY),
            color_layout=compute_color_layout(image),
            tracks=self._tracker.finish_tracks(),
        )

    def _has_image_changed(self, time: float, thumbnail: ImageArray) -> bool:
        if self._last_detection_thumbnail is None:
            return True
        is_stable = (
            self._model.has_high_recall
            and self._tracker.is_stable
            and time - self._last_detection_time < STABLE_DETECTION_INTERVAL_SECONDS
        )
        rms_difference = cv2.norm(thumbnail, self._last_detection_thumbnail) / thumbnail.size**0.5
        return rms_difference > (MAX_STABLE_RMS_DIFFERENCE if is_stable else MAX_STATIC_RMS_DIFFERENCE)

    def _analyze_frame(self, frame: Frame, *, full_resolution: bool) -> None:
        image = frame.to_image(ANALYSIS_IMAGE_SIZE)
        detections = self._model.detect_faces(image, full_resolution=full_resolution)
        self._tracker.add_detections(frame.time, image, detections)
        if full_resolution:
            self._last_full_detection_time = frame.time
        score = self._score_keyframe(frame, detections)
        if self._keyframe is None or score > self._keyframe_score:
            self._keyframe = frame
            self._keyframe_score = score

    def _score_keyframe(self, frame: Frame, detections: list[FaceDetection]) -> float:
        """Return a score that is higher if `frame` is sharp, has a clear face, and follows the shot's first second."""
        time_weight = min(1.0, 0.5 + (frame.time - self._start_boundary.time) / 2)
        face_weight = 1 + max((detection.score for detection in detections), default=0)
        return compute_sharpness(frame.to_gray(SHARPNESS_IMAGE_SIZE)) * time_weight * face_weight
