"""The plot of a graph's density against the number of peeled nodes."""

import numpy as np
import pyqtgraph as pg
from pyqtgraph.GraphicsScene.mouseEvents import MouseClickEvent
from PySide6.QtCore import Signal

from engine.api.graphs import Peeling
from gui.widgets.plot import ThemedPlotWidget
from gui.widgets.theme import get_theme_colors


class DensityPlot(ThemedPlotWidget):
    """The density curve, with a draggable cursor that selects a step of the peeling."""

    peeled_count_changed = Signal(int)

    def __init__(self) -> None:
        super().__init__("Density as faces are peeled", "Faces peeled", "Density")
        self.setToolTip("Drag the line to see which faces are left at each stage. It starts at the densest.")
        colors = get_theme_colors()
        self.curve_item = self.plot(pen=pg.mkPen(colors.accent))
        self.cursor_line = pg.InfiniteLine(
            movable=True, pen=pg.mkPen(colors.text, width=2), hoverPen=pg.mkPen(colors.accent, width=4)
        )
        self.addItem(self.cursor_line)
        self.cursor_line.sigDragged.connect(self._emit_peeled_count)
        self.scene().sigMouseClicked.connect(self._on_mouse_clicked)

    def set_peeling(self, peeling: Peeling) -> None:
        """Plot the densities of `peeling`, and move the cursor to their maximum without emitting a signal."""
        densities = peeling.densities
        self.curve_item.setData(np.arange(len(densities)), densities)
        self.cursor_line.setBounds((0, max(0, len(densities) - 1)))
        self.cursor_line.setValue(int(densities.argmax()) if len(densities) else 0)

    def set_peeled_count(self, peeled_count: float) -> None:
        """Move the cursor to `peeled_count`, clamped to the curve, and emit `peeled_count_changed`."""
        self.cursor_line.setValue(peeled_count)
        self._emit_peeled_count()

    def _on_mouse_clicked(self, event: MouseClickEvent) -> None:
        self.set_peeled_count(self.plotItem.vb.mapSceneToView(event.scenePos()).x())

    def _emit_peeled_count(self) -> None:
        self.peeled_count_changed.emit(round(self.cursor_line.value()))
