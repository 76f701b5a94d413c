from engine.commands.transcripts import attach_transcript, correct_line
from engine.commands.undo import undo_action
from engine.storage.storage import Storage
from tests.support.indexing import index_faces, list_transcript_texts, write_footage, write_subtitles


def test_attachment_and_correction_survive_index_rebuild_and_yield_names(tmp_path):
    footage = write_footage(tmp_path)
    library = tmp_path / "library"
    subtitle_path = write_subtitles(tmp_path / "attached.srt", "Tom Hover spoke")
    with Storage(library, create=True) as storage:
        index_faces(storage, footage)
        video = storage.videos.get_all()[0]
        attach_transcript(storage, video, subtitle_path)
        correct_line(storage, storage.transcripts.get_by_video(video.id)[0], "Tom Hoover spoke")
    (library / "index.db").unlink()
    subtitle_path.unlink()
    with Storage(library, create=True) as storage:
        index_faces(storage, footage)
        assert list_transcript_texts(storage) == ["Tom Hoover spoke"]
        assert list(storage.names.get_spelling_columns(is_recognized=False).texts) == ["Tom Hoover"]
        undo_action(storage)
        assert list_transcript_texts(storage) == ["Tom Hover spoke"]
