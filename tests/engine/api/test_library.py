import doctest
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

import sightings
from tests.support.library_builder import ShotSpec

REPOSITORY_ROOT = Path(__file__).parents[3]


@pytest.fixture
def library(sample_library):
    with sightings.open_library(sample_library) as opened_library:
        yield opened_library


def test_documentation_examples_run(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    page_path = REPOSITORY_ROOT / "docs" / "python-api.md"
    outcome = doctest.testfile(str(page_path), module_relative=False, optionflags=doctest.ELLIPSIS, encoding="utf-8")
    assert outcome.failed == 0
    assert outcome.attempted == page_path.read_text("utf-8").count("\n>>> ")


def test_import_loads_no_gui_or_model_runtime():
    script = "import sys, sightings; print(*sorted({'PySide6', 'openvino', 'onnxruntime'} & sys.modules.keys()))"
    process = subprocess.run([sys.executable, "-c", script], cwd=REPOSITORY_ROOT, capture_output=True, check=True)
    assert process.stdout.split() == []


def test_open_library_rejects_missing_library(tmp_path):
    with pytest.raises(sightings.SightingsError, match="no library"):
        sightings.open_library(tmp_path / "missing")
    assert list(tmp_path.iterdir()) == []


def test_closed_library_rejects_search(library):
    library.close()
    with pytest.raises(sightings.SightingsError, match="closed"):
        library.search("Grace Hopper")


@pytest.mark.parametrize(
    "options",
    [
        sightings.IndexingOptions(stages=["face"]),
        sightings.IndexingOptions(stages="faces"),
        sightings.IndexingOptions(speech_model="huge"),
        sightings.IndexingOptions(language="Klingon"),
    ],
)
def test_index_rejects_unknown_option_value(library, options):
    with pytest.raises(sightings.SightingsError, match=r"face|huge|Klingon"):
        library.index(options=options)


@pytest.mark.parametrize("options", [{"limit": 0}, {"limit": -1}, {"method": "fastest"}, {"window": (1, 51)}])
def test_search_rejects_invalid_option(library, options):
    with pytest.raises(sightings.SightingsError, match=next(iter(options))):
        library.search("Grace Hopper", **options)


def test_search_and_mark_accept_enum_values_as_strings(library):
    assert library.search("Grace Hopper", method="best").hits == library.search("Grace Hopper").hits
    library.mark(library.search("Grace Hopper").hits[0], "correct")
    assert library.search("Grace Hopper").hits[0].is_confirmed


def test_mark_rejects_invalid_verdict_and_hits_without_person(library):
    with pytest.raises(sightings.SightingsError, match="verdict"):
        library.mark(library.search("Grace Hopper").hits, "maybe")
    with pytest.raises(sightings.SightingsError, match="nothing to mark"):
        library.mark(library.search("video:computing").hits, sightings.Verdict.CORRECT)
    assert library.undo() is None


def test_export_rejects_unknown_format_and_negative_handles(library, tmp_path):
    results = library.search("Grace Hopper")
    with pytest.raises(sightings.SightingsError, match="format_name"):
        library.export(results, tmp_path / "a.csv", format_name="doc")
    with pytest.raises(sightings.SightingsError, match="handle_duration"):
        library.export(results, tmp_path / "a.csv", handle_duration=-1)
    assert not (tmp_path / "a.csv").exists()


def test_export_applies_marks_made_after_search(library, tmp_path):
    def count_rows(hit_filter):
        return library.export(results, tmp_path / "a.csv", hit_filter=hit_filter, overwrite=True).row_count

    results = library.search("Grace Hopper")
    assert count_rows("found") == 4
    library.mark(results.hits[0], "correct")
    library.mark(results.hits[1], "wrong")
    assert [count_rows(hit_filter) for hit_filter in ("confirmed", "found", "uncertain")] == [1, 3, 3]

    results = library.search("Grace Hopper")
    library.mark(results, None)
    assert count_rows("confirmed") == 0


def test_mark_and_export_reject_hit_from_another_library(library, library_builder, tmp_path):
    library_builder.add_video("news", [ShotSpec("Tom", caption="Tom Hoover")])
    with sightings.open_library(library_builder.storage.directory) as other_library:
        (foreign_hit,) = other_library.search("Tom Hoover").hits
    with pytest.raises(sightings.SightingsError, match="another library"):
        library.mark(foreign_hit, "correct")
    with pytest.raises(sightings.SightingsError, match="another library"):
        library.export(foreign_hit, tmp_path / "a.csv")
    assert library.undo() is None


def test_search_in_other_threads_reflects_mark(library):
    def list_face_ids(query):
        return [hit.face.id for hit in library.search(query).hits]

    with ThreadPoolExecutor(4) as executor:
        expected_face_ids = list_face_ids("Grace Hopper")
        assert list(executor.map(list_face_ids, ["Grace Hopper"] * 8)) == [expected_face_ids] * 8
        rejected_hit = library.search("Grace Hopper").hits[-1]
        library.mark(rejected_hit, sightings.Verdict.WRONG)
        assert all(
            rejected_hit.face.id not in face_ids for face_ids in executor.map(list_face_ids, ["Grace Hopper"] * 8)
        )
