import csv
from datetime import date, datetime

import openpyxl
import pytest

from engine.annotations.metadata import get_video_metadata
from engine.commands.metadata import import_catalogue
from engine.commands.undo import undo_action
from engine.common.errors import AmbiguousDatesError, SightingsError
from tests.support.library_builder import ShotSpec

HEADER = ["Tape", "File name", "TX date", "Station"]
DAY_FIRST_ROW = ["=1+1", "a.mp4", "21/03/2003", "RTV"]
AMBIGUOUS_ROW = ["T2", "B", "04/03/2003", "ABC"]
CATALOGUE = [HEADER, DAY_FIRST_ROW, AMBIGUOUS_ROW]
EMPTY_METADATA = (None, "", {})


@pytest.fixture(autouse=True)
def _videos(library_builder):
    for name in ("a", "b"):
        library_builder.add_video(name, [ShotSpec(speech="Hello there.")])


def read_metadata(storage):
    """Return the date, channel and other fields of each video."""
    return [
        (metadata.date, metadata.channel, dict(metadata.fields)) for metadata in get_video_metadata(storage).values()
    ]


def write_csv(directory, rows, encoding="utf-8", delimiter=","):
    path = directory / "catalogue.csv"
    with path.open("w", encoding=encoding, newline="") as file:
        csv.writer(file, delimiter=delimiter).writerows(rows)
    return path


@pytest.mark.parametrize(("encoding", "delimiter"), [("utf-8", ","), ("utf-8-sig", ";"), ("utf-16", "\t")])
@pytest.mark.parametrize("title_rows", [[], [["Tapes, as of May"], []]])
def test_import_catalogue_detects_encoding_delimiter_and_header(storage, tmp_path, encoding, delimiter, title_rows):
    import_catalogue(storage, write_csv(tmp_path, [*title_rows, *CATALOGUE, []], encoding, delimiter))
    assert read_metadata(storage) == [
        (date(2003, 3, 21), "RTV", {"Tape": "=1+1"}),
        (date(2003, 3, 4), "ABC", {"Tape": "T2"}),
    ]


def test_import_catalogue_reads_typed_workbook_cells_as_one_action(storage, tmp_path):
    workbook = openpyxl.Workbook()
    sheet = workbook.create_sheet("Tapes")
    sheet.append(["File", "Date", "Tape"])
    sheet.append(["D:\\tapes\\A.MXF", datetime(2003, 3, 4), 17.0])  # noqa: DTZ001  (XLSX has no time zones)
    sheet.append(["c.mp4", None, 1])
    path = tmp_path / "catalogue.xlsx"
    workbook.save(path)

    assert "1 row matched no video" in import_catalogue(storage, path)
    assert read_metadata(storage)[0] == (date(2003, 3, 4), "", {"Tape": "17"})
    undo_action(storage)
    assert read_metadata(storage)[0] == EMPTY_METADATA


def test_import_catalogue_requires_day_first_for_ambiguous_dates(storage, tmp_path):
    path = write_csv(tmp_path, [HEADER, AMBIGUOUS_ROW])
    with pytest.raises(AmbiguousDatesError, match="04 March or 03 April"):
        import_catalogue(storage, path)
    assert read_metadata(storage)[1] == EMPTY_METADATA
    import_catalogue(storage, path, day_first=False)
    assert read_metadata(storage)[1][0] == date(2003, 4, 3)


@pytest.mark.parametrize(
    ("rows", "expected_message"), [([DAY_FIRST_ROW, AMBIGUOUS_ROW], "no row of headings"), ([HEADER], "No column")]
)
def test_import_catalogue_rejects_table_without_header_or_videos(storage, tmp_path, rows, expected_message):
    with pytest.raises(SightingsError, match=expected_message):
        import_catalogue(storage, write_csv(tmp_path, rows))


@pytest.mark.parametrize(
    ("term", "expected_count"),
    [("date:2003", 2), ("date:2003-03-05..", 1), ("date:..2002", 0), ("video:rtv", 1), ('catalogue:"tape t2"', 1)],
)
def test_imported_fields_filter_search(storage, tmp_path, cli, term, expected_count):
    import_catalogue(storage, write_csv(tmp_path, CATALOGUE))
    assert len(cli.get_rows("search", storage.directory, f"said:hello {term}")) == expected_count


def test_imported_fields_are_exported_with_formulas_escaped(storage, tmp_path, cli):
    output_path = tmp_path / "output.csv"
    assert cli("catalogue", storage.directory, write_csv(tmp_path, CATALOGUE)) == 0
    assert cli("export", storage.directory, "said:hello video:rtv", output_path) == 0
    with output_path.open(encoding="utf-8-sig") as file:
        assert [(row["date"], row["Tape"]) for row in csv.DictReader(file)] == [("2003-03-21", "'=1+1")]
