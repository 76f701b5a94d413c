"""The player's timeline, with tracks for shots, people, anchors, mentions and results."""

from collections.abc import Sequence
from enum import StrEnum
from typing import override

from PySide6.QtCore import QEvent, QPoint, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QHelpEvent, QMouseEvent, QPainter, QPaintEvent, QWheelEvent
from PySide6.QtWidgets import QWidget

from gui.widgets.factories import format_tooltip
from gui.widgets.theme import ThemeColors, get_theme_colors

type TimelineSpan = tuple[float, float]
type TimelineSegment = tuple[float, float, str]  # The start, the end, and a label that is drawn if it fits.


class TimelineTrack(StrEnum):
    """The tracks from top to bottom. Each value is the track's label."""

    SHOTS = "Shots"
    PEOPLE = "People"
    ANCHORS = "Anchors"
    MENTIONS = "Mentions"
    RESULTS = "Results"


# Each value is the name of a field of ThemeColors.
MIN_VISIBLE_DURATION_SECONDS = 2.0
MIN_SEGMENT_WIDTH_PX = 1.5
SEGMENT_HIT_MARGIN_PX = 2
ZOOM_FACTOR_PER_WHEEL_STEP = 0.8
ANGLE_DELTA_PER_WHEEL_STEP = 120


class TimelineWidget(QWidget):
    """Draws the tracks, the in and out points and the playhead. A click or drag seeks, and the wheel zooms."""

    seek_requested = Signal(float)

    def __init__(self) -> None:
        super().__init__()
        self._segments_by_track: dict[TimelineTrack, Sequence[TimelineSegment]] = {}
        self._duration = 1.0
        self._playhead_time = 0.0
        self._visible_span: TimelineSpan = (0.0, 1.0)
        self._in_out_span: TimelineSpan | None = None

        self.setAccessibleName("Timeline")
        font = self.font()
        font.setPointSizeF(font.pointSizeF() * 0.82)
        self.setFont(font)
        self._label_width = max(map(self.fontMetrics().horizontalAdvance, TimelineTrack)) + 8
        self.setFixedHeight(len(TimelineTrack) * self.fontMetrics().height())

    def reset_tracks(self, duration: float) -> None:
        """Clear the tracks, and zoom out to show all of a video of `duration` seconds."""
        self._duration = duration
        self._visible_span = (0.0, duration)
        self._segments_by_track = {}

    def set_track_segments(self, track: TimelineTrack, segments: Sequence[TimelineSegment]) -> None:
        """Replace the segments of `track`."""
        self._segments_by_track[track] = segments
        self.update()

    def set_playhead(self, time: float, in_out_span: TimelineSpan | None) -> None:
        """Move the playhead to `time`, centering it if it is out of view, and shade `in_out_span`."""
        self._playhead_time = time
        self._in_out_span = in_out_span
        start, end = self._visible_span
        if not start <= time <= end:
            self._set_visible_span(time - (end - start) / 2, end - start)
        self.update()

    @override
    def paintEvent(self, event: QPaintEvent) -> None:
        colors = get_theme_colors()
        track_height = self.height() / len(TimelineTrack)
        with QPainter(self) as painter:
            painter.setPen(QColor(colors.muted))
            for row, track in enumerate(TimelineTrack):
                label_rect = QRectF(0, row * track_height, self._label_width, track_height)
                painter.drawText(label_rect, Qt.AlignmentFlag.AlignVCenter, track)

            painter.setClipRect(self._label_width, 0, self.width(), self.height())
            for row, track in enumerate(TimelineTrack):
                track_rect = QRectF(0, row * track_height + 2, self.width(), track_height - 3)
                self._draw_track(painter, track, track_rect, colors)
            if self._in_out_span:
                self._draw_in_out_span(painter, self._in_out_span, colors)
            if self._segments_by_track:
                playhead_rect = QRectF(self._map_time_to_x(self._playhead_time) - 1, 0, 2, self.height())
                painter.fillRect(playhead_rect, QColor(colors.text))

    @override
    def event(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent):
            self.setToolTip(format_tooltip("\n".join(self._find_labels_at(event.pos())) or "Scroll to zoom"))
        return super().event(event)

    @override
    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.seek_requested.emit(self._map_x_to_time(max(self._label_width, event.position().x())))

    @override
    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self.mousePressEvent(event)

    @override
    def wheelEvent(self, event: QWheelEvent) -> None:
        start, end = self._visible_span
        pivot_time = self._map_x_to_time(event.position().x())
        scale = ZOOM_FACTOR_PER_WHEEL_STEP ** (event.angleDelta().y() / ANGLE_DELTA_PER_WHEEL_STEP)
        self._set_visible_span(pivot_time - (pivot_time - start) * scale, (end - start) * scale)
        self.update()

    def _set_visible_span(self, start: float, duration: float) -> None:
        duration = min(self._duration, max(MIN_VISIBLE_DURATION_SECONDS, duration))
        start = min(max(0.0, start), self._duration - duration)
        self._visible_span = start, start + duration

    def _map_time_to_x(self, time: float) -> float:
        start, end = self._visible_span
        return self._label_width + (time - start) / (end - start) * (self.width() - self._label_width)

    def _map_x_to_time(self, x: float) -> float:
        start, end = self._visible_span
        return start + (x - self._label_width) / (self.width() - self._label_width) * (end - start)

    def _find_labels_at(self, point: QPoint) -> list[str]:
        """Return the distinct, non-empty labels of the segments at `point`."""
        tracks = list(TimelineTrack)
        track = tracks[min(len(tracks) - 1, point.y() * len(tracks) // self.height())]
        labels = []
        for start, end, label in self._segments_by_track.get(track, ()):
            left = self._map_time_to_x(start) - SEGMENT_HIT_MARGIN_PX
            right = self._map_time_to_x(end) + SEGMENT_HIT_MARGIN_PX
            if label and left <= point.x() <= right:
                labels.append(label)
        return list(dict.fromkeys(labels))

    def _draw_track(self, painter: QPainter, track: TimelineTrack, track_rect: QRectF, colors: ThemeColors) -> None:
        painter.fillRect(track_rect, QColor(colors.alternate_background))
        segment_color = _get_track_color(track, colors)
        top = track_rect.top()
        height = track_rect.height()
        for start, end, label in self._segments_by_track.get(track, ()):
            left = self._map_time_to_x(start)
            width = max(MIN_SEGMENT_WIDTH_PX, self._map_time_to_x(end) - left - 1)
            segment_rect = QRectF(left, top, width, height)
            painter.fillRect(segment_rect, segment_color)
            if label and width > self.fontMetrics().horizontalAdvance(label):
                painter.setPen(QColor(colors.pane))
                painter.drawText(segment_rect.adjusted(0, -2, 0, 2), Qt.AlignmentFlag.AlignCenter, label)

    def _draw_in_out_span(self, painter: QPainter, span: TimelineSpan, colors: ThemeColors) -> None:
        left, right = map(self._map_time_to_x, span)
        fill_color = QColor(colors.accent)
        fill_color.setAlpha(60)
        painter.setPen(QColor(colors.accent))
        painter.setBrush(fill_color)
        painter.drawRect(QRectF(left, 0, right - left, self.height() - 1))


def _get_track_color(track: TimelineTrack, colors: ThemeColors) -> QColor:
    colors_by_track = {
        TimelineTrack.SHOTS: colors.border,
        TimelineTrack.PEOPLE: colors.correct,
        TimelineTrack.ANCHORS: colors.muted,
        TimelineTrack.MENTIONS: colors.uncertain,
        TimelineTrack.RESULTS: colors.accent,
    }
    return QColor(colors_by_track[track])
