from PySide6.QtWidgets import QPushButton


def test_evidence_card_click_seeks_player_to_source(window_driver):
    workspace = window_driver.workspace
    hits = window_driver.run_search("Grace Hopper")
    video_names = [workspace.library_model.get_video(hit.shot.video_id).path.stem for hit in hits]
    workspace.results_pane.grid.select_rows([video_names.index("spaceflight")])
    window_driver.wait_until_idle()

    (card,) = [button for button in workspace.evidence_pane.findChildren(QPushButton) if button.isVisible()]
    assert "Matches the face captioned in computing.mp4" in card.accessibleName()
    window_driver.click_widget(card)
    assert workspace.playback_controller.video.path.stem == "computing"
    assert 4 <= workspace.playback_controller.time < 8
