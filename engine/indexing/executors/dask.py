"""An executor for a Dask cluster. Its workers open the footage by path, and load their own copies of the models."""

import math
import time
import uuid
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from importlib.metadata import version
from queue import Empty, SimpleQueue
from threading import Lock
from typing import Any, Self

from engine.common.errors import SightingsError
from engine.domain.progress import Progress, ProgressObserver
from engine.indexing.executors.tasks import (
    REPORT_INTERVAL_SECONDS,
    Task,
    TaskEvent,
    TaskFailure,
    TaskProgress,
    execute_task,
    limit_native_threads,
)

CONNECT_TIMEOUT_SECONDS = 10
HEARTBEAT_INTERVAL_SECONDS = 1.0

_WORKER_LOCK = Lock()  # The models that a worker process caches are not thread-safe.


@dataclass
class _Submission:
    task_index: int
    future: Any
    heartbeat_time: float = math.inf  # Infinite until the task starts, so that a queued task cannot time out.


class DaskExecutor:
    """Runs tasks through the Dask scheduler at `address`. It disconnects when the context exits."""

    def __init__(self, address: str) -> None:
        try:
            import distributed
        except ImportError as error:
            raise SightingsError("A cluster needs Sightings to be installed with its `cluster` extra.") from error
        try:
            self._client = distributed.Client(address, timeout=CONNECT_TIMEOUT_SECONDS, set_as_default=False)
        except FileNotFoundError as error:
            raise SightingsError(f"A TLS certificate or key that Dask is to use for {address} is missing.") from error
        except (OSError, ValueError, RuntimeError, TypeError) as error:
            cause = " ".join(str(error).split()).removesuffix(".")
            raise SightingsError(f"The scheduler at {address} cannot be reached: {cause}.") from error
        self._address = address
        # Each message is a task's key, with its progress fraction or with None when it has ended.
        self._messages: SimpleQueue[tuple[str, float | None]] = SimpleQueue()
        self._topic = f"sightings-{uuid.uuid4().hex}"
        self._client.subscribe_topic(self._topic, lambda event: self._messages.put(tuple(event[1])))

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._client.close()

    def run_tasks(
        self, tasks: Iterable[Task], observer: ProgressObserver, heartbeat_timeout_seconds: float
    ) -> Iterator[tuple[int, TaskEvent]]:
        """Yield events as `LocalExecutor.run_tasks` does. When a worker dies, Dask reschedules its task."""
        pending_tasks = enumerate(tasks)
        submissions: dict[str, _Submission] = {}
        while not observer.is_cancelled():
            worker_count = self._count_workers()
            while (
                len(submissions) <= worker_count
                and not observer.is_paused()
                and (indexed_task := next(pending_tasks, None))
            ):
                key = f"analysis-{uuid.uuid4().hex}"
                submissions[key] = self._submit_task(key, *indexed_task)
            if not submissions and not observer.is_paused():
                return
            if not worker_count:
                observer.on_progress(Progress(f"Waiting for a worker to join {self._address}"))
            yield from self._receive_events(submissions)
            for key, submission in list(submissions.items()):
                if not worker_count:
                    submission.heartbeat_time = math.inf
                elif time.monotonic() - submission.heartbeat_time > heartbeat_timeout_seconds:
                    submissions.pop(key).future.cancel()
                    yield submission.task_index, TaskFailure("its analysis hung. Restart the worker that had it")

    def _submit_task(self, key: str, task_index: int, task: Task) -> _Submission:
        future = self._client.submit(_run_on_worker, task, key, self._topic, version("sightings"), key=key)
        future.add_done_callback(lambda _: self._messages.put((key, None)))
        return _Submission(task_index, future)

    def _count_workers(self) -> int:
        """Return the number of workers. Raise SightingsError if the scheduler is disconnected."""
        try:
            if self._client.status == "running":
                return len(self._client.nthreads())
        except OSError:
            pass
        raise SightingsError(f"The connection to the scheduler at {self._address} was lost. Index again to resume.")

    def _receive_events(self, submissions: dict[str, _Submission]) -> Iterator[tuple[int, TaskEvent]]:
        """Yield the events of the next message, and remove its task from `submissions` if it has ended."""
        try:
            key, fraction = self._messages.get(timeout=REPORT_INTERVAL_SECONDS)
        except Empty:
            return
        if key not in submissions:
            return
        submission = submissions[key]
        if fraction is not None:
            submission.heartbeat_time = time.monotonic()
            yield submission.task_index, TaskProgress(fraction)
            return
        del submissions[key]
        self._count_workers()  # A lost scheduler ends every future, which must not count as the file's failure.
        for event in _get_final_events(submission):
            yield submission.task_index, event


def _get_final_events(submission: _Submission) -> list[TaskEvent]:
    from distributed import KilledWorker

    try:
        return submission.future.result()
    except KilledWorker:
        return [TaskFailure("its analysis crashed one worker after another")]
    except Exception as error:  # noqa: BLE001  (any error that prevented the task from starting on the worker)
        return [TaskFailure(f"the cluster could not run it ({error}). See that each machine has this Sightings")]


def _run_on_worker(task: Task, key: str, topic: str, client_version: str) -> list[TaskEvent]:
    """Run `task` on a Dask worker. Return its partial results with its outcome, since Dask's events may be lost."""
    from distributed import get_worker

    worker_version = version("sightings")
    if worker_version != client_version:
        return [TaskFailure(f"a worker has Sightings {worker_version}, and this is {client_version}")]
    worker = get_worker()
    events: list[TaskEvent] = []
    last_heartbeat_time = 0.0

    def report_progress(fraction: float, partial_result: object = None) -> None:
        nonlocal last_heartbeat_time
        if partial_result is not None:
            events.append(TaskProgress(fraction, partial_result))
        if time.monotonic() - last_heartbeat_time > HEARTBEAT_INTERVAL_SECONDS:
            last_heartbeat_time = time.monotonic()
            worker.log_event(topic, (key, float(fraction)))

    with _WORKER_LOCK:
        limit_native_threads()
        outcome = execute_task(task, report_progress)
    if isinstance(outcome, TaskFailure):
        outcome = TaskFailure(f"the worker at {worker.address} says: {outcome.cause}")
    return [*events, outcome]
