"""The search box: a chip for each operand of the current query, followed by a text input for further terms."""

from functools import partial
from typing import override

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QFrame, QLabel, QLineEdit, QPushButton

from engine.api.errors import SightingsError
from engine.api.text import parse_query
from engine.domain.query import Not, Query, Term, format_operand, format_term_title, get_conjuncts
from gui.widgets.factories import clear_layout, create_button, create_hbox_layout, escape_mnemonics, format_tooltip
from gui.widgets.theme import get_theme_colors, load_icon

MAX_CHIP_WIDTH_PX = 220
EMPTY_QUERY_PLACEHOLDER_TEXT = "Type a name, or describe a picture"
NEXT_TERM_PLACEHOLDER_TEXT = "Type more, or press ↓ to review"

FOCUS_RESULTS_KEYS = (Qt.Key.Key_Down, Qt.Key.Key_Return, Qt.Key.Key_Enter)
DESELECT_KEYS = (Qt.Key.Key_End, Qt.Key.Key_Right)


class QueryEditor(QFrame):
    """Edits a query as the conjunction of its chips and its typed text."""

    query_changed = Signal()  # The user has removed one or more chips.
    results_focus_requested = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.setObjectName("query")
        self._operands: list[Query] = []
        self._are_chips_selected = False  # Typing replaces selected chips, as it replaces selected text.

        self._chip_layout = create_hbox_layout(spacing=4)
        self.text_input = QLineEdit(placeholderText=EMPTY_QUERY_PLACEHOLDER_TEXT)
        self.text_input.setAccessibleName("Search")
        self.text_input.setMinimumWidth(120)
        icon_label = QLabel(pixmap=load_icon("search", get_theme_colors().muted).pixmap(16, 16))
        self.setLayout(create_hbox_layout(icon_label, self._chip_layout, self.text_input, margin=4))

        self.text_input.textEdited.connect(self._discard_selected_chips)
        self.text_input.installEventFilter(self)

    @property
    def query_text(self) -> str:
        """The whole query: the chips, followed by the typed text."""
        return " ".join(filter(None, (*map(format_operand, self._operands), self.text_input.text().strip())))

    def set_query_text(self, text: str) -> None:
        """Show the query `text` as chips. If it does not parse, leave it in the text input for correction."""
        try:
            self._operands = list(get_conjuncts(parse_query(text)))
            unparsed_text = ""
        except SightingsError:
            self._operands = []
            unparsed_text = text
        self._are_chips_selected = False
        self.text_input.setText(unparsed_text)
        self._rebuild_chips()

    def select_all(self) -> None:
        """Take the focus, and select the chips and the typed text."""
        self.text_input.setFocus()
        self.text_input.selectAll()
        self._are_chips_selected = True
        self._rebuild_chips()

    @override
    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        key = event.key() if isinstance(event, QKeyEvent) and event.type() == QEvent.Type.KeyPress else None
        if key == Qt.Key.Key_Backspace and self._operands and not self.text_input.text():
            self._remove_operands(slice(None) if self._are_chips_selected else slice(-1, None))
        elif key in FOCUS_RESULTS_KEYS and not self.text_input.text():
            self.results_focus_requested.emit()
        elif self._are_chips_selected and (key in DESELECT_KEYS or event.type() == QEvent.Type.MouseButtonPress):
            self._are_chips_selected = False
            self._rebuild_chips()
        return False

    def _discard_selected_chips(self) -> None:
        if self._are_chips_selected:
            self._operands = []
            self._are_chips_selected = False
            self._rebuild_chips()

    def _remove_operands(self, index_range: slice) -> None:
        del self._operands[index_range]
        self._are_chips_selected = False
        self._rebuild_chips()
        self.text_input.setFocus()
        self.query_changed.emit()

    def _rebuild_chips(self) -> None:
        clear_layout(self._chip_layout)
        for index, operand in enumerate(self._operands):
            self._chip_layout.addWidget(self._create_chip(index, operand))
        placeholder_text = NEXT_TERM_PLACEHOLDER_TEXT if self._operands else EMPTY_QUERY_PLACEHOLDER_TEXT
        self.text_input.setPlaceholderText(placeholder_text)

    def _create_chip(self, index: int, operand: Query) -> QPushButton:
        title = _format_chip_title(operand)
        elided_title = self.fontMetrics().elidedText(title, Qt.TextElideMode.ElideRight, MAX_CHIP_WIDTH_PX)
        remove_operand = partial(self._remove_operands, slice(index, index + 1))
        chip = create_button(f"{escape_mnemonics(elided_title)}  ×", remove_operand, style_name="chip")
        chip.setProperty("selected", self._are_chips_selected)
        chip.setToolTip(format_tooltip(f"Remove {format_operand(operand)}"))
        chip.setAccessibleName(f"Remove {title}")
        return chip


def _format_chip_title(operand: Query) -> str:
    if isinstance(operand, Not):
        return f"Not {_format_chip_title(operand.operand)}"
    return format_term_title(operand) if isinstance(operand, Term) else format_operand(operand)
