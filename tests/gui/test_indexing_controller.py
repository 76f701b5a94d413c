from engine.api.sample import get_sample_footage_directory

PAUSE_DURATION_MS = 4000  # An unpaused run would store a video within this time.


def test_paused_indexing_stores_no_video_until_resumed(driver_without_library, tmp_path, qtbot):
    driver = driver_without_library
    library_model = driver.window.open_library(tmp_path / "library", create=True).library_model
    status_widget = driver.window.indexing_status_widget
    driver.drop_paths(get_sample_footage_directory())

    status_widget.pause_button.click()  # `click_widget` would wait for indexing to finish.
    qtbot.wait(PAUSE_DURATION_MS)
    assert status_widget.status_label.text().startswith("Paused")
    assert library_model.videos_by_id == {}

    driver.click_widget(status_widget.pause_button)
    assert len(library_model.videos_by_id) == 2


def test_stopped_indexing_can_be_resumed(driver_without_library, tmp_path, qtbot):
    driver = driver_without_library
    library_model = driver.window.open_library(tmp_path / "library", create=True).library_model
    status_widget = driver.window.indexing_status_widget
    with qtbot.waitSignal(library_model.indexing_controller.message_posted, timeout=30_000):
        driver.drop_paths(get_sample_footage_directory())

    driver.click_widget(status_widget.stop_button)
    assert status_widget.status_label.text().startswith("Stopped")
    assert status_widget.resume_button.isVisible()

    driver.click_widget(status_widget.resume_button)
    assert len(library_model.videos_by_id) == 2
    assert not status_widget.resume_button.isVisible()
