import shutil
import sqlite3
from contextlib import closing

import pytest

from engine.indexing.watcher import set_watched_directories
from tests.support.indexing import create_indexed_drive, get_video_states


@pytest.fixture
def drive(storage, tmp_path):
    return create_indexed_drive(storage, tmp_path)


def list_shot_ids(storage):
    return sorted(shot.id for video in storage.videos.get_all() for shot in storage.shots.get_by_video(video.id))


def test_relink_restores_moved_drive_without_analysis(drive, cli, storage, tmp_path):
    library = storage.directory
    set_watched_directories(storage, [drive], is_watched=True)
    shot_ids = list_shot_ids(storage)
    moved_drive = drive.rename(tmp_path / "moved")
    assert set(get_video_states(cli, library).values()) == {"offline"}
    assert cli("index", library, "--stages", "faces") == 0
    assert cli("check", library, "--rebuild") == 1
    assert "would lose 2 offline videos" in cli.err
    assert list_shot_ids(storage) == shot_ids
    assert cli("export", library, "said:flood", tmp_path / "a.edl") == 0

    (moved_drive / "March" / "tape 1.srt").unlink()
    (moved_drive / "March" / "tape 2.mp4").rename(moved_drive / "March" / "renamed.mp4")
    assert cli("relink", library, tmp_path) == 0
    assert cli("index", library, "--stages", "faces") == 0
    assert get_video_states(cli, library) == {"tape 1.mp4": "online", "renamed.mp4": "online"}
    assert list_shot_ids(storage) == shot_ids
    assert len(cli.get_rows("search", library, "said:flood")) == 1
    assert storage.sources.get_all() == {moved_drive: True}


def test_relink_accepts_library_with_windows_paths(drive, cli, storage, tmp_path):
    storage.close()
    library = shutil.copytree(storage.directory, tmp_path / "copy")
    with closing(sqlite3.connect(library / "index.db")) as connection, connection:
        for table in ("videos", "files"):
            connection.execute(f"UPDATE {table} SET path = replace(path, ?, 'D:')", [str(tmp_path)])
    assert cli("export", library, "said:flood", tmp_path / "a.xml") == 0
    assert "file:///D:/B%C3%A4nder%201/March/tape%201.mp4" in (tmp_path / "a.xml").read_text("utf-8")
    assert cli("relink", library, drive) == 0
    assert set(get_video_states(cli, library).values()) == {"online"}
