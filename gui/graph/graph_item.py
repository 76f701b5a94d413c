"""The graphics item that paints a face graph's nodes and edges.

No state is shown by color alone. An anchor is square and any other face is round, the densest subgraph is outlined,
and a mark is a tick or a cross.
"""

from collections.abc import Callable, Collection
from typing import override

import numpy as np
import pyqtgraph as pg
from numpy.typing import NDArray
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen, QPixmap, QTransform

from engine.domain.face import Face
from engine.domain.face_graph import FaceGraph
from engine.domain.sighting import Verdict
from gui.graph.view_model import GraphViewModel
from gui.widgets.theme import get_theme_colors
from gui.widgets.thumbnail_grid import draw_badge

type ThumbnailLoader = Callable[[int, bool], QPixmap]  # Takes a face id, and whether to crop to a circle.

# Beyond either of these two limits, the nodes are drawn as dots.
MAX_VISIBLE_THUMBNAIL_COUNT = 350
MIN_NODE_THUMBNAIL_SIZE_PX = 10

MIN_DOT_SIZE_PX = 1.5
MIN_BADGE_SIZE_PX = 9.0
MAX_BADGE_SIZE_PX = 18.0
DIMMED_NODE_OPACITY = 0.45

MAX_ANTIALIASED_EDGE_COUNT = 1500
EDGE_OPACITIES = (0.25, 0.55, 0.85)  # For each band of similarity above the threshold.
EDGE_SIMILARITY_BAND_WIDTH = 0.15


class FaceGraphItem(pg.GraphicsObject):  # type: ignore[misc]
    """A whole face graph as one item. The unit of its coordinates is the width of a thumbnail."""

    def __init__(self, load_thumbnail: ThumbnailLoader) -> None:
        super().__init__()
        self.faces: list[Face] = []
        self.node_positions: NDArray[np.float64] = np.zeros((0, 2))
        self.edge_pairs: NDArray[np.intp] = np.zeros((0, 2), np.intp)
        self.highlight_mask: NDArray[np.bool_] = np.zeros(0, bool)
        self.selected_faces: Collection[Face] = ()
        self.result_faces: Collection[Face] = ()  # These are never dimmed.
        self._load_thumbnail = load_thumbnail
        self._view_model: GraphViewModel | None = None
        self._anchor_mask: NDArray[np.bool_] = np.zeros(0, bool)
        self._edge_paths_by_opacity: dict[float, QPainterPath] = {}

    def set_view_model(self, view_model: GraphViewModel) -> None:
        """Display `view_model`, and highlight its densest subgraph."""
        self.prepareGeometryChange()
        self._view_model = view_model
        self.faces = view_model.graph.faces
        self.node_positions = view_model.node_positions
        self.edge_pairs = view_model.edge_pairs
        self._anchor_mask = np.isin(np.arange(len(self.faces)), view_model.graph.excluded_nodes)
        self._edge_paths_by_opacity = self._build_edge_paths(view_model.graph)
        self.highlight_nodes(view_model.peeling.densest_nodes)

    def highlight_nodes(self, nodes: NDArray[np.intp]) -> None:
        """Highlight `nodes` and no others."""
        self.highlight_mask = np.isin(np.arange(len(self.faces)), nodes)
        self.update()

    def find_face_at(self, point: QPointF) -> Face | None:
        """Return the face whose thumbnail's bounding square contains `point`, if any."""
        nodes = np.flatnonzero((np.abs(self.node_positions - (point.x(), point.y())) <= 0.5).all(axis=1))
        return self.faces[nodes[0]] if len(nodes) else None

    def find_edge_at(self, point: QPointF, max_distance: float) -> tuple[Face, Face] | None:
        """Return the two faces of the edge nearest to `point`, or None if no edge is within `max_distance`."""
        # With points as complex numbers, the real part of a quotient is the projection onto the divisor.
        starts, ends = (self.node_positions[self.edge_pairs] @ (1, 1j)).T
        target = complex(point.x(), point.y())
        projections = ((target - starts) / (ends - starts)).real.clip(0, 1)
        distances = np.abs(starts + projections * (ends - starts) - target)
        if distances.min(initial=np.inf) > max_distance:
            return None
        first_node, second_node = self.edge_pairs[distances.argmin()]
        return self.faces[first_node], self.faces[second_node]

    @override
    def boundingRect(self) -> QRectF:
        if not len(self.node_positions):
            return QRectF()
        margin = 0.6  # Half a thumbnail, and its outline.
        top_left = QPointF(*self.node_positions.min(axis=0) - margin)
        bottom_right = QPointF(*self.node_positions.max(axis=0) + margin)
        return QRectF(top_left, bottom_right)

    @override
    def paint(self, painter: QPainter, *_: object) -> None:
        if self._view_model is not None:
            self._draw_edges(painter)
            self._draw_nodes(painter, self._view_model.marks)

    def _build_edge_paths(self, graph: FaceGraph) -> dict[float, QPainterPath]:
        """Return one path for each edge opacity, so that all edges are drawn in a few calls."""
        similarity_margins = graph.similarities[*self.edge_pairs.T] - graph.threshold
        bands = (similarity_margins / EDGE_SIMILARITY_BAND_WIDTH).astype(int).clip(0, len(EDGE_OPACITIES) - 1)
        paths_by_opacity = {}
        for band in np.unique(bands).tolist():
            endpoints = self.node_positions[self.edge_pairs[bands == band].ravel()]
            paths_by_opacity[EDGE_OPACITIES[band]] = pg.arrayToQPath(*endpoints.T, connect="pairs")
        return paths_by_opacity

    def _draw_edges(self, painter: QPainter) -> None:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing, len(self.edge_pairs) <= MAX_ANTIALIASED_EDGE_COUNT)
        for opacity, path in self._edge_paths_by_opacity.items():
            color = QColor(get_theme_colors().muted)
            color.setAlphaF(opacity)
            painter.strokePath(path, pg.mkPen(color))

    def _draw_nodes(self, painter: QPainter, marks: dict[Face, Verdict]) -> None:
        # Nodes are drawn in pixel coordinates, so that outlines and badges do not scale with the zoom.
        transform = painter.transform()
        painter.setTransform(QTransform())
        centers = self.node_positions * (transform.m11(), transform.m22()) + (transform.dx(), transform.dy())
        node_size = abs(transform.m11())
        visible_mask = self._compute_visible_mask()

        use_dots = node_size < MIN_NODE_THUMBNAIL_SIZE_PX or visible_mask.sum() > MAX_VISIBLE_THUMBNAIL_COUNT
        if use_dots:
            self._draw_dots(painter, centers, visible_mask, node_size)
        painter.setRenderHints(QPainter.RenderHint.SmoothPixmapTransform | QPainter.RenderHint.Antialiasing)
        for node in np.flatnonzero(visible_mask).tolist():
            face = self.faces[node]
            if use_dots and face not in self.selected_faces and face not in marks:
                continue
            rect = QRectF(centers[node, 0] - node_size / 2, centers[node, 1] - node_size / 2, node_size, node_size)
            if not use_dots:
                self._draw_thumbnail(painter, rect, node)
            if face in self.selected_faces:
                _draw_selection_outline(painter, rect)
            if verdict := marks.get(face):
                _draw_verdict_badge(painter, rect, verdict)

    def _compute_visible_mask(self) -> NDArray[np.bool_]:
        view_rect = self.viewRect().adjusted(-1, -1, 1, 1)
        x, y = self.node_positions.T
        return (x > view_rect.left()) & (x < view_rect.right()) & (y > view_rect.top()) & (y < view_rect.bottom())

    def _draw_dots(
        self, painter: QPainter, centers: NDArray[np.float64], visible_mask: NDArray[np.bool_], node_size: float
    ) -> None:
        colors = get_theme_colors()
        dot_styles = (
            (~self.highlight_mask & ~self._anchor_mask, colors.muted, 0.4, Qt.PenCapStyle.RoundCap),
            (self.highlight_mask, colors.accent, 0.85, Qt.PenCapStyle.RoundCap),
            (self._anchor_mask, colors.border, 0.75, Qt.PenCapStyle.SquareCap),
        )
        for node_mask, color, scale, cap_style in dot_styles:
            painter.setPen(QPen(QColor(color), max(MIN_DOT_SIZE_PX, scale * node_size), c=cap_style))
            painter.drawPointsNp(*np.ascontiguousarray(centers[node_mask & visible_mask].T))

    def _draw_thumbnail(self, painter: QPainter, rect: QRectF, node: int) -> None:
        colors = get_theme_colors()
        face = self.faces[node]
        is_anchor = bool(self._anchor_mask[node])
        is_highlighted = self.highlight_mask[node]
        draw_shape = painter.drawRect if is_anchor else painter.drawEllipse
        if is_anchor:
            inset = rect.width() * 0.1
            rect = rect.adjusted(inset, inset, -inset, -inset)

        # An opaque background keeps the edges from showing through a dimmed thumbnail.
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(colors.pane))
        draw_shape(rect)

        thumbnail = self._load_thumbnail(face.id, not is_anchor)
        painter.setOpacity(1 if is_highlighted or face in self.result_faces else DIMMED_NODE_OPACITY)
        painter.drawPixmap(rect, thumbnail, QRectF(thumbnail.rect()))
        painter.setOpacity(1)

        if is_highlighted:
            painter.setBrush(Qt.BrushStyle.NoBrush)
            painter.setPen(QPen(QColor(colors.accent), 2.5))
            draw_shape(rect)


def _draw_selection_outline(painter: QPainter, node_rect: QRectF) -> None:
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.setPen(QPen(QColor(get_theme_colors().text), 1.5, Qt.PenStyle.DashLine))
    painter.drawEllipse(node_rect.adjusted(-3.5, -3.5, 3.5, 3.5))


def _draw_verdict_badge(painter: QPainter, node_rect: QRectF, verdict: Verdict) -> None:
    size = min(MAX_BADGE_SIZE_PX, max(MIN_BADGE_SIZE_PX, node_rect.width() / 2))
    draw_badge(painter, QRectF(node_rect.right() - 0.8 * size, node_rect.top() - 0.2 * size, size, size), verdict)
