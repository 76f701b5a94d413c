"""The base class of the window's charts."""

import pyqtgraph as pg

from gui.widgets.theme import get_theme_colors


class ThemedPlotWidget(pg.PlotWidget):  # type: ignore[misc]
    """A plot in the theme's colors, without panning, zooming or a context menu."""

    def __init__(self, accessible_name: str, x_label: str = "", y_label: str = "", **axes: pg.AxisItem) -> None:
        colors = get_theme_colors()
        super().__init__(background=colors.pane, enableMenu=False, axisItems=axes)
        self.setAccessibleName(accessible_name)
        self.setMouseEnabled(x=False, y=False)
        self.hideButtons()
        for orientation, label in (("bottom", x_label), ("left", y_label)):
            axis = self.getAxis(orientation)
            axis.setPen(colors.border)
            axis.setTextPen(colors.muted)
            axis.enableAutoSIPrefix(enable=False)
            axis.setLabel(label or None, color=colors.muted)
