"""Tests of file names, overwrite protection and atomic writes."""

import errno

import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine.common.errors import SightingsError
from engine.domain.export import ExportRequest
from engine.export.destination import sanitize_file_name, stage_output_file
from engine.export.exporter import export_hits


@given(st.text())
def test_sanitize_file_name_returns_portable_name(text):
    name = sanitize_file_name(text)
    assert 0 < len(name.encode()) <= 180
    assert not set(name) & set('/\\:*?"<>|\n=')
    assert name[0] not in ".-+@ "


def test_export_hits_preserves_existing_file_without_overwrite(storage, tmp_path):
    path = tmp_path / "a.csv"
    path.write_text("original")
    with pytest.raises(SightingsError, match="exists already"):
        export_hits(storage, "", [], ExportRequest(path))
    assert [csv_path.read_text() for csv_path in tmp_path.glob("*.csv")] == ["original"]


def test_export_hits_rejects_library_file_despite_overwrite(storage):
    with pytest.raises(SightingsError, match="never overwritten"):
        export_hits(storage, "", [], ExportRequest(storage.directory / "edits.db", "csv", overwrite=True))


def test_stage_output_file_preserves_existing_file_when_disk_is_full(storage, tmp_path):
    path = tmp_path / "a.csv"
    path.write_text("original")

    def write_partial_file():
        with stage_output_file(storage, path, overwrite=True) as temporary_path:
            temporary_path.write_text("partial")
            raise OSError(errno.ENOSPC, "No space left on device")

    with pytest.raises(SightingsError, match="no space left"):
        write_partial_file()
    assert [csv_path.read_text() for csv_path in tmp_path.glob("*.csv")] == ["original"]


def test_directory_export_preserves_unrelated_files_and_requires_overwrite_to_repeat(numbered_library, cli, tmp_path):
    (tmp_path / "notes.txt").touch()
    arguments = ("export", numbered_library, "video:*.mov", tmp_path, "--as", "vtt")
    assert cli(*arguments) == 0
    assert cli(*arguments) == 1
    assert cli(*arguments, "--overwrite") == 0
    assert sorted(path.name for path in tmp_path.iterdir()) == ["drop.vtt", "notes.txt", "pal.vtt"]
