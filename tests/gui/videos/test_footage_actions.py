from tests.support.synthetic_media import generate_panning_frames, write_video


def test_watched_directory_is_indexed_and_relinked_after_move(window_driver, tmp_path, qtbot):
    workspace = window_driver.workspace
    summary_label = workspace.videos_pane.summary_label
    footage_actions = workspace.footage_actions
    footage_actions.directory_watcher = workspace.library_model.library.footage.create_watcher(settle_seconds=0)
    footage_actions.poll_timer.setInterval(50)
    watched_directory = tmp_path / "recorder"
    watched_directory.mkdir()

    window_driver.trigger_action("Watch a folder…")
    window_driver.submit_dialog_text(watched_directory)
    video_path = write_video(tmp_path / "new.mp4", generate_panning_frames(1, 10))
    video_path.move_into(watched_directory)  # The move is atomic, so the watcher never sees a partial file.
    qtbot.waitUntil(lambda: "3 videos" in summary_label.text(), timeout=60_000)
    window_driver.wait_until_idle()

    moved_directory = watched_directory.rename(tmp_path / "moved")
    qtbot.waitUntil(lambda: "1 offline" in summary_label.text())

    window_driver.click_widget(workspace.videos_pane.relink_button)
    window_driver.submit_dialog_text(moved_directory)
    qtbot.waitUntil(lambda: "offline" not in summary_label.text())
