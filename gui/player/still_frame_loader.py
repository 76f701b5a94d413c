"""Frame-accurate decoding of still frames on a worker thread."""

from collections.abc import Callable

import numpy as np
from PySide6.QtGui import QImage

from engine.api.media import FrameReader
from engine.domain.arrays import ImageArray
from engine.domain.video import Video
from gui.task_runner import TaskQueue, TaskRunner

MAX_STILL_FRAME_SIZE_PX = 1280


class StillFrameLoader:
    """Decodes single frames. The last video stays open, so that the next frame needs no reopening or seeking."""

    def __init__(self, task_runner: TaskRunner) -> None:
        self._task_runner = task_runner
        self._reader: FrameReader | None = None  # Used only on the thread of the DECODE queue.

    def request_frame(
        self,
        video: Video,
        time: float,
        frame_offset: int,
        *,
        on_success: Callable[[float, QImage], None],
        on_error: Callable[[str], None],
    ) -> None:
        """Decode the frame at `frame_offset` from the one at `time`, and pass its time and image to `on_success`.

        A request cancels the previous one.
        """
        self._task_runner.submit_task(
            TaskQueue.DECODE,
            lambda: self._decode_frame(video, time, frame_offset),
            lambda timed_image: on_success(*timed_image),
            key="still",
            on_error=on_error,
        )

    def close(self) -> None:
        """Close the open video after any decoding that is in progress."""
        self._task_runner.submit_task(TaskQueue.DECODE, self._close_reader, lambda _: None)

    def _decode_frame(self, video: Video, time: float, frame_offset: int) -> tuple[float, QImage]:
        """Return the time and image of a frame. Runs on a worker thread."""
        reader = self._get_or_open_reader(video)
        self._reader = None  # A reader that raises an error is not reused.
        frame = reader.step_frames(time, frame_offset)
        self._reader = reader
        return frame.time, _convert_to_qimage(frame.to_image(MAX_STILL_FRAME_SIZE_PX))

    def _get_or_open_reader(self, video: Video) -> FrameReader:
        if self._reader and self._reader.path == video.path:
            return self._reader
        self._close_reader()
        return FrameReader(video.path, video.timestamp_origins)

    def _close_reader(self) -> None:
        if self._reader:
            self._reader.close()
            self._reader = None


def _convert_to_qimage(image: ImageArray) -> QImage:
    pixels = np.ascontiguousarray(image)
    height, width = pixels.shape[:2]
    image_view = QImage(pixels.data, width, height, pixels.strides[0], QImage.Format.Format_BGR888)
    # The conversion copies the pixels, so the result does not depend on the array's buffer.
    return image_view.convertToFormat(QImage.Format.Format_RGB32)
