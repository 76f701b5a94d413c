"""The open library as the panes see it: background tasks on it, and signals when it changes."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, QTimer, Signal

from engine.api.library import Library, open_library
from engine.domain.edit import Action, describe_action, describe_undo
from engine.domain.video import Video
from gui.indexing_controller import IndexingController
from gui.navigation import Navigator
from gui.pixmap_cache import PixmapCache
from gui.task_runner import CancellationToken, TaskQueue, TaskRunner

CHANGE_POLL_INTERVAL_MS = 1500

# Tasks on the other queues can run for hours, so polling for changes does not wait for them.
INTERACTIVE_QUEUES = (TaskQueue.SEARCH, TaskQueue.BROWSE, TaskQueue.GRAPH, TaskQueue.DECODE, TaskQueue.EDIT)


class LibraryModel(QObject):
    """An open library. Call its methods on the GUI thread, and use `library` there only for single-row lookups."""

    index_changed = Signal()
    edits_changed = Signal()
    status_message_posted = Signal(str)
    error_occurred = Signal(str)
    erasure_started = Signal()
    about_to_close = Signal()

    def __init__(self, directory: Path, *, create: bool) -> None:
        super().__init__()
        self.library = open_library(directory, create=create)
        self.pixmap_cache = PixmapCache(self.library)
        self.navigator = Navigator(self)
        self.videos_by_id = self.library.videos.get_all()
        self.person_names: list[str] = []  # Sorted by screen time, longest first.

        self.task_runner = TaskRunner(self)
        self.task_runner.task_failed.connect(self.error_occurred)
        self.indexing_controller = IndexingController(self.library, self.task_runner, self)
        self.indexing_controller.finished.connect(self._emit_changes)

        self._index_version = self.library.get_index_version()
        self._edits_version = self.library.get_edits_version()
        # Polling also detects changes by a command or another window.
        self._poll_timer = QTimer(self, interval=CHANGE_POLL_INTERVAL_MS)
        self._poll_timer.timeout.connect(self._poll_for_changes)
        self._poll_timer.start()

    @property
    def is_busy(self) -> bool:
        """Whether an interactive queue has a pending task."""
        return self.task_runner.has_pending_tasks(*INTERACTIVE_QUEUES)

    def get_video(self, video_id: int) -> Video | None:
        """Return the video with `video_id`, or None if it has been removed or indexed again."""
        if video_id not in self.videos_by_id:
            self.videos_by_id = self.library.videos.get_all()
        return self.videos_by_id.get(video_id)

    def submit_task[T](
        self,
        queue: TaskQueue,
        task: Callable[[Library], T],
        on_success: Callable[[T], object],
        *,
        on_error: Callable[[str], object] | None = None,
        key: str | None = None,
        token: CancellationToken | None = None,
    ) -> None:
        """Call `task` with the library in the background. The parameters are those of `TaskRunner.submit_task`."""
        self.task_runner.submit_task(
            queue, partial(task, self.library), on_success, on_error=on_error, key=key, token=token
        )

    def submit_edit(self, command: Callable[[Library], Action | None]) -> None:
        """Run an edit `command` in the background, then announce its action."""
        self.submit_task(TaskQueue.EDIT, lambda library: describe_action(command(library)), self.notify_saved)

    def submit_erasure(self, command: Callable[[Library], str]) -> None:
        """Run an erasure `command` in the background, then drop the cached images and announce its message."""
        self.status_message_posted.emit("Erasing…")
        self.erasure_started.emit()

        def finish_erasure(message: str) -> None:
            self.pixmap_cache.clear()
            self.notify_saved(message)

        self.submit_task(TaskQueue.EDIT, command, finish_erasure)

    def submit_undo(self, *, redo: bool = False) -> None:
        """Undo the latest action in the background or, if `redo` is True, redo one."""

        def run_undo(library: Library) -> str:
            return describe_undo(library.redo() if redo else library.undo(), is_redo=redo)

        self.submit_task(TaskQueue.EDIT, run_undo, self.notify_saved)

    def notify_saved(self, message: str) -> None:
        """Post `message`, and emit the change signals without waiting for the next poll."""
        self.status_message_posted.emit(message)
        self._emit_changes()

    def subscribe_to_changes(self, slot: Callable[[], object]) -> None:
        """Call `slot` whenever the index or the edits change."""
        self.index_changed.connect(slot)
        self.edits_changed.connect(slot)

    def close(self) -> None:
        """Cancel indexing and pending queries, wait for pending edits, and close the library."""
        self._poll_timer.stop()
        self.about_to_close.emit()
        self.indexing_controller.cancel_indexing()
        self.task_runner.close()
        self.library.close()

    def _poll_for_changes(self) -> None:
        if not self.is_busy:
            self._emit_changes()

    def _emit_changes(self) -> None:
        previous_index_version, self._index_version = self._index_version, self.library.get_index_version()
        previous_edits_version, self._edits_version = self._edits_version, self.library.get_edits_version()
        if self._index_version != previous_index_version:
            self.videos_by_id = self.library.videos.get_all()
            self.index_changed.emit()
        elif self._edits_version != previous_edits_version:
            self.edits_changed.emit()
