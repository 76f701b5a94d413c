import re
import subprocess
import sys
from pathlib import Path

import pytest
from skimage import data, io

from engine.cli.app import VERB_SUMMARIES

REPOSITORY_ROOT = Path(__file__).parents[3]


def test_sample_finds_person_without_download(isolated_home, cli):
    rows = cli.get_rows("sample")
    assert [row["status"] for row in rows] == ["found"] * 4
    assert {Path(row["video"]).name for row in rows} == {"computing.mp4", "spaceflight.mp4"}


@pytest.mark.parametrize(
    ("arguments", "row_count", "fields"),
    [
        (["videos"], 2, "video seconds width height timecode"),
        (["shots"], 12, "video start end"),
        (["anchors"], 0, ""),
        (["transcript"], 12, "video start end text"),
        (["people"], 2, "person shots seconds"),
        (["person", "grace hopper", "COLLINS"], 7, "person video start end score status face mark evidence"),
        (["person", "Hopper", "--method", "text", "--window", "-0,0"], 2, "face"),
        (["person", "Nobody Here"], 0, ""),
        (["review", "Hopper"], 4, "person face"),
        (["search", "-person:hopper", "--limit", "5"], 5, "video start end score"),
        (["search", "text:astronaut"], 1, "video start end score"),
    ],
)
def test_listing_verb_prints_rows_as_json_and_csv(sample_library, cli, arguments, row_count, fields):
    rows = cli.get_rows(arguments[0], sample_library, *arguments[1:])
    assert len(rows) == row_count
    assert all(set(fields.split()) <= row.keys() for row in rows)
    assert cli(arguments[0], sample_library, *arguments[1:], "--format", "csv") == 0
    assert len(cli.out.splitlines()) == row_count + 1


def test_mark_filters_export_until_undone(sample_library, cli, tmp_path):
    face_ids = [row["face"] for row in cli.get_rows("person", sample_library, "Grace Hopper")]
    assert (
        cli("mark", sample_library, "hopper", "correct", *face_ids[:2])
        == cli("mark", sample_library, "Hopper", "WRONG", face_ids[3])
        == 0
    )
    marks = {row["face"]: row["mark"] for row in cli.get_rows("person", sample_library, "Grace Hopper")}
    assert (marks[face_ids[0]], face_ids[3] in marks) == ("correct", False)
    assert cli("export", sample_library, "person:hopper", tmp_path / "out.csv", "--confirmed") == 0
    assert len((tmp_path / "out.csv").read_text().splitlines()) == 3
    assert cli("undo", sample_library) == 0
    assert len(cli.get_rows("person", sample_library, "Grace Hopper")) == 4


def test_edit_and_transcript_change_listings(sample_library, cli, tmp_path):
    assert (
        cli("edit", sample_library, "Hopper", "--rename", "Grace M. Hopper")
        == cli("edit", sample_library, "Hopper", "--viaf", "1")
        == 0
    )
    assert cli("edit", sample_library, "Collins", "--hide") == 0
    assert [(row["person"], row["viaf"]) for row in cli.get_rows("people", sample_library)] == [
        ("Grace M. Hopper", "1")
    ]
    assert cli("transcript", sample_library, "computing", "--correct", "0.2", "A corrected line.") == 0
    assert cli("transcript", sample_library, "computing.mp4", "--export", tmp_path / "a.txt") == 0
    assert (tmp_path / "a.txt").read_text().startswith("A corrected line.\n")


def test_search_by_photo_matches_search_by_name(sample_library, cli, tmp_path):
    io.imsave(tmp_path / "collins.png", data.astronaut())
    expected_face_ids = {row["face"] for row in cli.get_rows("person", sample_library, "Eileen Collins")}
    assert {
        row["face"] for row in cli.get_rows("search", sample_library, "--photo", tmp_path / "collins.png")
    } == expected_face_ids


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["mark", "Hopper", "correct", "999"], "no face 999"),
        (["person", "???"], "not a name"),
        (["search", "(said:a"], "never closed"),
        (["export", "said:a", "out.doc"], "Use .csv"),
        (["edit", "Grace Hoper Smith", "--hide"], "knows nobody"),
        (["index", "/no/such/folder"], "no file or folder"),
    ],
)
def test_invalid_input_prints_message_and_exits_1(sample_library, cli, arguments, message):
    assert cli(arguments[0], sample_library, *arguments[1:]) == 1
    assert (cli.out, message in cli.err) == ("", True)


def test_index_exits_3_after_skipping_file(cli, tmp_path):
    (tmp_path / "empty.mp4").touch()
    assert cli("index", tmp_path / "library", tmp_path / "empty.mp4") == 3
    assert "empty.mp4: the file is empty" in cli.err


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
def test_main_reports_missing_display():
    process = subprocess.run([sys.executable, REPOSITORY_ROOT / "main.py"], env={}, capture_output=True, text=True)
    assert (process.returncode, process.stderr.count("\n")) == (1, 1)
    assert "no display" in process.stderr


@pytest.mark.parametrize("verb", VERB_SUMMARIES)
def test_documentation_lists_verb_and_options(cli, capsys, verb):
    documentation = (REPOSITORY_ROOT / "docs" / "commands.md").read_text(encoding="utf-8")
    with pytest.raises(SystemExit):
        cli(verb, "--help")
    options = set(re.findall(r"--[a-z-]+", capsys.readouterr().out)) - {"--help"}
    assert f"sightings {verb}" in documentation
    assert options <= set(re.findall(r"--[a-z-]+", documentation))
