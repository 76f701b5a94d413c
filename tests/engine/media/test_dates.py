"""Tests of date parsing."""

from datetime import date
from pathlib import Path

import pytest

from engine.media.dates import parse_date_from_path


@pytest.mark.parametrize(
    "relative_path",
    [
        "metro-2003-03-21.mp4",
        "CNNW_20030321_053000.mp4",
        "200303211830.ts",
        "2003/03/21/news.mp4",
        "21 March 2003.mov",
        "Mar 21, 2003.mov",
        "21.03.2003.mxf",
        "03-21-2003.mxf",
    ],
)
def test_parse_date_from_path_accepts_common_formats(relative_path):
    assert parse_date_from_path(Path("/archive", relative_path)) == date(2003, 3, 21)


@pytest.mark.parametrize("file_name", ["03-04-2003.mp4", "tape 20031341.mp4", "clip1920x1080.mp4"])
def test_parse_date_from_path_rejects_ambiguous_and_invalid_dates(file_name):
    assert parse_date_from_path(Path("/archive", file_name)) is None
