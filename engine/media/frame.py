"""Decoded frames, with lazy conversion to images."""

import threading
from typing import cast

import cv2
import numpy as np
from av.video.frame import VideoFrame
from av.video.reformatter import VideoReformatter

from engine.domain.arrays import ImageArray

_EIGHT_BIT_PLANAR_FORMATS = frozenset(
    {"yuv420p", "yuvj420p", "yuv422p", "yuvj422p", "yuv444p", "yuvj444p", "yuv411p", "gray"}
)
_ROTATE_CODES_BY_ANGLE = {90: cv2.ROTATE_90_COUNTERCLOCKWISE, 180: cv2.ROTATE_180, 270: cv2.ROTATE_90_CLOCKWISE}


class _Reformatters(threading.local):
    """A reformatter for each conversion and thread, because reconfiguring one is slow."""

    def __init__(self) -> None:
        self.gray = VideoReformatter()
        self.color = VideoReformatter()
        self.downscale = VideoReformatter()


class DisplayTransform:
    """The mapping from a video's stored frames to displayed ones: scaling to square pixels, then rotation."""

    def __init__(self, first_frame: VideoFrame, pixel_aspect_ratio: float) -> None:
        angle = first_frame.rotation % 360
        self._rotate_code = _ROTATE_CODES_BY_ANGLE.get(angle)
        self._swaps_axes = angle in (90, 270)
        size = (round(first_frame.width * pixel_aspect_ratio), first_frame.height)
        self.width, self.height = size[::-1] if self._swaps_axes else size
        self.reformatters = _Reformatters()

    def fit_image(self, stored_image: ImageArray, longest_side: int, *, enlarge: bool = False) -> ImageArray:
        """Return `stored_image` as displayed, scaled to `longest_side` pixels. Upscale only if `enlarge` is set."""
        scale = longest_side / max(self.width, self.height)
        if not enlarge:
            scale = min(1.0, scale)
        size = (max(1, round(self.width * scale)), max(1, round(self.height * scale)))
        image = resize_image(stored_image, size[::-1] if self._swaps_axes else size)
        return image if self._rotate_code is None else cast("ImageArray", cv2.rotate(image, self._rotate_code))


class Frame:
    """A decoded frame, with its `time` in seconds from the video's first frame."""

    __slots__ = ("_av_frame", "_color_image", "_display_transform", "time")

    def __init__(self, time: float, av_frame: VideoFrame, display_transform: DisplayTransform) -> None:
        self.time = time
        self._av_frame = av_frame
        self._display_transform = display_transform
        self._color_image: ImageArray | None = None

    def get_luma(self) -> ImageArray:
        """Return the luma plane as stored. For 8-bit planar formats, which most footage uses, it is a view."""
        av_frame = self._av_frame
        if av_frame.format.name not in _EIGHT_BIT_PLANAR_FORMATS:
            av_frame = self._display_transform.reformatters.gray.reformat(av_frame, format="gray", threads=1)
        plane = av_frame.planes[0]
        rows = np.frombuffer(plane, np.uint8).reshape(-1, plane.line_size)
        return rows[: plane.height, : plane.width]

    def to_gray(self, longest_side: int, *, enlarge: bool = False) -> ImageArray:
        """Return the frame in grayscale, deinterlaced and scaled as by `DisplayTransform.fit_image`."""
        image = self._drop_second_field(self.get_luma())
        return self._display_transform.fit_image(image, longest_side, enlarge=enlarge)

    def to_image(self, longest_side: int, *, enlarge: bool = False) -> ImageArray:
        """Return the frame in BGR, deinterlaced and scaled as by `DisplayTransform.fit_image`."""
        if self._color_image is None:
            bgr_frame = self._display_transform.reformatters.color.reformat(self._av_frame, format="bgr24", threads=1)
            self._color_image = self._drop_second_field(cast("ImageArray", bgr_frame.to_ndarray()))
        return self._display_transform.fit_image(self._color_image, longest_side, enlarge=enlarge)

    def limit_pixel_count(self, max_pixel_count: int) -> Frame:
        """Return the frame downscaled to at most `max_pixel_count` pixels, to save memory while it is buffered."""
        av_frame = self._av_frame
        scale = (max_pixel_count / (av_frame.width * av_frame.height)) ** 0.5
        if scale >= 1:
            return self
        width, height = (2 * int(side * scale / 2) for side in (av_frame.width, av_frame.height))
        reformatter = self._display_transform.reformatters.downscale
        downscaled_frame = reformatter.reformat(av_frame, width, height, "yuv420p", threads=1)
        return Frame(self.time, downscaled_frame, self._display_transform)

    def _drop_second_field(self, stored_image: ImageArray) -> ImageArray:
        return stored_image[::2] if self._av_frame.interlaced_frame else stored_image


def resize_image(image: ImageArray, size: tuple[int, int]) -> ImageArray:
    """Resize `image` to `size`, which is (width, height), without aliasing.

    Repeated halving followed by linear interpolation is several times faster than area averaging.
    """
    width, height = size
    while image.shape[1] >= 2 * width and image.shape[0] >= 2 * height:
        half_size = (image.shape[1] // 2, image.shape[0] // 2)
        image = cast("ImageArray", cv2.resize(image, half_size, interpolation=cv2.INTER_LINEAR))
    if image.shape[:2] == (height, width):
        return image
    return cast("ImageArray", cv2.resize(image, size, interpolation=cv2.INTER_LINEAR))
