import sys

import pytest
from PySide6.QtCore import QTimer
from PySide6.QtGui import QAccessible
from PySide6.QtWidgets import QAbstractButton, QAbstractItemView, QComboBox, QLineEdit, QMessageBox, QSlider


def get_accessible_name(widget):
    return QAccessible.queryAccessibleInterface(widget).text(QAccessible.Text.Name)


def test_sample_button_indexes_and_searches_sample(driver_without_library):
    driver = driver_without_library
    driver.click_widget(driver.window.centralWidget().sample_button)

    assert len(driver.workspace.results_pane.grid.items) == 4
    assert "Grace Hopper: 4 results in 2 videos" in driver.workspace.results_pane.summary_label.text()
    assert "simpler method" in driver.workspace.notification_bar.message_label.text()


def test_open_library_reports_missing_library(driver_without_library, tmp_path):
    driver_without_library.window.open_library(tmp_path / "<b>")

    dialog = driver_without_library.get_visible_dialog()
    assert isinstance(dialog, QMessageBox)
    assert f"no library at {tmp_path}/<b>" in dialog.text()


def test_visible_controls_have_accessible_names(window_driver):
    window_driver.run_search("Grace Hopper")
    controls = [
        control
        for control_type in (QAbstractButton, QAbstractItemView, QComboBox, QLineEdit, QSlider)
        for control in window_driver.window.findChildren(control_type)
        if control.isVisible()
    ]

    assert len(controls) > 20
    assert [control for control in controls if not get_accessible_name(control)] == []


def test_results_refresh_after_command_edits_library(window_driver, sample_library, cli, qtbot):
    face_id = window_driver.run_search("grace hopper")[1].face.id

    assert cli("mark", sample_library, "Grace Hopper", "correct", face_id) == 0
    qtbot.waitUntil(lambda: window_driver.workspace.results_pane.grid.items[0].is_confirmed)


@pytest.mark.qt_no_exception_capture
def test_unhandled_exception_is_logged_and_reported(driver_without_library, monkeypatch, tmp_path):
    monkeypatch.setattr(sys, "excepthook", driver_without_library.window.show_unhandled_exception)
    QTimer.singleShot(0, lambda: 1 / 0)
    driver_without_library.wait_until_idle()

    log_path = tmp_path / "home" / "sightings.log"
    assert str(log_path) in driver_without_library.get_visible_dialog().text()
    assert "ZeroDivisionError" in log_path.read_text()
