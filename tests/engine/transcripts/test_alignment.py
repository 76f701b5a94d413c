import pytest

from engine.domain.cue import Cue
from engine.transcripts.alignment import align_transcript
from engine.transcripts.formats.plain import read_plain_text

RECOGNIZED_CUES = [Cue(10, 14, "good evening two old friends"), Cue(40, 44, "of president raygun made the news")]


def test_align_transcript_copies_and_interpolates_recognized_times():
    untimed_cues = read_plain_text("JIM LEHRER: Good evening. Two old friends of President Reagan made the news.").cues
    aligned_cues = align_transcript(untimed_cues, RECOGNIZED_CUES)
    times_by_word = {word: time for cue in aligned_cues for time, word in cue.get_timed_words()}
    assert times_by_word["Good"] == 10
    assert times_by_word["Reagan"] == pytest.approx(41.3, abs=0.1)


def test_align_transcript_rejects_unrelated_text():
    assert align_transcript(read_plain_text("Tape 12, donated in 1988. Rights unknown.").cues, RECOGNIZED_CUES) == []
