"""Time the export formats that read the footage, on shots sampled evenly from a library.

Usage: uv run python -m tests.bench.exports LIBRARY
"""

import sys
import tempfile
from functools import partial
from pathlib import Path

import sightings
from engine.api.exports import EXPORT_FORMATS
from tests.bench.harness import measure_duration, print_result

SAMPLE_HIT_COUNT = 10


def measure_exports(library, hits, *, requires_footage):
    """Return the seconds taken to export `hits` in each format whose `requires_footage` matches."""
    results = {"row_count": len(hits)}
    with tempfile.TemporaryDirectory() as output_directory:
        for format_name, export_format in EXPORT_FORMATS.items():
            if export_format.requires_footage == requires_footage:
                export = partial(library.export, format_name=format_name, hit_filter=sightings.HitFilter.UNCERTAIN)
                results[format_name] = round(measure_duration(export, hits, Path(output_directory, format_name)), 1)
    return results


def main(library_directory):
    with sightings.open_library(library_directory) as library:
        all_hits = library.search("video:*").hits
        hits = all_hits[:: max(1, len(all_hits) // SAMPLE_HIT_COUNT)][:SAMPLE_HIT_COUNT]
        results = measure_exports(library, hits, requires_footage=True)
    results["footage_seconds"] = round(sum(hit.shot.end - hit.shot.start for hit in hits))
    print_result("media exports", results)


if __name__ == "__main__":
    main(sys.argv[1])
