import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from engine.transcripts.cues import MAX_CUE_WORD_COUNT, group_words


@given(st.lists(st.tuples(st.floats(0, 2), st.sampled_from(["a", "b,", "c."])), max_size=80))
def test_group_words_preserves_every_word_and_start_time(pauses_and_texts):
    times = np.cumsum([pause for pause, _ in pauses_and_texts]).tolist()
    expected_words = [(time, text) for time, (_, text) in zip(times, pauses_and_texts, strict=True)]
    cues = group_words([(time, time, text) for time, text in expected_words])
    assert [timed_word for cue in cues for timed_word in cue.get_timed_words()] == expected_words
    assert all(len(cue.word_starts) <= MAX_CUE_WORD_COUNT for cue in cues)
