"""The playback state: the video, the playhead, the speed, and the in and out points.

Qt's media player handles forward playback. Pausing, stepping, reverse playback and the files that Qt cannot play use
still frames from the engine's decoder.
"""

from time import monotonic

from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtGui import QImage

from engine.api.media import is_file_available
from engine.domain.video import Video
from gui.library_model import LibraryModel
from gui.player.media_backend import QtMediaBackend
from gui.player.still_frame_loader import StillFrameLoader
from gui.task_runner import TaskQueue

MAX_SHUTTLE_SPEED = 8
STILL_FRAME_INTERVAL_MS = 20
MAX_FRAME_GAP_SECONDS = 0.5  # Between consecutive frames of the media backend, at normal speed.


class PlaybackController(QObject):
    """Plays one video at a time, and emits its frames. Times are in seconds from the first frame."""

    position_changed = Signal()  # Also emitted when the speed or the in and out points change.
    frame_changed = Signal(QImage)
    playing_changed = Signal(bool)
    error_occurred = Signal(str)

    def __init__(self, library_model: LibraryModel) -> None:
        super().__init__(library_model)
        self.video: Video | None = None
        self.time = 0.0
        self.speed = 0.0  # Zero while paused, and negative in reverse.
        self.in_point: float | None = None
        self.out_point: float | None = None

        self._library_model = library_model
        self._stop_time = 0.0
        self._pending_frame_offset = 0
        self._unsupported_video_ids: set[int] = set()  # The videos that the media backend cannot play.

        self._media_backend = QtMediaBackend(self)
        self._media_backend.frame_ready.connect(self._on_backend_frame)
        self._media_backend.playback_finished.connect(self._pause_on_last_frame)
        self._media_backend.playback_failed.connect(self._fall_back_to_still_playback)

        self._still_frame_loader = StillFrameLoader(library_model.task_runner)
        self._still_playback_start_time = 0.0  # In the video.
        self._still_playback_start_clock = 0.0  # On the monotonic clock.
        self._still_playback_timer = QTimer(self, interval=STILL_FRAME_INTERVAL_MS)
        self._still_playback_timer.timeout.connect(self._advance_still_playback)

    @property
    def is_playing(self) -> bool:
        """Whether the video is playing forward."""
        return self.speed > 0

    @property
    def in_out_span(self) -> tuple[float, float] | None:
        """The in and out points, or None if neither is set. An unset point defaults to that end of the video."""
        if self.video is None or (self.in_point is None and self.out_point is None):
            return None
        return self.in_point or 0.0, self.out_point or self.video.duration

    @property
    def _frame_duration(self) -> float:
        return float(1 / self.video.format.rate) if self.video else 0.0

    def open_video(self, video: Video, time: float, stop_time: float | None = None) -> None:
        """Play `video` from `time` to `stop_time` or, if `stop_time` is None, pause at `time`."""
        if self.video is None or video.id != self.video.id:
            self.in_point = self.out_point = None
        self.video = video
        self._pending_frame_offset = 0
        last_frame_time = max(0.0, video.duration - self._frame_duration)
        self.time = min(max(0.0, time), last_frame_time)
        self._stop_time = min(stop_time or 0.0, video.duration)
        self._set_speed(0.0 if stop_time is None else 1.0)
        if stop_time is None:
            self._request_still_frame(video, self.time)
        elif video.timestamp_origins or video.id in self._unsupported_video_ids:
            self._fall_back_to_still_playback()
        else:
            self._media_backend.play(video, self.time)

    def seek(self, time: float) -> None:
        """Move the playhead to `time`. If the video is playing, it continues to its end."""
        if self.video:
            self.open_video(self.video, time, self.video.duration if self.is_playing else None)

    def toggle_playback(self) -> None:
        """Play if the video is paused, and pause otherwise."""
        if self.video:
            self.open_video(self.video, self.time, None if self.speed else self.video.duration)

    def shuttle_playback(self, direction: int) -> None:
        """Play in reverse, stop or play forward, for a `direction` of -1, 0 or 1. Each repeat doubles the speed."""
        if self.video is None:
            return
        speed = direction * min(MAX_SHUTTLE_SPEED, max(1.0, 2 * direction * self.speed))
        if not (speed > 0 and self.is_playing):
            self.open_video(self.video, self.time, self.video.duration if speed > 0 else None)
        self.speed = speed
        self._stop_time = self.video.duration
        if speed < 0 or self._still_playback_timer.isActive():
            self._start_still_playback()
        elif speed:
            self._media_backend.set_speed(speed)
        self.position_changed.emit()

    def step_frames(self, frame_offset: int) -> None:
        """Pause, and move the playhead by a signed `frame_offset`."""
        if self.video:
            self._set_speed(0.0)
            self._pending_frame_offset += frame_offset  # Key presses can arrive faster than frames are decoded.
            self._request_still_frame(self.video, self.time, self._pending_frame_offset)

    def set_in_out_points(self, in_point: float | None, out_point: float | None) -> None:
        """Set both points. None clears a point."""
        self.in_point = in_point
        self.out_point = out_point
        self.position_changed.emit()

    def set_in_point(self) -> None:
        """Set the in point to the playhead, and clear the out point unless it is later."""
        is_out_point_valid = self.out_point is not None and self.out_point > self.time
        self.set_in_out_points(self.time, self.out_point if is_out_point_valid else None)

    def set_out_point(self) -> None:
        """Set the out point to the end of the current frame, and clear the in point unless it is earlier."""
        out_point = self.time + self._frame_duration
        is_in_point_valid = self.in_point is not None and self.in_point < out_point
        self.set_in_out_points(self.in_point if is_in_point_valid else None, out_point)

    def close(self) -> None:
        """Stop playback, and release the video file."""
        self._still_playback_timer.stop()
        self._media_backend.close()
        self._still_frame_loader.close()

    def _set_speed(self, speed: float) -> None:
        self.speed = speed
        self._still_playback_timer.stop()
        if not speed:
            self._media_backend.pause()
        self.playing_changed.emit(self.is_playing)
        self.position_changed.emit()

    def _pause_on_last_frame(self) -> None:
        if self.video:
            self.open_video(self.video, self._stop_time - self._frame_duration)

    def _fall_back_to_still_playback(self) -> None:
        if self.video is None:
            return
        self._unsupported_video_ids.add(self.video.id)
        self._media_backend.pause()
        self._start_still_playback()
        if self.video.has_audio and is_file_available(self.video.path):
            self._library_model.status_message_posted.emit(
                "This file plays here without its sound. An exported clip has it."
            )

    def _start_still_playback(self) -> None:
        self._still_playback_start_time = self.time
        self._still_playback_start_clock = monotonic()
        self._still_playback_timer.start()

    def _advance_still_playback(self) -> None:
        """Request the frame that is due now. Frames are dropped while the decoder is busy."""
        if self.video is None or self._library_model.task_runner.has_pending_tasks(TaskQueue.DECODE):
            return
        elapsed_seconds = monotonic() - self._still_playback_start_clock
        time = self._still_playback_start_time + self.speed * elapsed_seconds
        if time <= 0 and self.speed < 0:
            self.open_video(self.video, 0)
        elif time >= self._stop_time and self.speed > 0:
            self._pause_on_last_frame()
        else:
            self._request_still_frame(self.video, time)

    def _request_still_frame(self, video: Video, time: float, frame_offset: int = 0) -> None:
        self._still_frame_loader.request_frame(
            video, time, frame_offset, on_success=self._on_still_frame, on_error=self._on_decode_error
        )

    def _on_backend_frame(self, time: float, image: QImage) -> None:
        if time < self._stop_time - self._frame_duration / 2:
            self._present_frame(max(0.0, time), image)
        # If the playhead is further from the stop time than this, the frame is from before the last seek.
        elif self._stop_time - self.time < MAX_FRAME_GAP_SECONDS * self.speed:
            self._pause_on_last_frame()

    def _on_still_frame(self, time: float, image: QImage) -> None:
        if self._still_playback_timer.isActive() or not self.is_playing:
            self._pending_frame_offset = 0
            self._present_frame(time, image)

    def _present_frame(self, time: float, image: QImage) -> None:
        self.time = time
        self.frame_changed.emit(image)
        self.position_changed.emit()

    def _on_decode_error(self, message: str) -> None:
        self._set_speed(0.0)
        if self.video is None:
            return
        path = self.video.path
        if is_file_available(path):
            self.error_occurred.emit(f"{path.name} cannot be played: {message}.")
        else:
            self.error_occurred.emit(f"{path.name} is offline.\nThis is its keyframe.")
