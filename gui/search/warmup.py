"""Filling the search caches in the background, so that the next search does not have to."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject, QTimer

from engine.api.library import Library
from engine.api.searches import WarmupStep
from gui.library_model import LibraryModel
from gui.task_runner import TaskQueue

WARMUP_DEBOUNCE_MS = 2000


def schedule_search_warmup(library_model: LibraryModel) -> None:
    """Fill the caches now, and again `WARMUP_DEBOUNCE_MS` after each series of changes to the library."""
    _SearchWarmup(library_model).start_warmup()


class _SearchWarmup(QObject):
    """Submits the warmup steps one at a time, so that a search waits for at most one of them."""

    def __init__(self, library_model: LibraryModel) -> None:
        super().__init__(library_model)
        self._library_model = library_model
        self._debounce_timer = QTimer(self, singleShot=True, interval=WARMUP_DEBOUNCE_MS)
        self._debounce_timer.timeout.connect(self.start_warmup)
        library_model.subscribe_to_changes(self._restart_timer)
        library_model.indexing_controller.finished.connect(self._restart_timer)

    def start_warmup(self) -> None:
        """Request the list of steps, unless indexing is running."""
        if not self._library_model.indexing_controller.is_running:
            self._submit_task(
                TaskQueue.SEARCH, lambda library: library.searches.list_warmup_steps(), self._submit_next_step
            )

    def _restart_timer(self) -> None:
        self._debounce_timer.start()

    def _submit_next_step(self, remaining_steps: list[WarmupStep]) -> None:
        if not remaining_steps:
            self._submit_task(TaskQueue.WARMUP, lambda library: library.searches.load_text_model(), _ignore_result)
        elif not self._debounce_timer.isActive():  # Otherwise the library has changed, and the timer will restart.
            self._submit_task(TaskQueue.SEARCH, partial(_run_first_step, steps=remaining_steps), self._submit_next_step)

    def _submit_task[T](
        self, queue: TaskQueue, task: Callable[[Library], T], on_success: Callable[[T], object]
    ) -> None:
        # Errors are ignored, because a search that needs the same data will report them.
        self._library_model.submit_task(queue, task, on_success, on_error=_ignore_result, key="warmup")


def _run_first_step(library: Library, steps: list[WarmupStep]) -> list[WarmupStep]:
    """Run the first of `steps` on the worker thread, and return the others."""
    first_step, *remaining_steps = steps
    with library.read_transaction():
        first_step()
    return remaining_steps


def _ignore_result(_result: object) -> None:
    pass
