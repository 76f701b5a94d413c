"""Portraits that are known to show the person in the query, for comparison with the other results."""

from collections.abc import Sequence
from typing import override

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from engine.domain.face import Face
from engine.domain.results import Hit
from engine.domain.sighting import EvidenceType
from gui.library_model import LibraryModel
from gui.widgets.theme import get_theme_colors
from gui.widgets.thumbnail_grid import draw_thumbnail

PORTRAIT_SIZE_PX = 42
PORTRAIT_GAP_PX = 3
PORTRAIT_STRIDE_PX = PORTRAIT_SIZE_PX + PORTRAIT_GAP_PX
MAX_REFERENCE_FACE_COUNT = 5
MAX_INSPECTED_HIT_COUNT = 300  # Evidence is computed on first access, which here is on the GUI thread.


class ReferenceFacesWidget(QWidget):
    """A title followed by a row of portraits. Its size is zero if there are none."""

    def __init__(self, library_model: LibraryModel) -> None:
        super().__init__()
        self._library_model = library_model
        self.title = ""
        self.faces: list[Face] = []

    def set_hits(self, hits: Sequence[Hit]) -> None:
        """Show the best confirmed faces in `hits` or, if none is confirmed, the best captioned faces."""
        confirmed_faces = [hit.face for hit in hits if hit.face and hit.is_confirmed]
        self.faces = _select_best_faces(confirmed_faces or _find_captioned_faces(hits))
        self.title = "Confirmed" if confirmed_faces else "Captioned"
        self.setAccessibleName(f"{self.title} faces")

        title_width = self.fontMetrics().horizontalAdvance(self.title)
        width = title_width + 2 * PORTRAIT_GAP_PX + len(self.faces) * PORTRAIT_STRIDE_PX
        self.setFixedSize(QSize(width, PORTRAIT_SIZE_PX) if self.faces else QSize(0, 0))
        self.update()

    @override
    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHints(QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform)
            painter.setPen(QColor(get_theme_colors().muted))
            painter.drawText(self.rect(), Qt.AlignmentFlag.AlignVCenter, self.title)
            for position_from_right, face in enumerate(reversed(self.faces), start=1):
                left = self.width() - position_from_right * PORTRAIT_STRIDE_PX + PORTRAIT_GAP_PX
                portrait_rect = QRectF(left, 0, PORTRAIT_SIZE_PX, PORTRAIT_SIZE_PX)
                draw_thumbnail(painter, portrait_rect, self._library_model.pixmap_cache.get_portrait(face.id))


def _find_captioned_faces(hits: Sequence[Hit]) -> list[Face]:
    sightings = (hit.sightings[0] for hit in hits[:MAX_INSPECTED_HIT_COUNT] if hit.sightings and not hit.is_uncertain)
    return [
        sighting.face
        for sighting in sightings
        if sighting.face and any(evidence.type is EvidenceType.CAPTION for evidence in sighting.evidence)
    ]


def _select_best_faces(faces: Sequence[Face]) -> list[Face]:
    """Return the highest-quality `faces`, best first, and at most one from each track cluster."""
    best_faces_by_cluster = {face.track_cluster_id: face for face in sorted(faces, key=lambda face: face.quality)}
    return sorted(best_faces_by_cluster.values(), key=lambda face: -face.quality)[:MAX_REFERENCE_FACE_COUNT]
