"""The parser for plain text, which has no times."""

from engine.transcripts.cues import CueFile, group_words


def read_plain_text(text: str) -> CueFile:
    """Return cues whose times are word indices. `distribute_untimed_cues` or `align_transcript` assigns real times."""
    words = [(float(index), index + 1.0, word) for index, word in enumerate(text.split())]
    return CueFile(group_words(words), is_timed=False)
