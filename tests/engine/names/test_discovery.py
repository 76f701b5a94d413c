import pytest

from engine.domain.cue import Cue
from engine.domain.video import TranscriptLine
from engine.names.discovery import discover_names


@pytest.mark.parametrize("convert_case", [str, str.upper], ids=["mixed case", "upper case"])
def test_discover_names_finds_only_personal_names(convert_case):
    text = (
        "In New York on Monday, Senator Paul Ryan met Angela Merkel's team. Wall Street fell. "
        "President Hamid Karzai didn't come. The White House said no. Mark the date. I'm Martin O'Malley."
    )
    name_counts = discover_names([TranscriptLine(0, 0, Cue(0, 9, convert_case(text)))])
    assert set(name_counts) == {"Paul Ryan", "Angela Merkel", "Hamid Karzai", "Martin O'Malley"}
