from engine.domain.figure import FIGURE_NAMES


def test_figure_point_click_searches_for_tagged_shots(driver_without_library, visual_library):
    driver = driver_without_library
    workspace = driver.window.open_library(visual_library.storage.directory)
    driver.wait_until_idle()
    tagged_shots = {hit.shot for hit in driver.run_search("concept:kitchen")}
    driver.press_keys("Ctrl+A")
    driver.press_keys("Ctrl+T")
    driver.submit_dialog_text("Cookery slot")

    driver.press_keys("Ctrl+4")
    pane = workspace.concepts_pane
    figure_index = FIGURE_NAMES.index("zipf")
    pane.tags_only_checkbox.setChecked(True)
    pane.figure_combo.setCurrentIndex(figure_index)
    driver.wait_until_idle()
    (point,) = pane.statistics.figures[figure_index].points
    assert (point.label, point.y) == ("Cookery slot", 20)

    driver.click_widget(pane.chart.viewport(), pane.chart.mapFromScene(pane.chart.get_scene_position(point)))
    assert {hit.shot for hit in workspace.results_pane.grid.items[:20]} == tagged_shots
