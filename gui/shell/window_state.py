"""The window state that persists between runs: geometry, pane layout and recent libraries."""

from pathlib import Path

from PySide6.QtCore import QByteArray, QSettings
from PySide6.QtWidgets import QComboBox, QSplitter, QWidget

from engine.api.library import is_library
from engine.api.settings import get_config_directory

MAX_RECENT_LIBRARY_COUNT = 5


class WindowStateStore:
    """Reads and writes window.ini in the configuration directory. It finds widgets by their object names."""

    def __init__(self) -> None:
        self._settings = QSettings(str(get_config_directory() / "window.ini"), QSettings.Format.IniFormat)

    def get_recent_libraries(self) -> list[Path]:
        """Return the directories of the recent libraries that still exist, most recent first."""
        directories = map(Path, str(self._settings.value("recent", "")).splitlines())
        return [directory for directory in directories if is_library(directory)]

    def add_recent_library(self, directory: Path) -> None:
        """Record `directory` as the most recent library."""
        unique_directories = list(dict.fromkeys([directory, *self.get_recent_libraries()]))
        self._settings.setValue("recent", "\n".join(map(str, unique_directories[:MAX_RECENT_LIBRARY_COUNT])))

    def restore_geometry(self, window: QWidget) -> None:
        """Restore the saved size and position of `window`, if there are any."""
        window.restoreGeometry(self._read_bytes("geometry"))

    def restore_pane_layout(self, workspace: QWidget) -> None:
        """Restore the splitter sizes and the grouping of the video list in `workspace`."""
        for splitter in workspace.findChildren(QSplitter):
            splitter.restoreState(self._read_bytes(f"panes/{splitter.objectName()}"))
        for combo_box in workspace.findChildren(QComboBox, "grouping"):
            combo_box.setCurrentText(str(self._settings.value("grouping", "")))

    def save_state(self, window: QWidget) -> None:
        """Save the geometry and pane layout of `window`, except for splitters with a hidden or collapsed pane."""
        self._settings.setValue("geometry", window.saveGeometry())
        for splitter in window.findChildren(QSplitter):
            if splitter.objectName() and all(splitter.sizes()):
                self._settings.setValue(f"panes/{splitter.objectName()}", splitter.saveState())
        for combo_box in window.findChildren(QComboBox, "grouping"):
            self._settings.setValue("grouping", combo_box.currentText())
        self._settings.sync()

    def _read_bytes(self, key: str) -> QByteArray:
        value = self._settings.value(key)
        return value if isinstance(value, QByteArray) else QByteArray()
