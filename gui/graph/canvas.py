"""The interactive view of a face graph: panning, zooming, clicking and lasso selection."""

from collections.abc import Callable
from typing import override

import pyqtgraph as pg
from pyqtgraph.GraphicsScene.mouseEvents import MouseClickEvent, MouseDragEvent
from PySide6.QtCore import QPointF, Qt, Signal
from PySide6.QtGui import QPolygonF, QResizeEvent

from engine.domain.face import Face
from gui.graph.graph_item import FaceGraphItem, ThumbnailLoader
from gui.graph.view_model import GraphViewModel
from gui.widgets.theme import get_theme_colors

MAX_FITTED_THUMBNAIL_SIZE_PX = 72  # Limits the zoom when the whole graph is fitted to the view.
EDGE_HIT_RADIUS_PX = 5


class _LassoViewBox(pg.ViewBox):  # type: ignore[misc]
    """A view box in which a drag draws a lasso instead of panning, in lasso mode or while Shift is held."""

    lasso_finished = Signal(QPolygonF)  # In view coordinates.

    def __init__(self) -> None:
        super().__init__(lockAspect=True, enableMenu=False, invertY=True)
        self.is_lasso_mode = False
        self._lasso_points: list[QPointF] = []
        self._lasso_outline = pg.PlotCurveItem(pen=pg.mkPen(get_theme_colors().text, style=Qt.PenStyle.DashLine))
        self._lasso_outline.setZValue(1)
        self.addItem(self._lasso_outline, ignoreBounds=True)

    @override
    def mouseDragEvent(self, event: MouseDragEvent, axis: int | None = None) -> None:
        if not (self._lasso_points or self.is_lasso_mode or event.modifiers() & Qt.KeyboardModifier.ShiftModifier):
            super().mouseDragEvent(event, axis)
            return
        event.accept()
        if event.isStart():
            self._lasso_points.append(self.mapToView(event.buttonDownPos()))
        self._lasso_points.append(self.mapToView(event.pos()))
        if event.isFinish():
            self.lasso_finished.emit(QPolygonF(self._lasso_points))
            self._lasso_points = []
        closed_path = self._lasso_points + self._lasso_points[:1]
        self._lasso_outline.setData([point.x() for point in closed_path], [point.y() for point in closed_path])


class GraphCanvas(pg.GraphicsView):  # type: ignore[misc]
    """Displays a face graph, and translates mouse events into signals about its faces and edges."""

    faces_selected = Signal(list)
    face_double_clicked = Signal(Face)
    edge_clicked = Signal(Face, Face)

    def __init__(self, load_thumbnail: ThumbnailLoader, format_face_tooltip: Callable[[Face], str]) -> None:
        self._is_auto_fit_enabled = False  # Set first, because the base class's constructor calls `resizeEvent`.
        super().__init__(background=get_theme_colors().pane)
        self.setAccessibleName("Face graph")
        self._format_face_tooltip = format_face_tooltip

        self.view_box = _LassoViewBox()
        self.graph_item = FaceGraphItem(load_thumbnail)
        self.setCentralItem(self.view_box)
        self.view_box.addItem(self.graph_item)

        self.view_box.lasso_finished.connect(self._select_faces_in_polygon)
        self.view_box.sigRangeChangedManually.connect(self._disable_auto_fit)
        self.scene().sigMouseClicked.connect(self._on_mouse_clicked)
        self.scene().sigMouseMoved.connect(self._on_mouse_moved)

    def set_view_model(self, view_model: GraphViewModel) -> None:
        """Display `view_model`. The pan and zoom are kept unless it has a new layout."""
        has_new_layout = view_model.node_positions is not self.graph_item.node_positions
        self.graph_item.set_view_model(view_model)
        if has_new_layout:
            self.fit_to_view()

    def fit_to_view(self) -> None:
        """Show the whole graph, and refit it on every resize until the user pans or zooms."""
        self._is_auto_fit_enabled = True
        bounds = self.graph_item.boundingRect()
        vertical_margin = max(0, self.height() / MAX_FITTED_THUMBNAIL_SIZE_PX - bounds.height()) / 2
        self.view_box.setRange(bounds.adjusted(0, -vertical_margin, 0, vertical_margin), padding=0.02)

    @override
    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if self._is_auto_fit_enabled:
            self.fit_to_view()

    def _disable_auto_fit(self) -> None:
        self._is_auto_fit_enabled = False

    def _find_face_or_edge(self, scene_point: QPointF) -> tuple[Face | None, tuple[Face, Face] | None]:
        """Return the face and the edge at `scene_point`. If there is a face, the edge is None."""
        point = self.view_box.mapSceneToView(scene_point)
        if face := self.graph_item.find_face_at(point):
            return face, None
        max_distance = EDGE_HIT_RADIUS_PX * self.view_box.viewPixelSize()[0]
        return None, self.graph_item.find_edge_at(point, max_distance)

    def _on_mouse_moved(self, scene_point: QPointF) -> None:
        face, edge = self._find_face_or_edge(scene_point)
        if face:
            self.setToolTip(self._format_face_tooltip(face))
        else:
            self.setToolTip("Click to see why these two faces match" if edge else "")
        self.viewport().setCursor(Qt.CursorShape.PointingHandCursor if face or edge else Qt.CursorShape.ArrowCursor)

    def _on_mouse_clicked(self, event: MouseClickEvent) -> None:
        if event.button() != Qt.MouseButton.LeftButton:
            return
        face, edge = self._find_face_or_edge(event.scenePos())
        if face and event.double():
            self.face_double_clicked.emit(face)
        elif face and event.modifiers() & Qt.KeyboardModifier.ControlModifier:
            self.faces_selected.emit(list({face} ^ set(self.graph_item.selected_faces)))
        elif face:
            self.faces_selected.emit([face])
        elif edge:
            self.edge_clicked.emit(*edge)
        elif event.double():
            self.fit_to_view()

    def _select_faces_in_polygon(self, polygon: QPolygonF) -> None:
        nodes = zip(self.graph_item.faces, self.graph_item.node_positions.tolist(), strict=True)
        self.faces_selected.emit(
            [face for face, position in nodes if polygon.containsPoint(QPointF(*position), Qt.FillRule.WindingFill)]
        )
