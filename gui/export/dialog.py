"""The dialog for the path, format, hit filter and handles of an export."""

from contextlib import suppress
from pathlib import Path

from PySide6.QtWidgets import (
    QComboBox,
    QDialog,
    QDialogButtonBox,
    QDoubleSpinBox,
    QFormLayout,
    QLineEdit,
    QVBoxLayout,
    QWidget,
)

from engine.api.exports import EXPORT_FORMATS, infer_export_format
from engine.domain.export import ExportFormat, ExportRequest, FileGrouping, HitFilter
from engine.domain.results import SearchResults
from gui.widgets.dialogs import show_directory_dialog
from gui.widgets.factories import create_button, create_hbox_layout, create_label, create_vbox_layout

DEFAULT_FILE_STEM = "Results"
MAX_HANDLE_DURATION_SECONDS = 600
HIT_FILTER_LABELS = {
    HitFilter.FOUND: "Found or marked correct",
    HitFilter.CONFIRMED: "Only marked correct",
    HitFilter.UNCERTAIN: "Uncertain too",
}
FILE_GROUPING_HINTS = {
    FileGrouping.PER_ROW: "Makes a folder, with a file for each result.",
    FileGrouping.PER_VIDEO: "One file for each video.",
}
# Separators divide the formats into three groups: for catalogues, for video editors, and for reading or viewing.
FORMATS_AFTER_SEPARATOR = ("edl", "pdf")


class ExportDialog(QDialog):
    """Edits an `ExportRequest`, and keeps the suffix of its path and its format consistent."""

    def __init__(self, parent: QWidget, results: SearchResults, default_request: ExportRequest) -> None:
        super().__init__(parent)
        self.setWindowTitle("Export the results")
        self.setMinimumWidth(560)
        default_path = default_request.path
        self._base_directory = default_path.parent  # A relative path is resolved against it.

        self.path_input = QLineEdit(str(default_path))
        self.path_input.setAccessibleName("Save as")
        self.format_combo = _create_format_combo(default_request.format_name)
        self.result_filter_combo = _create_filter_combo(results, default_request.hit_filter)
        self.handles_spinbox = QDoubleSpinBox(
            suffix=" s", maximum=MAX_HANDLE_DURATION_SECONDS, decimals=1, value=default_request.handle_duration
        )
        self.handles_spinbox.setToolTip("Added before and after each result")
        self.hint_label = create_label(style_name="muted", word_wrap=True)
        self.setLayout(self._create_layout())

        self.format_combo.currentIndexChanged.connect(self._on_format_changed)
        self.path_input.textChanged.connect(self._on_path_changed)
        self._on_format_changed()
        name_length = len(default_path.name)
        self.path_input.setSelection(len(str(default_path)) - name_length, name_length)

    def build_request(self) -> ExportRequest:
        """Return the request that the fields describe."""
        return ExportRequest(
            path=self._build_output_path(),
            format_name=self.format_combo.currentData(),
            hit_filter=list(HIT_FILTER_LABELS)[self.result_filter_combo.currentIndex()],
            handle_duration=self.handles_spinbox.value(),
        )

    def _create_layout(self) -> QVBoxLayout:
        browse_button = create_button("Folder…", lambda: show_directory_dialog(self, "Export to", self._set_directory))
        browse_button.setAutoDefault(False)
        form_layout = QFormLayout()
        form_layout.addRow("Save as", create_hbox_layout(self.path_input, browse_button))
        form_layout.addRow("&Format", self.format_combo)
        form_layout.addRow("&Results", self.result_filter_combo)
        form_layout.addRow("&Handles", self.handles_spinbox)

        button_box = QDialogButtonBox(QDialogButtonBox.StandardButton.Cancel)
        button_box.addButton("Export", QDialogButtonBox.ButtonRole.AcceptRole).setDefault(True)
        button_box.accepted.connect(self.accept)
        button_box.rejected.connect(self.reject)
        return create_vbox_layout(form_layout, self.hint_label, button_box, margin=14, spacing=12)

    def _get_selected_format(self) -> ExportFormat:
        return EXPORT_FORMATS[self.format_combo.currentData()]

    def _get_entered_path(self) -> Path:
        path = Path(self.path_input.text().strip() or DEFAULT_FILE_STEM)
        with suppress(RuntimeError):  # Raised for "~name" if there is no such user.
            path = path.expanduser()
        return self._base_directory / path

    def _build_output_path(self) -> Path:
        """Return the entered path with the selected format's suffix, or with none if the format writes a directory."""
        path = self._get_entered_path()
        export_format = self._get_selected_format()
        base_path = path.with_suffix("") if infer_export_format(path) else path
        if export_format.grouping is FileGrouping.PER_ROW:
            return base_path
        if path.is_dir():
            return path / f"{DEFAULT_FILE_STEM}.{export_format.suffix}"
        return base_path.with_name(f"{base_path.name}.{export_format.suffix}")

    def _set_directory(self, output_directory: Path) -> None:
        self.path_input.setText(str(output_directory / self._get_entered_path().name))

    def _on_path_changed(self) -> None:
        format_name = infer_export_format(self._get_entered_path())
        # Several formats can share a suffix, so the selection changes only if its suffix no longer matches.
        if format_name and EXPORT_FORMATS[format_name].suffix != self._get_selected_format().suffix:
            self.format_combo.setCurrentIndex(self.format_combo.findData(format_name))

    def _on_format_changed(self) -> None:
        is_user_typing = self.path_input.isModified() and self.path_input.hasFocus()
        if not is_user_typing:
            self.path_input.setText(str(self._build_output_path()))
        self.hint_label.setText(FILE_GROUPING_HINTS.get(self._get_selected_format().grouping, ""))


def _create_format_combo(selected_format_name: str) -> QComboBox:
    combo = QComboBox(maxVisibleItems=20)
    for format_name, export_format in EXPORT_FORMATS.items():
        if format_name in FORMATS_AFTER_SEPARATOR:
            combo.insertSeparator(combo.count())
        combo.addItem(export_format.title, format_name)
    combo.setCurrentIndex(combo.findData(selected_format_name))
    return combo


def _create_filter_combo(results: SearchResults, selected_filter: HitFilter) -> QComboBox:
    combo = QComboBox()
    count_suffix = " or more" if results.has_more else ""
    for hit_filter, label in HIT_FILTER_LABELS.items():
        hit_count = sum(map(hit_filter.accepts_hit, results.hits))
        combo.addItem(f"{label} ({hit_count:,}{count_suffix})", hit_filter)
    combo.setCurrentIndex(list(HIT_FILTER_LABELS).index(selected_filter))
    return combo
