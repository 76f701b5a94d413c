"""Measure how many errors five marks for each person correct, when they follow the order of `sightings review`.

Usage: uv run python -m tests.bench.marks LIBRARY TRUTH

TRUTH is the truth.json of the composed bulletins in LIBRARY. The marks are made in a copy of LIBRARY.
"""

import json
import sys
import time
from pathlib import Path

import sightings
from engine.domain.sighting import Status, Verdict
from tests.bench.harness import compute_percentiles_ms, copy_library, find_truth_index, print_result

MARKS_PER_PERSON = 5


def get_truth_key(library, truth, sighting):
    """Return the video name and index of the ground-truth shot of `sighting`."""
    shot = sighting.shot
    video_name = library.videos.get_all()[shot.video_id].path.name
    return video_name, find_truth_index(truth["videos"][video_name], shot.start, shot.end)


def list_expected_shots(truth, name):
    return {
        (video_name, index)
        for video_name, shots in truth["videos"].items()
        for index, shot in enumerate(shots)
        if name in shot["people"]
    }


def find_errors(library, truth):
    """Return the false positives and false negatives, each as a name and a ground-truth shot."""
    errors = set()
    for name in truth["queries"]:
        found_shots = {
            get_truth_key(library, truth, sighting)
            for sighting in library.people.find_by_name(name).sightings
            if sighting.status is Status.FOUND
        }
        errors |= {(name, key) for key in found_shots ^ list_expected_shots(truth, name)}
    return errors


def simulate_review(library, truth):
    initial_errors = find_errors(library, truth)
    marked_shots = set()
    durations = []
    for name in truth["queries"]:
        person = library.people.resolve_name(name)
        expected_shots = list_expected_shots(truth, name)
        for _ in range(MARKS_PER_PERSON):
            review_queue = library.people.sort_for_review(library.people.find_sightings(person))
            if not review_queue:
                break
            key = get_truth_key(library, truth, review_queue[0])
            marked_shots.add((name, key))
            verdict = Verdict.CORRECT if key in expected_shots else Verdict.WRONG
            start_time = time.perf_counter()
            library.people.mark_faces(person, verdict, [review_queue[0].face])
            library.people.find_by_name(name)
            durations.append(time.perf_counter() - start_time)

    final_errors = find_errors(library, truth)
    corrected_errors = initial_errors - final_errors
    return {
        "initial_errors": len(initial_errors),
        "corrected": len(corrected_errors),
        "corrected_without_mark": len(corrected_errors - marked_shots),
        "new_errors": len(final_errors - initial_errors),
        "mark_and_search_ms": compute_percentiles_ms(durations),
    }


def main(library_directory, truth_path):
    with copy_library(library_directory) as copy_directory, sightings.open_library(copy_directory) as library:
        print_result("marks", simulate_review(library, json.loads(truth_path.read_bytes())))


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
