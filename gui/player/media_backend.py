"""Forward playback with audio, through Qt Multimedia."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QLoggingCategory, QObject, QTimer, QUrl, Signal
from PySide6.QtGui import QImage

from engine.domain.video import Video

if TYPE_CHECKING:
    from PySide6.QtMultimedia import QMediaPlayer, QVideoFrame

FIRST_FRAME_TIMEOUT_MS = 4000


class QtMediaBackend(QObject):
    """Wraps a QMediaPlayer, which is created on first use because loading Qt Multimedia would slow startup."""

    frame_ready = Signal(float, QImage)  # The time and the image, which is null if the file has only audio.
    playback_finished = Signal()
    playback_failed = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._player: QMediaPlayer | None = None
        self._playing_video: Video | None = None
        self._pending_seek_time: float | None = None  # Applied when the media has loaded.
        self._first_frame_timer = QTimer(self, interval=FIRST_FRAME_TIMEOUT_MS, singleShot=True)
        self._first_frame_timer.timeout.connect(self._abort_playback)

    def play(self, video: Video, time: float) -> None:
        """Play `video` from `time` at normal speed. Emit `playback_failed` on an error, or if no frame arrives."""
        self._playing_video = video
        self._pending_seek_time = time
        if self._player is None:
            try:
                self._player = self._create_player()
            except ImportError:  # A system audio library is missing.
                self._abort_playback()
                return
        self._first_frame_timer.start()
        self._player.setPlaybackRate(1.0)
        source = QUrl.fromLocalFile(video.path)
        if self._player.source() != source:
            self._load_source(self._player, source)
        self._handle_media_status()

    def set_speed(self, speed: float) -> None:
        """Set the playback rate to `speed`, which must be positive."""
        if self._player:
            self._player.setPlaybackRate(speed)

    def pause(self) -> None:
        """Pause, and ignore any frames that are still queued."""
        self._playing_video = None
        self._first_frame_timer.stop()
        if self._player:
            self._player.pause()

    def close(self) -> None:
        """Pause, and release the file."""
        self.pause()
        if self._player:
            self._player.setSource(QUrl())

    def _create_player(self) -> QMediaPlayer:
        from PySide6.QtMultimedia import QAudioOutput, QMediaPlayer

        QLoggingCategory.setFilterRules("qt.multimedia.*=false")
        player = QMediaPlayer(self)
        player.setAudioOutput(QAudioOutput(self))
        player.mediaStatusChanged.connect(self._handle_media_status)
        player.positionChanged.connect(self._on_position_changed)
        player.errorOccurred.connect(self._abort_playback)
        return player

    def _load_source(self, player: QMediaPlayer, source: QUrl) -> None:
        """Load `source` with a new video sink, so that queued frames of the previous file can be recognized."""
        from PySide6.QtMultimedia import QVideoSink

        player.setSource(QUrl())
        previous_sink = player.videoSink()
        sink = QVideoSink(self)
        sink.videoFrameChanged.connect(self._on_video_frame)
        player.setVideoSink(sink)
        if previous_sink:
            previous_sink.deleteLater()
        player.setSource(source)

    def _handle_media_status(self) -> None:
        player = self._player
        video = self._playing_video
        if player is None or video is None:
            return
        status = player.mediaStatus()
        statuses = player.MediaStatus
        is_loaded = status not in (statuses.NoMedia, statuses.LoadingMedia, statuses.InvalidMedia)
        if self._pending_seek_time is not None and is_loaded:
            container_time = self._pending_seek_time + video.first_frame_delay
            self._pending_seek_time = None
            # Seek to the middle of the frame, so that rounding to milliseconds cannot select the previous one.
            player.setPosition(round(1000 * (container_time + 0.5 / video.format.rate)))
            player.play()
        elif status == statuses.EndOfMedia:
            if self._first_frame_timer.isActive():  # The media ended without producing a frame.
                self._abort_playback()
            else:
                self.playback_finished.emit()

    def _on_video_frame(self, frame: QVideoFrame) -> None:
        is_from_current_sink = self._player is not None and self.sender() is self._player.videoSink()
        if is_from_current_sink and self._playing_video and self._pending_seek_time is None and frame.isValid():
            self._first_frame_timer.stop()
            self.frame_ready.emit(frame.startTime() / 1e6 - self._playing_video.first_frame_delay, frame.toImage())

    def _on_position_changed(self, position_ms: int) -> None:
        """Report the position of an audio-only file, which has no frames to carry it."""
        if self._playing_video and self._pending_seek_time is None and self._player and not self._player.hasVideo():
            self._first_frame_timer.stop()
            self.frame_ready.emit(position_ms / 1000, QImage())

    def _abort_playback(self) -> None:
        if self._playing_video:
            self.close()
            self.playback_failed.emit()
