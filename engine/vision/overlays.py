"""Detection of overlaid text that is fast enough to run during decoding. A later stage recognizes the text.

Text is a wide, low patch of strong vertical edges, and an overlay's edges stay on the same pixels while the background
moves. Each patch is cropped once, when it becomes stable, and is tracked until it changes, including across cuts.
"""

from dataclasses import dataclass
from typing import cast

import cv2
import numpy as np
from numpy.typing import NDArray

from engine.domain.arrays import ImageArray
from engine.domain.box import Box
from engine.media.frame import Frame
from engine.vision.jpeg import encode_jpeg

OVERLAY_CROP_SIZE = 1280  # The longer side of the frame that bands are cropped from, in pixels.
OVERLAY_JPEG_QUALITY = 85

# Tuned on real name captions. Lengths are in pixels of the frame after it is resized to `OverlayScale.image_size`.
EDGE_THRESHOLD = 44  # The difference in gray levels across two pixels.
MIN_LINE_WIDTH_PIXELS = 24
MIN_EDGE_DENSITY = 0.2
MIN_STABLE_TEXT_IOU = 0.7  # Between a new patch's edges and the subset of them that the previous frame has too.
MIN_SAME_TEXT_IOU = 0.6  # Between a tracked patch's initial edges and its current edges.
WORD_CHANGE_THRESHOLD = 0.35  # The fraction of the pixels in a word-sized window.
BAND_MARGIN_PIXELS = 8
_GRADIENT_KERNEL = np.ones((1, 3), np.uint8)
_LETTER_GAP_KERNEL = np.ones((1, 9), np.uint8)
_MIN_WORD_KERNEL = np.ones((3, 15), np.uint8)
_WORD_WINDOW_SIZE = (40, 7)

type PixelRegion = tuple[slice, slice]  # Rows, then columns.


@dataclass(frozen=True)
class OverlayScale:
    """The resolution at which a detector runs, and the minimum dimensions of a text patch at that resolution."""

    image_size: int
    min_height: int
    min_aspect_ratio: float


CAPTION_SCALE = OverlayScale(image_size=480, min_height=4, min_aspect_ratio=1.2)
# The strokes of a title are too far apart to form a patch, except at low resolution.
TITLE_SCALE = OverlayScale(image_size=200, min_height=10, min_aspect_ratio=3.5)


@dataclass(frozen=True)
class Overlay:
    """A JPEG crop of a horizontal band that contains new text.

    The band spans the full frame width, because a truncated headline can be mistaken for a name.
    """

    start: float
    band: Box
    image: bytes
    patches: NDArray[np.float32]  # One row for each new patch in the band: end time, left, top, width, height.


@dataclass(frozen=True)
class _ActivePatch:
    region: PixelRegion
    initial_edges: ImageArray
    row: NDArray[np.float32]  # A view of the patch's row in `Overlay.patches`.

    def set_end_time(self, end: float) -> None:
        """Write `end` through to the overlay that contains the patch."""
        self.row[0] = end


class OverlayDetector:
    """Detects and tracks text patches at one scale, in frames that are added in time order."""

    def __init__(self, scale: OverlayScale) -> None:
        self._scale = scale
        self._overlays: list[Overlay] = []
        self._active_patches: list[_ActivePatch] = []
        self._previous_time = 0.0
        self._previous_edges: ImageArray | None = None

    def add_frame(self, frame: Frame) -> None:
        """End the patches that changed in `frame`, and create overlays for the patches that became stable."""
        edges = _detect_vertical_edges(frame.to_gray(self._scale.image_size, enlarge=True))
        if self._previous_edges is not None:
            self._update_active_patches(frame.time, edges)
            new_regions = self._find_new_regions(edges, self._previous_edges)
            for band_rows, regions in _group_into_bands(new_regions, len(edges)):
                self._add_overlay(frame, edges, band_rows, regions)
        self._previous_time = frame.time
        self._previous_edges = edges

    def finish_overlays(self, end: float) -> list[Overlay]:
        """End the active patches at `end`, and return all the overlays."""
        for patch in self._active_patches:
            patch.set_end_time(end)
        return self._overlays

    def _update_active_patches(self, time: float, edges: ImageArray) -> None:
        # A patch that changed ends midway between the two frames. A later call overwrites the other end times.
        for patch in self._active_patches:
            patch.set_end_time((self._previous_time + time) / 2)
        self._active_patches = [
            patch for patch in self._active_patches if _is_same_text(patch.initial_edges, edges[patch.region])
        ]

    def _find_new_regions(self, edges: ImageArray, previous_edges: ImageArray) -> list[PixelRegion]:
        stable_edges = edges & previous_edges
        for patch in self._active_patches:
            stable_edges[patch.region] = 0
        return [
            region
            for region in _find_text_regions(stable_edges, self._scale)
            if _compute_mask_iou(stable_edges[region], edges[region]) >= MIN_STABLE_TEXT_IOU
        ]

    def _add_overlay(self, frame: Frame, edges: ImageArray, band_rows: slice, regions: list[PixelRegion]) -> None:
        band = _region_to_box((band_rows, slice(0, edges.shape[1])), edges.shape)
        patches = np.array([(frame.time, *_region_to_box(region, edges.shape)) for region in regions], np.float32)
        image = frame.to_image(OVERLAY_CROP_SIZE)
        band_jpeg = encode_jpeg(image[band.to_slices(image.shape)], OVERLAY_JPEG_QUALITY)
        self._overlays.append(Overlay(start=self._previous_time, band=band, image=band_jpeg, patches=patches))
        for region, row in zip(regions, patches, strict=True):
            self._active_patches.append(_ActivePatch(region, edges[region].copy(), row))


def _detect_vertical_edges(gray_image: ImageArray) -> ImageArray:
    gradient = cv2.morphologyEx(gray_image, cv2.MORPH_GRADIENT, _GRADIENT_KERNEL)
    _, edges = cv2.threshold(gradient, EDGE_THRESHOLD, 255, cv2.THRESH_BINARY)
    return cast("ImageArray", edges)


def _find_text_regions(edges: ImageArray, scale: OverlayScale) -> list[PixelRegion]:
    """Close the gaps between letters, remove components smaller than a word, and return the text-like remainder."""
    closed_mask = cv2.morphologyEx(edges, cv2.MORPH_CLOSE, _LETTER_GAP_KERNEL)
    word_mask = cv2.morphologyEx(closed_mask, cv2.MORPH_OPEN, _MIN_WORD_KERNEL)
    contours, _ = cv2.findContours(word_mask, cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE)
    regions = [(slice(y, y + height), slice(x, x + width)) for x, y, width, height in map(cv2.boundingRect, contours)]
    return [region for region in regions if _is_text_like(edges[region], scale)]


def _is_text_like(edges: ImageArray, scale: OverlayScale) -> bool:
    height, width = edges.shape
    return (
        width >= max(MIN_LINE_WIDTH_PIXELS, scale.min_aspect_ratio * height)
        and height >= scale.min_height
        and cv2.countNonZero(edges) > MIN_EDGE_DENSITY * edges.size
    )


def _is_same_text(initial_edges: ImageArray, current_edges: ImageArray) -> bool:
    """Compare the whole patch and each word-sized window, because a name can change inside a larger, static patch."""
    word_changes = cv2.blur(initial_edges ^ current_edges, _WORD_WINDOW_SIZE, borderType=cv2.BORDER_CONSTANT)
    return bool(
        _compute_mask_iou(initial_edges, current_edges) >= MIN_SAME_TEXT_IOU
        and word_changes.max() / 255 < WORD_CHANGE_THRESHOLD
    )


def _compute_mask_iou(first: ImageArray, second: ImageArray) -> float:
    return cv2.countNonZero(first & second) / max(1, cv2.countNonZero(first | second))


def _group_into_bands(regions: list[PixelRegion], image_height: int) -> list[tuple[slice, list[PixelRegion]]]:
    """Group the `regions` whose rows overlap, including their margins. Return the rows and the regions of each band."""
    bands: list[tuple[slice, list[PixelRegion]]] = []
    for region in sorted(regions, key=lambda region: region[0].start):
        rows, _ = region
        top = max(0, rows.start - BAND_MARGIN_PIXELS)
        bottom = min(image_height, rows.stop + BAND_MARGIN_PIXELS)
        if bands and top < bands[-1][0].stop:
            band_rows, band_regions = bands.pop()
            bands.append((slice(band_rows.start, max(band_rows.stop, bottom)), [*band_regions, region]))
        else:
            bands.append((slice(top, bottom), [region]))
    return bands


def _region_to_box(region: PixelRegion, image_shape: tuple[int, ...]) -> Box:
    rows, columns = region
    return Box.from_pixels(columns.start, rows.start, columns.stop - columns.start, rows.stop - rows.start, image_shape)
