import os

from tests.support.indexing import index_faces, list_transcript_texts, write_footage, write_subtitles


def test_import_sidecars_follows_added_changed_and_deleted_file_without_decoding(storage, tmp_path):
    footage = write_footage(tmp_path)
    sidecar_path = footage / "1.en.srt"
    index_faces(storage, footage)
    video_ids = [video.id for video in storage.videos.get_all()]
    for mtime, text in enumerate(("First words", "Other words")):
        os.utime(write_subtitles(sidecar_path, text), (mtime, mtime))
        index_faces(storage, footage)
        assert list_transcript_texts(storage) == [text]
    sidecar_path.unlink()
    index_faces(storage, footage)
    assert list_transcript_texts(storage) == []
    assert [video.id for video in storage.videos.get_all()] == video_ids
