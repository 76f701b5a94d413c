"""JPEG encoding and decoding of stored images."""

from typing import cast

import cv2
import numpy as np

from engine.domain.arrays import ImageArray

_DECODE_FLAGS_BY_REDUCTION = {1: cv2.IMREAD_COLOR, 2: cv2.IMREAD_REDUCED_COLOR_2, 4: cv2.IMREAD_REDUCED_COLOR_4}


def encode_jpeg(image: ImageArray, quality: int = 75) -> bytes:
    """Encode `image` with optimized Huffman tables. `quality` ranges from 0 to 100."""
    _, data = cv2.imencode(".jpg", image, [cv2.IMWRITE_JPEG_QUALITY, quality, cv2.IMWRITE_JPEG_OPTIMIZE, 1])
    return data.tobytes()


def decode_jpeg(data: bytes, reduction: int = 1) -> ImageArray:
    """Decode `data`, dividing its width and height by `reduction`, which is 1, 2 or 4. Reduced decoding is faster."""
    return cast("ImageArray", cv2.imdecode(np.frombuffer(data, np.uint8), _DECODE_FLAGS_BY_REDUCTION[reduction]))
