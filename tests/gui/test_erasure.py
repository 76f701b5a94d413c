def test_erasing_person_and_removing_video_require_confirmation(window_driver):
    people_grid = window_driver.workspace.people_pane.grid
    videos_pane = window_driver.workspace.videos_pane

    def get_listed_names():
        return [listing.summary.name for listing in people_grid.items]

    window_driver.press_keys("Ctrl+2")
    name = people_grid.get_current_item().summary.name
    for button_label in ("Cancel", "Forget"):
        assert name in get_listed_names()
        window_driver.trigger_action("Forget this person…")
        assert "cannot be undone" in window_driver.get_visible_dialog().text()
        window_driver.click_dialog_button(button_label)
    assert name not in get_listed_names()

    videos_pane.video_tree.setCurrentItem(videos_pane.video_tree.topLevelItem(0).child(0))
    window_driver.trigger_action("Remove from the library…")
    window_driver.click_dialog_button("Remove")
    assert videos_pane.summary_label.text().startswith("1 video,")
