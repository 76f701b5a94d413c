"""Kill the program at 200 seeded times, 50 for each scenario. Any data loss fails an assertion.

uv run python -m tests.bench.kills [indexing|marking|migrating|exporting]…
"""

import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from engine.api.sample import get_sample_footage_directory
from tests.bench.harness import run_cli
from tests.support.crash_injection import CRASH_SCENARIOS, CrashTestRunner

KILLS_PER_SCENARIO = 50


def run_scenarios(scenarios):
    with TemporaryDirectory() as work_directory:
        footage_directory = get_sample_footage_directory()
        reference_library = Path(work_directory, "reference")
        run_cli("index", reference_library, footage_directory, "--stages", "faces,text")
        runner = CrashTestRunner(Path(work_directory), footage_directory, reference_library)
        for scenario in scenarios:
            for seed in range(KILLS_PER_SCENARIO):
                runner.run_and_kill(scenario, seed)
            print(f"{scenario}: {KILLS_PER_SCENARIO} kills, and nothing lost", flush=True)


if __name__ == "__main__":
    run_scenarios(sys.argv[1:] or CRASH_SCENARIOS)
