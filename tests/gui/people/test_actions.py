from tests.support.library_builder import ShotSpec


def list_displayed_names(driver):
    return [listing.summary.name for listing in driver.workspace.people_pane.grid.items]


def test_undo_reverts_rename_merge_and_hide(window_driver):
    details_pane = window_driver.workspace.person_details_pane
    window_driver.press_keys("Ctrl+2")
    assert list_displayed_names(window_driver) == ["Grace Hopper", "Eileen Collins"]

    window_driver.press_keys("F2")
    window_driver.submit_dialog_text("Grace Murray Hopper")
    assert details_pane.name_label.text() == "Grace Murray Hopper"
    window_driver.press_keys("M")
    window_driver.submit_dialog_text("Eileen Collins")
    assert "7 shots" in details_pane.summary_label.text()
    window_driver.press_keys("H")
    assert list_displayed_names(window_driver) == []

    for _ in range(3):
        window_driver.press_keys("Ctrl+Z")
    assert list_displayed_names(window_driver) == ["Grace Hopper", "Eileen Collins"]
    window_driver.press_keys("Return")
    assert len(window_driver.workspace.results_pane.grid.items) == 4


def test_reassigned_person_is_not_found_by_previous_name(window_driver):
    window_driver.press_keys("Ctrl+2")
    window_driver.press_keys("X")
    window_driver.submit_dialog_text("Somebody Else")
    assert list_displayed_names(window_driver) == ["Somebody Else", "Eileen Collins"]
    assert window_driver.run_search("Grace Hopper") == []


def test_details_pane_shows_statistics_after_naming_recurring_face(driver_without_library, library_builder):
    library_builder.add_video("2003-03-01", [ShotSpec("Tom", caption="Tom Hoover"), ShotSpec("Tom, Ann")])
    library_builder.add_video("2003-03-09", [ShotSpec("Tom"), ShotSpec("Ann")])
    driver = driver_without_library
    driver.window.open_library(library_builder.storage.directory)
    driver.press_keys("Ctrl+2")
    details_pane = driver.workspace.person_details_pane
    assert list_displayed_names(driver) == ["Tom Hoover", ""]
    assert sorted(details_pane.chart.bar_item.opts["height"]) == [5, 10]

    driver.press_keys("Right")
    driver.press_keys("F2")
    driver.submit_dialog_text("Ann Curry")
    assert details_pane.name_label.text() == "Ann Curry"
    assert details_pane.cooccurrence_list.item(0).text() == "Tom Hoover (1)"
