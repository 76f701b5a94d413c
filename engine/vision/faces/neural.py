"""The neural face model: YuNet (Wu, Peng and Yu, 2023) for detection and SFace (Zhong et al., 2021) for descriptors."""

from dataclasses import dataclass
from functools import lru_cache, partial
from pathlib import Path
from typing import cast

import cv2
import numpy as np
from numpy.typing import NDArray

from engine.common.vectors import normalize_vector
from engine.domain.arrays import Descriptor, ImageArray
from engine.domain.box import Box
from engine.domain.face import SFACE_MODEL_NAME
from engine.media.frame import resize_image
from engine.models.runtime import OpenVinoNetwork
from engine.vision.faces.model import MAX_FACE_COUNT, FaceDetection, suppress_overlapping_detections
from engine.vision.scaling import scale_image_to_fit

YUNET_STRIDES = (8, 16, 32)
MIN_DETECTION_SCORE = 0.72  # At lower scores, hands, wheels and patterns outnumber faces in the real clips.
NMS_IOU_THRESHOLD = 0.3
# The longer side of YuNet's input, in pixels.
YUNET_FULL_SIZE = 640
YUNET_FAST_SIZE = 320
YUNET_CLOSE_UP_SIZE = 128  # YuNet misses a face that fills a larger input.
LARGE_FACE_HEIGHT = 0.2  # A fraction of the image height. The close-up pass runs only if no face exceeds it.
MAX_UPSCALE_FACTOR = 2.0
# A network that is compiled for one input size is 20% faster, and each frame shape requires three input sizes.
DETECTOR_CACHE_SIZE = 12

ALIGNED_FACE_SIZE = 112
# The positions of the five landmarks in SFace's training images, as x + yj.
LANDMARK_TEMPLATE = np.array(
    [38.2946 + 51.6963j, 73.5318 + 51.5014j, 56.0252 + 71.7366j, 41.5493 + 92.3655j, 70.7299 + 92.2041j]
)
OVERSAMPLING_SCALE_THRESHOLD = 0.6  # A warp with a smaller scale would alias, so it runs at twice the resolution.


@dataclass(frozen=True)
class _Candidate:
    """A YuNet detection before non-maximum suppression, in pixels."""

    score: float
    rectangle: list[float]  # Left, top, width, height.
    landmarks: NDArray[np.float64]


class NeuralFaceModel:
    """A `FaceModel` that runs YuNet and SFace on OpenVINO."""

    name = SFACE_MODEL_NAME
    has_high_recall = True

    def __init__(self, yunet_path: Path, sface_path: Path) -> None:
        self._get_detector = lru_cache(DETECTOR_CACHE_SIZE)(partial(OpenVinoNetwork, yunet_path))
        self._embedding_network = OpenVinoNetwork(sface_path, (ALIGNED_FACE_SIZE, ALIGNED_FACE_SIZE))

    def detect_faces(self, image: ImageArray, *, full_resolution: bool) -> list[FaceDetection]:
        """Return the faces in `image`, with their landmarks. A second pass at low resolution detects close-ups."""
        scaled_image = scale_image_to_fit(image, _get_full_input_size(image) if full_resolution else YUNET_FAST_SIZE)
        detections = self._run_detector(scaled_image)
        if not any(detection.box.height > LARGE_FACE_HEIGHT for detection in detections):
            detections += self._run_detector(scale_image_to_fit(scaled_image, YUNET_CLOSE_UP_SIZE))
        return suppress_overlapping_detections(detections)

    def align_face(self, image: ImageArray, detection: FaceDetection) -> ImageArray:
        """Warp `image` with the similarity transform that best maps the landmarks onto `LANDMARK_TEMPLATE`.

        With points as complex numbers, the transform is the least-squares fit of `slope * point + offset`.
        """
        assert detection.landmarks is not None
        height, width = image.shape[:2]
        points = detection.landmarks @ np.array([width, height * 1j])
        centered_points = points - points.mean()
        centered_template = LANDMARK_TEMPLATE - LANDMARK_TEMPLATE.mean()
        slope = np.vdot(centered_points, centered_template) / np.vdot(centered_points, centered_points)
        offset = LANDMARK_TEMPLATE.mean() - slope * points.mean()
        matrix = np.array([[slope.real, -slope.imag, offset.real], [slope.imag, slope.real, offset.imag]])
        oversampling_factor = 2 if abs(slope) < OVERSAMPLING_SCALE_THRESHOLD else 1
        warped_image = _warp_affine(image, oversampling_factor * matrix, oversampling_factor * ALIGNED_FACE_SIZE)
        return resize_image(warped_image, (ALIGNED_FACE_SIZE, ALIGNED_FACE_SIZE))

    def compute_descriptor(self, aligned_face: ImageArray) -> Descriptor:
        """Return the normalized SFace embedding of `aligned_face`."""
        rgb_image = cast("ImageArray", cv2.cvtColor(aligned_face, cv2.COLOR_BGR2RGB))
        return normalize_vector(self._embedding_network(rgb_image)[0])

    def _run_detector(self, image: ImageArray) -> list[FaceDetection]:
        height, width = image.shape[:2]
        max_stride = YUNET_STRIDES[-1]
        padded_image = cv2.copyMakeBorder(image, 0, -height % max_stride, 0, -width % max_stride, cv2.BORDER_CONSTANT)
        outputs = self._get_detector(padded_image.shape[:2])(cast("ImageArray", padded_image))
        detections = []
        for candidate in _select_candidates(_decode_candidates(outputs, padded_image.shape[1])):
            left, top, box_width, box_height = candidate.rectangle
            detections.append(
                FaceDetection(
                    box=Box.from_pixels(left, top, box_width, box_height, image.shape),
                    score=candidate.score * _compute_frontality(candidate.landmarks),
                    landmarks=candidate.landmarks / (width, height),
                )
            )
        return detections


def _get_full_input_size(image: ImageArray) -> float:
    """Return the input size for full-resolution detection. Only images below `YUNET_FAST_SIZE` are enlarged."""
    longest_side = max(image.shape[:2])
    return min(YUNET_FULL_SIZE, longest_side * MAX_UPSCALE_FACTOR if longest_side < YUNET_FAST_SIZE else longest_side)


def _decode_candidates(outputs: list[NDArray[np.float32]], input_width: int) -> list[_Candidate]:
    """Decode the grid cells that score above `MIN_DETECTION_SCORE`. YuNet has four `outputs` for each stride."""
    candidates = []
    for level, stride in enumerate(YUNET_STRIDES):
        class_scores, objectness_scores, box_deltas, landmark_deltas = outputs[level :: len(YUNET_STRIDES)]
        squared_scores = class_scores[:, 0] * objectness_scores[:, 0]
        for cell_index in np.flatnonzero(squared_scores > MIN_DETECTION_SCORE**2):
            row, column = divmod(cell_index, input_width // stride)
            cell_origin = np.array((column, row))
            center = (cell_origin + box_deltas[cell_index, :2]) * stride
            size = np.exp(box_deltas[cell_index, 2:]) * stride
            candidates.append(
                _Candidate(
                    score=float(squared_scores[cell_index]) ** 0.5,
                    rectangle=[*(center - size / 2), *size],
                    landmarks=(cell_origin + landmark_deltas[cell_index].reshape(5, 2)) * stride,
                )
            )
    return candidates


def _select_candidates(candidates: list[_Candidate]) -> list[_Candidate]:
    """Apply non-maximum suppression, and return the `MAX_FACE_COUNT` tallest remaining candidates."""
    if not candidates:
        return []
    rectangles = [candidate.rectangle for candidate in candidates]
    scores = [candidate.score for candidate in candidates]
    local_maxima = [candidates[index] for index in cv2.dnn.NMSBoxes(rectangles, scores, 0, NMS_IOU_THRESHOLD)]
    return sorted(local_maxima, key=lambda candidate: -candidate.rectangle[3])[:MAX_FACE_COUNT]


def _compute_frontality(landmarks: NDArray[np.float64]) -> float:
    """Return 1 if the nose is midway between the eyes, decreasing to 0.5 for a profile."""
    left_eye, right_eye, nose = landmarks[:3]
    eye_axis = right_eye - left_eye
    nose_position = float((nose - left_eye) @ eye_axis / max(eye_axis @ eye_axis, 1e-6))
    return 1 - 0.5 * min(1.0, abs(nose_position - 0.5))


def _warp_affine(image: ImageArray, matrix: NDArray[np.float64], output_side: int) -> ImageArray:
    """Warp `image` by `matrix` into a square, with the fixed-point arithmetic of OpenCV 4's `warpAffine`.

    OpenCV 5's `warpAffine` interpolates in floating point, so its descriptors would differ from the stored ones.
    """
    inverse = cv2.invertAffineTransform(matrix)
    positions = np.arange(output_side)
    # Source coordinates are summed with 10 fractional bits, then rounded to 5.
    column_terms = np.rint(inverse[:, :1] * positions * 1024).astype(np.int32)
    row_terms = np.rint((inverse[:, 1:2] * positions + inverse[:, 2:]) * 1024).astype(np.int32)
    x, y = ((column_terms[:, None, :] + row_terms[:, :, None] + 16) >> 5).astype(np.float32) / 32
    coordinates, fractions = cv2.convertMaps(x, y, cv2.CV_16SC2)
    return cast("ImageArray", cv2.remap(image, coordinates, fractions, cv2.INTER_LINEAR))
