"""The list of result sets and saved searches."""

from dataclasses import dataclass
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QListWidget, QListWidgetItem

from engine.api.library import Library
from engine.domain.query import Field, Term
from engine.domain.result_set import ResultSet
from gui.library_model import LibraryModel
from gui.task_runner import TaskQueue
from gui.widgets.dialogs import show_form_dialog
from gui.widgets.factories import Pane, create_action, create_label, create_vbox_layout, format_tooltip
from gui.widgets.theme import get_theme_colors, load_icon


@dataclass(frozen=True)
class _SavedSearch:
    name: str
    query_text: str


type _ListEntry = ResultSet | _SavedSearch


class ResultSetsPane(Pane):
    """Lists the result sets, followed by the saved searches. Opening an entry starts a search for it."""

    def __init__(self, library_model: LibraryModel) -> None:
        super().__init__()
        self._library_model = library_model
        self._entries: list[_ListEntry] = []

        self.entry_list = QListWidget()
        self.entry_list.setAccessibleName("Result sets and saved searches")
        self.entry_list.setContextMenuPolicy(Qt.ContextMenuPolicy.ActionsContextMenu)
        self.entry_list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.placeholder_label = create_label("Press B on a result to start a result set.", "muted", word_wrap=True)
        heading_label = create_label("Saved", "heading")
        self.setLayout(create_vbox_layout(heading_label, self.placeholder_label, self.entry_list, margin=8, spacing=4))

        create_list_action = partial(create_action, self.entry_list, requires_focus=True)
        open_action = create_list_action("Open", self._open_current_entry, "Return", "Enter")
        create_list_action("Rename…", self._prompt_rename, "F2")
        create_list_action("Delete", self._delete_current_entry, "Del")

        self.entry_list.itemClicked.connect(open_action.trigger)
        library_model.subscribe_to_changes(self._request_entries)
        self._request_entries()

    def _request_entries(self) -> None:
        self._library_model.submit_task(TaskQueue.BROWSE, _load_entries, self._set_entries, key="result_sets")

    def _set_entries(self, entries: list[_ListEntry]) -> None:
        previous_row = self.entry_list.currentRow()
        self._entries = entries
        self.entry_list.clear()
        for entry in entries:
            if isinstance(entry, ResultSet):
                self._add_item(f"{entry.name} ({len(entry.clips)})", tooltip=entry.name, icon_name="set")
            else:
                self._add_item(entry.name, tooltip=entry.query_text, icon_name="star")
        self.entry_list.setCurrentRow(min(previous_row, len(entries) - 1))
        self.placeholder_label.setVisible(not entries)

    def _add_item(self, text: str, *, tooltip: str, icon_name: str) -> None:
        item = QListWidgetItem(load_icon(icon_name, get_theme_colors().muted), text, self.entry_list)
        item.setToolTip(format_tooltip(tooltip))

    def _get_current_entry(self) -> _ListEntry | None:
        row = self.entry_list.currentRow()
        return self._entries[row] if row >= 0 else None

    def _open_current_entry(self) -> None:
        if entry := self._get_current_entry():
            query_text = str(Term(Field.SET, entry.name)) if isinstance(entry, ResultSet) else entry.query_text
            self._library_model.navigator.search_requested.emit(query_text)

    def _prompt_rename(self) -> None:
        entry = self._get_current_entry()
        if not isinstance(entry, ResultSet):
            return

        def rename_result_set(name: str) -> None:
            self._library_model.submit_edit(lambda library: library.result_sets.rename(entry, name))

        show_form_dialog(self, "Rename", explanation="", fields={"Name": entry.name}, on_accept=rename_result_set)

    def _delete_current_entry(self) -> None:
        entry = self._get_current_entry()
        if isinstance(entry, ResultSet):
            self._library_model.submit_edit(lambda library: library.result_sets.delete(entry))
        elif entry:
            # Saving an empty query deletes the saved search.
            self._library_model.submit_edit(lambda library: library.result_sets.save_search(entry.name, ""))


def _load_entries(library: Library) -> list[_ListEntry]:
    result_sets = library.result_sets.list_all()
    queries_by_name = library.result_sets.get_saved_searches()
    return [*result_sets, *(_SavedSearch(name, query_text) for name, query_text in queries_by_name.items())]
