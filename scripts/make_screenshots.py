"""Regenerate the screenshots in docs/ by driving the real window on the public-domain sample.

Usage: uv run python scripts/make_screenshots.py
"""

import os
import tempfile
from pathlib import Path

from PySide6.QtCore import QEventLoop, QTimer
from PySide6.QtWidgets import QApplication, QDialog, QWidget

import sightings
from engine.api.sample import SAMPLE_PERSON_NAME
from engine.common.settings import Settings
from engine.models.registry import SIGLIP
from gui.application import create_application
from gui.main_window import MainWindow
from gui.shell.workspace import CONCEPTS_TAB, PEOPLE_TAB, Workspace

OUTPUT_DIRECTORY = Path(__file__).parents[1] / "docs" / "pictures"
WINDOW_SIZE = (1366, 730)
IDLE_POLL_INTERVAL_MS = 400
JPEG_QUALITY = 88


def create_sample_library(directory: Path) -> None:
    """Index the sample into a new library in `directory`, and give each video some metadata."""
    with sightings.open_library(directory, create=True) as library:
        library.index(sightings.get_sample_footage_directory(), sightings.IndexingOptions(approved_models=(SIGLIP,)))
        for number, video in enumerate(library.videos.get_all().values(), 1):
            metadata = {"Date": f"2020-03-0{number}", "Channel": "Sample", "Tape": f"S-{number}"}
            library.videos.set_metadata([video], metadata)


def wait_until_idle(workspace: Workspace) -> None:
    """Run the event loop for at least one interval, and until no interactive task is pending."""
    while True:
        event_loop = QEventLoop()
        QTimer.singleShot(IDLE_POLL_INTERVAL_MS, event_loop.quit)
        event_loop.exec()
        if not workspace.library_model.is_busy:
            return


def save_screenshots(window: MainWindow, workspace: Workspace) -> None:
    """Show each documented view in `window`, and save its image to OUTPUT_DIRECTORY."""

    def save_screenshot(name: str, widget: QWidget = window) -> None:
        wait_until_idle(workspace)
        widget.grab().save(str(OUTPUT_DIRECTORY / f"{name}.jpg"), quality=JPEG_QUALITY)

    workspace.search_controller.submit_query(SAMPLE_PERSON_NAME)
    wait_until_idle(workspace)
    workspace.review_actions.menu_actions[0].trigger()
    save_screenshot("search")

    graph_pane = workspace.graph_pane
    graph_pane.maximize_action.trigger()
    save_screenshot("graph", graph_pane)

    view_model = graph_pane.view_model
    assert view_model is not None
    graph_pane.graph_actions.show_keypoint_matches(*(view_model.graph.faces[node] for node in view_model.edge_pairs[0]))
    (matches_dialog,) = (dialog for dialog in window.findChildren(QDialog) if dialog.isVisible())
    save_screenshot("matches", matches_dialog)
    matches_dialog.close()

    workspace.search_controller.submit_query("a woman in uniform")
    save_screenshot("description")
    workspace.show_tab(CONCEPTS_TAB)
    save_screenshot("concepts")
    workspace.show_tab(PEOPLE_TAB)
    save_screenshot("people")

    video_tree = workspace.videos_pane.video_tree
    video_tree.setCurrentItem(video_tree.itemBelow(video_tree.itemAt(0, 0)))
    save_screenshot("shots")


def main() -> None:
    """Regenerate all screenshots, with the light theme and temporary settings."""
    with tempfile.TemporaryDirectory() as home_directory:
        os.environ |= {"SIGHTINGS_HOME": home_directory, "QT_QPA_PLATFORM": "offscreen"}
        Settings(theme="light").save()
        library_directory = Path(home_directory, "Sample")
        create_sample_library(library_directory)

        create_application()
        window = MainWindow()
        window.resize(*WINDOW_SIZE)
        window.show()
        workspace = window.open_library(library_directory)
        assert workspace is not None
        save_screenshots(window, workspace)
        window.close()
        QApplication.processEvents()


if __name__ == "__main__":
    main()
