import os
import shutil
import sys
from pathlib import Path

import pytest
from filelock import FileLock

from engine.common.errors import SightingsError
from engine.indexing.lock import LOCK_FILE
from engine.storage.storage import Storage
from tests.support.indexing import RecordingObserver, create_indexed_drive, get_video_states, index_faces, write_footage
from tests.support.synthetic_media import generate_panning_frames, write_video


@pytest.fixture
def footage(tmp_path):
    return write_footage(tmp_path)


def test_index_analyzes_only_new_content_and_does_not_modify_footage(storage, footage):
    def read_footage():
        return {path: path.read_bytes() for path in footage.iterdir()}

    original_contents = read_footage()
    observer = RecordingObserver()
    assert index_faces(storage, footage.parent, observer=observer).analyzed_count == 3
    assert storage.shots.count() == 6
    assert read_footage() == original_contents
    assert max(progress.fraction or 0 for progress in observer.progress_reports) == 1
    assert any("simpler method" in notice for notice in observer.notices)
    assert index_faces(storage, footage).analyzed_count == 0
    write_video(footage / "new.mp4", generate_panning_frames(5, 30))
    shutil.copy(footage / "0.mp4", footage / "copy.mp4")
    assert index_faces(storage, footage).analyzed_count == 1
    assert len(storage.videos.get_all()) == 4


def test_index_without_paths_finds_new_files_in_added_directories(cli, storage, tmp_path):
    drive = create_indexed_drive(storage, tmp_path)
    write_video(drive / "new.mp4", generate_panning_frames(3, 10))
    shutil.copy(drive / "new.mp4", drive / "new copy.mp4")
    assert cli("index", storage.directory, "--stages", "faces") == 0
    assert len(get_video_states(cli, storage.directory)) == 3


def test_index_skips_and_reports_invalid_files(storage, footage):
    (footage / "empty.mp4").touch()
    (footage / "notes.mov").write_text("not a video")
    (footage / "1.srt").write_text("not subtitles")
    report = index_faces(storage, footage, footage / "missing.mp4")
    assert {path.name: cause for path, cause in report.skipped_files.items()} == {
        "empty.mp4": "the file is empty",
        "notes.mov": "it is not a video, or its header is damaged or missing",
        "1.srt": "it holds no timed words",
        "missing.mp4": "no such file or directory",
    }
    assert len(storage.videos.get_all()) == 3
    assert storage.videos.get_failures() == report.skipped_files


def test_index_follows_moved_and_overwritten_files(storage, footage):
    index_faces(storage, footage)
    (footage / "0.mp4").rename(footage / "moved.mp4")
    write_video(footage / "1.mp4", generate_panning_frames(7, 25))
    assert index_faces(storage, footage).analyzed_count == 1
    durations = sorted((video.path.name, video.duration) for video in storage.videos.get_all())
    assert durations == [("1.mp4", 1), ("2.mp4", 2.4), ("moved.mp4", 2.4)]


@pytest.mark.parametrize(("is_appended", "expected_state"), [(True, "online"), (False, "offline")])
def test_index_keeps_edits_when_file_changes(cli, storage, tmp_path, is_appended, expected_state):
    path = write_video(tmp_path / "today.ts", generate_panning_frames(1, 100))
    complete_bytes = path.read_bytes()
    path.write_bytes(complete_bytes[: len(complete_bytes) // 2])
    assert cli("index", storage.directory, path, "--stages", "faces") == 0
    assert cli("tag", storage.directory, "selected", "add", "today@1") == 0
    if is_appended:
        path.write_bytes(complete_bytes)
    else:
        write_video(path, generate_panning_frames(2, 100))
    assert cli("export", storage.directory, "concept:selected", tmp_path / "a.jpg") == 1
    assert cli("index", storage.directory, "--stages", "faces") == 0
    (row,) = cli.get_rows("search", storage.directory, "concept:selected")
    assert get_video_states(cli, storage.directory)[Path(row["video"]).name] == expected_state


def test_index_restores_removed_video_only_by_explicit_path(cli, storage, tmp_path):
    drive = create_indexed_drive(storage, tmp_path)
    assert cli("remove", storage.directory, "tape 1") == 1
    assert cli("remove", storage.directory, "tape 1", "--yes") == 0
    assert cli("index", storage.directory, drive, "--stages", "faces") == 0
    assert list(get_video_states(cli, storage.directory)) == ["tape 2.mp4"]
    assert cli("index", storage.directory, drive / "March" / "tape 1.mp4", "--stages", "faces") == 0
    assert len(get_video_states(cli, storage.directory)) == 2


def test_index_rejects_locked_library(storage, footage):
    with FileLock(storage.directory / LOCK_FILE), pytest.raises(SightingsError, match="Another window"):
        index_faces(storage, footage)


@pytest.mark.skipif(sys.platform != "linux", reason="other systems require file names to be valid Unicode")
def test_index_and_export_accept_undecodable_file_name(cli, tmp_path):
    library = tmp_path / "library"
    drive = tmp_path / "old drive"
    drive.mkdir()
    path = write_video(tmp_path / "a.mp4", generate_panning_frames(1, 10)).rename(drive / os.fsdecode(b"caf\xe9.mp4"))
    assert cli("index", library, drive, "--stages", "faces") == 0
    with Storage(library) as storage:
        assert [video.path for video in storage.videos.get_all()] == [path]
    for name in ("a.csv", "a.xml", "a.otio", "a.mp4", "a.pdf"):
        assert cli("export", library, "video:caf", tmp_path / name) == 0, cli.err
