import pytest

from tests.support.library_builder import ShotSpec, build_bulletin


@pytest.fixture
def bulletin_library(library_builder, fake_text_encoder):
    """Return the builder of two bulletins with faces, captions, speech and embeddings, not added in path order."""
    for name in ("tuesday", "monday"):
        shot_specs = build_bulletin(
            (
                "Ann Archer visited the floods.",
                ShotSpec("Ann", "The floods are rising.", "Ann Archer/Mayor", "podium, street"),
                ShotSpec("Ann", concepts="boat, sea"),
                ShotSpec("Ann, Bob", "We need boats.", concepts="boat, sea"),
            ),
            (
                "Bob Barker opened the budget debate.",
                ShotSpec("Bob", "The budget pays for the floods.", "Bob Barker", "desk, office"),
                ShotSpec("Bob", concepts="podium, office"),
            ),
        )
        library_builder.add_video(name, shot_specs)
        library_builder.store_embeddings(name)
    return library_builder
