"""Background tasks, on named queues. Each queue is one thread, so a task never waits for another queue's."""

from collections import Counter
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from enum import StrEnum, auto
from functools import partial
from threading import Event

from PySide6.QtCore import QObject, Signal

from engine.api.errors import describe_error


class TaskQueue(StrEnum):
    """The kinds of background work."""

    SEARCH = auto()
    BROWSE = auto()
    GRAPH = auto()
    DECODE = auto()
    EDIT = auto()
    EXPORT = auto()
    INDEX = auto()
    WARMUP = auto()
    MAINTENANCE = auto()
    FILE_SYSTEM = auto()  # Access to a disconnected network drive can block for minutes.


class CancellationToken:
    """Lets a running task see that it has been cancelled. Any thread may use it."""

    def __init__(self) -> None:
        self._event = Event()

    def cancel(self) -> None:
        """Request that the task stop."""
        self._event.set()

    def is_cancelled(self) -> bool:
        """Return whether the task should stop."""
        return self._event.is_set()


class TaskRunner(QObject):
    """Runs tasks in the background, and their callbacks on the GUI thread. Call its methods on the GUI thread."""

    task_failed = Signal(str)  # For a task that has no `on_error`.
    _task_finished = Signal(object)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._executors = {queue: ThreadPoolExecutor(1, thread_name_prefix=queue) for queue in TaskQueue}
        self._pending_counts = Counter[TaskQueue]()
        self._tokens_by_key: dict[tuple[TaskQueue, str], CancellationToken] = {}
        self._is_closed = False
        self._task_finished.connect(self._run_callback)

    def submit_task[T](
        self,
        queue: TaskQueue,
        task: Callable[[], T],
        on_success: Callable[[T], object],
        *,
        on_error: Callable[[str], object] | None = None,
        key: str | None = None,
        token: CancellationToken | None = None,
    ) -> None:
        """Run `task` on `queue`, then call `on_success` with its result or `on_error` with an error message.

        A task with a `key` is cancelled by the next one with that queue and key, and by `close`. A cancelled task
        does not start, and neither callback is called. To stop while it runs, it must poll the given `token`.
        """
        if self._is_closed:
            return
        token = token or CancellationToken()
        if key:
            if previous_token := self._tokens_by_key.get((queue, key)):
                previous_token.cancel()
            self._tokens_by_key[queue, key] = token

        def run_task() -> None:
            callback: Callable[[], object] | None = None
            try:
                if not token.is_cancelled():
                    callback = partial(on_success, task())
            except Exception as error:  # noqa: BLE001  (reported to the user, and the window keeps running)
                if not token.is_cancelled():
                    callback = partial(on_error or self.task_failed.emit, describe_error(error))
            self._task_finished.emit(partial(finish_task, callback))

        def finish_task(callback: Callable[[], object] | None) -> None:
            self._pending_counts[queue] -= 1
            if key and self._tokens_by_key.get((queue, key)) is token:
                del self._tokens_by_key[queue, key]
            if callback and not (token.is_cancelled() or self._is_closed):
                callback()

        self._pending_counts[queue] += 1
        self._executors[queue].submit(run_task)

    def has_pending_tasks(self, *queues: TaskQueue) -> bool:
        """Return whether one of `queues` has a task that is queued, running or waiting for its callback."""
        return any(self._pending_counts[queue] for queue in queues)

    def has_pending_key(self, queue: TaskQueue, key: str) -> bool:
        """Return whether a task with `key` is pending on `queue`."""
        return (queue, key) in self._tokens_by_key

    def close(self) -> None:
        """Cancel the tasks that have a key, and wait for the others, such as edits. No further callback is called."""
        self._is_closed = True
        for token in self._tokens_by_key.values():
            token.cancel()
        for executor in self._executors.values():
            executor.shutdown()

    def _run_callback(self, callback: Callable[[], object]) -> None:
        callback()
