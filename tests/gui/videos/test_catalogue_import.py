def test_dropped_catalogue_groups_and_filters_videos(window_driver, tmp_path):
    catalogue_path = tmp_path / "tapes.csv"
    catalogue_path.write_text("File;Date;Channel;Tape\ncomputing.mp4;04/03/2003;RTV;T-17\n")
    window_driver.drop_paths(catalogue_path)
    window_driver.wait_until_idle()
    window_driver.click_dialog_button("Day first")

    videos_pane = window_driver.workspace.videos_pane
    video_tree = videos_pane.video_tree
    videos_pane.grouping_combo.setCurrentText("by date")
    assert [video_tree.topLevelItem(index).text(0) for index in range(2)] == ["March 2003", "No date"]

    dated_video_item = video_tree.topLevelItem(0).child(0)
    window_driver.click_widget(video_tree.viewport(), video_tree.visualItemRect(dated_video_item).center())
    assert "Tape: T-17" in window_driver.workspace.metadata_controller.summary_label.text()

    window_driver.press_keys("Ctrl+Shift+D")
    window_driver.submit_dialog_text("1 May 2004")
    assert len(window_driver.run_search("Grace Hopper date:2004-05")) == 3
    assert window_driver.run_search("Grace Hopper date:2003") == []
