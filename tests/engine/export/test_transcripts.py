"""Tests of transcript export."""

import pytest

from engine.export.transcripts import export_transcript
from engine.transcripts.reader import read_transcript
from tests.support.library_builder import ShotSpec


@pytest.mark.parametrize("suffix", ["srt", "vtt", "txt"])
def test_export_transcript_round_trips_markup_characters(library_builder, tmp_path, suffix):
    texts = ["Zoë said <b> & left.", "A --> B."]
    video = library_builder.add_video("a", [ShotSpec(speech=text) for text in texts])
    path = tmp_path / f"a.{suffix}"
    export_transcript(library_builder.storage, video, path, overwrite=False)
    cues = read_transcript(path).cues
    assert [cue.text for cue in cues] == texts
    if suffix != "txt":
        assert [(cue.start, cue.end) for cue in cues] == [(0.1, 4.9), (5.1, 9.9)]
