"""Measure each indexing stage against the off-the-shelf pipeline: duration, peak memory and library size.

Usage: uv run python -m tests.bench.indexing FOOTAGE LIBRARY [--stages faces,text,speech,concepts]

Peak memory is the largest sum of the resident sizes of the command and its workers.
"""

import argparse
import json
import subprocess
import time
from contextlib import suppress
from pathlib import Path

import psutil

from tests.bench.harness import CLI_COMMAND, print_result, run_shared_script

MEMORY_POLL_INTERVAL_SECONDS = 0.5


def measure_stage(library_directory, footage_directory, stage):
    """Run `stage` through the CLI, and return its duration in seconds and its peak memory in bytes."""
    command = [*CLI_COMMAND, "index", library_directory, footage_directory, "--stages", stage]
    start_time = time.perf_counter()
    peak_bytes = 0
    process = psutil.Popen(command, stderr=subprocess.DEVNULL)
    while process.poll() is None:
        with suppress(psutil.NoSuchProcess, psutil.TimeoutExpired):
            process_tree = [process, *process.children(recursive=True)]
            peak_bytes = max(peak_bytes, sum(member.memory_info().rss for member in process_tree))
            process.wait(MEMORY_POLL_INTERVAL_SECONDS)
    if process.returncode:
        raise subprocess.CalledProcessError(process.returncode, command)
    return time.perf_counter() - start_time, peak_bytes


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("footage", type=Path)
    parser.add_argument("library", type=Path)
    parser.add_argument("--stages", default="faces,text,speech,concepts")
    arguments = parser.parse_args()

    print_result("decoding only", json.loads(run_shared_script("baseline.py", "decode", arguments.footage)))
    baseline = json.loads(run_shared_script("baseline.py", "faces", arguments.footage))
    print_result("baseline", baseline)

    cumulative_duration = 0
    for stage in arguments.stages.split(","):
        duration, peak_bytes = measure_stage(arguments.library, arguments.footage, stage)
        cumulative_duration += duration
        library_megabytes = sum(path.stat().st_size for path in arguments.library.iterdir()) / 1e6
        results = {
            "seconds": duration,
            "peak_megabytes": peak_bytes / 1e6,
            "cumulative_speedup": baseline["seconds"] / cumulative_duration,
            "cumulative_real_time_factor": baseline["footage_seconds"] / cumulative_duration,
            "library_megabytes_per_hour": library_megabytes * 3600 / baseline["footage_seconds"],
        }
        print_result(stage, {name: round(value, 2) for name, value in results.items()})


if __name__ == "__main__":
    main()
