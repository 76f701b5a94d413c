"""The widget that displays the current frame, with a box around each face."""

from dataclasses import dataclass
from typing import override

from PySide6.QtCore import QPointF, QRectF, QSize, QSizeF, Qt, Signal
from PySide6.QtGui import QColor, QImage, QMouseEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QSizePolicy, QWidget

from engine.domain.box import Box
from engine.domain.face import Face
from gui.widgets.theme import DARK_THEME_COLORS

FACE_BOX_COLOR = QColor(255, 255, 255, 170)
NAME_BACKGROUND_COLOR = QColor(0, 0, 0, 180)
MESSAGE_BACKGROUND_COLOR = QColor(0, 0, 0, 130)


@dataclass(frozen=True)
class FaceOverlay:
    """A face's bounding box in the current frame."""

    face: Face
    box: Box
    name: str  # Empty for an unnamed face.
    is_highlighted: bool


class VideoView(QWidget):
    """A letterboxed frame with face overlays. It uses the dark theme's colors, since its background is black."""

    face_double_clicked = Signal(Face)
    point_double_clicked = Signal(float, float)  # As (x, y) fractions of the frame's size.

    def __init__(self) -> None:
        super().__init__()
        self.image = QImage()
        self.message = "Choose a video or a result."
        self.face_overlays: list[FaceOverlay] = []
        self._aspect_ratio = 16 / 9
        self.setAccessibleName("Picture")
        self.setMouseTracking(True)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.setMinimumSize(240, 135)

    def set_image(self, image: QImage) -> None:
        """Display `image`, and clear the message."""
        self.image = image
        self.message = ""
        self.update()

    def set_face_overlays(self, face_overlays: list[FaceOverlay], aspect_ratio: float) -> None:
        """Replace the overlays, and display the frame at `aspect_ratio`."""
        self.face_overlays = face_overlays
        self._aspect_ratio = aspect_ratio
        self.update()

    def show_message(self, message: str) -> None:
        """Display `message` over the frame, until the next image is set."""
        self.message = message
        self.update()

    def map_box_to_widget(self, box: Box) -> QRectF:
        """Convert `box` from fractions of the frame's size to widget coordinates."""
        frame_rect = self._compute_frame_rect()
        return QRectF(
            frame_rect.left() + box.left * frame_rect.width(),
            frame_rect.top() + box.top * frame_rect.height(),
            box.width * frame_rect.width(),
            box.height * frame_rect.height(),
        )

    @override
    def sizeHint(self) -> QSize:
        return QSize(400, 225)

    @override
    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHints(QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform)
            painter.fillRect(self.rect(), Qt.GlobalColor.black)
            if not self.image.isNull():
                painter.drawImage(self._compute_frame_rect(), self.image)
            for overlay in self.face_overlays:
                self._draw_overlay(painter, overlay)
            if self.message:
                painter.fillRect(self.rect(), MESSAGE_BACKGROUND_COLOR)
                painter.setPen(QColor(DARK_THEME_COLORS.text))
                painter.drawText(self.rect(), Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap, self.message)

    @override
    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        is_over_face = self._find_face_at(event.position()) is not None
        self.setCursor(Qt.CursorShape.PointingHandCursor if is_over_face else Qt.CursorShape.ArrowCursor)
        self.setToolTip("Double-click a face to search for it")

    @override
    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        if face := self._find_face_at(event.position()):
            self.face_double_clicked.emit(face)
            return
        frame_rect = self._compute_frame_rect()
        offset = event.position() - frame_rect.topLeft()
        self.point_double_clicked.emit(offset.x() / frame_rect.width(), offset.y() / frame_rect.height())

    def _compute_frame_rect(self) -> QRectF:
        frame_size = QSizeF(self._aspect_ratio, 1).scaled(self.size().toSizeF(), Qt.AspectRatioMode.KeepAspectRatio)
        frame_rect = QRectF(QPointF(), frame_size)
        frame_rect.moveCenter(QRectF(self.rect()).center())
        return frame_rect

    def _find_face_at(self, point: QPointF) -> Face | None:
        for overlay in self.face_overlays:
            if self.map_box_to_widget(overlay.box).contains(point):
                return overlay.face
        return None

    def _draw_overlay(self, painter: QPainter, overlay: FaceOverlay) -> None:
        face_rect = self.map_box_to_widget(overlay.box).adjusted(-2, -2, 2, 2)
        painter.setPen(QPen(QColor(DARK_THEME_COLORS.accent), 2) if overlay.is_highlighted else QPen(FACE_BOX_COLOR, 1))
        painter.drawRoundedRect(face_rect, 3, 3)
        if overlay.name:
            self._draw_name(painter, overlay.name, face_rect)

    def _draw_name(self, painter: QPainter, name: str, face_rect: QRectF) -> None:
        """Draw `name` above `face_rect` or, if it does not fit there, just inside its top edge."""
        label_rect = QRectF(painter.fontMetrics().boundingRect(name)).adjusted(-5, -1, 5, 1)
        fits_above = face_rect.top() > label_rect.height() + 2
        center_offset = label_rect.height() / 2 + 2
        center_y = face_rect.top() - center_offset if fits_above else face_rect.top() + center_offset
        label_rect.moveCenter(QPointF(face_rect.center().x(), center_y))
        label_rect.moveLeft(max(0, min(label_rect.left(), self.width() - label_rect.width())))
        painter.fillRect(label_rect, NAME_BACKGROUND_COLOR)
        painter.setPen(QColor(DARK_THEME_COLORS.text))
        painter.drawText(label_rect, Qt.AlignmentFlag.AlignCenter, name)
