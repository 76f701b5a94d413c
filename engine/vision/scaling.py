"""Image scaling that preserves the aspect ratio."""

from engine.domain.arrays import ImageArray
from engine.media.frame import resize_image


def scale_image(image: ImageArray, scale: float) -> ImageArray:
    """Resize `image` by the factor `scale`, to at least one pixel in each dimension."""
    height, width = image.shape[:2]
    return resize_image(image, (max(1, round(width * scale)), max(1, round(height * scale))))


def scale_image_to_fit(image: ImageArray, longest_side: float) -> ImageArray:
    """Enlarge or reduce `image` so that its longer side is `longest_side` pixels."""
    return scale_image(image, longest_side / max(image.shape[:2]))
