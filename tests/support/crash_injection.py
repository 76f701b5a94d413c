"""Killing a real process at a seeded random time, and checking the library that it leaves."""

import random
import shutil
import sqlite3
import subprocess
import sys
import time
from contextlib import closing, suppress
from pathlib import Path
from typing import NamedTuple

import psutil

from engine.commands.repair import check_library
from engine.domain.edit import EditKind
from engine.storage.backups import PRE_MIGRATION_BACKUP, list_backup_files
from engine.storage.storage import Storage, is_library
from tests.bench.harness import CLI_COMMAND, run_cli

CRASH_SCENARIOS = ("indexing", "marking", "migrating", "exporting")
REPOSITORY_ROOT = Path(__file__).parents[2]
FORMAT_1_LIBRARY = REPOSITORY_ROOT / "tests" / "libraries" / "1"
WORKER_EXIT_TIMEOUT_SECONDS = 10

# Each script prints "ready" after its imports, so that the kill lands in the work under test.
MARKING_SCRIPT = """
import pathlib, sys
from engine.annotations.person_resolver import get_person_resolver
from engine.commands.people import mark_faces
from engine.domain.sighting import Verdict
from engine.storage.storage import Storage
with Storage(pathlib.Path(sys.argv[1])) as storage:
    person = get_person_resolver(storage).resolve_exact_name("Ann Archer")
    faces = storage.faces.get_by_video(1)
    print("ready", flush=True)
    for _ in range(400):
        mark_faces(storage, person, Verdict.CORRECT, faces)
        print(len(faces), flush=True)
"""
MIGRATION_SCRIPT = """
import os, pathlib, sys
from engine.storage.storage import Storage
print("ready", flush=True)
Storage(pathlib.Path(sys.argv[1])).close()
os._exit(0)  # Interpreter shutdown would take longer than the migrations.
"""


class VideoContents(NamedTuple):
    shots: list
    faces: list
    cues: list
    captioned_names: list


def read_library_contents(directory):
    """Return the `VideoContents` of each video by fingerprint. They contain no ids, so libraries can be compared."""
    with Storage(directory) as storage:
        return {
            video.fingerprint: VideoContents(
                shots=[(shot.start, shot.end) for shot in storage.shots.get_by_video(video.id)],
                faces=[
                    (face.time, face.box, face.descriptor.tobytes()) for face in storage.faces.get_by_video(video.id)
                ],
                cues=[line.cue for line in storage.transcripts.get_by_video(video.id)],
                captioned_names=sorted(storage.names.get_captioned_names(video.id)),
            )
            for video in storage.videos.get_all()
        }


def run_subprocess(command, kill_delay=None):
    """Run `command`, and kill it after `kill_delay` seconds if given. Return its complete lines and its duration."""
    arguments = list(map(str, command))
    workers = []
    with psutil.Popen(
        arguments, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, cwd=REPOSITORY_ROOT, text=True
    ) as process:
        if "-c" in arguments:
            assert process.stdout.readline() == "ready\n"
        start_time = time.monotonic()
        if kill_delay is not None:
            time.sleep(kill_delay)
            with suppress(psutil.NoSuchProcess):
                process.suspend()  # It must not start a worker between the listing and the kill.
                workers = process.children(recursive=True)
                process.kill()
        lines = [line for line in process.stdout if line.endswith("\n")]
        assert process.wait() == 0 or kill_delay is not None
    deadline = time.monotonic() + WORKER_EXIT_TIMEOUT_SECONDS
    while any(map(_is_process_alive, workers)):
        assert time.monotonic() < deadline, "a worker outlived its parent"
        time.sleep(0.05)
    return lines, time.monotonic() - start_time


def _is_process_alive(process):
    """Treat a zombie as dead: an orphan that has exited is one until init reaps it."""
    with suppress(psutil.NoSuchProcess):
        return process.status() != psutil.STATUS_ZOMBIE
    return False


def _fetch_rows(database_path, sql):
    with closing(sqlite3.connect(database_path)) as connection:
        return connection.execute(sql).fetchall()


class CrashTestRunner:
    """Runs each scenario once without a kill, to measure its duration and its expected result, and then with kills."""

    def __init__(self, work_directory, footage_directory, reference_library):
        """`reference_library` is an uninterrupted index of `footage_directory`. "migrating" uses neither."""
        self._footage_directory = footage_directory
        self._reference_library = reference_library
        self._library = work_directory / "library"
        self._reel_path = work_directory / "reel.mp4"
        self._durations = {}
        self._expected_reel_size = None
        self._expected_migrated_contents = None

    def run_and_kill(self, scenario, seed):
        """Kill `scenario` at a time that `seed` determines, and assert that no data is lost."""
        run_scenario = getattr(self, f"_run_{scenario}")
        if scenario not in self._durations:
            self._durations[scenario] = run_scenario(None)
        run_scenario(random.Random(f"{scenario} {seed}").uniform(0, self._durations[scenario]))

    def _run_indexing(self, kill_delay):
        self._reset_library(None)
        arguments = "index", self._library, self._footage_directory, "--stages", "faces,text"
        _, duration = run_subprocess([*CLI_COMMAND, *arguments], kill_delay)
        if is_library(self._library):
            self._assert_database_integrity()
        run_cli(*arguments)
        assert not check_library(self._library)
        assert read_library_contents(self._library) == read_library_contents(self._reference_library) != {}
        return duration

    def _run_marking(self, kill_delay):
        self._reset_library(self._reference_library)
        acknowledgements, duration = run_subprocess([sys.executable, "-c", MARKING_SCRIPT, self._library], kill_delay)
        assert not check_library(self._library)
        with Storage(self._library) as storage:
            face_count = len(storage.faces.get_by_video(1))
            mark_count = len(storage.edits.get_active(EditKind.MARK))
        # The last action may have been committed but not acknowledged.
        assert mark_count / face_count in (len(acknowledgements), len(acknowledgements) + 1)
        return duration

    def _run_migrating(self, kill_delay):
        self._reset_library(FORMAT_1_LIBRARY)
        edits_path = self._library / "edits.db"
        expected_edits = _fetch_rows(edits_path, "SELECT * FROM edits")
        _, duration = run_subprocess([sys.executable, "-c", MIGRATION_SCRIPT, self._library], kill_delay)
        self._assert_database_integrity()
        contents = read_library_contents(self._library)  # Opening the library completes the migrations.
        if kill_delay is None:
            self._expected_migrated_contents = contents
        assert contents == self._expected_migrated_contents != {}
        assert not check_library(self._library)
        oldest_backup = min(path for path in list_backup_files(self._library) if PRE_MIGRATION_BACKUP in path.name)
        for path in (edits_path, oldest_backup):
            assert _fetch_rows(path, "SELECT * FROM edits") == expected_edits != []
        return duration

    def _run_exporting(self, kill_delay):
        self._reset_library(self._reference_library)
        self._reel_path.unlink(missing_ok=True)
        command = [*CLI_COMMAND, "export", self._library, "video:computing", self._reel_path]
        _, duration = run_subprocess(command, kill_delay)
        if kill_delay is None:
            self._expected_reel_size = self._reel_path.stat().st_size
        if self._reel_path.exists():
            assert abs(self._reel_path.stat().st_size / self._expected_reel_size - 1) < 0.01
        assert not check_library(self._library)
        return duration

    def _reset_library(self, source_directory):
        shutil.rmtree(self._library, ignore_errors=True)
        if source_directory:
            shutil.copytree(source_directory, self._library)

    def _assert_database_integrity(self):
        for path in self._library.glob("*.db"):
            assert _fetch_rows(path, "PRAGMA integrity_check") == [("ok",)]
