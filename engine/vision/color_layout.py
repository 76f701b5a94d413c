"""A shot's color layout: a coarse grid of mean colors, which recurs in every shot from the same camera setup."""

from collections.abc import Sequence

import cv2
import numpy as np
from numpy.typing import NDArray

from engine.domain.arrays import ImageArray

COLOR_GRID_SIZE = (8, 4)
CAPTION_HEIGHT_FRACTION = 0.25  # The bottom of the frame is excluded, because captions change there.
MAX_LEVEL_DIFFERENCE = 12
MIN_MATCHING_FRACTION = 0.55
_BATCH_SIZE = 32  # Limits the memory used by the pairwise differences.


def compute_color_layout(image: ImageArray) -> bytes:
    """Return the mean BGR values of a `COLOR_GRID_SIZE` grid over `image`, above the caption area."""
    upper_region = image[: max(1, round(len(image) * (1 - CAPTION_HEIGHT_FRACTION)))]
    return cv2.resize(upper_region, COLOR_GRID_SIZE, interpolation=cv2.INTER_AREA).tobytes()


def match_color_layouts(color_layouts: Sequence[bytes]) -> NDArray[np.bool_]:
    """Return a square matrix that is true for each pair of `color_layouts` in which most values match.

    Counting matches, unlike measuring a distance, tolerates a person who moves in the foreground.
    """
    levels = np.frombuffer(b"".join(color_layouts), np.uint8).reshape(len(color_layouts), -1).astype(np.int16)
    match_batches = []
    for offset in range(0, len(levels), _BATCH_SIZE):
        is_match = np.abs(levels[offset : offset + _BATCH_SIZE, None] - levels) <= MAX_LEVEL_DIFFERENCE
        match_batches.append(np.count_nonzero(is_match, axis=2) >= MIN_MATCHING_FRACTION * levels.shape[1])
    return np.vstack(match_batches)
