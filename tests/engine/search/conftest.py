import pytest

from engine.storage.storage import Storage
from tests.support.library_builder import LibraryBuilder, ShotSpec


@pytest.fixture(scope="module")
def budget_library(tmp_path_factory):
    """A library with people, speech and screen text, and no embeddings. It is shared, so tests must not modify it."""
    with Storage(tmp_path_factory.mktemp("search"), create=True) as storage:
        builder = LibraryBuilder(storage)
        shot_specs = [
            ShotSpec("Tom", "The budget", "Tom Hoover"),
            ShotSpec("Ann", "deal collapsed in Zürich.", "Ann Curry"),
            ShotSpec("Tom, Ann", "Budgets matter."),
            ShotSpec(caption="BREAKING NEWS"),
        ]
        builder.add_video("cnn", shot_specs)
        builder.add_video("bbc", [ShotSpec("Tom")])
        yield builder
