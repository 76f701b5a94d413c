"""Checking and repairing a library, restoring its edits from a backup, and exchanging marks with colleagues."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QMainWindow

from engine.api.maintenance import DamageReport, check_library, repair_library
from engine.domain.edit import Backup
from engine.domain.reports import MergeConflict, MergeReport
from engine.domain.video_format import format_clock_time
from gui.library_model import LibraryModel
from gui.task_runner import TaskQueue, TaskRunner
from gui.widgets.dialogs import (
    format_file_filter,
    show_choice_dialog,
    show_message_dialog,
    show_open_files_dialog,
    show_save_file_dialog,
    show_table_dialog,
)


@dataclass(frozen=True)
class RepairResult:
    """A completed repair."""

    library_directory: Path
    messages: list[str]
    requires_indexing: bool  # A damaged index is replaced with an empty one.


class MaintenanceController(QObject):
    """Runs maintenance tasks, and reports on them in the dialogs and the status bar of `window`.

    It has a task runner of its own, because a damaged library may not open, and then has no `LibraryModel`.
    """

    repair_started = Signal()  # The receiver must close the library before it returns.
    repair_finished = Signal(RepairResult)  # Not emitted if the repair fails.

    def __init__(self, window: QMainWindow) -> None:
        super().__init__(window)
        self._window = window
        self.task_runner = TaskRunner(self)

    def start_integrity_check(self, directory: Path) -> None:
        """Check the library in `directory` in the background, and offer a repair if it is damaged."""
        self._submit_task(
            "Checking the library…", partial(check_library, directory), partial(self._show_damage_report, directory)
        )

    def prompt_restore_backup(self, library_model: LibraryModel) -> None:
        """List the library's backups, and restore the edits from the one that the user selects."""
        list_backups = library_model.library.maintenance.list_backups
        self._submit_task("Reading the backups…", list_backups, partial(self._show_backups, library_model))

    def prompt_export_marks(self, library_model: LibraryModel) -> None:
        """Prompt for a path, and export the library's marks to it."""

        def export_marks(path: Path) -> None:
            library_model.submit_task(
                TaskQueue.EXPORT,
                lambda library: library.exports.export_marks(path=path, overwrite=True),
                library_model.status_message_posted.emit,
            )

        file_types = {"json": "Marks for a colleague"}
        show_save_file_dialog(self._window, "Export your marks", "Marks", file_types, export_marks)

    def prompt_merge_marks(self, library_model: LibraryModel) -> None:
        """Prompt for a file of exported marks, and merge it into the library."""
        show_open_files_dialog(
            self._window,
            title="Merge a colleague's marks",
            file_filter=format_file_filter("Marks", [".json"]),
            on_accept=lambda paths: self.merge_marks_file(library_model, paths[0]),
        )

    def merge_marks_file(self, library_model: LibraryModel, path: Path, *, prefer_theirs: bool = False) -> None:
        """Merge the marks in `path`. List any conflicts or, if `prefer_theirs` is True, resolve them for that file."""

        def show_report(report: MergeReport) -> None:
            library_model.notify_saved(report.message)
            if report.conflicts and not prefer_theirs:
                show_table_dialog(
                    self._window,
                    title="Disagreements",
                    explanation=report.message,
                    headings=["Video", "At", "Yours", "Theirs"],
                    rows=[_format_conflict_row(conflict) for conflict in report.conflicts],
                    button_text="Take all of theirs",
                    on_accept=lambda _row: self.merge_marks_file(library_model, path, prefer_theirs=True),
                )

        library_model.submit_task(
            TaskQueue.EDIT,
            lambda library: library.maintenance.merge_marks(path=path, prefer_theirs=prefer_theirs),
            show_report,
        )

    def close(self) -> None:
        """Wait for the pending tasks, without reporting their results."""
        self.task_runner.close()

    def _submit_task[T](self, status_message: str, task: Callable[[], T], on_success: Callable[[T], object]) -> None:
        """Run `task` in the background, and show `status_message` until it finishes."""
        status_bar = self._window.statusBar()

        def handle_result(result: T) -> None:
            status_bar.clearMessage()
            on_success(result)

        def handle_error(message: str) -> None:
            status_bar.clearMessage()
            show_message_dialog(self._window, message)

        status_bar.showMessage(status_message)
        self.task_runner.submit_task(TaskQueue.MAINTENANCE, task, handle_result, on_error=handle_error)

    def _show_damage_report(self, directory: Path, damage: DamageReport) -> None:
        if damage:
            show_choice_dialog(self._window, str(damage), {"Repair": partial(self._start_repair, directory, damage)})
        else:
            show_message_dialog(self._window, str(damage), is_warning=False)

    def _start_repair(self, directory: Path, damage: DamageReport) -> None:
        def emit_result(messages: list[str]) -> None:
            self.repair_finished.emit(RepairResult(directory, messages, requires_indexing=bool(damage.index_problem)))

        self.repair_started.emit()
        self._submit_task("Repairing the library…", partial(repair_library, directory, damage), emit_result)

    def _show_backups(self, library_model: LibraryModel, backups: list[Backup]) -> None:
        if not backups:
            show_message_dialog(self._window, "There is no backup yet. One is made each day that the library is used.")
            return

        def restore_backup(row: int) -> None:
            library_model.submit_task(
                TaskQueue.EDIT,
                lambda library: library.maintenance.restore_edits(backups[row].path),
                library_model.notify_saved,
            )

        show_table_dialog(
            self._window,
            title="Backups",
            explanation="Restoring replaces all your edits with those of the backup. Today's are backed up first.",
            headings=["Backup", "Edits", "Latest"],
            rows=[_format_backup_row(backup) for backup in backups],
            button_text="Restore",
            on_accept=restore_backup,
        )


def _format_backup_row(backup: Backup) -> list[str]:
    return [backup.path.stem.replace("_", "  "), f"{backup.action_count:,}", backup.last_action_summary]


def _format_conflict_row(conflict: MergeConflict) -> list[str]:
    time_text = "" if conflict.time is None else format_clock_time(conflict.time)
    return [Path(conflict.video_path).name, time_text, conflict.yours, conflict.theirs]
