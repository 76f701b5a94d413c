"""Real footage and the face models. They belong to third parties, so they are kept beside the checkout."""

import csv
from pathlib import Path

import pytest

SHARED_DIRECTORY = Path(__file__).parents[3] / "shared"
REAL_DATA_DIRECTORY = SHARED_DIRECTORY / "real"
MISSING_DATA_PREFIX = "Missing data:"  # A skip with this reason is a failure where the shared directory exists.

requires_shared_data = pytest.mark.skipif(
    not SHARED_DIRECTORY.is_dir(), reason=f"{MISSING_DATA_PREFIX} ../shared does not exist"
)


def read_tsv(path):
    """Return the rows of a table in the shared directory. Fail if the table is missing or empty."""
    with path.open(encoding="utf-8") as file:
        rows = list(csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE))
    assert rows, f"{path} has no rows"
    return rows


def parametrize_by_tsv(path, id_column):
    """Run a test with each `row` of a shared table. Skip it without the shared directory; fail without the table."""
    if not SHARED_DIRECTORY.is_dir():
        return pytest.mark.parametrize("row", [pytest.param(None, marks=requires_shared_data)])
    return pytest.mark.parametrize("row", read_tsv(path), ids=lambda row: row[id_column])
