"""A pool of worker processes in which a crash or a hang fails only one task, and running tasks can be cancelled.

The standard library's pools do neither: one dead worker breaks them, and a running task cannot be stopped.
"""

import math
import multiprocessing
import os
import signal
import sys
import time
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from multiprocessing.connection import Connection, wait
from threading import Lock, Thread
from types import ModuleType
from typing import Self

from engine.domain.progress import ProgressObserver
from engine.indexing.executors.tasks import (
    REPORT_INTERVAL_SECONDS,
    Task,
    TaskEvent,
    TaskFailure,
    TaskProgress,
    execute_task,
    limit_native_threads,
)

WORKER_NICENESS = 15  # Workers have a lower priority than the window.

_MAIN_MODULE_LOCK = Lock()


def get_core_count() -> int:
    """Return the number of logical cores that this process may use."""
    return os.process_cpu_count() or 1


class LocalExecutor:
    """Runs tasks in up to `worker_count` processes, which start on demand and are killed when the context exits.

    Workers inherit `sys.path` but never import the caller's main module, so a task must be defined in another module.
    """

    def __init__(self, worker_count: int) -> None:
        self.worker_count = worker_count
        self._idle_workers: list[_Worker] = []
        self._busy_workers: list[_Worker] = []

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        for worker in self._idle_workers + self._busy_workers:
            worker.kill()

    def limit_worker_count(self, max_count: int) -> None:
        """Run at most `max_count` tasks at a time from now on."""
        self.worker_count = min(self.worker_count, max_count)

    def run_tasks(
        self, tasks: Iterable[Task], observer: ProgressObserver, heartbeat_timeout_seconds: float = math.inf
    ) -> Iterator[tuple[int, TaskEvent]]:
        """Yield each event with its task's index, until all `tasks` have ended or `observer` cancels.

        `tasks` is advanced only when a worker is free. A task fails if it reports nothing for the timeout.
        """
        pending_tasks = enumerate(tasks)
        self._dispatch_tasks(pending_tasks)
        while self._busy_workers and not observer.is_cancelled():
            if observer.is_paused():
                self._pause_until_resumed(observer)
                continue
            events = self._collect_events(heartbeat_timeout_seconds)
            self._dispatch_tasks(pending_tasks)  # Before yielding, so that no core is idle while results are stored.
            yield from events

    def _dispatch_tasks(self, pending_tasks: Iterator[tuple[int, Task]]) -> None:
        while len(self._busy_workers) < self.worker_count and (indexed_task := next(pending_tasks, None)):
            worker = self._idle_workers.pop() if self._idle_workers else _Worker()
            self._busy_workers.append(worker)
            worker.submit_task(*indexed_task)

    def _pause_until_resumed(self, observer: ProgressObserver) -> None:
        for worker in self._busy_workers:
            worker.set_paused(is_paused=True)
        while observer.is_paused() and not observer.is_cancelled():
            time.sleep(REPORT_INTERVAL_SECONDS)
        for worker in self._busy_workers:
            worker.set_paused(is_paused=False)

    def _collect_events(self, heartbeat_timeout_seconds: float) -> list[tuple[int, TaskEvent]]:
        """Wait for up to one report interval, and return at most one event for each busy worker."""
        ready_connections = wait([worker.connection for worker in self._busy_workers], REPORT_INTERVAL_SECONDS)
        events = []
        for worker in list(self._busy_workers):
            if worker.connection in ready_connections:
                events.append((worker.task_index, self._receive_event(worker)))
            elif time.monotonic() - worker.heartbeat_time >= heartbeat_timeout_seconds:
                events.append((worker.task_index, self._discard_worker(worker, "hung")))
        return events

    def _receive_event(self, worker: _Worker) -> TaskEvent:
        try:
            event: TaskEvent = worker.connection.recv()
        except EOFError, OSError:
            return self._discard_worker(worker, "crashed")
        worker.heartbeat_time = time.monotonic()
        if not isinstance(event, TaskProgress):
            self._busy_workers.remove(worker)
            self._idle_workers.append(worker)
        return event

    def _discard_worker(self, worker: _Worker, fault: str) -> TaskFailure:
        self._busy_workers.remove(worker)
        worker.kill()
        return TaskFailure(f"its analysis {fault}. If it does again, try a transcoded copy")


class _Worker:
    """The parent's handle on a worker process. It sends a task or a pause flag, and receives task events."""

    def __init__(self) -> None:
        spawn_context = multiprocessing.get_context("spawn")
        self.connection, child_connection = spawn_context.Pipe()
        self._process = spawn_context.Process(target=_serve_tasks, args=(child_connection,), daemon=True)
        with _hide_main_module_origin():
            self._process.start()
        child_connection.close()
        self.task_index = 0
        self.heartbeat_time = 0.0

    def submit_task(self, task_index: int, task: Task) -> None:
        """Send `task` to the idle worker."""
        self.task_index = task_index
        self._send_message(task)

    def set_paused(self, *, is_paused: bool) -> None:
        """Make the running task block at its next progress report, or resume it."""
        self._send_message(is_paused)

    def kill(self) -> None:
        """Kill the process, and wait for it to exit."""
        self._process.kill()
        self._process.join()
        self.connection.close()

    def _send_message(self, message: Task | bool) -> None:
        with suppress(BrokenPipeError):  # A dead worker is detected when its connection is next read.
            self.connection.send(message)
        self.heartbeat_time = time.monotonic()


@contextmanager
def _hide_main_module_origin() -> Iterator[None]:
    """Prevent a process that is spawned in the block from importing the main module.

    `multiprocessing` runs the main module again in each child, unless it has no `__spec__` and no `__file__`, as in an
    interactive session. A script with no `if __name__ == "__main__":` guard would then index again in every worker.
    The substitute has all the module's other attributes, so other threads can still look them up.
    """
    with _MAIN_MODULE_LOCK:
        main_module = sys.modules["__main__"]
        substitute = ModuleType("__main__")
        vars(substitute).update(vars(main_module), __spec__=None, __file__=None)
        sys.modules["__main__"] = substitute
        try:
            yield
        finally:
            sys.modules["__main__"] = main_module


def _serve_tasks(connection: Connection) -> None:
    """Run the tasks that arrive on `connection`. This is a worker process's entry point."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # The parent handles Ctrl+C.
    if hasattr(os, "nice"):
        os.nice(WORKER_NICENESS)
    Thread(target=_exit_with_parent, daemon=True).start()
    limit_native_threads()
    last_report_time = 0.0

    def report_progress(fraction: float, partial_result: object = None) -> None:
        nonlocal last_report_time
        if partial_result is not None or time.monotonic() - last_report_time > REPORT_INTERVAL_SECONDS:
            last_report_time = time.monotonic()
            connection.send(TaskProgress(fraction, partial_result))
            while connection.poll() and connection.recv():  # True means pause: block until the next message.
                connection.poll(None)

    with suppress(EOFError, OSError):  # The parent has exited.
        while True:
            message = connection.recv()
            if not isinstance(message, bool):  # A pause flag may arrive after its task has ended.
                connection.send(execute_task(message, report_progress))


def _exit_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
