"""A WebVTT sidecar that names the people on screen in one video."""

from pathlib import Path

from engine.domain.cue import Cue
from engine.export.rows import UNCERTAIN_MARK, ExportBatch
from engine.export.transcripts import format_vtt


def write_vtt(path: Path, batch: ExportBatch) -> None:
    """Write a cue for each row of `batch`, merging contiguous rows that have the same text."""
    cues: list[Cue] = []
    for row in sorted(batch, key=lambda row: (row.label, row.start)):
        text = f"{row.label} (uncertain)" if row.mark == UNCERTAIN_MARK else row.label
        if cues and cues[-1].text == text and row.start <= cues[-1].end:
            cues[-1] = Cue(cues[-1].start, max(cues[-1].end, row.end), text)
        else:
            cues.append(Cue(row.start, row.end, text))
    path.write_text(format_vtt(sorted(cues, key=lambda cue: cue.start)), "utf-8")
