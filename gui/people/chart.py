"""A bar chart of a person's screen time by date."""

from collections.abc import Mapping, Sequence
from datetime import date
from typing import override

import pyqtgraph as pg

from engine.domain.video_format import format_clock_time
from gui.widgets.plot import ThemedPlotWidget
from gui.widgets.theme import get_theme_colors

DATE_TICK_SPACING_PX = 100
MARGIN_DAYS = 2


class _DateAxis(pg.AxisItem):  # type: ignore[misc]
    """An axis whose values are date ordinals, with ticks on whole days only."""

    @override
    def tickValues(self, min_value: float, max_value: float, length_px: float) -> list[tuple[int, range]]:
        tick_count = max(1, length_px / DATE_TICK_SPACING_PX)
        step = max(1, round((max_value - min_value) / tick_count))
        return [(step, range(int(min_value) + 1, int(max_value) + 1, step))]

    @override
    def tickStrings(self, values: Sequence[float], *_: object) -> list[str]:
        return [date.fromordinal(max(1, int(value))).isoformat() for value in values]


class _DurationAxis(pg.AxisItem):  # type: ignore[misc]
    """An axis whose values are seconds, with labels on whole seconds only."""

    @override
    def tickStrings(self, values: Sequence[float], *_: object) -> list[str]:
        return [format_clock_time(value) if value == int(value) else "" for value in values]


class ScreenTimeChart(ThemedPlotWidget):
    """One bar for each date on which the person appears."""

    def __init__(self) -> None:
        super().__init__("Screen time by date", bottom=_DateAxis("bottom"), left=_DurationAxis("left"))
        self.setMinimumHeight(70)
        color = get_theme_colors().accent
        self.bar_item = pg.BarGraphItem(x=[], height=[], width=1, brush=color, pen=color)
        self.addItem(self.bar_item)

    def set_daily_durations(self, durations_by_date: Mapping[date, float]) -> None:
        """Plot `durations_by_date`, in seconds. An empty mapping leaves the chart unchanged."""
        if not durations_by_date:
            return
        ordinals = [day.toordinal() for day in durations_by_date]
        durations = list(durations_by_date.values())
        self.bar_item.setOpts(x=ordinals, height=durations, width=0.7)
        self.setRange(
            xRange=(min(ordinals) - MARGIN_DAYS, max(ordinals) + MARGIN_DAYS),
            yRange=(0, 1.05 * max(durations)),
            padding=0,
        )
