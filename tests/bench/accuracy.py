"""Measure identification accuracy on a library of composed bulletins, and reproduce the paper's Tables 1 and 2.

Usage: uv run python -m tests.bench.accuracy LIBRARY TRUTH
"""

import json
import sys
from collections import Counter
from itertools import pairwise
from pathlib import Path

from engine.domain.search_options import Method
from tests.bench.harness import find_truth_index, run_cli, run_scorer

TABLE_PERSON_COUNT = 5
SCORE_BIN_EDGES = (0.0, 0.1, 0.4, 0.7, 0.9, 1.01)


def search_people(library_directory, names, *options):
    return json.loads(run_cli("person", library_directory, *names, *options, "--format", "json"))


def is_correct(truth, row):
    truth_shots = truth["videos"][Path(row["video"]).name]
    return row["person"] in truth_shots[find_truth_index(truth_shots, row["start"], row["end"])]["people"]


def format_precision(truth, rows):
    return f"{sum(is_correct(truth, row) for row in rows)}/{len(rows)}"


def format_table_row(truth, library_directory, names, title, *options):
    """Return a Markdown row with the precision of the found faces: for each of `names`, then for all queries."""
    all_rows = search_people(library_directory, truth["queries"], *options)
    rows = [row for row in all_rows if row["face"] and row["status"] == "found"]
    cells = [format_precision(truth, [row for row in rows if row["person"] == name]) for name in names]
    return f"| {title} | {' | '.join(cells)} | {format_precision(truth, rows)} |"


def main(library_directory, truth_path):
    truth = json.loads(truth_path.read_bytes())
    for task in ("shots", "anchors"):
        print(task, run_scorer(task, library_directory, truth_path))
    for method in Method:
        print(method, run_scorer("people", library_directory, truth_path, "--method", method), flush=True)

    shot_counts = Counter(name for shots in truth["videos"].values() for shot in shots for name in shot["people"])
    recurring_names = [name for name, group in truth["queries"].items() if group == "recurring"]
    names = sorted(recurring_names, key=lambda name: -shot_counts[name])[:TABLE_PERSON_COUNT]
    print([(name, shot_counts[name]) for name in names])
    for window in ("-10,10", "-1,2"):
        print(format_table_row(truth, library_directory, names, f"[{window}]", "--method", "text", "--window", window))
    for method in reversed(Method):
        print(format_table_row(truth, library_directory, names, f"`{method}`", "--method", method))

    rows = search_people(library_directory, truth["queries"])
    for min_score, max_score in pairwise(SCORE_BIN_EDGES):
        bin_rows = [row for row in rows if min_score <= row["score"] < max_score]
        print(f"score from {min_score}: {format_precision(truth, bin_rows)}")


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
