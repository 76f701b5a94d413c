"""A concept statistics figure, drawn as a scatter plot or a bar chart with clickable points."""

from collections.abc import Sequence
from typing import Any

import numpy as np
import pyqtgraph as pg
from numpy.typing import NDArray
from PySide6.QtCore import QPointF, Qt, Signal

from engine.domain.figure import Figure, FigurePoint
from gui.widgets.factories import format_tooltip
from gui.widgets.plot import ThemedPlotWidget
from gui.widgets.theme import get_theme_colors

POINT_HIT_RADIUS_PX = 12
POINT_SIZE_PX = 7
BAR_GROUP_WIDTH = 0.8  # The total width of the bars at one x value, in axis units.
SERIES_SYMBOLS = ("o", "t")  # These are pyqtgraph's codes for a circle and a triangle.
LOG_AXIS_TICK_VALUES = [multiplier * 10**exponent for exponent in range(8) for multiplier in (1, 3)]


class ConceptFigureChart(ThemedPlotWidget):
    """Draws a `Figure` of at most two series."""

    point_clicked = Signal(FigurePoint)

    def __init__(self, figure: Figure) -> None:
        super().__init__(figure.title, figure.x_label, figure.y_label)
        self._figure = figure
        self._series_names = list(dict.fromkeys(point.series for point in figure.points))
        self._bar_width = BAR_GROUP_WIDTH / max(1, len(self._series_names))
        # Each row is the drawn position of one point, in view coordinates.
        self._positions = self._to_view_coordinates([(point.x, point.y) for point in figure.points])

        colors = get_theme_colors()
        if len(self._series_names) > 1:
            self.addLegend(labelTextColor=colors.text, offset=(-10, 10))
        series_colors = (colors.accent, colors.uncertain)
        for series_index, series_name in enumerate(self._series_names):
            self._add_series(series_index, series_name, series_colors[series_index])
        if figure.reference_line:
            x, y = self._to_view_coordinates(figure.reference_line).T
            self.addItem(pg.PlotCurveItem(x, y, pen=pg.mkPen(colors.text, style=Qt.PenStyle.DashLine)))
        self._set_axis_ticks()

        self.scene().sigMouseClicked.connect(self._on_mouse_clicked)
        self.scene().sigMouseMoved.connect(self._on_mouse_moved)

    def get_scene_position(self, point: FigurePoint) -> QPointF:
        """Return the position of `point` in scene coordinates."""
        x, y = self._positions[self._figure.points.index(point)]
        return self.plotItem.vb.mapViewToScene(QPointF(x, y))

    def _to_view_coordinates(self, data_points: Sequence[tuple[float, float]]) -> NDArray[np.float64]:
        """Return `data_points` as an array of shape (n, 2), with the logarithm taken on each logarithmic axis."""
        coordinates = np.array(data_points, float).reshape(-1, 2)
        return np.log10(coordinates, out=coordinates, where=np.array(self._figure.is_logarithmic))

    def _add_series(self, series_index: int, name: str, color: str) -> None:
        series_mask = np.array([point.series == name for point in self._figure.points])
        if self._figure.is_bar_chart:
            # Shift the series sideways, so that each group of bars is centered on its x value.
            self._positions[series_mask, 0] += self._bar_width * (series_index - (len(self._series_names) - 1) / 2)
            x, y = self._positions[series_mask].T
            item = pg.BarGraphItem(x=x, height=y, width=self._bar_width, brush=color, pen=None, name=name)
        else:
            x, y = self._positions[series_mask].T
            symbol = SERIES_SYMBOLS[series_index]
            item = pg.ScatterPlotItem(x, y, symbol=symbol, size=POINT_SIZE_PX, brush=color, pen=None, name=name)
        self.addItem(item)

    def _set_axis_ticks(self) -> None:
        for column, orientation in enumerate(("bottom", "left")):
            axis = self.getAxis(orientation)
            if self._figure.is_logarithmic[column]:
                axis.setTicks([[(np.log10(value), f"{value:,}") for value in LOG_AXIS_TICK_VALUES]])
            elif orientation == "bottom" and self._figure.is_bar_chart:
                axis.setTicks([list({(point.x, str(point.label)) for point in self._figure.points})])
            else:
                max_value = self._positions[:, column].max(initial=1)
                axis.setTickSpacing(levels=[(_compute_tick_spacing(max_value), 0)])

    def _find_point_at(self, scene_position: QPointF) -> FigurePoint | None:
        """Return the nearest point within `POINT_HIT_RADIUS_PX` of `scene_position`, or the bar in its column."""
        view_box = self.plotItem.vb
        view_position = view_box.mapSceneToView(scene_position)
        offsets = self._positions - (view_position.x(), view_position.y())
        if self._figure.is_bar_chart:
            # Scale the distances so that the edge of a bar is at the hit radius.
            distances = POINT_HIT_RADIUS_PX * np.abs(offsets[:, 0]) / (self._bar_width / 2)
        else:
            distances = np.hypot(*(offsets / view_box.viewPixelSize()).T)
        return self._figure.points[distances.argmin()] if distances.min(initial=np.inf) <= POINT_HIT_RADIUS_PX else None

    def _on_mouse_moved(self, scene_position: QPointF) -> None:
        point = self._find_point_at(scene_position)
        self.setToolTip(format_tooltip(f"{point.label}: {point.y:,.0f}\nClick for its shots") if point else "")
        self.viewport().setCursor(Qt.CursorShape.PointingHandCursor if point else Qt.CursorShape.ArrowCursor)

    def _on_mouse_clicked(self, event: Any) -> None:  # noqa: ANN401  (pyqtgraph is untyped)
        if point := self._find_point_at(event.scenePos()):
            self.point_clicked.emit(point)


def _compute_tick_spacing(max_value: float) -> int:
    """Return the tick spacing for an axis that ends at `max_value`. It is an integer, because the values are counts."""
    power_of_ten = max(1, int(10 ** np.floor(np.log10(max_value / 2))))
    return power_of_ten if max_value / power_of_ten < 10 else 2 * power_of_ten
