"""Modal dialogs. Each function returns immediately, and the dialog passes its result to a callback."""

from collections.abc import Callable, Mapping, Sequence
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import (
    QCompleter,
    QDialog,
    QDialogButtonBox,
    QFileDialog,
    QFormLayout,
    QHeaderView,
    QLineEdit,
    QMessageBox,
    QTreeWidget,
    QTreeWidgetItem,
    QWidget,
)

from engine.api.errors import SightingsError
from gui.widgets.factories import connect_without_arguments, create_label, create_vbox_layout

MESSAGE_BOX_TITLE = "Sightings"
MIN_FORM_WIDTH_PX = 460
MAX_FORM_WIDTH_PX = 900
FORM_LABEL_ALLOWANCE_PX = 160


def open_modal_dialog(dialog: QDialog) -> None:
    """Open `dialog` without blocking, and delete it when it closes."""
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    dialog.open()


def show_message_dialog(parent: QWidget, message: str, *, is_warning: bool = True) -> None:
    """Show `message` as a warning or, if `is_warning` is False, as information."""
    icon = QMessageBox.Icon.Warning if is_warning else QMessageBox.Icon.Information
    message_box = QMessageBox(icon, MESSAGE_BOX_TITLE, message, parent=parent)
    message_box.setTextFormat(Qt.TextFormat.PlainText)
    open_modal_dialog(message_box)


def show_choice_dialog(parent: QWidget, question: str, choices: Mapping[str, Callable[[], object]]) -> None:
    """Show `question` with a button for each label in `choices`, which calls that label's callback."""
    _show_prompt(parent, QMessageBox.Icon.Question, question, choices, QMessageBox.ButtonRole.AcceptRole)


def show_confirmation_dialog(parent: QWidget, warning: str, button_text: str, on_accept: Callable[[], object]) -> None:
    """Show `warning` about an irreversible operation, and call `on_accept` if the user confirms. Return cancels."""
    choices = {button_text: on_accept}
    _show_prompt(parent, QMessageBox.Icon.Warning, warning, choices, QMessageBox.ButtonRole.DestructiveRole)


def _show_prompt(
    parent: QWidget,
    icon: QMessageBox.Icon,
    text: str,
    choices: Mapping[str, Callable[[], object]],
    button_role: QMessageBox.ButtonRole,
) -> None:
    message_box = QMessageBox(icon, MESSAGE_BOX_TITLE, text, QMessageBox.StandardButton.Cancel, parent)
    message_box.setTextFormat(Qt.TextFormat.PlainText)
    for button_text, callback in choices.items():
        connect_without_arguments(message_box.addButton(button_text, button_role).clicked, callback)
    message_box.setDefaultButton(QMessageBox.StandardButton.Cancel)
    open_modal_dialog(message_box)


def show_table_dialog(
    parent: QWidget,
    title: str,
    explanation: str,
    headings: Sequence[str],
    rows: Sequence[Sequence[str]],
    button_text: str,
    on_accept: Callable[[int], object],
) -> None:
    """Show `rows` in a table. The button labelled `button_text` calls `on_accept` with the current row's index."""
    dialog = QDialog(parent)
    dialog.setWindowTitle(title)
    dialog.resize(760, 380)

    table = QTreeWidget()
    table.setRootIsDecorated(False)
    table.setAccessibleName(title)
    table.setHeaderLabels(list(headings))
    table.addTopLevelItems([QTreeWidgetItem(list(cells)) for cells in rows])
    table.setCurrentIndex(table.model().index(0, 0))
    table.header().resizeSections(QHeaderView.ResizeMode.ResizeToContents)

    button_box = QDialogButtonBox(QDialogButtonBox.StandardButton.Close)
    button_box.addButton(button_text, QDialogButtonBox.ButtonRole.AcceptRole).clicked.connect(dialog.accept)
    button_box.rejected.connect(dialog.reject)
    dialog.accepted.connect(lambda: on_accept(table.currentIndex().row()))

    explanation_label = create_label(explanation, word_wrap=True)
    dialog.setLayout(create_vbox_layout(explanation_label, table, button_box, margin=14, spacing=10))
    open_modal_dialog(dialog)


def show_form_dialog(
    parent: QWidget,
    title: str,
    explanation: str,
    fields: Mapping[str, str],
    on_accept: Callable[..., object],
    suggestions: Sequence[str] = (),
    validator: Callable[..., object] | None = None,
) -> None:
    """Show a text input for each label and initial value in `fields`, and call `on_accept` with the values in order.

    `validator` receives the same values first. If it raises SightingsError, the dialog shows the error and stays open.
    """
    dialog = QDialog(parent)
    dialog.setWindowTitle(title)
    message_label = create_label(explanation, "muted", word_wrap=True)
    form_layout = QFormLayout()
    text_inputs = {label: _create_text_input(label, value, suggestions) for label, value in fields.items()}
    for label, text_input in text_inputs.items():
        form_layout.addRow(create_label(label), text_input)

    def get_values() -> list[str]:
        return [text_input.text().strip() for text_input in text_inputs.values()]

    def accept_if_valid() -> None:
        try:
            if validator:
                validator(*get_values())
        except SightingsError as error:
            message_label.setText(str(error))
        else:
            dialog.accept()

    button_box = QDialogButtonBox(QDialogButtonBox.StandardButton.Ok | QDialogButtonBox.StandardButton.Cancel)
    button_box.accepted.connect(accept_if_valid)
    button_box.rejected.connect(dialog.reject)
    dialog.accepted.connect(lambda: on_accept(*get_values()))

    dialog.setLayout(create_vbox_layout(message_label, form_layout, button_box, margin=14, spacing=12))
    content_width = FORM_LABEL_ALLOWANCE_PX + max(map(dialog.fontMetrics().horizontalAdvance, fields.values()))
    dialog.setMinimumWidth(min(MAX_FORM_WIDTH_PX, max(MIN_FORM_WIDTH_PX, content_width)))
    open_modal_dialog(dialog)


def _create_text_input(label: str, value: str, suggestions: Sequence[str]) -> QLineEdit:
    text_input = QLineEdit(value)
    text_input.setAccessibleName(label)
    text_input.selectAll()
    completer = QCompleter(list(suggestions), text_input)
    completer.setCaseSensitivity(Qt.CaseSensitivity.CaseInsensitive)
    completer.setFilterMode(Qt.MatchFlag.MatchContains)
    text_input.setCompleter(completer)
    return text_input


def show_directory_dialog(parent: QWidget, title: str, on_accept: Callable[[Path], object]) -> None:
    """Prompt for an existing directory, and call `on_accept` with its path."""
    dialog = QFileDialog(parent, title, fileMode=QFileDialog.FileMode.Directory)
    dialog.setOption(QFileDialog.Option.ShowDirsOnly)
    dialog.fileSelected.connect(lambda path: on_accept(Path(path)))
    open_modal_dialog(dialog)


def show_open_files_dialog(
    parent: QWidget, title: str, file_filter: str, on_accept: Callable[[list[Path]], object]
) -> None:
    """Prompt for existing files, and call `on_accept` with their paths. See `format_file_filter` for `file_filter`."""
    dialog = QFileDialog(
        parent, title, filter=f"{file_filter};;All files (*)", fileMode=QFileDialog.FileMode.ExistingFiles
    )
    dialog.filesSelected.connect(lambda paths: on_accept([Path(path) for path in paths]))
    open_modal_dialog(dialog)


def show_save_file_dialog(
    parent: QWidget, title: str, default_name: str, file_types: Mapping[str, str], on_accept: Callable[[Path], object]
) -> None:
    """Prompt for a path to write, confirm any overwrite, and call `on_accept` with the path.

    `file_types` maps each suffix, without its dot, to a description. The first suffix is the default.
    """
    dialog = QFileDialog(parent, title, acceptMode=QFileDialog.AcceptMode.AcceptSave)
    suffixes_by_filter = {f"{description} (*.{suffix})": suffix for suffix, description in file_types.items()}
    dialog.setNameFilters(list(suffixes_by_filter))
    dialog.setDefaultSuffix(next(iter(file_types), ""))
    dialog.filterSelected.connect(lambda file_filter: dialog.setDefaultSuffix(suffixes_by_filter.get(file_filter, "")))
    dialog.selectFile(_sanitize_file_name(default_name))
    dialog.fileSelected.connect(lambda path: on_accept(Path(path)))
    open_modal_dialog(dialog)


def _sanitize_file_name(name: str) -> str:
    return "".join(character if character.isalnum() or character in " -" else "_" for character in name)


def format_file_filter(description: str, suffixes: Sequence[str]) -> str:
    """Return a file dialog's name filter, such as "Videos (*.mov *.mp4)". Each of `suffixes` includes its dot."""
    patterns = " ".join(f"*{suffix}" for suffix in suffixes)
    return f"{description} ({patterns})"
