"""The `FaceModel` interface, and the operations that its implementations share."""

from dataclasses import dataclass
from typing import Protocol, cast

import cv2
import numpy as np
from numpy.typing import NDArray

from engine.domain.arrays import Descriptor, ImageArray
from engine.domain.box import Box
from engine.media.frame import resize_image

PORTRAIT_SIZE = 128
PORTRAIT_SCALE = 1.5  # The portrait's side divided by the face's height. The margin includes the hair and the chin.
MAX_FACE_COUNT = 24  # For one frame. In a larger crowd, the faces are too small to recognize.
DUPLICATE_OVERLAP_THRESHOLD = 0.5  # The intersection of two boxes, as a fraction of the smaller area.


@dataclass(frozen=True)
class FaceDetection:
    """One face in one image."""

    box: Box
    score: float  # From 0 to 1. It combines the detector's confidence with the frontality of the face.
    landmarks: NDArray[np.float64] | None = None  # The eyes, nose and mouth corners, as fractions of the image size.


class FaceModel(Protocol):
    """A face detector with its descriptor extractor."""

    name: str  # Descriptors are comparable only if their models have the same name.
    has_high_recall: bool  # The detector rarely misses a face, so it can run less often.

    def detect_faces(self, image: ImageArray, *, full_resolution: bool) -> list[FaceDetection]:
        """Return the faces in `image`, largest first. Without `full_resolution`, small faces may be missed."""

    def align_face(self, image: ImageArray, detection: FaceDetection) -> ImageArray:
        """Crop `detection` from `image`, in the form that `compute_descriptor` requires."""

    def compute_descriptor(self, aligned_face: ImageArray) -> Descriptor:
        """Return the unit-length descriptor of a result of `align_face`."""


def suppress_overlapping_detections(detections: list[FaceDetection]) -> list[FaceDetection]:
    """Remove each detection that overlaps an earlier one, and return the `MAX_FACE_COUNT` largest, largest first."""
    unique_detections: list[FaceDetection] = []
    for detection in detections:
        if all(_are_distinct_faces(detection.box, other.box) for other in unique_detections):
            unique_detections.append(detection)
    return sorted(unique_detections, key=lambda detection: -detection.box.area)[:MAX_FACE_COUNT]


def _are_distinct_faces(first: Box, second: Box) -> bool:
    return first.compute_intersection_area(second) < DUPLICATE_OVERLAP_THRESHOLD * min(first.area, second.area)


def crop_portrait(image: ImageArray, box: Box) -> ImageArray:
    """Return a square crop of `PORTRAIT_SIZE` pixels around the face in `box`, for display and for SIFT."""
    height, width = image.shape[:2]
    center_x, center_y = box.center
    side = max(2, round(box.height * height * PORTRAIT_SCALE))
    crop = cv2.getRectSubPix(image, (side, side), (center_x * width, center_y * height))
    return resize_image(cast("ImageArray", crop), (PORTRAIT_SIZE, PORTRAIT_SIZE))
