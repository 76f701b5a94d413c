import threading
from functools import partial

import pytest
from PySide6.QtCore import QObject

from engine.api.errors import SightingsError
from gui.task_runner import CancellationToken, TaskQueue, TaskRunner

TIMEOUT_SECONDS = 30  # Reached only if a test fails.


class BlockingTask:
    """A task that blocks its queue until `release` is called, and then returns `result`."""

    def __init__(self, result=None):
        self._result = result
        self._started = threading.Event()
        self._released = threading.Event()

    def __call__(self):
        self._started.set()
        self._released.wait(TIMEOUT_SECONDS)
        return self._result

    def wait_until_started(self):
        assert self._started.wait(TIMEOUT_SECONDS)

    def release(self):
        self._released.set()


class ReleasingToken(CancellationToken):
    """A token that releases a `BlockingTask` when it is cancelled."""

    def __init__(self, task):
        super().__init__()
        self._task = task

    def cancel(self):
        super().cancel()
        self._task.release()


def raise_error(message):
    raise SightingsError(message)


@pytest.fixture
def runner(qapp):
    parent = QObject()
    task_runner = TaskRunner(parent)
    yield task_runner
    task_runner.close()


@pytest.fixture
def wait_for_queue(runner, qtbot):
    def wait_until_drained(queue):
        qtbot.waitUntil(lambda: not runner.has_pending_tasks(queue), timeout=1000 * TIMEOUT_SECONDS)

    return wait_until_drained


def test_task_runs_on_worker_thread_and_callback_on_gui_thread(runner, wait_for_queue):
    threads = []

    def record_threads(task_thread):
        threads.extend([task_thread, threading.current_thread()])

    runner.submit_task(TaskQueue.SEARCH, threading.current_thread, record_threads)
    wait_for_queue(TaskQueue.SEARCH)

    task_thread, callback_thread = threads
    assert task_thread is not threading.current_thread()
    assert callback_thread is threading.current_thread()


def test_blocked_queue_keeps_its_order_and_does_not_delay_other_queue(runner, wait_for_queue):
    results = []
    first_edit = BlockingTask("first edit")
    runner.submit_task(TaskQueue.EDIT, first_edit, results.append)
    runner.submit_task(TaskQueue.EDIT, lambda: "second edit", results.append)
    runner.submit_task(TaskQueue.EDIT, lambda: "third edit", results.append)
    first_edit.wait_until_started()

    runner.submit_task(TaskQueue.SEARCH, lambda: "search", results.append)
    wait_for_queue(TaskQueue.SEARCH)
    assert results == ["search"]
    assert runner.has_pending_tasks(TaskQueue.EDIT)

    first_edit.release()
    wait_for_queue(TaskQueue.EDIT)
    assert results == ["search", "first edit", "second edit", "third edit"]


def test_key_cancels_token_of_running_task_and_discards_its_result(runner, wait_for_queue):
    results = []
    stale_task = BlockingTask("stale")
    token = CancellationToken()
    runner.submit_task(TaskQueue.SEARCH, stale_task, results.append, key="query", token=token)
    stale_task.wait_until_started()
    assert not token.is_cancelled()

    runner.submit_task(TaskQueue.SEARCH, lambda: "latest", results.append, key="query")
    assert token.is_cancelled()
    assert runner.has_pending_key(TaskQueue.SEARCH, "query")

    stale_task.release()
    wait_for_queue(TaskQueue.SEARCH)
    assert results == ["latest"]
    assert not runner.has_pending_key(TaskQueue.SEARCH, "query")


def test_key_prevents_queued_task_from_starting(runner, wait_for_queue):
    started_tasks = []
    results = []
    blocking_task = BlockingTask()
    runner.submit_task(TaskQueue.SEARCH, blocking_task, lambda _: None)
    for name in ("stale", "latest"):
        runner.submit_task(TaskQueue.SEARCH, partial(started_tasks.append, name), results.append, key="query")

    blocking_task.release()
    wait_for_queue(TaskQueue.SEARCH)
    assert started_tasks == ["latest"]
    assert len(results) == 1


@pytest.mark.parametrize(
    ("queue", "key"), [(TaskQueue.SEARCH, "other"), (TaskQueue.SEARCH, None), (TaskQueue.BROWSE, "query")]
)
def test_different_key_or_queue_does_not_cancel_task(runner, wait_for_queue, queue, key):
    results = []
    first_task = BlockingTask("first")
    runner.submit_task(TaskQueue.SEARCH, first_task, results.append, key="query")
    runner.submit_task(queue, lambda: "second", results.append, key=key)

    first_task.release()
    wait_for_queue(TaskQueue.SEARCH)
    wait_for_queue(queue)
    assert sorted(results) == ["first", "second"]


def test_error_reaches_on_error_instead_of_task_failed(runner, wait_for_queue, qtbot):
    results = []
    errors = []
    with qtbot.assertNotEmitted(runner.task_failed):
        runner.submit_task(TaskQueue.EDIT, partial(raise_error, "Disk full."), results.append, on_error=errors.append)
        wait_for_queue(TaskQueue.EDIT)

    assert errors == ["Disk full."]
    assert results == []


def test_error_without_on_error_emits_task_failed_and_queue_continues(runner, wait_for_queue):
    results = []
    errors = []
    runner.task_failed.connect(errors.append)
    runner.submit_task(TaskQueue.EDIT, partial(raise_error, "Disk full."), results.append)
    runner.submit_task(TaskQueue.EDIT, lambda: "next edit", results.append)
    wait_for_queue(TaskQueue.EDIT)

    assert errors == ["Disk full."]
    assert results == ["next edit"]


def test_error_of_cancelled_task_is_not_reported(runner, wait_for_queue):
    errors = []
    token = CancellationToken()

    def cancel_and_raise():
        token.cancel()
        raise_error("Interrupted.")

    runner.submit_task(TaskQueue.SEARCH, cancel_and_raise, lambda _: None, on_error=errors.append, token=token)
    wait_for_queue(TaskQueue.SEARCH)

    assert token.is_cancelled()
    assert errors == []


def test_close_finishes_unkeyed_tasks_and_cancels_keyed_tasks(runner, wait_for_queue):
    finished_tasks = []
    results = []
    blocking_task = BlockingTask()
    token = ReleasingToken(blocking_task)  # Both later tasks stay queued until `close` cancels this token.
    keyed_task = partial(finished_tasks.append, "keyed")
    runner.submit_task(TaskQueue.EDIT, blocking_task, results.append)
    runner.submit_task(TaskQueue.EDIT, keyed_task, results.append, key="query", token=token)
    runner.submit_task(TaskQueue.EDIT, partial(finished_tasks.append, "unkeyed"), results.append)

    runner.close()
    assert token.is_cancelled()
    assert finished_tasks == ["unkeyed"]

    wait_for_queue(TaskQueue.EDIT)
    assert results == []


def test_closed_runner_ignores_new_task(runner):
    started_tasks = []
    runner.close()
    runner.submit_task(TaskQueue.EDIT, partial(started_tasks.append, "edit"), lambda _: None)

    assert not runner.has_pending_tasks(TaskQueue.EDIT)
    assert started_tasks == []
