from engine.domain.cue import Cue
from engine.transcripts.corrections import apply_correction


def test_apply_correction_replaces_time_range_after_line_breaks_change():
    regenerated_cues = [Cue(0, 6, "and now to Valerie Koster in"), Cue(6, 8, "New York")]
    corrected_cues = apply_correction(regenerated_cues, "to Valery Costa", Cue(2, 5, "to Valerie Castro"))
    assert [cue.text for cue in corrected_cues] == ["and now", "to Valerie Castro", "in", "New York"]
