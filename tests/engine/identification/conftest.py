import pytest

from tests.support.library_builder import ShotSpec, build_bulletin, create_empty_shots


@pytest.fixture
def two_bulletins(library_builder):
    """A library with an anchor, a reporter, a story's subject, a captioned guest and a person who is never shown."""
    sign_off = ShotSpec("Reporter", "Kevin Tibbles, NBC News.")
    library_builder.add_video(
        "2003-03-01",
        build_bulletin(
            ("Good evening, I'm Jane Pauley.", ShotSpec("Stranger 1")),
            ("Boris Yeltsin is in Paris.", ShotSpec("Yeltsin"), ShotSpec("Aide"), ShotSpec("Yeltsin"), sign_off),
            ("Osama Baker is in hiding.", ShotSpec("Stranger 2"), ShotSpec("Reporter"), sign_off),
            ("Prices rose.", ShotSpec("Hoover", caption="Tom Hoover/City Councillor"), ShotSpec("Regular")),
        ),
    )
    library_builder.add_video(
        "2003-03-02",
        build_bulletin(
            ("Osama Baker is still in hiding.", ShotSpec("Stranger 3"), sign_off),
            ("Yeltsin has gone home.", ShotSpec("Yeltsin, Hoover"), sign_off),
            ("Markets fell.", ShotSpec("Regular"), *create_empty_shots(12), ShotSpec("Yeltsin")),
            ("Now the weather.", ShotSpec("Forecaster")),
        ),
    )
    return library_builder
