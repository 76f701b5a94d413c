"""The search bar: the query editor with its suggestions and history, and the controls of the search method."""

from dataclasses import replace
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QModelIndex, Qt, QTimer
from PySide6.QtGui import QStandardItem, QStandardItemModel
from PySide6.QtWidgets import QComboBox, QCompleter, QMenu, QSpinBox, QToolButton, QWidget

from engine.domain.query import QuerySuggestion
from engine.domain.search_options import DEFAULT_WINDOW, MAX_WINDOW_OFFSET, Method
from gui.library_model import LibraryModel
from gui.search.query_editor import QueryEditor
from gui.search_controller import SearchController
from gui.task_runner import TaskQueue
from gui.widgets.dialogs import show_form_dialog
from gui.widgets.factories import create_action, create_hbox_layout, create_label, create_tool_button, escape_mnemonics


class MethodLabel(NamedTuple):
    """The text that presents a search method to the user."""

    title: str
    tooltip: str


SEARCH_METHOD_LABELS = {
    Method.BEST: MethodLabel("Best", "Captions, speech and faces together, across the whole library"),
    Method.GRAPH: MethodLabel("Face graph", "The densest group of alike faces near the name"),
    Method.PAPER: MethodLabel("Face graph, SIFT", "The same, with faces matched as in the 2006 paper"),
    Method.ANCHORS: MethodLabel("Near name, no anchors", "Every shot near the name, less the anchors'"),
    Method.TEXT: MethodLabel("Near name", "Every shot near the name"),
}
SUGGESTION_QUERY_ROLE = Qt.ItemDataRole.UserRole
MAX_VISIBLE_SUGGESTION_COUNT = 12
MAX_DEFAULT_SEARCH_NAME_LENGTH = 60


class SearchBar(QWidget):
    """Submits queries and options to the search controller, and shows its current query."""

    def __init__(self, library_model: LibraryModel, search_controller: SearchController) -> None:
        super().__init__()
        self._library_model = library_model
        self._search_controller = search_controller
        self.history = library_model.library.searches.history

        self.query_editor = QueryEditor()
        self.text_input = self.query_editor.text_input
        self.suggestion_model = QStandardItemModel(self)
        self.completer = self._create_completer()
        self.save_action = create_action(
            self, "Save this search…", self._prompt_save_search, "Ctrl+D", icon_name="star"
        )
        self.history_button = self._create_history_button()
        self.method_combo = _create_method_combo()
        self.shots_before_spinbox = _create_shot_count_spinbox("before", -DEFAULT_WINDOW[0])
        self.shots_after_spinbox = _create_shot_count_spinbox("after", DEFAULT_WINDOW[1])

        layout = create_hbox_layout(
            self.query_editor,
            self.history_button,
            create_tool_button(self.save_action),
            create_label("Method", "muted"),
            self.method_combo,
            self.shots_before_spinbox,
            self.shots_after_spinbox,
        )
        layout.setStretch(0, 1)
        self.setLayout(layout)

        self._connect_signals()
        self._apply_method_options()

    def _create_completer(self) -> QCompleter:
        completer = QCompleter(self.suggestion_model, self)
        completer.setCompletionMode(QCompleter.CompletionMode.UnfilteredPopupCompletion)
        completer.setMaxVisibleItems(MAX_VISIBLE_SUGGESTION_COUNT)
        completer.setWidget(self.text_input)
        return completer

    def _create_history_button(self) -> QToolButton:
        action = create_action(self, "Earlier searches", self._show_history_menu, "Ctrl+H", icon_name="history")
        menu = QMenu(self)
        menu.aboutToShow.connect(partial(self._populate_history_menu, menu))
        button = create_tool_button(action)
        button.setMenu(menu)
        button.setPopupMode(QToolButton.ToolButtonPopupMode.InstantPopup)
        return button

    def _connect_signals(self) -> None:
        self.completer.activated[QModelIndex].connect(self._submit_suggestion)  # type: ignore[index]
        self.text_input.textEdited.connect(self._request_suggestions)
        # The input receives Return before the completer does, so defer it in case the key activates a suggestion.
        self.text_input.returnPressed.connect(lambda: QTimer.singleShot(0, self, self._submit_typed_text))
        self.query_editor.query_changed.connect(self._submit_query)
        self.method_combo.currentIndexChanged.connect(self._apply_method_options)
        self.shots_before_spinbox.valueChanged.connect(self._apply_method_options)
        self.shots_after_spinbox.valueChanged.connect(self._apply_method_options)
        self._search_controller.search_started.connect(self._on_search_started)
        self._search_controller.query_resolved.connect(self._on_query_resolved)

    def _on_search_started(self) -> None:
        query_text = self._search_controller.query_text
        self.query_editor.set_query_text(query_text)
        self.save_action.setEnabled(bool(query_text))
        if query_text:
            self.history.add_query(query_text)

    def _on_query_resolved(self) -> None:
        if not self.text_input.text():  # Do not discard text that the user typed during the search.
            self.query_editor.set_query_text(self._search_controller.query_text)

    def _submit_typed_text(self) -> None:
        if self.text_input.text().strip():
            self._submit_query()

    def _submit_suggestion(self, index: QModelIndex) -> None:
        self.text_input.setText(index.data(SUGGESTION_QUERY_ROLE))
        self._submit_query()

    def _submit_query(self) -> None:
        self._show_suggestions([])
        if query_text := self.query_editor.query_text:
            self._search_controller.submit_query(query_text)
        else:
            self._search_controller.clear_search()

    def _request_suggestions(self, typed_text: str) -> None:
        person_names = self._library_model.person_names
        self._library_model.submit_task(
            TaskQueue.SEARCH,
            lambda library: library.searches.suggest_queries(typed_text, person_names),
            self._show_suggestions,
            key="suggestions",
        )

    def _show_suggestions(self, suggestions: list[QuerySuggestion]) -> None:
        self.suggestion_model.clear()
        if self.text_input.text():  # The input may have been cleared since the request.
            for suggestion in suggestions:
                item = QStandardItem(suggestion.title)
                item.setData(suggestion.query, SUGGESTION_QUERY_ROLE)
                self.suggestion_model.appendRow(item)
        if self.suggestion_model.rowCount() and self.text_input.hasFocus():
            self.completer.complete()
        elif popup := self.completer.popup():
            popup.hide()

    def _show_history_menu(self) -> None:
        self.history_button.showMenu()

    def _populate_history_menu(self, menu: QMenu) -> None:
        menu.clear()
        queries = self.history.list_queries()
        for query_text in queries:
            menu.addAction(escape_mnemonics(query_text), partial(self._search_controller.submit_query, query_text))
        menu.addSeparator()
        menu.addAction("Forget these", self.history.clear).setEnabled(bool(queries))

    def _prompt_save_search(self) -> None:
        query_text = self._search_controller.query_text
        if not query_text:
            return

        def save_search(name: str) -> None:
            self._library_model.submit_edit(lambda library: library.result_sets.save_search(name, query_text))

        default_name = query_text.replace('"', "")[:MAX_DEFAULT_SEARCH_NAME_LENGTH]
        explanation = "It is run again each time that it is opened."
        show_form_dialog(self, "Save this search", explanation, {"Name": default_name}, save_search)

    def _apply_method_options(self) -> None:
        method = list(SEARCH_METHOD_LABELS)[self.method_combo.currentIndex()]
        for spinbox in (self.shots_before_spinbox, self.shots_after_spinbox):
            spinbox.setVisible(method is not Method.BEST)
        shot_window = (-self.shots_before_spinbox.value(), self.shots_after_spinbox.value())
        options = replace(self._search_controller.options, method=method, shot_window=shot_window)
        self._search_controller.set_options(options)


def _create_method_combo() -> QComboBox:
    combo = QComboBox()
    combo.setAccessibleName("Method")
    for index, label in enumerate(SEARCH_METHOD_LABELS.values()):
        combo.addItem(label.title)
        combo.setItemData(index, label.tooltip, Qt.ItemDataRole.ToolTipRole)
    return combo


def _create_shot_count_spinbox(direction: str, value: int) -> QSpinBox:
    spinbox = QSpinBox(maximum=MAX_WINDOW_OFFSET, value=value, suffix=f" {direction}")
    spinbox.setAccessibleName(f"Shots {direction} a mention")
    spinbox.setToolTip(f"How many shots {direction} a mention of the name to look at")
    return spinbox
