from PySide6.QtCore import Qt
from PySide6.QtWidgets import QPushButton


def count_results(window_driver):
    return len(window_driver.workspace.results_pane.grid.items)


def test_search_bar_reruns_search_when_method_or_shot_window_changes(window_driver):
    search_bar = window_driver.workspace.search_bar
    window_driver.run_search("Grace Hopper")

    search_bar.method_combo.setCurrentText("Near name")
    window_driver.wait_until_idle()
    assert count_results(window_driver) == 6

    search_bar.shots_before_spinbox.setValue(0)
    search_bar.shots_after_spinbox.setValue(0)
    window_driver.wait_until_idle()
    assert count_results(window_driver) == 2


def test_search_bar_builds_query_from_chips_and_saves_it_across_restart(window_driver, sample_library, qtbot):
    search_bar = window_driver.workspace.search_bar
    window_driver.type_text("gra")
    assert search_bar.suggestion_model.item(0).text() == "Person: Grace Hopper"
    for key in (Qt.Key.Key_Down, Qt.Key.Key_Return):
        qtbot.keyClick(search_bar.completer.popup(), key)
    window_driver.window.activateWindow()
    window_driver.wait_until_idle()
    assert search_bar.query_editor.query_text == 'person:"Grace Hopper"'
    assert search_bar.text_input.text() == ""

    search_bar.text_input.setFocus()
    window_driver.type_text("video:spaceflight")
    qtbot.keyClick(search_bar.text_input, Qt.Key.Key_Return)
    window_driver.wait_until_idle()
    assert count_results(window_driver) == 1

    window_driver.press_keys("Ctrl+D")
    window_driver.submit_dialog_text("Hopper in space")
    window_driver.restart_window(sample_library)
    search_bar = window_driver.workspace.search_bar
    assert search_bar.history.list_queries()[0] == 'person:"Grace Hopper" video:spaceflight'
    entry_list = window_driver.workspace.result_sets_pane.entry_list
    window_driver.click_widget(entry_list.viewport(), entry_list.visualItemRect(entry_list.item(0)).center())
    assert count_results(window_driver) == 1

    last_chip = search_bar.query_editor.findChildren(QPushButton)[-1]
    window_driver.click_widget(last_chip)
    assert count_results(window_driver) == 4


def test_search_bar_keeps_focus_after_search_so_typing_creates_no_mark(window_driver, qtbot):
    workspace = window_driver.workspace
    window_driver.type_text("grace hopper")
    qtbot.keyClick(workspace.search_bar.text_input, "\r")
    window_driver.window.activateWindow()
    window_driver.wait_until_idle()

    window_driver.type_text("ax")  # In the results grid, both letters are shortcuts that mark hits.
    assert workspace.search_bar.text_input.text() == "ax"
    assert workspace.library_model.library.undo() is None
