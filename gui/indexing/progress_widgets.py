"""The indexing status in the status bar, and the dialog that lists skipped files."""

from PySide6.QtWidgets import QDialog, QProgressBar, QTreeWidget, QTreeWidgetItem, QWidget

from engine.domain.progress import Progress
from gui.library_model import LibraryModel
from gui.task_runner import TaskQueue
from gui.widgets.factories import (
    STRETCH,
    create_button,
    create_hbox_layout,
    create_label,
    create_vbox_layout,
    format_tooltip,
)

PROGRESS_STEP_COUNT = 1000


class IndexingStatusWidget(QWidget):
    """The progress or the result of indexing, with buttons to pause, stop and resume it."""

    def __init__(self, library_model: LibraryModel) -> None:
        super().__init__()
        self._library_model = library_model
        self._controller = library_model.indexing_controller

        self.status_label = create_label()
        self.progress_bar = QProgressBar(textVisible=False)
        self.progress_bar.setMaximumWidth(160)
        self.progress_bar.setAccessibleName("Indexing")
        self.pause_button = create_button("Pause", self._controller.toggle_pause)
        self.stop_button = create_button("Stop", self._controller.cancel_indexing)
        self.resume_button = create_button("Resume", lambda: self._controller.start_indexing([]))
        buttons = (self.pause_button, self.stop_button, self.resume_button)
        self.setLayout(create_hbox_layout(self.status_label, self.progress_bar, *buttons, spacing=8))

        self._controller.progress_changed.connect(self._show_progress)
        self._controller.finished.connect(self._show_result)
        self._show_result(self._controller.last_result_message)
        self._show_progress(self._controller.last_progress)

    def _show_progress(self, progress: Progress) -> None:
        if not self._controller.is_running:
            return
        is_paused = self._controller.is_paused
        self.status_label.setText(f"Paused. {progress.activity}" if is_paused else str(progress))
        self.pause_button.setText("Carry on" if is_paused else "Pause")
        # A maximum of 0 makes the bar indeterminate.
        self.progress_bar.setMaximum(0 if progress.fraction is None else PROGRESS_STEP_COUNT)
        self.progress_bar.setValue(round(PROGRESS_STEP_COUNT * (progress.fraction or 0)))
        self._update_controls(is_running=True, can_resume=False)

    def _show_result(self, message: str) -> None:
        if self._controller.is_running:
            return
        self.status_label.setText(message)
        self._update_controls(is_running=False, can_resume=False)
        self._library_model.submit_task(
            TaskQueue.BROWSE, lambda library: library.footage.is_indexing_unfinished(), self._show_resume_button
        )

    def _show_resume_button(self, is_unfinished: bool) -> None:
        if is_unfinished and not self._controller.is_running:
            self.status_label.setText(self.status_label.text() or "Indexing has not finished.")
            self._update_controls(is_running=False, can_resume=True)

    def _update_controls(self, *, is_running: bool, can_resume: bool) -> None:
        for control in (self.progress_bar, self.pause_button, self.stop_button):
            control.setVisible(is_running)
        self.resume_button.setVisible(can_resume)


class JobsDialog(QDialog):
    """The indexing status, and the files that were skipped, each with its cause."""

    def __init__(self, library_model: LibraryModel, parent: QWidget) -> None:
        super().__init__(parent)
        self._library_model = library_model
        self.setWindowTitle("Jobs")
        self.resize(720, 360)

        self.status_widget = IndexingStatusWidget(library_model)
        self.heading_label = create_label(style_name="heading")
        self.failure_tree = QTreeWidget()
        self.failure_tree.setAccessibleName("Skipped files")
        self.failure_tree.setHeaderLabels(["File", "Why"])
        self.failure_tree.setRootIsDecorated(False)
        self.failure_tree.setColumnWidth(0, 240)
        self.retry_button = create_button("Try them again", self._retry_failures)

        status_row = create_hbox_layout(self.status_widget, STRETCH)
        button_row = create_hbox_layout(self.retry_button, STRETCH, create_button("Close", self.close))
        self.setLayout(
            create_vbox_layout(status_row, self.heading_label, self.failure_tree, button_row, margin=14, spacing=10)
        )

        library_model.index_changed.connect(self._refresh_failures)
        self._refresh_failures()

    def _refresh_failures(self) -> None:
        failures = self._library_model.library.footage.get_failures()
        self.heading_label.setText(f"Skipped files ({len(failures):,})" if failures else "No file has been skipped.")
        self.retry_button.setEnabled(bool(failures))
        self.failure_tree.clear()
        for path, cause in failures.items():
            item = QTreeWidgetItem(self.failure_tree, [path.name, cause.capitalize()])
            item.setToolTip(0, format_tooltip(str(path)))

    def _retry_failures(self) -> None:
        failed_paths = list(self._library_model.library.footage.get_failures())
        self._library_model.indexing_controller.start_indexing(failed_paths)
