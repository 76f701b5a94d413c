"""Comparison of luma thumbnails, with compensation for lighting and motion."""

from dataclasses import dataclass
from typing import cast

import cv2
import numpy as np
from numpy.typing import NDArray

from engine.domain.arrays import ImageArray

THUMBNAIL_SIZE = (64, 36)
NOISE_FLOOR = 3.0  # In gray levels. Normalizing weaker detail would amplify noise into a difference.
MIN_DETAIL_ENERGY = 0.05  # Makes two blank frames similar.
BLOCK_CHANGE_THRESHOLD = 0.25  # The mean squared difference of detail, which is about 1 for unrelated textures.
MIN_CHANGED_BLOCKS_PER_ROW = 2
_BLOCK_GRID_SIZE = (16, 9)
_PIXEL_COORDINATES = np.dstack(np.meshgrid(*(np.arange(side, dtype=np.float32) for side in THUMBNAIL_SIZE)))


@dataclass(frozen=True)
class FrameDifference:
    """The result of comparing two thumbnails."""

    similarity: float  # The correlation of detail: over 0.9 within a shot, and about 0.3 for unrelated images.
    changed_row_fraction: float  # The fraction of block rows that changed. A caption is wide, but spans few rows.
    uncompensated_row_fraction: float  # The same fraction without motion compensation.


def create_luma_thumbnail(luma: ImageArray) -> ImageArray:
    """Downscale `luma` to `THUMBNAIL_SIZE` in two bilinear steps."""
    width, height = THUMBNAIL_SIZE
    oversampled = cv2.resize(luma, (2 * width, 2 * height), interpolation=cv2.INTER_LINEAR)
    return cast("ImageArray", cv2.resize(oversampled, THUMBNAIL_SIZE, interpolation=cv2.INTER_LINEAR))


def compute_sharpness(image: ImageArray) -> float:
    """Return the mean absolute Laplacian of `image`."""
    return cv2.norm(cv2.Laplacian(image, cv2.CV_16S), cv2.NORM_L1) / image.size


class FrameComparator:
    """Compares thumbnails, using dense optical flow for motion compensation."""

    def __init__(self) -> None:
        self._optical_flow = cv2.DISOpticalFlow.create(cv2.DISOPTICAL_FLOW_PRESET_ULTRAFAST)
        self._optical_flow.setFinestScale(0)

    def compare_thumbnails(self, before: ImageArray, after: ImageArray) -> FrameDifference:
        """Compare `before` with whichever is closer to it: `after`, or `after` with motion compensation."""
        reference = _extract_detail(before)
        uncompensated = _extract_detail(after)
        compensated = _extract_detail(self._compensate_motion(before, after))
        closest = min(uncompensated, compensated, key=lambda detail: cv2.norm(reference, detail))
        squared_difference = (reference - closest) ** 2
        energy = max(MIN_DETAIL_ENERGY, float((reference**2 + closest**2).mean()))
        return FrameDifference(
            similarity=1 - float(squared_difference.mean()) / energy,
            changed_row_fraction=_compute_changed_row_fraction(squared_difference),
            uncompensated_row_fraction=_compute_changed_row_fraction((reference - uncompensated) ** 2),
        )

    def _compensate_motion(self, before: ImageArray, after: ImageArray) -> ImageArray:
        """Return `after`, warped onto `before`."""
        flow = self._optical_flow.calc(before, after, None)  # type: ignore[call-overload]
        source_coordinates = _PIXEL_COORDINATES + flow
        # Fixed-point maps select the 1/32-pixel interpolation that the shot boundary thresholds were tuned with.
        coordinates, fractions = cv2.convertMaps(source_coordinates, None, cv2.CV_16SC2)  # type: ignore[call-overload]
        warped = cv2.remap(after, coordinates, fractions, cv2.INTER_LINEAR, borderMode=cv2.BORDER_REPLICATE)
        return cast("ImageArray", warped)


def _extract_detail(image: ImageArray) -> NDArray[np.float32]:
    """Band-pass filter `image` and normalize its local contrast, so that neither exposure nor a caption dominates."""
    levels = image.astype(np.float32)
    detail = cv2.GaussianBlur(levels, (0, 0), 0.8) - cv2.GaussianBlur(levels, (0, 0), 2)
    return cast("NDArray[np.float32]", detail / np.sqrt(cv2.blur(detail**2, (5, 5)) + NOISE_FLOOR**2))


def _compute_changed_row_fraction(squared_difference: NDArray[np.float32]) -> float:
    block_means = cv2.resize(squared_difference, _BLOCK_GRID_SIZE, interpolation=cv2.INTER_AREA)
    changed_block_counts = (block_means > BLOCK_CHANGE_THRESHOLD).sum(axis=1)
    return float((changed_block_counts >= MIN_CHANGED_BLOCKS_PER_ROW).mean())
