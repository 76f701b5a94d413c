"""The helpful concepts of the current search, as chips. Clicking a chip adds its concept to the query."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFormLayout, QPushButton, QScrollArea, QSizePolicy, QWidget

from engine.domain.concept import HelpfulConcept
from engine.domain.query import Field, Term
from gui.search_controller import SearchController
from gui.widgets.factories import (
    STRETCH,
    clear_layout,
    create_button,
    create_hbox_layout,
    create_label,
    escape_mnemonics,
    format_tooltip,
)

CHIP_ROW_PADDING_PX = 20


class ConceptChips(QWidget):
    """A row of chips for the positive concepts, and another for the negative ones. An empty row is hidden."""

    def __init__(self, search_controller: SearchController) -> None:
        super().__init__()
        self._search_controller = search_controller
        self._positive_row = _ChipRow("P-concepts")
        self._negative_row = _ChipRow("N-concepts")

        self._form_layout = QFormLayout(self)
        self._form_layout.setVerticalSpacing(0)
        self._form_layout.setContentsMargins(0, 0, 0, 0)
        self._form_layout.addRow(create_label("Helps", "muted"), self._positive_row)
        self._form_layout.addRow(create_label("Counts against", "muted"), self._negative_row)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)

        search_controller.results_changed.connect(self._populate_rows)
        self._populate_rows()

    def _populate_rows(self) -> None:
        helpful_concepts = self._search_controller.results.helpful_concepts
        for row, is_positive in ((self._positive_row, True), (self._negative_row, False)):
            row_concepts = [concept for concept in helpful_concepts if concept.is_positive is is_positive]
            clear_layout(row.chip_layout)
            self._form_layout.setRowVisible(row, bool(row_concepts))
            row.horizontalScrollBar().setValue(0)
            for helpful_concept in row_concepts:
                row.chip_layout.addWidget(self._create_chip(helpful_concept))

    def _create_chip(self, helpful_concept: HelpfulConcept) -> QPushButton:
        utility_text = f"{helpful_concept.utility:.0%}"
        chip = create_button(
            f"{escape_mnemonics(helpful_concept.concept.name)}  {utility_text}",
            partial(self._add_to_query, helpful_concept),
            style_name="chip",
        )
        preposition = "with" if helpful_concept.is_positive else "without"
        chip.setToolTip(
            format_tooltip(
                f"Knowing whether a shot has this removes {utility_text} of the uncertainty about its relevance.\n"
                f"Click to keep only shots {preposition} it."
            )
        )
        chip.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        return chip

    def _add_to_query(self, helpful_concept: HelpfulConcept) -> None:
        term = Term(Field.CONCEPT, helpful_concept.concept.name)
        term_text = str(term) if helpful_concept.is_positive else f"-{term}"
        query_text = self._search_controller.query_text
        if term_text not in query_text.split(" "):
            self._search_controller.submit_query(f"{query_text} {term_text}")


class _ChipRow(QScrollArea):
    """One line of chips, which scrolls horizontally."""

    def __init__(self, accessible_name: str) -> None:
        super().__init__(widgetResizable=True)
        self.chip_layout = create_hbox_layout(spacing=4)
        container = QWidget()
        container.setLayout(create_hbox_layout(self.chip_layout, STRETCH))
        self.setWidget(container)
        container.setAutoFillBackground(False)  # `setWidget` enables it.
        self.setAccessibleName(accessible_name)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setFixedHeight(self.fontMetrics().height() + CHIP_ROW_PADDING_PX)
