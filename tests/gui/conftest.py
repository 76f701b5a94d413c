import threading
from pathlib import Path

import pytest
from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QAction, QDropEvent
from PySide6.QtWidgets import QApplication, QDialog, QLineEdit, QPushButton

from gui.main_window import MainWindow
from gui.task_runner import TaskQueue

IDLE_TIMEOUT_MS = 90_000


def _find_child_by_label(parent, child_type, label):
    (match,) = [child for child in parent.findChildren(child_type) if child.text().replace("&", "") == label]
    return match


class WindowDriver:
    """Drives a real window with key presses and clicks."""

    def __init__(self, qtbot):
        self._qtbot = qtbot
        self.window = None
        self.restart_window()

    @property
    def workspace(self):
        return self.window.workspace

    def restart_window(self, library_directory=None):
        if self.window:
            self.window.close()
        self.window = MainWindow()
        self._qtbot.addWidget(self.window)
        with self._qtbot.waitActive(self.window):
            self.window.show()
        if library_directory:
            self.window.open_library(library_directory)
            self.wait_until_idle()

    def _is_idle(self):
        if self.window.maintenance_controller.task_runner.has_pending_tasks(TaskQueue.MAINTENANCE):
            return False
        if self.workspace is None:
            return True
        model = self.workspace.library_model
        return not (model.is_busy or model.task_runner.has_pending_tasks(TaskQueue.EXPORT, TaskQueue.INDEX))

    def wait_until_idle(self):
        for _ in range(2):  # A task's callback may start a timer that submits another task.
            self._qtbot.wait(10)
            self._qtbot.waitUntil(self._is_idle, timeout=IDLE_TIMEOUT_MS)

    def press_keys(self, keys):
        self._qtbot.keySequence(QApplication.focusWidget() or self.window, keys)
        self.wait_until_idle()

    def click_widget(self, widget, point=None):
        self._qtbot.mouseClick(widget, Qt.MouseButton.LeftButton, pos=point or widget.rect().center())
        self.wait_until_idle()

    def type_text(self, text):
        self._qtbot.keyClicks(QApplication.focusWidget(), text)
        self.wait_until_idle()

    def run_search(self, text):
        """Type a query, move the focus to the results, and return their hits."""
        text_input = self.workspace.search_bar.text_input
        self.press_keys("Ctrl+F")
        self._qtbot.keyClicks(QApplication.focusWidget(), text)
        self._qtbot.keyClick(QApplication.activePopupWidget() or text_input, Qt.Key.Key_Return)
        self.window.activateWindow()  # A window manager does this when the suggestion popup closes.
        self.wait_until_idle()
        self._qtbot.keyClick(text_input, Qt.Key.Key_Down)
        return self.workspace.results_pane.grid.items

    def get_visible_dialog(self):
        (dialog,) = [dialog for dialog in self.window.findChildren(QDialog) if dialog.isVisible()]
        return dialog

    def submit_dialog_text(self, text):
        """Enter `text` in the visible dialog's first field, and press Return."""
        dialog = self.get_visible_dialog()
        dialog.activateWindow()
        self._qtbot.waitUntil(dialog.isActiveWindow)
        text_input = dialog.findChild(QLineEdit)
        text_input.setText(str(text))
        self._qtbot.keyClick(text_input, Qt.Key.Key_Return)
        self.window.activateWindow()
        self.wait_until_idle()

    def click_dialog_button(self, label):
        self.click_widget(_find_child_by_label(self.get_visible_dialog(), QPushButton, label))
        self.window.activateWindow()
        self.wait_until_idle()

    def trigger_action(self, label):
        _find_child_by_label(self.workspace, QAction, label).trigger()
        self.wait_until_idle()

    def drop_paths(self, *paths):
        mime_data = QMimeData()
        mime_data.setUrls([QUrl.fromLocalFile(Path(path)) for path in paths])
        button, modifiers = Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier
        self.window.dropEvent(QDropEvent(QPointF(), Qt.DropAction.CopyAction, mime_data, button, modifiers))


@pytest.fixture
def driver_without_library(qtbot, isolated_home):
    """A driver of a new window. Closing the window must end all of its threads."""
    initial_threads = set(threading.enumerate())
    driver = WindowDriver(qtbot)
    yield driver
    driver.window.close()
    assert {thread for thread in threading.enumerate() if not thread.daemon} <= initial_threads


@pytest.fixture
def window_driver(driver_without_library, sample_library):
    """A driver of a window with the sample library open."""
    driver_without_library.window.open_library(sample_library)
    driver_without_library.wait_until_idle()
    return driver_without_library
