"""Run every speed benchmark, then report each goal as met or missed. Exit with status 1 if one is missed.

Usage: uv run python -m tests.bench.speed WORK_DIRECTORY [--only sd hd] [--hours 100 1000]

Requires ../shared, ffmpeg, a display and 25 GB in WORK_DIRECTORY. Generating the inputs takes about half an hour, and
later runs reuse them. The measurements take another half hour.
"""

import argparse
import json
import operator
import shutil
import subprocess
import sys
from collections import defaultdict
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple
from urllib.request import urlretrieve

from tests.bench.harness import run_cli, run_shared_script
from tests.bench.long_files import ENCODING_PRESETS, generate_long_file
from tests.support.shared_data import REAL_DATA_DIRECTORY, SHARED_DIRECTORY

VOICE_URL = "https://huggingface.co/rhasspy/piper-voices/resolve/main/en/en_US/john/medium/en_US-john-medium.onnx"
FOOTAGE_SUITES = ("bulletins", "spoken", "real", *ENCODING_PRESETS)
SCALE_SUITE = "1000 hours"
STAGES = ("faces", "text", "speech", "concepts")
SIMPLE_QUERY_TYPES = ("person", "word", "phrase", "prefix", "screen text")
COMPLEX_QUERY_TYPES = (
    "description",
    "person and description",
    "word and description",
    "date and description",
    "description and not word",
    "two words",
    "word and not word",
    "word and concept",
    "person and word",
)
PERSON_QUERY_TYPES = ("person", "frequent person")
MARKED_QUERY_TYPES = (*PERSON_QUERY_TYPES, "word", "description", "word and description")


class Goal(NamedTuple):
    suite: str
    benchmark: str
    metric: str
    compare: Callable[[float, float], bool]
    limit: float


GOALS = [
    Goal("bulletins", "faces", "cumulative_speedup", operator.ge, 3.5),
    Goal("real", "faces", "cumulative_speedup", operator.ge, 2.5),
    Goal("bulletins", "text", "cumulative_speedup", operator.ge, 2),
    Goal("spoken", "concepts", "cumulative_real_time_factor", operator.ge, 6),
    *(Goal("spoken", stage, "peak_megabytes", operator.le, 4000) for stage in STAGES),
    *(Goal(suite, "concepts", "library_megabytes_per_hour", operator.le, 30) for suite in FOOTAGE_SUITES),
    *(Goal(SCALE_SUITE, query_type, "p95", operator.le, 50) for query_type in SIMPLE_QUERY_TYPES),
    *(Goal(SCALE_SUITE, query_type, "p95", operator.le, 200) for query_type in COMPLEX_QUERY_TYPES),
    *(Goal(SCALE_SUITE, f"mark, {query_type}", "p95", operator.le, 200) for query_type in MARKED_QUERY_TYPES),
    *(Goal(SCALE_SUITE, f"command, {query_type}", "p95", operator.le, 1000) for query_type in PERSON_QUERY_TYPES),
    Goal(SCALE_SUITE, "incremental indexing", "ratio_to_empty_library", operator.le, 1.5),
    Goal(SCALE_SUITE, "launch", "seconds", operator.le, 2),
    Goal(SCALE_SUITE, "window, description", "peak_megabytes", operator.le, 2000),
]


class InputCache:
    """Generates each benchmark input on first use, in `directory`."""

    def __init__(self, directory):
        self._directory = directory

    def get_footage(self, suite):
        match suite:
            case "real":
                return REAL_DATA_DIRECTORY / "footage"
            case "bulletins":
                return self._get_composed_footage(suite, "--seed", 11)
            case "spoken":
                return self._get_composed_footage(suite, "--seed", 21, "--bulletins", 4, "--voice", self._get_voice())
            case _:
                return self._get_or_generate(suite, lambda directory: generate_long_file(directory, suite))

    def get_library(self, hours):
        def generate_library(directory):
            source_library = self._directory / "scene library"
            scenes_directory = self._get_composed_footage("scenes", "--scenes")
            run_cli("index", source_library, scenes_directory, "--stages", "faces,concepts")
            print(f"{hours} hours: {run_benchmark('large_library', directory, hours, source_library)}")

        return self._get_or_generate(f"{hours} hours", generate_library)

    def _get_composed_footage(self, name, *options):
        def compose_footage(directory):
            run_shared_script("compose.py", SHARED_DIRECTORY / "photos", directory, *options)

        return self._get_or_generate(name, compose_footage) / "footage"

    def _get_voice(self):
        def download_voice(directory):
            directory.mkdir()
            for suffix in ("", ".json"):
                urlretrieve(VOICE_URL + suffix, directory / f"voice.onnx{suffix}")

        return self._get_or_generate("voice", download_voice) / "voice.onnx"

    def _get_or_generate(self, name, generate):
        """Return the directory `name`. It is generated under a temporary name, so it is never left incomplete."""
        directory = self._directory / name
        if not directory.exists():
            temporary_directory = self._directory / "incomplete" / name
            shutil.rmtree(temporary_directory, ignore_errors=True)
            temporary_directory.parent.mkdir(parents=True, exist_ok=True)
            print(f"Generating {name}", file=sys.stderr)
            generate(temporary_directory)
            temporary_directory.rename(directory)
        return directory


def run_benchmark(module_name, *arguments):
    """Run a benchmark module in a new process, so that it starts cold, and return its results by name."""
    command = [sys.executable, "-m", f"tests.bench.{module_name}", *map(str, arguments)]
    lines = subprocess.run(command, check=True, stdout=subprocess.PIPE).stdout.splitlines()
    return {name: result for line in lines for name, result in json.loads(line).items()}


def run_suites(work_directory, suites, library_hours):
    """Yield the suite name and the results of each benchmark module."""
    inputs = InputCache(work_directory)
    output_directory = work_directory / "results"
    shutil.rmtree(output_directory, ignore_errors=True)
    for suite in FOOTAGE_SUITES:
        if suite in suites:
            yield suite, run_benchmark("indexing", inputs.get_footage(suite), output_directory / suite)
            yield suite, run_benchmark("exports", output_directory / suite)
    if "scale" not in suites:
        return
    bulletin_path = min(inputs.get_footage("spoken").iterdir())
    for hours in library_hours:
        library_directory = inputs.get_library(hours)
        yield f"{hours} hours", run_benchmark("scale", library_directory, bulletin_path)
        yield f"{hours} hours", run_benchmark("window", output_directory, bulletin_path, "--library", library_directory)


def report_goals(results_by_suite):
    """Print the status of each goal whose suite ran, and return the number of missed goals."""
    missed_count = 0
    for goal in GOALS:
        if goal.suite in results_by_suite:
            value = results_by_suite[goal.suite][goal.benchmark][goal.metric]
            is_met = goal.compare(value, goal.limit)
            missed_count += not is_met
            status = "met" if is_met else "MISSED"
            print(f"{status:6} {goal.suite}, {goal.benchmark}, {goal.metric}: {value} (limit {goal.limit})")
    return missed_count


def main():
    all_suites = (*FOOTAGE_SUITES, "scale")
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("work_directory", type=Path)
    parser.add_argument("--only", nargs="+", choices=all_suites, default=all_suites)
    parser.add_argument("--hours", nargs="+", type=int, default=(100, 1000))
    arguments = parser.parse_args()

    results_by_suite = defaultdict(dict)
    for suite, results in run_suites(arguments.work_directory.resolve(), arguments.only, arguments.hours):
        results_by_suite[suite] |= results
        for name, result in results.items():
            print(f"{suite}, {name}: {json.dumps(result)}", flush=True)
    return 1 if report_goals(results_by_suite) else 0


if __name__ == "__main__":
    sys.exit(main())
