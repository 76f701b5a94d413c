"""Rectangles in a frame."""

from typing import NamedTuple


class Box(NamedTuple):
    """A rectangle in fractions of the displayed frame's width and height, which is independent of resolution."""

    left: float
    top: float
    width: float
    height: float

    @classmethod
    def from_pixels(cls, left: float, top: float, width: float, height: float, shape: tuple[int, ...]) -> Box:
        """Convert pixel coordinates in an image whose array has `shape`."""
        row_count, column_count = shape[:2]
        return cls(
            float(left / column_count), float(top / row_count), float(width / column_count), float(height / row_count)
        )

    @property
    def right(self) -> float:
        """The x coordinate of the right edge."""
        return self.left + self.width

    @property
    def bottom(self) -> float:
        """The y coordinate of the bottom edge."""
        return self.top + self.height

    @property
    def center(self) -> tuple[float, float]:
        """The (x, y) coordinates of the center."""
        return self.left + self.width / 2, self.top + self.height / 2

    @property
    def area(self) -> float:
        """The area as a fraction of the frame's."""
        return self.width * self.height

    def compute_intersection_area(self, other: Box) -> float:
        """Return the area that this box shares with `other`."""
        width = min(self.right, other.right) - max(self.left, other.left)
        height = min(self.bottom, other.bottom) - max(self.top, other.top)
        return max(0.0, width) * max(0.0, height)

    def compute_iou(self, other: Box) -> float:
        """Return the intersection over union with `other`, from 0 to 1."""
        intersection_area = self.compute_intersection_area(other)
        return intersection_area / (self.area + other.area - intersection_area) if intersection_area else 0.0

    def union(self, other: Box) -> Box:
        """Return the smallest box that contains this box and `other`."""
        left, top = min(self.left, other.left), min(self.top, other.top)
        return Box(left, top, max(self.right, other.right) - left, max(self.bottom, other.bottom) - top)

    def to_slices(self, shape: tuple[int, ...]) -> tuple[slice, slice]:
        """Return the rows and columns that the box covers in an image whose array has `shape`."""
        row_count, column_count = shape[:2]
        return (
            slice(max(0, round(self.top * row_count)), round(self.bottom * row_count)),
            slice(max(0, round(self.left * column_count)), round(self.right * column_count)),
        )
