import shutil

from PySide6.QtWidgets import QTreeWidget

from engine.api.library import open_library
from engine.api.maintenance import check_library
from engine.domain.sighting import Verdict
from engine.storage.backups import DAILY_BACKUP, create_backup


def summarize_hits(library, query):
    """Identify each hit by its file and time, because a rebuilt index may assign different ids."""
    videos_by_id = library.videos.get_all()
    hits = library.search(query).hits
    return sorted((videos_by_id[hit.shot.video_id].path.name, hit.shot.start, hit.is_confirmed) for hit in hits)


def test_repair_rebuilds_corrupt_index_and_preserves_marks(driver_without_library, sample_library):
    driver = driver_without_library
    with open_library(sample_library) as library:
        library.mark(library.search("Grace Hopper").hits[1], Verdict.CORRECT)
        expected_hits = {query: summarize_hits(library, query) for query in ("video:*", "said:hopper", "Grace Hopper")}
    assert all(expected_hits.values())
    (sample_library / "index.db").write_bytes(b"junk" * 999)

    assert driver.window.open_library(sample_library) is None
    driver.wait_until_idle()
    assert "index.db is damaged" in driver.get_visible_dialog().text()
    driver.click_dialog_button("Repair")

    library_model = driver.workspace.library_model
    assert not check_library(sample_library)
    assert len(library_model.videos_by_id) == 2
    assert {query: summarize_hits(library_model.library, query) for query in expected_hits} == expected_hits
    assert [hit.is_confirmed for hit in driver.run_search("grace hopper")] == [True, False, False, False]
    assert "The index is being rebuilt" in driver.workspace.notification_bar.message_label.text()


def test_restoring_backup_recovers_undone_mark(window_driver, sample_library):
    results_grid = window_driver.workspace.results_pane.grid
    window_driver.run_search("grace hopper")
    window_driver.press_keys("C")
    create_backup(sample_library, DAILY_BACKUP)
    window_driver.press_keys("Ctrl+Z")
    assert not results_grid.items[0].is_confirmed

    window_driver.trigger_action("Restore edits from a backup…")
    window_driver.click_dialog_button("Restore")
    assert results_grid.items[0].is_confirmed


def test_merging_marks_lists_and_resolves_conflict(window_driver, sample_library, cli, tmp_path):
    face_id = window_driver.run_search("grace hopper")[0].face.id
    colleague_library = shutil.copytree(sample_library, tmp_path / "colleague")
    marks_path = tmp_path / "marks.json"
    assert cli("mark", colleague_library, "Grace Hopper", "wrong", face_id) == 0
    assert cli("share", colleague_library, "--export", marks_path) == 0
    window_driver.press_keys("C")

    window_driver.trigger_action("Merge a colleague's marks…")
    window_driver.submit_dialog_text(marks_path)
    conflict_table = window_driver.get_visible_dialog().findChild(QTreeWidget)
    assert conflict_table.topLevelItem(0).text(3) == "Grace Hopper: wrong"

    window_driver.click_dialog_button("Take all of theirs")
    remaining_face_ids = [hit.face.id for hit in window_driver.workspace.results_pane.grid.items]
    assert remaining_face_ids
    assert face_id not in remaining_face_ids
