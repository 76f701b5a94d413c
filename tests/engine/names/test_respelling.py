from engine.domain.cue import TranscriptSource
from tests.support.library_builder import ShotSpec


def test_respell_names_corrects_a_misrecognized_name_from_a_caption(library_builder):
    shot_specs = [ShotSpec(speech="And Valerie Koster's report is next."), ShotSpec("V", caption="Valerie Castro")]
    video = library_builder.add_video("a", shot_specs, TranscriptSource.SPEECH)
    lines = library_builder.storage.transcripts.get_by_video(video.id)
    assert lines[0].cue.text == "And Valerie Castro's report is next."
