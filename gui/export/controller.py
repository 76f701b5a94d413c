"""Exporting the current search results in the background, with a progress dialog."""

import time
from dataclasses import replace
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, QStandardPaths, Signal
from PySide6.QtWidgets import QProgressDialog, QWidget

from engine.api.errors import DestinationExistsError, SightingsError
from engine.api.exports import sanitize_file_name
from engine.api.library import Library
from engine.domain.export import ExportRequest, HitFilter
from engine.domain.query import format_query_title
from gui.export.dialog import DEFAULT_FILE_STEM, ExportDialog
from gui.library_model import LibraryModel
from gui.search_controller import SearchController
from gui.task_runner import CancellationToken, TaskQueue
from gui.widgets.dialogs import open_modal_dialog, show_choice_dialog
from gui.widgets.factories import create_label

PROGRESS_STEP_COUNT = 1000
PROGRESS_DIALOG_DELAY_MS = 700
MIN_PROGRESS_INTERVAL_SECONDS = 0.1


class ExportController:
    """Shows the export dialog and runs its request. Each request supplies the defaults of the next dialog."""

    def __init__(self, parent: QWidget, library_model: LibraryModel, search_controller: SearchController) -> None:
        self._parent = parent
        self._library_model = library_model
        self._search_controller = search_controller
        self._last_request = ExportRequest(_get_default_directory() / DEFAULT_FILE_STEM, format_name="csv")

    def show_export_dialog(self, hit_filter: HitFilter = HitFilter.FOUND) -> None:
        """Show the export dialog for the current results, with `hit_filter` selected."""
        results = self._search_controller.results
        if not results.hits:
            self._library_model.error_occurred.emit("Search for something first.")
            return
        title = format_query_title(results.query) if results.query else self._search_controller.title
        is_person_search = results.is_face_search and results.people
        file_name = sanitize_file_name(results.hits[0].person_names if is_person_search else title)
        default_path = self._last_request.path.parent / file_name
        default_request = replace(self._last_request, path=default_path, hit_filter=hit_filter)

        dialog = ExportDialog(self._parent, results, default_request)
        dialog.accepted.connect(lambda: self._start_export(title, dialog.build_request()))
        open_modal_dialog(dialog)

    def _start_export(self, title: str, request: ExportRequest) -> None:
        self._last_request = replace(request, overwrite=False)
        load_full_results = self._search_controller.create_full_results_task()
        progress = _ExportProgress(self._parent, request.path)

        def run_export(library: Library) -> str | DestinationExistsError:
            with library.read_transaction():
                try:
                    hits = load_full_results(library).hits
                    return str(library.exports.export_hits(title, hits, request, progress.report_progress))
                except DestinationExistsError as error:
                    return error  # It is returned because `on_error` would receive only its message.

        def handle_outcome(outcome: str | DestinationExistsError) -> None:
            progress.close()
            if isinstance(outcome, DestinationExistsError):
                retry_with_overwrite = partial(self._start_export, title, replace(request, overwrite=True))
                show_choice_dialog(self._parent, f"{outcome.summary}.", {"Replace": retry_with_overwrite})
            else:
                self._library_model.status_message_posted.emit(outcome)

        def handle_error(message: str) -> None:
            if progress.token.is_cancelled():
                self._library_model.status_message_posted.emit(message)
            else:
                self._library_model.error_occurred.emit(message)
            progress.close()

        self._library_model.about_to_close.connect(progress.token.cancel)
        # The task runner is not given the token, because it would then discard the cancellation message.
        self._library_model.submit_task(TaskQueue.EXPORT, run_export, handle_outcome, on_error=handle_error)


class _ExportProgress(QObject):
    """The progress dialog and cancellation token of one export."""

    _step_changed = Signal(int)

    def __init__(self, parent: QWidget, output_path: Path) -> None:
        super().__init__(parent)
        self.token = CancellationToken()
        self._last_report_time = 0.0
        self._dialog = QProgressDialog(
            "", "Cancel", 0, PROGRESS_STEP_COUNT, parent, minimumDuration=PROGRESS_DIALOG_DELAY_MS, autoClose=False
        )
        self._dialog.setLabel(create_label(f"Exporting to {output_path}"))
        self._dialog.setWindowTitle("Export")
        self._dialog.canceled.connect(self.token.cancel)
        self._step_changed.connect(self._dialog.setValue)

    def report_progress(self, fraction: float) -> None:
        """Show `fraction` as complete, or raise SightingsError if cancelled. This runs on the worker thread."""
        if self.token.is_cancelled():
            raise SightingsError("The export was cancelled, and nothing was written.")
        if time.monotonic() - self._last_report_time > MIN_PROGRESS_INTERVAL_SECONDS:
            self._last_report_time = time.monotonic()
            self._step_changed.emit(round(PROGRESS_STEP_COUNT * fraction))

    def close(self) -> None:
        """Hide the dialog, and delete it and this object."""
        self._dialog.reset()
        self._dialog.hide()
        self._dialog.deleteLater()
        self.deleteLater()


def _get_default_directory() -> Path:
    documents_directory = Path(QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation))
    return documents_directory if documents_directory.is_dir() else Path.home()
