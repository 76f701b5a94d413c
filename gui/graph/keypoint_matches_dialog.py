"""The dialog that shows the matched SIFT keypoints of two faces, as in the paper's Figure 2."""

from typing import override

from PySide6.QtCore import QLineF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen, QPixmap
from PySide6.QtWidgets import QDialog, QWidget

from engine.api.text import format_count
from engine.domain.face import Face
from engine.domain.face_graph import KeypointMatches
from gui.export.view_export import prompt_export_view
from gui.library_model import LibraryModel
from gui.widgets.factories import STRETCH, create_button, create_hbox_layout, create_label, create_vbox_layout
from gui.widgets.theme import DARK_THEME_COLORS

MATCH_PORTRAIT_SIZE_PX = 300
MATCH_PORTRAIT_GAP_PX = 16
SECOND_PORTRAIT_LEFT_PX = MATCH_PORTRAIT_SIZE_PX + MATCH_PORTRAIT_GAP_PX
KEYPOINT_RADIUS_PX = 2.5


class _FacePairView(QWidget):
    """Two portraits side by side, with a line between each pair of matched keypoints."""

    def __init__(self, portraits: list[QPixmap], matches: KeypointMatches) -> None:
        super().__init__()
        self.setFixedSize(SECOND_PORTRAIT_LEFT_PX + MATCH_PORTRAIT_SIZE_PX, MATCH_PORTRAIT_SIZE_PX)
        self.setAccessibleName("Two faces and their matched points")
        self._portraits = portraits
        starts = matches.first_positions * MATCH_PORTRAIT_SIZE_PX
        ends = matches.second_positions * MATCH_PORTRAIT_SIZE_PX + (SECOND_PORTRAIT_LEFT_PX, 0)
        self.match_lines = [QLineF(*start, *end) for start, end in zip(starts.tolist(), ends.tolist(), strict=True)]

    @override
    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHints(QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform)
            for left, portrait in zip((0, SECOND_PORTRAIT_LEFT_PX), self._portraits, strict=True):
                target_rect = QRectF(left, 0, MATCH_PORTRAIT_SIZE_PX, MATCH_PORTRAIT_SIZE_PX)
                painter.drawPixmap(target_rect, portrait, QRectF(portrait.rect()))
            painter.setPen(QPen(QColor(DARK_THEME_COLORS.accent), 1))
            painter.setBrush(Qt.GlobalColor.white)
            for line in self.match_lines:
                painter.drawLine(line)
                painter.drawEllipse(line.p1(), KEYPOINT_RADIUS_PX, KEYPOINT_RADIUS_PX)
                painter.drawEllipse(line.p2(), KEYPOINT_RADIUS_PX, KEYPOINT_RADIUS_PX)


class KeypointMatchesDialog(QDialog):
    """Shows the keypoint matches of two faces, and the similarity of their descriptors."""

    def __init__(self, parent: QWidget, library_model: LibraryModel, first_face: Face, second_face: Face) -> None:
        super().__init__(parent)
        self.setWindowTitle("Why these faces match")
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)

        portraits = [library_model.pixmap_cache.get_portrait(face.id) for face in (first_face, second_face)]
        matches = library_model.library.graphs.match_keypoints(first_face, second_face)
        self.face_pair_view = _FacePairView(portraits, matches)
        self.summary_label = create_label(_format_summary(first_face, second_face, matches), word_wrap=True)
        save_button = create_button(
            "Save…", lambda: prompt_export_view(library_model, self.face_pair_view, "Matched points")
        )
        button_row = create_hbox_layout(STRETCH, save_button, create_button("Close", self.close))
        self.setLayout(create_vbox_layout(self.face_pair_view, self.summary_label, button_row, margin=14, spacing=10))


def _format_summary(first_face: Face, second_face: Face, matches: KeypointMatches) -> str:
    match_count = len(matches.distances)
    summary = format_count(match_count, "SIFT point matches", "SIFT points match")
    summary += f", at a mean distance of {matches.distances.mean():.2f}." if match_count else "."
    if first_face.embedding_model == second_face.embedding_model:
        summary += f" Their descriptors have a similarity of {first_face.descriptor @ second_face.descriptor:.2f}."
    return summary
