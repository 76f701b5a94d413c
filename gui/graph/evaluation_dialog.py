"""The dialog that reproduces the paper's Figures 3 to 5 and Table 2 from the user's marks."""

import math
from collections import Counter
from collections.abc import Sequence

import numpy as np
import pyqtgraph as pg
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QComboBox, QDialog, QHeaderView, QTableWidget, QTableWidgetItem, QTabWidget, QWidget

from engine.api.text import format_count
from engine.domain.evaluation import EVALUATION_THRESHOLDS, SHOT_OFFSETS, Evaluation, RetrievalCounts
from engine.domain.search_options import Method
from gui.export.view_export import prompt_export_view
from gui.library_model import LibraryModel
from gui.search.search_bar import SEARCH_METHOD_LABELS
from gui.widgets.factories import STRETCH, create_button, create_hbox_layout, create_label, create_vbox_layout
from gui.widgets.plot import ThemedPlotWidget
from gui.widgets.theme import get_theme_colors


class EvaluationDialog(QDialog):
    """Two plots for one person or for all, and a table that compares the search methods."""

    def __init__(self, parent: QWidget, library_model: LibraryModel, evaluations: Sequence[Evaluation]) -> None:
        super().__init__(parent)
        self.setWindowTitle("Figures from your marks")
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.resize(820, 500)
        self._library_model = library_model
        self._evaluations = evaluations

        self.methods_table = _create_methods_table(evaluations)
        self.tab_widget = QTabWidget()
        for view in (self._create_threshold_plot(), self._create_offset_plot(), self.methods_table):
            self.tab_widget.addTab(view, view.accessibleName())
        self.caption_label = create_label(style_name="muted", word_wrap=True)
        self.person_combo = QComboBox()
        self.person_combo.setAccessibleName("Whose marks")
        self.person_combo.addItems(["Everybody marked", *(evaluation.person.name for evaluation in evaluations)])
        save_button = create_button("Save…", self._prompt_export_tab)
        footer_row = create_hbox_layout(self.person_combo, STRETCH, save_button, create_button("Close", self.close))
        self.setLayout(create_vbox_layout(self.tab_widget, self.caption_label, footer_row, margin=12, spacing=8))

        self.person_combo.currentIndexChanged.connect(self._update_plots)
        self._update_plots()

    def _create_threshold_plot(self) -> ThemedPlotWidget:
        colors = get_theme_colors()
        plot = ThemedPlotWidget("Precision and recall by threshold", "Threshold for an edge", "Of the marked faces")
        plot.addLegend(labelTextColor=colors.text, offset=(10, -10))
        plot.setYRange(0, 1)
        precision_pen = pg.mkPen(colors.accent, width=2)
        recall_pen = pg.mkPen(colors.uncertain, width=2, style=Qt.PenStyle.DashLine)
        self.precision_curve = plot.plot(name="Precision", pen=precision_pen, symbol="o", symbolBrush=colors.accent)
        self.recall_curve = plot.plot(name="Recall", pen=recall_pen, symbol="s", symbolBrush=colors.uncertain)
        return plot

    def _create_offset_plot(self) -> ThemedPlotWidget:
        color = get_theme_colors().accent
        plot = ThemedPlotWidget(
            "Faces by distance from the mention", "Shots from the nearest mention", "Faces marked correct"
        )
        self.offset_bars = pg.BarGraphItem(
            x=SHOT_OFFSETS, height=np.zeros_like(SHOT_OFFSETS), width=0.8, brush=color, pen=color
        )
        plot.addItem(self.offset_bars)
        return plot

    def _get_selected_evaluations(self) -> Sequence[Evaluation]:
        combo_index = self.person_combo.currentIndex()  # Index 0 selects everybody.
        return [self._evaluations[combo_index - 1]] if combo_index else self._evaluations

    def _update_plots(self) -> None:
        evaluations = self._get_selected_evaluations()
        correct_count = sum(evaluation.correct_count for evaluation in evaluations)
        threshold_counts = [
            sum((evaluation.by_threshold[threshold] for evaluation in evaluations), RetrievalCounts())
            for threshold in EVALUATION_THRESHOLDS
        ]
        precisions = [_compute_precision(counts) for counts in threshold_counts]
        recalls = [counts.correct_count / correct_count for counts in threshold_counts]
        self.precision_curve.setData(EVALUATION_THRESHOLDS, precisions, connect="finite")
        self.recall_curve.setData(EVALUATION_THRESHOLDS, recalls)

        counts_by_offset = sum((evaluation.by_offset for evaluation in evaluations), Counter[int]())
        self.offset_bars.setOpts(height=[counts_by_offset[offset] for offset in SHOT_OFFSETS.tolist()])
        self.caption_label.setText(
            f"From {format_count(correct_count, 'face')} marked correct, and those marked wrong. "
            "Unmarked faces are not counted, so the figures favour whichever method the marks were made on."
        )

    def _prompt_export_tab(self) -> None:
        view = self.tab_widget.currentWidget() or self.tab_widget
        prompt_export_view(self._library_model, view, self.tab_widget.tabText(self.tab_widget.currentIndex()))


def _compute_precision(counts: RetrievalCounts) -> float:
    """Return the precision or, if no face was returned, NaN, which leaves a gap in the curve."""
    return counts.correct_count / counts.returned_count if counts.returned_count else math.nan


def _create_methods_table(evaluations: Sequence[Evaluation]) -> QTableWidget:
    """Return a table with a column for each method, a row for each person, and a row of totals."""
    methods = list(reversed(Method))
    table = QTableWidget(len(evaluations) + 1, len(methods))
    table.setAccessibleName("The methods side by side")
    table.setToolTip("Faces marked correct, out of the marked faces that the method returns")
    table.setEditTriggers(QTableWidget.EditTrigger.NoEditTriggers)
    table.setHorizontalHeaderLabels([SEARCH_METHOD_LABELS[method].title.replace(", ", ",\n") for method in methods])
    table.setVerticalHeaderLabels([*(evaluation.person.name for evaluation in evaluations), "All"])
    table.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
    for column, method in enumerate(methods):
        person_counts = [evaluation.by_method[method] for evaluation in evaluations]
        total_counts = sum(person_counts, RetrievalCounts())
        for row, counts in enumerate([*person_counts, total_counts]):
            cell = QTableWidgetItem(f"{counts.correct_count} / {counts.returned_count}")
            cell.setTextAlignment(Qt.AlignmentFlag.AlignCenter)
            table.setItem(row, column, cell)
    return table
