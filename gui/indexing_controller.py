"""Background indexing. A run that is requested while another is active waits in the queue."""

import time
from collections.abc import Sequence
from pathlib import Path
from typing import override

from PySide6.QtCore import QObject, Signal

from engine.api.errors import LibraryBusyError
from engine.api.library import Library
from engine.domain.indexing_options import IndexingOptions
from engine.domain.model import ConvertibleModel
from engine.domain.progress import Progress, ProgressObserver
from engine.domain.reports import IndexingReport
from gui.task_runner import CancellationToken, TaskQueue, TaskRunner

PROGRESS_UPDATE_INTERVAL_SECONDS = 0.1


class IndexingController(QObject):
    """Starts, pauses and cancels indexing, and reports on it through signals. Call its methods on the GUI thread."""

    progress_changed = Signal(Progress)
    message_posted = Signal(str)
    file_skipped = Signal(str)  # A message that names the file and the cause.
    download_consent_requested = Signal(str, ConvertibleModel)
    finished = Signal(str)  # A summary of the run, whether it succeeded, failed or was cancelled.
    lock_denied = Signal()  # Another process holds the indexing lock.

    def __init__(self, library: Library, task_runner: TaskRunner, parent: QObject) -> None:
        super().__init__(parent)
        self._library = library
        self._task_runner = task_runner
        self._cancellation_token = CancellationToken()  # Shared by the active run and the queued ones.
        self.is_paused = False
        self.last_progress = Progress("")
        self.last_result_message = ""
        self.progress_changed.connect(self._store_progress)

    @property
    def is_running(self) -> bool:
        """Whether a run is active, paused or queued."""
        return self._task_runner.has_pending_tasks(TaskQueue.INDEX)

    def start_indexing(self, paths: Sequence[Path], options: IndexingOptions | None = None) -> None:
        """Queue a run over `paths` or, if `paths` is empty, over all the footage that was added before."""
        if self._cancellation_token.is_cancelled():
            self._cancellation_token = CancellationToken()
        observer = _SignalObserver(self, self._cancellation_token)

        def run_indexing() -> IndexingReport:
            try:
                return self._library.index(paths, options, observer)
            except LibraryBusyError:
                self.lock_denied.emit()
                raise

        # The task runner does not get the token, because a cancelled run must still deliver its report.
        self._task_runner.submit_task(TaskQueue.INDEX, run_indexing, self._on_success, on_error=self._on_error)
        self.progress_changed.emit(Progress("Starting to index"))

    def toggle_pause(self) -> None:
        """Pause indexing, or resume it if it is paused."""
        self.is_paused = not self.is_paused
        self.progress_changed.emit(self.last_progress)

    def cancel_indexing(self) -> None:
        """Cancel the active run and the queued ones, without waiting for them to stop."""
        self._cancellation_token.cancel()
        self.is_paused = False

    def _store_progress(self, progress: Progress) -> None:
        self.last_progress = progress

    def _on_success(self, report: IndexingReport) -> None:
        self.last_result_message = str(report)
        self.finished.emit(self.last_result_message)

    def _on_error(self, message: str) -> None:
        self.message_posted.emit(message)
        self.finished.emit("Indexing stopped.")


class _SignalObserver(ProgressObserver):
    """Forwards a run's events to the controller's signals. Its methods run on the indexing thread."""

    def __init__(self, controller: IndexingController, cancellation_token: CancellationToken) -> None:
        self._controller = controller
        self._cancellation_token = cancellation_token
        self._last_update_time = 0.0

    @override
    def on_progress(self, progress: Progress) -> None:
        current_time = time.monotonic()
        if current_time - self._last_update_time > PROGRESS_UPDATE_INTERVAL_SECONDS:
            self._last_update_time = current_time
            self._controller.progress_changed.emit(progress)

    @override
    def on_notice(self, message: str) -> None:
        self._controller.message_posted.emit(message)

    @override
    def on_consent_required(self, message: str, model: ConvertibleModel) -> None:
        self._controller.download_consent_requested.emit(message, model)

    @override
    def on_file_skipped(self, path: Path, cause: str) -> None:
        self._controller.file_skipped.emit(f"Skipped {path.name}: {cause}.")

    @override
    def is_paused(self) -> bool:
        return self._controller.is_paused

    @override
    def is_cancelled(self) -> bool:
        return self._cancellation_token.is_cancelled()
