import pytest
from PySide6.QtGui import QTextCursor


def test_transcript_pane_highlights_seeks_corrects_and_exports(window_driver, tmp_path):
    workspace = window_driver.workspace
    text_view = workspace.transcript_pane.text_view

    window_driver.run_search('said:"computer program*"')
    assert text_view.extraSelections()[-1].cursor.selectedText() == "computer programming."

    third_line_cursor = QTextCursor(text_view.document().findBlockByNumber(2))
    window_driver.click_widget(text_view.viewport(), text_view.cursorRect(third_line_cursor).center())
    assert workspace.playback_controller.time == pytest.approx(8.2)

    window_driver.press_keys("Ctrl+L")
    window_driver.submit_dialog_text("Ada Lovelace came first.")
    assert len(window_driver.run_search("said:lovelace")) == 1

    workspace.transcript_actions.export_action.trigger()
    window_driver.submit_dialog_text(tmp_path / "exported")
    assert "00:00:08,200 --> 00:00:11,800\nAda Lovelace came first." in (tmp_path / "exported.srt").read_text()


def test_dropped_transcript_is_attached_to_video_in_player(window_driver, tmp_path):
    transcript_path = tmp_path / "replacement.vtt"
    transcript_path.write_text("WEBVTT\n\n00:01.000 --> 00:02.000\nReplacement text\n")
    window_driver.run_search("said:1986")

    window_driver.drop_paths(transcript_path)
    window_driver.wait_until_idle()

    assert window_driver.workspace.transcript_pane.text_view.toPlainText() == "Replacement text"
