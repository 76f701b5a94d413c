"""Tasks and their events, which both executors use."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Protocol

import cv2
from threadpoolctl import threadpool_limits

from engine.common.errors import describe_error

REPORT_INTERVAL_SECONDS = 0.25

type Task = Callable[[ProgressCallback], Any]  # It must be picklable, and must not access the library.
type TaskEvent = TaskProgress | TaskSuccess | TaskFailure


class ProgressCallback(Protocol):
    """The function through which a task reports progress. Each call also serves as a heartbeat."""

    def __call__(self, fraction: float, partial_result: object = None) -> None:
        """Report that `fraction` of the task is complete, with any `partial_result` that is ready to store."""


@dataclass(frozen=True)
class TaskProgress:
    """A progress report from a running task."""

    fraction: float
    partial_result: Any = None


@dataclass(frozen=True)
class TaskSuccess:
    """The last event of a task that returned."""

    result: Any


@dataclass(frozen=True)
class TaskFailure:
    """The last event of a task that raised an exception, crashed or hung."""

    cause: str  # A message for the user, without a final full stop.


def limit_native_threads() -> None:
    """Limit OpenCV, BLAS and OpenMP to one thread, since there is one worker for each core."""
    cv2.setNumThreads(1)
    threadpool_limits(1)


def execute_task(task: Task, report_progress: ProgressCallback) -> TaskSuccess | TaskFailure:
    """Run `task` in the calling thread, and return its outcome."""
    try:
        return TaskSuccess(task(report_progress))
    except Exception as error:  # noqa: BLE001  (an error in one file must not stop the others)
        return TaskFailure(describe_error(error).removesuffix("."))
