"""The face distance of Ozkan and Duygulu (2006, section 3.1), which is based on matched SIFT interest points."""

from dataclasses import dataclass
from typing import cast

import cv2
import numpy as np
from numpy.typing import NDArray

from engine.domain.arrays import ImageArray
from engine.vision.faces.model import PORTRAIT_SCALE

SIFT_CONTRAST_THRESHOLD = 0.02
SIFT_DESCRIPTOR_LENGTH = 128
FACE_ASPECT_RATIO = 0.85
# The geometrical constraint: the maximum distance between matched points, in face heights. The paper gives no value.
MAX_POINT_DISPLACEMENT = 0.12
# The mean distance of fewer matches is unreliable. The paper does not specify this case.
MIN_POINT_MATCH_COUNT = 4
UNMATCHED_DISTANCE = float(np.sqrt(2))  # The maximum distance between two non-negative unit vectors.


@dataclass(frozen=True)
class InterestPoints:
    """The SIFT keypoints of one portrait, with one row for each."""

    positions: NDArray[np.float32]  # (x, y), as fractions of the portrait's side.
    descriptors: NDArray[np.float32]  # Each has unit length.


def detect_interest_points(portrait: ImageArray) -> InterestPoints:
    """Return Lowe's SIFT keypoints within the face's ellipse, which excludes the margin of `portrait`."""
    gray_image = cv2.cvtColor(portrait, cv2.COLOR_BGR2GRAY)
    side = len(gray_image)
    face_mask = np.zeros_like(gray_image)
    half_height = round(side / PORTRAIT_SCALE / 2)
    half_width = round(FACE_ASPECT_RATIO * half_height)
    cv2.ellipse(face_mask, (side // 2, side // 2), (half_width, half_height), 0, 0, 360, (255,), cv2.FILLED)
    sift = cv2.SIFT.create(contrastThreshold=SIFT_CONTRAST_THRESHOLD)
    keypoints, raw_descriptors = sift.detectAndCompute(gray_image, face_mask)
    if not keypoints:
        return InterestPoints(np.zeros((0, 2), np.float32), np.zeros((0, SIFT_DESCRIPTOR_LENGTH), np.float32))
    descriptors = cast("NDArray[np.float32]", raw_descriptors)
    positions = (np.array([keypoint.pt for keypoint in keypoints]) / side).astype(np.float32)
    return InterestPoints(positions, descriptors / np.linalg.norm(descriptors, axis=1, keepdims=True))


def match_interest_points(
    first: InterestPoints, second: InterestPoints
) -> tuple[NDArray[np.intp], NDArray[np.intp], NDArray[np.float32]]:
    """Return the indices in `first`, the indices in `second`, and the descriptor distances of the matching points.

    Each point is paired with its nearest neighbor by descriptor. The unique match constraint requires the pairing to be
    mutual, and the geometrical constraint requires the positions to be within `MAX_POINT_DISPLACEMENT`.
    """
    if not (len(first.positions) and len(second.positions)):
        return np.zeros(0, np.intp), np.zeros(0, np.intp), np.zeros(0, np.float32)
    similarities = first.descriptors @ second.descriptors.T
    nearest_indices = similarities.argmax(axis=1)
    is_mutual = similarities.argmax(axis=0)[nearest_indices] == np.arange(len(nearest_indices))
    squared_displacements = ((first.positions - second.positions[nearest_indices]) ** 2).sum(axis=1)
    is_within_radius = squared_displacements < (MAX_POINT_DISPLACEMENT / PORTRAIT_SCALE) ** 2
    first_indices = np.flatnonzero(is_mutual & is_within_radius)
    second_indices = nearest_indices[first_indices]
    distances = np.sqrt(np.maximum(2 - 2 * similarities[first_indices, second_indices], 0))
    return first_indices, second_indices, distances


def compute_sift_distance(first: InterestPoints, second: InterestPoints) -> float:
    """Return the mean descriptor distance of the matching points, or `UNMATCHED_DISTANCE` if too few match."""
    _, _, distances = match_interest_points(first, second)
    return float(distances.mean()) if len(distances) >= MIN_POINT_MATCH_COUNT else UNMATCHED_DISTANCE
