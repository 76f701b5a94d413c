"""Detection of duplicate keyframes, such as a repeated advertisement, title sequence or studio shot."""

from typing import cast

import cv2
import numpy as np

from engine.domain.arrays import ImageArray
from engine.vision.jpeg import decode_jpeg

HASH_THUMBNAIL_SIZE = (32, 18)
# In gray levels. Re-encoding an image changes it by less, and a new face or caption changes some region by more.
MAX_MEAN_DIFFERENCE = 4.0
MAX_PIXEL_DIFFERENCE = 48


def create_hash_thumbnail(keyframe: bytes) -> ImageArray:
    """Decode the JPEG `keyframe` and downscale it to `HASH_THUMBNAIL_SIZE`."""
    return cast("ImageArray", cv2.resize(decode_jpeg(keyframe, 4), HASH_THUMBNAIL_SIZE, interpolation=cv2.INTER_AREA))


def compute_perceptual_hash(thumbnail: ImageArray) -> int:
    """Return the signs of the 24 lowest-frequency AC coefficients of the DCT of `thumbnail`.

    The hash is short so that re-encoding preserves it. Confirm a match with `is_duplicate_image`.
    """
    coefficients = cv2.dct(thumbnail.mean(axis=2, dtype=np.float32))[:5, :5].ravel()[1:]
    return int.from_bytes(np.packbits(coefficients > 0).tobytes())


def is_duplicate_image(first: ImageArray, second: ImageArray) -> bool:
    """Return whether two hash thumbnails differ by no more than re-encoding would cause."""
    difference = cv2.absdiff(first, second)
    return bool(difference.mean() < MAX_MEAN_DIFFERENCE and difference.max() < MAX_PIXEL_DIFFERENCE)
