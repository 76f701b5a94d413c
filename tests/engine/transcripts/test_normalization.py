import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine.domain.cue import Cue
from engine.transcripts.cues import CueFile
from engine.transcripts.normalization import normalize_cues, rebase_cue_times


@given(st.integers(2, 4), st.integers(2, 30))
def test_normalize_cues_returns_each_roll_up_line_once(row_count, line_count):
    lines = [f"LINE {index} OF IT" for index in range(line_count)]
    cues = [
        Cue(index, index + 1, "\n".join(lines[max(0, index + 1 - row_count) : index + 1]))
        for index in range(line_count)
    ]
    assert [(cue.start, cue.text) for cue in normalize_cues(cues)] == list(enumerate(lines))


def test_normalize_cues_preserves_repeated_speech():
    texts = ["No.", "No.", "No. Never.", "Why not?", "Because.", "Well.", "Yes."]
    cues = [Cue(index, index + 1, text) for index, text in enumerate(texts)]
    assert [cue.text for cue in normalize_cues(cues)] == texts


@pytest.mark.parametrize(
    ("cue_start", "file_metadata", "video_timecode_seconds", "expected_start"),
    [
        (36005, {"program_start": 36000, "uses_timecode": True}, 0, 5),
        (99, {"program_start": 36000, "uses_timecode": True}, 0, 99),
        (3605, {"uses_timecode": True}, 3540, 65),
        (3605, {}, 0, 5),
        (40, {}, 30, 40),
    ],
)
def test_rebase_cue_times_selects_origin_that_puts_cues_in_video(
    cue_start, file_metadata, video_timecode_seconds, expected_start
):
    cue_file = CueFile([Cue(cue_start, cue_start + 2, "x")], **file_metadata)
    assert rebase_cue_times(cue_file, 600, video_timecode_seconds)[0].start == expected_start
