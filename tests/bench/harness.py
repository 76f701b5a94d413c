"""Subprocess, timing and reporting helpers for the benchmarks."""

import json
import shlex
import shutil
import subprocess
import sys
import tempfile
import time
from bisect import bisect_right
from contextlib import contextmanager
from pathlib import Path

import numpy as np

from tests.support.shared_data import SHARED_DIRECTORY

CLI_COMMAND = [sys.executable, str(Path(__file__).parents[2] / "main.py")]
PERCENTILES = {"median": 50, "p95": 95, "max": 100}


def capture_output(*command):
    """Run `command` and return its standard output. Raise CalledProcessError if it fails."""
    return subprocess.run(list(map(str, command)), check=True, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL).stdout


def run_cli(*arguments):
    return capture_output(*CLI_COMMAND, *arguments)


def run_shared_script(name, *arguments):
    """Run a script from ../shared/bench in its own environment, and return its standard output."""
    return capture_output("uv", "run", "--script", SHARED_DIRECTORY / "bench" / name, *arguments)


def run_scorer(task, library_directory, truth_path, *options):
    """Return the scores that ../shared/bench/score.py gives for `task`."""
    arguments = task, library_directory, truth_path, "--command", shlex.join(CLI_COMMAND), *options
    return json.loads(capture_output(sys.executable, SHARED_DIRECTORY / "bench" / "score.py", *arguments))


def measure_duration(function, *arguments):
    """Call `function` with `arguments`, and return the elapsed time in seconds."""
    start_time = time.perf_counter()
    function(*arguments)
    return time.perf_counter() - start_time


def compute_percentiles_ms(durations):
    return {name: round(1000 * np.percentile(durations, percentile)) for name, percentile in PERCENTILES.items()}


def print_result(name, result):
    """Print one line of JSON, in the form that `tests.bench.speed` collects."""
    print(json.dumps({name: result}), flush=True)


def find_truth_index(truth_shots, start, end):
    """Return the index of the ground-truth shot that contains the midpoint of `start` and `end`."""
    return bisect_right(truth_shots, (start + end) / 2, key=lambda shot: shot["start"]) - 1


@contextmanager
def copy_library(library_directory):
    """Yield a temporary copy of `library_directory`, for a benchmark that makes edits."""
    with tempfile.TemporaryDirectory() as temporary_directory:
        yield shutil.copytree(library_directory, Path(temporary_directory, "copy"))
