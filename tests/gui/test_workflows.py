"""End-to-end workflows, from the welcome page to an exported file."""

import csv

from engine.api.sample import get_sample_footage_directory


def read_csv_rows(path):
    with path.open(encoding="utf-8-sig") as csv_file:
        return list(csv.DictReader(csv_file))


def test_keyboard_workflow_exports_result_set(driver_without_library, tmp_path):
    driver = driver_without_library
    driver.press_keys("Ctrl+I")
    driver.submit_dialog_text(get_sample_footage_directory())
    driver.submit_dialog_text(tmp_path / "library")

    driver.run_search("grace hopper")
    for keys in ("C", "C", "Home", "Shift+Right", "B"):  # Mark two hits correct, and add both to a result set.
        driver.press_keys(keys)
    driver.submit_dialog_text("Pioneers")

    driver.run_search("set:pioneers")
    driver.press_keys("Ctrl+E")
    driver.submit_dialog_text(tmp_path / "pioneers")
    assert [row["person"] for row in read_csv_rows(tmp_path / "pioneers.csv")] == ["Grace Hopper"] * 2


def test_drop_workflow_skips_invalid_file_and_exports_marks(driver_without_library, tmp_path):
    driver = driver_without_library
    invalid_path = tmp_path / "broken.mp4"
    invalid_path.write_text("x")
    driver.drop_paths(get_sample_footage_directory(), invalid_path)
    driver.submit_dialog_text(tmp_path / "my library")
    assert driver.workspace.videos_pane.summary_label.text().startswith("2 videos")
    assert "Skipped broken.mp4: it is not a video" in driver.workspace.notification_bar.message_label.text()

    assert len(driver.run_search("eileen collins")) == 3
    driver.press_keys("C")
    driver.press_keys("Ctrl+E")
    driver.submit_dialog_text(tmp_path / "collins")
    assert [(row["person"], row["mark"]) for row in read_csv_rows(tmp_path / "collins.csv")] == [
        ("Eileen Collins", "correct"),
        ("Eileen Collins", ""),
        ("Eileen Collins", ""),
    ]
