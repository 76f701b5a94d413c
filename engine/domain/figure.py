"""The data of the concept statistics charts, independent of their rendering."""

from collections.abc import Iterator
from dataclasses import dataclass, field

FIGURE_NAMES = ("categories", "zipf", "accumulation", "frequency", "helpful", "topics")
FIGURE_COLUMNS = ("series", "label", "x", "y")


@dataclass(frozen=True, slots=True)
class FigurePoint:
    """A point or bar in a figure."""

    series: str
    label: str
    x: float
    y: float
    concepts: tuple[str, ...] = ()  # The names of the concepts whose shots it represents.
    topic: str = ""  # The name of the topic that it represents.


@dataclass(frozen=True)
class Figure:
    """A scatter plot or bar chart."""

    title: str
    x_label: str
    y_label: str
    points: list[FigurePoint]
    note: str  # An explanation to display with the chart.
    is_bar_chart: bool = False
    is_logarithmic: tuple[bool, bool] = False, False  # For the x axis and the y axis.
    reference_line: list[tuple[float, float]] = field(default_factory=list)  # The vertices of a fit or a marker line.


def generate_figure_rows(figure: Figure) -> Iterator[tuple[str, str, float, float]]:
    """Yield a row of `FIGURE_COLUMNS` for each point of `figure`."""
    return ((point.series, str(point.label), point.x, point.y) for point in figure.points)
