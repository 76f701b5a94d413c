from PySide6.QtWidgets import QPushButton
from skimage import data, io

from gui.search.results_pane import REJECTED_RESULTS_TAB


def get_marks(hits):
    return [hit.sightings[0].mark for hit in hits]


def test_marks_persist_after_restart_and_can_be_undone(window_driver, sample_library):
    first_hit, second_hit, *_ = window_driver.run_search("Grace Hopper")
    window_driver.press_keys("C")
    assert window_driver.workspace.results_pane.grid.get_current_item().face == second_hit.face
    window_driver.press_keys("X")

    window_driver.restart_window(sample_library)
    hits = window_driver.run_search("hopper")
    assert hits[0].face == first_hit.face
    assert get_marks(hits)[0] == "correct"
    assert second_hit.face not in [hit.face for hit in hits]
    results_pane = window_driver.workspace.results_pane
    results_pane.filter_tab_bar.setCurrentIndex(REJECTED_RESULTS_TAB)
    assert [hit.face for hit in results_pane.grid.items] == [second_hit.face]

    window_driver.press_keys("Ctrl+Z")
    assert get_marks(window_driver.run_search("hopper")) == ["correct", None, None, None]


def test_accept_action_confirms_skipped_hits_up_to_selection(window_driver):
    window_driver.run_search("Grace Hopper")
    for key in ("S", "S", "A"):
        window_driver.press_keys(key)

    results_pane = window_driver.workspace.results_pane
    assert get_marks(results_pane.grid.items) == ["correct", "correct", "correct", None]
    assert "3 reviewed, 1 left" in results_pane.summary_label.text()


def test_name_action_names_results_of_dropped_photo(window_driver, tmp_path):
    photo_path = tmp_path / "portrait.png"
    io.imsave(photo_path, data.astronaut())
    window_driver.drop_paths(photo_path)
    window_driver.wait_until_idle()
    assert len(window_driver.workspace.results_pane.grid.items) == 3

    window_driver.press_keys("Ctrl+A")
    window_driver.press_keys("N")
    window_driver.submit_dialog_text("Commander <b>")
    assert get_marks(window_driver.run_search('person:"Commander <b>"')) == ["correct"] * 3


def test_marks_on_visual_search_create_topic_whose_concept_chip_narrows_query(driver_without_library, visual_library):
    driver = driver_without_library
    workspace = driver.window.open_library(visual_library.storage.directory)
    driver.wait_until_idle()

    first_hit, second_hit, *_ = driver.run_search("boat")
    driver.press_keys("X")
    driver.press_keys("C")
    results = workspace.search_controller.results
    assert [hit.shot for hit in results.rejected_hits] == [first_hit.shot]
    assert results.hits[0].shot == second_hit.shot
    assert workspace.result_sets_pane.entry_list.item(0).text() == "boat"

    chips = workspace.results_pane.concept_chips.findChildren(QPushButton)
    driver.click_widget(next(chip for chip in chips if chip.isVisible() and chip.text().startswith("sea ")))
    assert workspace.search_controller.query_text == '"boat" concept:sea'
    assert len(workspace.results_pane.grid.items) == 6
