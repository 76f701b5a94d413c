"""The dialog that edits the user's settings and shows which models are installed."""

from collections.abc import Mapping
from typing import override

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QComboBox, QDialog, QDialogButtonBox, QFormLayout, QLineEdit, QWidget

from engine.api.settings import DEFAULT_WHISPER_SIZE, Settings, describe_devices, list_languages, list_model_statuses
from gui.widgets.dialogs import show_directory_dialog
from gui.widgets.factories import create_button, create_hbox_layout, create_label, create_vbox_layout

THEME_LABELS = {"": "As the system", "light": "Light", "dark": "Dark"}
SPEECH_MODEL_DESCRIPTIONS = {
    "tiny": "quickest",
    "base": "the usual choice",
    "small": "more names right, three times as slow",
    "large-v3-turbo": "most accurate, far slower",
}


class SettingsDialog(QDialog):
    """A form for `Settings`, which it saves when it is accepted."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle("Settings")
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setMinimumWidth(560)
        self._initial_settings = Settings.load()
        self._create_widgets(self._initial_settings)
        self._create_layout()
        self.models_directory_input.textChanged.connect(self._update_model_statuses)
        self.speech_model_combo.currentIndexChanged.connect(self._update_model_statuses)
        self._update_model_statuses()

    @override
    def accept(self) -> None:
        speech_model = self.speech_model_combo.currentData()
        if speech_model == DEFAULT_WHISPER_SIZE and not self._initial_settings.speech_model:
            speech_model = ""  # The form preselects the default, which must not be saved as the user's choice.
        settings = Settings(
            models_folder=self.models_directory_input.text().strip(),
            theme=self.theme_combo.currentData(),
            speech_model=speech_model,
            language=self.language_combo.currentData(),
            scheduler=self.scheduler_input.text().strip(),
        )
        settings.save()
        super().accept()

    def _create_widgets(self, settings: Settings) -> None:
        speech_model_labels = {
            size: f"Whisper {size}: {description}" for size, description in SPEECH_MODEL_DESCRIPTIONS.items()
        }
        self.theme_combo = _create_combo_box(THEME_LABELS, settings.theme)
        self.speech_model_combo = _create_combo_box(speech_model_labels, settings.speech_model or DEFAULT_WHISPER_SIZE)
        self.language_combo = _create_combo_box({"": "Detect it", **list_languages()}, settings.language)
        self.models_directory_input = QLineEdit(
            settings.models_folder, placeholderText="None: download them when needed"
        )
        self.model_status_label = create_label(style_name="muted", word_wrap=True)
        self.scheduler_input = QLineEdit(settings.scheduler, placeholderText="None: index on this computer")
        self.scheduler_input.setToolTip("The address of a Dask scheduler, such as tls://host:8786")

    def _create_layout(self) -> None:
        browse_button = create_button("Choose…", self._prompt_models_directory)
        self.form_layout = QFormLayout()
        self.form_layout.addRow("Appearance", self.theme_combo)
        self.form_layout.addRow("Speech model", self.speech_model_combo)
        self.form_layout.addRow("Spoken language", self.language_combo)
        self.form_layout.addRow("Models folder", create_hbox_layout(self.models_directory_input, browse_button))
        self.form_layout.addRow("", self.model_status_label)
        self.form_layout.addRow("Cluster", self.scheduler_input)
        self.form_layout.addRow("Runs on", create_label(describe_devices(), "muted", word_wrap=True))

        button_box = QDialogButtonBox(QDialogButtonBox.StandardButton.Save | QDialogButtonBox.StandardButton.Cancel)
        button_box.accepted.connect(self.accept)
        button_box.rejected.connect(self.reject)
        self.setLayout(create_vbox_layout(self.form_layout, button_box, margin=14, spacing=12))

    def _prompt_models_directory(self) -> None:
        show_directory_dialog(
            self,
            "The folder that holds the models",
            lambda directory: self.models_directory_input.setText(str(directory)),
        )

    def _update_model_statuses(self) -> None:
        models_directory = self.models_directory_input.text().strip()
        statuses = list_model_statuses(self.speech_model_combo.currentData(), models_directory)
        lines = [f"{title}, {_format_megabytes(megabytes)}: {status}" for title, megabytes, status in statuses]
        self.model_status_label.setText("\n".join(lines))


def _create_combo_box(labels_by_value: Mapping[str, str], current_value: str) -> QComboBox:
    """Return a combo box that shows `current_value`, or its first item if that value is unknown."""
    combo_box = QComboBox()
    for value, label in labels_by_value.items():
        combo_box.addItem(label, value)
    combo_box.setCurrentIndex(max(0, combo_box.findData(current_value)))
    return combo_box


def _format_megabytes(megabytes: float) -> str:
    return f"{megabytes:.1f} MB" if megabytes < 1 else f"{megabytes:,.0f} MB"
