"""Conversion of the captions that are embedded in a video file into cues."""

from collections.abc import Sequence

from engine.domain.cue import Cue
from engine.media.captions import EmbeddedCaptions
from engine.transcripts.formats.broadcast import read_scc
from engine.transcripts.normalization import normalize_cues

SCC_FRAME_RATE = 30000 / 1001  # Each frame carries one byte pair.
SCC_TIMECODE_FRAME_RATE = 30


def decode_embedded_captions(captions: EmbeddedCaptions) -> list[Cue]:
    """Return the cues of the first non-empty text track, or else those of the CEA-608 data."""
    for track in captions.text_tracks.values():
        if cues := normalize_cues([Cue(max(0.0, start), end, text) for start, end, text in track]):
            return cues
    if not captions.line21_pairs:
        return []
    return normalize_cues(read_scc(_format_scc(captions.line21_pairs)).cues)


def _format_scc(byte_pairs: Sequence[tuple[float, bytes]]) -> str:
    """Format timed CEA-608 `byte_pairs` as an SCC file, so that the SCC reader can decode them."""
    parts = ["Scenarist_SCC V1.0"]
    next_frame_index = -1
    for time, byte_pair in byte_pairs:
        frame_index = round(time * SCC_FRAME_RATE)
        if frame_index > next_frame_index:
            seconds, frames = divmod(frame_index, SCC_TIMECODE_FRAME_RATE)
            parts.append(f"\n\n{seconds // 3600:02}:{seconds // 60 % 60:02}:{seconds % 60:02}:{frames:02}\t")
            next_frame_index = frame_index
        parts.append(byte_pair.hex() + " ")
        next_frame_index += 1
    return "".join(parts)
