"""Requests by which one pane makes the player or the search show something, without importing it."""

from dataclasses import dataclass

from PySide6.QtCore import QObject, Signal

from engine.domain.face import Face


@dataclass(frozen=True)
class PlaybackRequest:
    """A position for the player to show."""

    video_id: int
    time: float
    highlighted_face: Face | None = None
    stop_time: float | None = None  # None pauses at `time`.


class Navigator(QObject):
    """Carries navigation requests between the panes of one workspace."""

    playback_requested = Signal(PlaybackRequest)
    search_requested = Signal(str)  # The query text.
