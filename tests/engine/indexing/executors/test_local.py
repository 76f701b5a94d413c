import multiprocessing
import subprocess
import sys

import pytest

from engine.domain.progress import ProgressObserver
from engine.indexing.executors.local import LocalExecutor
from engine.indexing.executors.tasks import TaskProgress, TaskSuccess
from tests.support.crash_injection import REPOSITORY_ROOT
from tests.support.synthetic_media import generate_panning_frames, write_video
from tests.support.worker_tasks import (
    block_worker,
    exit_process,
    raise_value_error,
    return_import_path,
    return_process_id,
)

UNGUARDED_SCRIPT = f"""
import sys
print("started", flush=True)
sys.path.insert(0, {str(REPOSITORY_ROOT)!r})
import sightings
with sightings.open_library("library", create=True) as library:
    print(library.index("a.mp4", sightings.IndexingOptions(stages=["faces"])))
"""


def test_run_tasks_continues_after_crash_and_exception():
    with LocalExecutor(1) as executor:
        events = list(executor.run_tasks([exit_process, raise_value_error, return_process_id], ProgressObserver()))
    assert "crashed" in events[0][1].cause
    assert "ValueError: invalid value" in events[1][1].cause
    assert events[2] == (2, TaskProgress(0.5, "half"))
    assert isinstance(events[3][1], TaskSuccess)


def test_run_tasks_fails_task_after_heartbeat_timeout():
    with LocalExecutor(1) as executor:
        ((_, failure),) = executor.run_tasks([block_worker], ProgressObserver(), heartbeat_timeout_seconds=0.5)
    assert "hung" in failure.cause


def test_cancellation_kills_all_workers():
    class CancelledObserver(ProgressObserver):
        def is_cancelled(self):
            return True

    with LocalExecutor(2) as executor:
        assert list(executor.run_tasks([block_worker, block_worker, return_process_id], CancelledObserver())) == []
    assert multiprocessing.active_children() == []


def test_worker_inherits_import_path_and_parent_keeps_main_module(tmp_path, monkeypatch):
    monkeypatch.syspath_prepend(tmp_path)
    main_module = sys.modules["__main__"]
    with LocalExecutor(1) as executor:
        ((_, success),) = executor.run_tasks([return_import_path], ProgressObserver())
    assert str(tmp_path) in success.result
    assert sys.modules["__main__"] is main_module


@pytest.mark.parametrize("arguments", [["script.py"], ["-m", "script"], ["-"]], ids=["file", "module", "stdin"])
def test_workers_do_not_run_unguarded_main_module(tmp_path, arguments):
    write_video(tmp_path / "a.mp4", generate_panning_frames(1, 5))
    (tmp_path / "script.py").write_text(UNGUARDED_SCRIPT, "utf-8")
    command = [sys.executable, *arguments]
    process = subprocess.run(command, input=UNGUARDED_SCRIPT, cwd=tmp_path, capture_output=True, encoding="utf-8")
    assert process.stdout.splitlines() == ["started", "Indexed 1 video."], process.stderr
