from PySide6.QtWidgets import QPushButton


def test_results_pane_suggests_person_for_misspelled_name(window_driver):
    results_pane = window_driver.workspace.results_pane
    assert window_driver.run_search("Grase Hopper") == []

    (suggestion_button,) = [button for button in results_pane.findChildren(QPushButton) if button.isVisible()]
    window_driver.click_widget(suggestion_button)
    assert len(results_pane.grid.items) == 4
