"""The actions on source files: watching directories, relinking moved files and removing videos."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import QTimer

from engine.api.footage import POLL_INTERVAL_SECONDS
from engine.api.maintenance import describe_video_removal
from engine.domain.indexing_options import IndexingOptions
from engine.domain.progress import ProgressObserver
from gui.library_model import LibraryModel
from gui.task_runner import TaskQueue
from gui.videos.pane import VideosPane
from gui.widgets.dialogs import show_confirmation_dialog, show_directory_dialog, show_table_dialog
from gui.widgets.factories import create_action


class FootageActions:
    """Creates the footage actions, and polls the watched directories for new files."""

    def __init__(self, library_model: LibraryModel, pane: VideosPane) -> None:
        self._library_model = library_model
        self._pane = pane
        self._submitted_paths: list[Path] = []
        self.directory_watcher = library_model.library.footage.create_watcher()

        self.watch_action = create_action(pane, "Watch a folder…", self._prompt_watched_directory)
        self.list_watched_action = create_action(pane, "Watched folders…", self._show_watched_directories)
        self.relink_action = create_action(pane.video_tree, "Relink moved footage…", self._prompt_relink_directory)
        self.remove_action = create_action(pane.video_tree, "Remove from the library…", self._confirm_removal)
        self.remove_action.setEnabled(False)
        pane.relink_button.clicked.connect(self.relink_action.trigger)
        pane.selection_changed.connect(lambda: self.remove_action.setEnabled(bool(pane.get_selected_entries())))

        self.poll_timer = QTimer(library_model, interval=round(1000 * POLL_INTERVAL_SECONDS))
        self.poll_timer.timeout.connect(self._poll_file_system)
        self.poll_timer.start()
        library_model.about_to_close.connect(self.poll_timer.stop)
        library_model.indexing_controller.lock_denied.connect(
            lambda: self.directory_watcher.requeue_files(self._submitted_paths)
        )

    def _poll_file_system(self) -> None:
        model = self._library_model
        if model.task_runner.has_pending_tasks(TaskQueue.FILE_SYSTEM) or model.indexing_controller.is_running:
            return
        model.submit_task(
            TaskQueue.FILE_SYSTEM,
            lambda _: self.directory_watcher.poll_settled_files(),
            self._index_new_files,
            on_error=lambda _: None,  # The next poll retries.
            key="watched_directories",
        )
        self._pane.refresh_offline_status()

    def _index_new_files(self, paths: list[Path]) -> None:
        if paths:
            self._submitted_paths = paths
            self._library_model.indexing_controller.start_indexing(paths, IndexingOptions(is_unattended=True))

    def _prompt_watched_directory(self) -> None:
        show_directory_dialog(
            self._pane, "Watch a folder for new recordings", partial(self._set_watched, is_watched=True)
        )

    def _show_watched_directories(self) -> None:
        directories = self._library_model.library.footage.list_watched_directories()
        if not directories:
            self._library_model.status_message_posted.emit("No folder is being watched.")
            return
        show_table_dialog(
            self._pane,
            "Watched folders",
            "While this library is open, a new recording in these folders is indexed once it stops growing.",
            ["Folder"],
            [[str(directory)] for directory in directories],
            "Stop watching",
            lambda row: self._set_watched(directories[row], is_watched=False),
        )

    def _set_watched(self, directory: Path, *, is_watched: bool) -> None:
        message = f"Watching {directory}." if is_watched else f"No longer watching {directory}."
        self._library_model.submit_task(
            TaskQueue.EDIT,
            lambda library: library.footage.set_watched_directories([directory], is_watched=is_watched),
            lambda _: self._library_model.status_message_posted.emit(message),
        )

    def _prompt_relink_directory(self) -> None:
        show_directory_dialog(self._pane, "The folder that the footage is in now", self._submit_relink)

    def _submit_relink(self, directory: Path) -> None:
        self._library_model.status_message_posted.emit(f"Looking under {directory}…")
        self._library_model.submit_task(
            TaskQueue.FILE_SYSTEM,
            lambda library: library.footage.relink(directory, ProgressObserver()),
            self._library_model.notify_saved,
        )

    def _confirm_removal(self) -> None:
        videos = [entry.video for entry in self._pane.get_selected_entries()]
        if not videos:
            return

        def submit_removal() -> None:
            self._library_model.submit_erasure(lambda library: library.maintenance.remove_videos(videos))

        show_confirmation_dialog(self._pane, describe_video_removal(videos), "Remove", submit_removal)
