from PySide6.QtWidgets import QPushButton


def has_visible_button(window, label):
    return any(button.isVisible() and button.text() == label for button in window.findChildren(QPushButton))


def test_export_infers_format_from_suffix_and_confirms_overwrite(window_driver, tmp_path):
    output_path = tmp_path / "results.edl"
    output_path.write_text("existing content")
    window_driver.run_search("grace hopper")

    window_driver.press_keys("Ctrl+E")
    window_driver.submit_dialog_text(output_path)
    assert output_path.read_text() == "existing content"

    window_driver.click_dialog_button("Replace")
    assert output_path.read_text().count("* LOC:") == 4


def test_cancelled_export_leaves_no_file(window_driver, tmp_path, qtbot):
    window_driver.run_search("video:*")
    window_driver.press_keys("Ctrl+E")
    dialog = window_driver.get_visible_dialog()
    dialog.path_input.setText(str(tmp_path / "reel.mp4"))
    dialog.handles_spinbox.setValue(60)  # Long handles make the export run until the progress dialog appears.
    dialog.accept()

    qtbot.waitUntil(lambda: has_visible_button(window_driver.window, "Cancel"))
    window_driver.click_dialog_button("Cancel")
    assert list(tmp_path.glob("*.mp4")) == []
    assert "cancelled" in window_driver.window.statusBar().currentMessage()
