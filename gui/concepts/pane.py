"""The library's concepts, and the six figures of Lin and Hauptmann computed from them."""

from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, override

from PySide6.QtCore import Qt
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QCheckBox, QComboBox, QHBoxLayout, QLineEdit, QListWidget, QListWidgetItem

from engine.api.library import Library
from engine.api.text import normalize_label
from engine.domain.concept import Concept
from engine.domain.figure import Figure, FigurePoint
from engine.domain.query import Field, Term
from gui.export.view_export import prompt_export_view
from gui.library_model import LibraryModel
from gui.task_runner import TaskQueue
from gui.widgets.factories import (
    STRETCH,
    Pane,
    clear_layout,
    create_action,
    create_hbox_layout,
    create_label,
    create_tool_button,
    create_vbox_layout,
    format_tooltip,
)

if TYPE_CHECKING:
    from gui.concepts.chart import ConceptFigureChart

MAX_LISTED_CONCEPT_COUNT = 1500
MAX_CONCEPT_QUERY_TERM_COUNT = 25
CONCEPT_NAME_ROLE = Qt.ItemDataRole.UserRole


@dataclass(frozen=True)
class _Statistics:
    shot_counts: list[tuple[Concept, int]]
    figures: list[Figure]


class ConceptsPane(Pane):
    """A filterable list of concepts beside a chart. Clicking a concept or a point searches for its shots."""

    def __init__(self, library_model: LibraryModel) -> None:
        super().__init__()
        self._library_model = library_model
        self.statistics = _Statistics(shot_counts=[], figures=[])
        self.chart: ConceptFigureChart | None = None

        self.filter_input = QLineEdit(placeholderText="Filter", clearButtonEnabled=True)
        self.filter_input.setAccessibleName("Filter concepts")
        self.concept_list = QListWidget()
        self.concept_list.setAccessibleName("Concepts")
        self.concept_list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.figure_combo = QComboBox()
        self.figure_combo.setAccessibleName("Figure")
        self.figure_combo.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
        self.tags_only_checkbox = QCheckBox("Tags only")
        self.caption_label = create_label(style_name="muted", word_wrap=True)
        self.save_action = create_action(self, "Save the figure…", self._prompt_export_figure, icon_name="export")
        self._chart_layout = create_vbox_layout()

        self.setLayout(self._create_layout())
        self._connect_signals()

    @override
    def showEvent(self, event: QShowEvent) -> None:
        self._request_statistics()

    def _create_layout(self) -> QHBoxLayout:
        list_column = create_vbox_layout(self.filter_input, self.concept_list)
        save_button = create_tool_button(self.save_action)
        header_row = create_hbox_layout(self.figure_combo, STRETCH, self.tags_only_checkbox, save_button)
        figure_column = create_vbox_layout(header_row, self._chart_layout, self.caption_label)
        figure_column.setStretch(1, 1)
        layout = create_hbox_layout(list_column, figure_column, margin=8, spacing=10)
        layout.setStretch(0, 1)
        layout.setStretch(1, 3)
        return layout

    def _connect_signals(self) -> None:
        show_shots_action = create_action(
            self.concept_list, "Show shots", self._search_for_current_concept, "Return", requires_focus=True
        )
        self.concept_list.itemClicked.connect(show_shots_action.trigger)
        self.filter_input.textChanged.connect(self._populate_list)
        self.figure_combo.currentIndexChanged.connect(self._rebuild_chart)
        self.tags_only_checkbox.toggled.connect(self._request_statistics)
        self._library_model.subscribe_to_changes(self._request_statistics)

    def _request_statistics(self) -> None:
        if self.isVisible():
            task = partial(_load_statistics, tags_only=self.tags_only_checkbox.isChecked())
            self._library_model.submit_task(TaskQueue.GRAPH, task, self._set_statistics, key="concepts")

    def _set_statistics(self, statistics: _Statistics) -> None:
        self.statistics = statistics
        self._populate_list()
        if self.figure_combo.count():
            self._rebuild_chart()
        else:
            # Adding the first item emits `currentIndexChanged`, which builds the chart.
            self.figure_combo.addItems([figure.title for figure in statistics.figures])

    def _populate_list(self) -> None:
        self.concept_list.clear()
        filter_text = normalize_label(self.filter_input.text())
        matching_counts = [
            (concept, shot_count)
            for concept, shot_count in self.statistics.shot_counts
            if filter_text in f"{normalize_label(concept.name)} {concept.category.lower()}"
        ]
        for concept, shot_count in matching_counts[:MAX_LISTED_CONCEPT_COUNT]:
            item = QListWidgetItem(f"{concept.name} ({shot_count:,})", self.concept_list)
            item.setData(CONCEPT_NAME_ROLE, concept.name)
            item.setToolTip(format_tooltip(f"{concept.name}\n{concept.category}"))

    def _get_current_figure(self) -> Figure:
        return self.statistics.figures[self.figure_combo.currentIndex()]

    def _rebuild_chart(self) -> None:
        from gui.concepts.chart import ConceptFigureChart

        figure = self._get_current_figure()
        clear_layout(self._chart_layout)
        self.chart = ConceptFigureChart(figure)
        self.chart.point_clicked.connect(self._search_for_point)
        self._chart_layout.addWidget(self.chart)
        self.caption_label.setText(figure.note)

    def _search_for_current_concept(self) -> None:
        if item := self.concept_list.currentItem():
            term = Term(Field.CONCEPT, item.data(CONCEPT_NAME_ROLE))
            self._library_model.navigator.search_requested.emit(str(term))

    def _search_for_point(self, point: FigurePoint) -> None:
        if point.topic:
            terms = [Term(Field.TOPIC, point.topic)]
        else:
            terms = [Term(Field.CONCEPT, name) for name in point.concepts[:MAX_CONCEPT_QUERY_TERM_COUNT]]
        if terms:
            self._library_model.navigator.search_requested.emit(" OR ".join(map(str, terms)))

    def _prompt_export_figure(self) -> None:
        if not self.chart:
            return
        figure = self._get_current_figure()

        def write_csv(library: Library, path: Path) -> None:
            library.exports.export_figure(figure, path, overwrite=True)

        prompt_export_view(self._library_model, self.chart, figure.title, ("csv", "Its numbers, as CSV", write_csv))


def _load_statistics(library: Library, *, tags_only: bool) -> _Statistics:
    """Compute the statistics on the worker thread. Import the chart there too, because pyqtgraph is slow to import."""
    import gui.concepts.chart  # noqa: F401

    statistics = library.concepts.get_statistics(tags_only=tags_only)
    return _Statistics(shot_counts=statistics.count_shots(), figures=list(statistics.build_figures().values()))
