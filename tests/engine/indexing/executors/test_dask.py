"""These tests use a real scheduler and workers on loopback, started with the commands in docs/cluster.md."""

import os
import socket
import subprocess
import sys
from contextlib import ExitStack

import psutil
import pytest
from distributed import Client

from engine.api.sample import get_sample_footage_directory
from engine.commands.index import index_footage
from engine.domain.indexing_options import IndexingOptions
from engine.domain.progress import ProgressObserver
from engine.storage.storage import Storage
from tests.support.crash_injection import read_library_contents

STAGES = ("faces", "text")


@pytest.fixture
def cluster_client(face_models, tmp_path):
    scheduler_file = str(tmp_path / "scheduler.json")

    def start_dask(*arguments):
        options = ["--scheduler-file", scheduler_file, "--dashboard-address", "127.0.0.1:0"]
        command = [sys.executable, "-m", "dask", *arguments, *options, "--host", "127.0.0.1", "--no-dashboard"]
        process = psutil.Popen(command, cwd=tmp_path, stderr=subprocess.DEVNULL)
        exit_stack.callback(process.wait)
        exit_stack.callback(process.kill)

    with ExitStack() as exit_stack:
        start_dask("scheduler", "--port", "0")
        for _ in range(2):
            start_dask("worker", "--nthreads", "1", "--no-nanny")
        with Client(scheduler_file=scheduler_file, set_as_default=False) as client:
            client.wait_for_workers(2)
            yield client


def test_cluster_matches_local_result_when_worker_is_killed(cluster_client, storage, tmp_path, cli):
    pids_by_address = cluster_client.run(os.getpid)

    class WorkerKillingObserver(ProgressObserver):
        has_killed = False

        def on_progress(self, progress):
            if progress.fraction is None or self.has_killed:
                return
            # The tasks may have finished since this report. A later stage's report then finds a busy worker.
            if busy_addresses := [address for address, tasks in cluster_client.processing().items() if tasks]:
                psutil.Process(pids_by_address[busy_addresses[0]]).kill()
                self.has_killed = True

    paths = [get_sample_footage_directory()]
    options = IndexingOptions(STAGES, scheduler=cluster_client.scheduler.address)
    assert index_footage(storage, paths, WorkerKillingObserver(), options).skipped_files == {}
    assert len(cluster_client.nthreads()) == 1
    with Storage(tmp_path / "local", create=True) as local_storage:
        index_footage(local_storage, paths, ProgressObserver(), IndexingOptions(STAGES))
    assert read_library_contents(storage.directory) == read_library_contents(local_storage.directory)
    cluster_people, local_people = (
        [(row["person"], row["shots"]) for row in cli.get_rows("people", directory)]
        for directory in (storage.directory, local_storage.directory)
    )
    assert cluster_people == local_people != []


def test_unreachable_scheduler_error_names_address(storage, cli, monkeypatch):
    monkeypatch.setattr("engine.indexing.executors.dask.CONNECT_TIMEOUT_SECONDS", 0.5)
    with socket.socket() as reserved_socket:
        reserved_socket.bind(("127.0.0.1", 0))
        address = f"tcp://127.0.0.1:{reserved_socket.getsockname()[1]}"
        assert cli("index", storage.directory, get_sample_footage_directory(), "--scheduler", address) == 1
    assert f"{address} cannot be reached" in cli.err
