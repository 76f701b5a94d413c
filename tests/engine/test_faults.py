"""Real faults: a killed process, a full or read-only disk, an unplugged drive, and a crashed or hung worker."""

import multiprocessing
import os
import shutil
import signal
import subprocess
import sys
from dataclasses import replace
from types import SimpleNamespace

import pytest

from engine.api.sample import get_sample_footage_directory
from engine.domain.progress import ProgressObserver
from engine.indexing.stages.faces import FACES_STAGE
from engine.storage.storage import Storage
from tests.support.crash_injection import CRASH_SCENARIOS, CrashTestRunner
from tests.support.indexing import get_video_states, index_faces, list_marked_shots
from tests.support.synthetic_media import generate_panning_frames, write_video

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="these tests use POSIX signals and mounts")

NAME = "Grace Hopper"


@pytest.fixture
def small_disk(tmp_path):
    mount_point = tmp_path / "disk"
    mount_point.mkdir()
    if subprocess.run(["mount", "-t", "tmpfs", "-o", "size=3m", "tmpfs", mount_point], capture_output=True).returncode:
        pytest.skip("this user may not mount a file system")
    yield mount_point
    subprocess.run(["umount", "--lazy", mount_point], check=True)


def get_first_face_id(cli, library):
    return cli.get_rows("person", library, NAME)[0]["face"]


@pytest.mark.parametrize("scenario", CRASH_SCENARIOS)
def test_killed_process_loses_no_data(tmp_path, scenario, face_models, cli):
    footage = tmp_path / "footage"
    footage.mkdir()
    for path in get_sample_footage_directory().glob("computing.*"):
        shutil.copy(path, footage)
    reference_library = tmp_path / "reference"
    if scenario != "migrating":
        stages = "faces,text" if scenario == "indexing" else "faces"
        assert cli("index", reference_library, footage, "--stages", stages) == 0
    runner = CrashTestRunner(tmp_path, footage, reference_library)
    for seed in range(1 if scenario == "indexing" else 2):
        runner.run_and_kill(scenario, seed)


def test_full_disk_is_reported_and_loses_no_data(small_disk, sample_library, cli, tmp_path):
    library = shutil.copytree(sample_library, small_disk / "library")
    video_path = write_video(tmp_path / "a.mp4", generate_panning_frames(1, 9))
    filler_path = small_disk / "filler"
    face_id = get_first_face_id(cli, library)
    assert cli("mark", library, NAME, "correct", face_id) == 0
    (marked_shot,) = list_marked_shots(cli, library, NAME)
    with Storage(library) as storage, filler_path.open("wb", buffering=0) as filler:
        storage.videos.get_all()  # Hold a connection to the index, as an open window does.
        filler.write(bytes(4 << 20))
        for verb, *arguments in (("mark", NAME, "wrong", face_id), ("index", video_path)):
            assert cli(verb, library, *arguments) == 1
            assert "disk is full" in cli.err or "no space left" in cli.err
        assert cli("export", library, NAME, small_disk / "a.csv") == 1
        assert "no space left" in cli.err
        assert list(small_disk.glob("*.csv")) == []
        assert list_marked_shots(cli, library, NAME) == [marked_shot]
    filler_path.unlink()
    assert cli("check", library) == 0
    assert cli("index", library, video_path, "--stages", "faces") == 0
    assert get_video_states(cli, library).keys() == {"a.mp4", "computing.mp4", "spaceflight.mp4"}
    assert list_marked_shots(cli, library, NAME) == [marked_shot]


def test_read_only_library_rejects_writes_and_allows_export(small_disk, sample_library, cli, tmp_path):
    library = shutil.copytree(sample_library, small_disk / "library")
    subprocess.run(["mount", "-o", "remount,ro", small_disk], check=True)
    for verb, *arguments in (("mark", NAME, "correct", get_first_face_id(cli, library)), ("index",)):
        assert cli(verb, library, *arguments) == 1
        assert "read-only" in cli.err
        assert "copy its folder" in cli.err.lower()
    assert cli("export", library, NAME, tmp_path / "a.csv", "--method", "paper") == 0


def test_library_on_network_share_is_rejected(tmp_path, cli, monkeypatch):
    partitions = [
        SimpleNamespace(mountpoint="/", fstype="ext4", opts=""),
        SimpleNamespace(mountpoint=str(tmp_path), fstype="nfs4", opts=""),
    ]
    monkeypatch.setattr("psutil.disk_partitions", lambda **_: partitions)
    assert cli("index", tmp_path / "library", get_sample_footage_directory()) == 1
    assert "network share" in cli.err
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize(
    ("fault", "expected_cause"), [("unplug", "drive went away"), ("SIGSEGV", "crashed"), ("SIGSTOP", "hung")]
)
def test_fault_during_analysis_skips_only_that_file(storage, tmp_path, monkeypatch, fault, expected_cause):
    drive = shutil.copytree(get_sample_footage_directory(), tmp_path / "drive")
    other_path = write_video(tmp_path / "b.mp4", generate_panning_frames(1, 9))
    monkeypatch.setattr("engine.indexing.pipeline.STAGES", (replace(FACES_STAGE, heartbeat_timeout_seconds=4),))

    class FaultInjector(ProgressObserver):
        has_injected = False

        def on_progress(self, progress):
            if progress.fraction is None or self.has_injected:
                return
            self.has_injected = True
            (worker,) = multiprocessing.active_children()
            if fault == "unplug":
                shutil.rmtree(drive)
            else:
                os.kill(worker.pid, signal.Signals[fault])

    report = index_faces(storage, drive / "computing.mp4", other_path, observer=FaultInjector())
    assert expected_cause in report.skipped_files[drive / "computing.mp4"]
    assert [video.path for video in storage.videos.get_all()] == [other_path]
    assert multiprocessing.active_children() == []


def test_unexpected_error_prints_one_line_and_logs_traceback_without_message(
    sample_library, cli, monkeypatch, isolated_home, tmp_path
):
    monkeypatch.setattr("engine.storage.videos.VideoStore.get_all", lambda _: {}["Ann Archer"])
    assert cli("videos", sample_library) == 1
    assert cli.err.count("\n") == 1
    log = (tmp_path / "home" / "sightings.log").read_text("utf-8")
    assert "KeyError" in log
    assert "videos.py" in log
    assert "KeyError: 'Ann" not in log
