"""Tests of the contents of exported results."""

import csv
import json
from dataclasses import replace
from xml.etree import ElementTree

import openpyxl
import pypdf
import pytest

from engine.commands.metadata import set_metadata
from engine.commands.people import mark_faces, rename_person
from engine.commands.result_sets import add_clips, create_clips
from engine.common.errors import SightingsError
from engine.domain.export import ExportRequest, HitFilter
from engine.domain.sighting import Verdict
from engine.export.exporter import EXPORT_FORMATS, export_hits
from engine.search.executor import execute_query
from engine.search.parser import parse_query
from engine.storage.storage import Storage
from engine.transcripts.reader import read_transcript
from tests.support.library_builder import ShotSpec
from tests.support.otio import import_otio

OFFLINE_FORMAT_NAMES = [name for name, export_format in EXPORT_FORMATS.items() if not export_format.requires_footage]
UNSAFE_TEXT = '=1+1 <b>&"../x Zoë Łukasz'


@pytest.fixture
def export_query(library_builder, storage, tmp_path):
    """Add a video whose file is offline, and return a function that exports a query and returns the output path."""
    shot_specs = [
        ShotSpec("Tom", speech="Good evening.", caption="Tom Hoover"),
        ShotSpec("Tom"),
        ShotSpec("A, B, C", caption="Tom Hoover"),
    ]
    video = library_builder.add_video("a", shot_specs)
    set_metadata(storage, [video], {"Date": "2003-03-21", "Channel": "RTV", "Note": "{=A1}"})

    def run_export(format_name="csv", query='person:"Tom Hoover"', **options):
        path = tmp_path / f"a.{EXPORT_FORMATS[format_name].suffix}"
        request = ExportRequest(path, format_name, overwrite=True, **options)
        export_hits(storage, UNSAFE_TEXT, find_hits(storage, query), request)
        return path

    return run_export


def find_hits(storage, query):
    return execute_query(storage, parse_query(query)).hits


def mark_tom(library_builder, verdict, *shot_indices):
    faces = [library_builder.get_face("a", index) for index in shot_indices]
    mark_faces(library_builder.storage, library_builder.get_person("Tom Hoover"), verdict, faces)


def read_csv_columns(path, *columns):
    with path.open(encoding="utf-8-sig", newline="") as file:
        return sorted(tuple(row[column] for column in columns) for row in csv.DictReader(file))


def list_pbcore_tags(element):
    return [child.tag.partition("}")[2].removeprefix("pbcore") for child in element]


def test_export_hits_writes_columns_and_applies_hit_filter(export_query, library_builder):
    assert read_csv_columns(export_query(), "in", "out", "date", "person", "words", "Note (catalogue)") == [
        ("00:00:00:00", "00:00:05:00", "2003-03-21", "Tom Hoover", "Good evening.", "{=A1}"),
        ("00:00:05:00", "00:00:10:00", "2003-03-21", "Tom Hoover", "", "{=A1}"),
    ]
    assert ("uncertain",) in read_csv_columns(export_query(hit_filter=HitFilter.UNCERTAIN), "mark")
    mark_tom(library_builder, Verdict.CORRECT, 0)
    path = export_query(hit_filter=HitFilter.CONFIRMED, handle_duration=1.2)
    assert read_csv_columns(path, "out", "mark") == [("00:00:06:05", "correct")]


def test_result_set_export_reflects_later_marks(export_query, library_builder, storage):
    clips = create_clips(storage, find_hits(storage, "Tom Hoover")[:2])
    add_clips(storage, "Promo", [replace(clip, note="Use it") for clip in clips])
    mark_tom(library_builder, Verdict.CORRECT, 0)
    mark_tom(library_builder, Verdict.WRONG, 1)
    for hit_filter in HitFilter:
        path = export_query(query="set:Promo", hit_filter=hit_filter)
        assert read_csv_columns(path, "start", "mark", "note") == [("0.0", "correct", "Use it")]


@pytest.mark.parametrize("format_name", OFFLINE_FORMAT_NAMES)
def test_export_hits_escapes_person_name(export_query, library_builder, storage, format_name):
    rename_person(storage, library_builder.get_person("Tom Hoover"), UNSAFE_TEXT)
    mark_tom(library_builder, Verdict.CORRECT, 0, 1)
    path = export_query(format_name, hit_filter=HitFilter.CONFIRMED)
    match format_name:
        case "csv":
            assert read_csv_columns(path, "person")[0] == ("'" + UNSAFE_TEXT,)
        case "xlsx":
            sheet = openpyxl.load_workbook(path).active
            assert {cell.data_type for cell in sheet[2] if cell.value in (UNSAFE_TEXT, "{=A1}")} == {"s"}
            assert len(sheet._images) == 2
        case "json":
            assert json.loads(path.read_bytes())[0]["person"] == UNSAFE_TEXT
        case "pbcore":
            assert ElementTree.parse(path).findtext(".//{*}pbcoreSubject") == UNSAFE_TEXT
        case "edl" | "xml" | "otio":
            assert import_otio().adapters.read_from_file(str(path)).find_clips()[0].markers[0].name == UNSAFE_TEXT
        case "ale":
            assert import_otio().adapters.read_from_file(str(path))[0].name == UNSAFE_TEXT
        case "pdf":
            page = pypdf.PdfReader(path).pages[0]
            assert page.extract_text().count(UNSAFE_TEXT.removesuffix(" Łukasz")) == 3  # The font may lack "Ł".
            assert page.images
        case "html":
            html = path.read_text("utf-8")
            assert "<b>&" not in html
            assert html.count("data:image/jpeg") == 2
        case _:
            assert [(cue.start, cue.end, cue.text) for cue in read_transcript(path).cues] == [(0, 10, UNSAFE_TEXT)]


def test_pbcore_elements_follow_schema_order(export_query):
    (document,) = ElementTree.parse(export_query("pbcore")).getroot()
    assert document.tag == "{http://www.pbcore.org/PBCore/PBCoreNamespace.html}pbcoreDescriptionDocument"
    asset_tags = ["AssetDate", "Identifier", "Title", "Description", "Publisher", "Instantiation", "Annotation"]
    assert list_pbcore_tags(document) == [*asset_tags, "Part", "Part"]
    assert list_pbcore_tags(document[-1])[:5] == ["Identifier", "Title", "Subject", "Description", "Annotation"]
    assert all(element.get("source") for element in document.iter() if element.tag.endswith("Identifier"))


def test_clip_export_reports_offline_video(export_query):
    with pytest.raises(SightingsError, match=r"a\.mp4 is offline"):
        export_query("clips")


@pytest.mark.parametrize("format_name", EXPORT_FORMATS)
def test_cancelled_export_leaves_no_files(numbered_library, tmp_path, format_name):
    def cancel_midway(fraction):
        if fraction > 0.3:
            raise KeyboardInterrupt

    with Storage(numbered_library) as storage:
        hits = find_hits(storage, "video:pal")
        with pytest.raises(KeyboardInterrupt):
            export_hits(storage, "", hits, ExportRequest(tmp_path / "a", format_name), cancel_midway)
    assert list(tmp_path.iterdir()) == []
