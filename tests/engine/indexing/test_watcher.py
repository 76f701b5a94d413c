from types import SimpleNamespace

from engine.indexing.watcher import DirectoryWatcher, set_watched_directories
from tests.support.indexing import create_indexed_drive, write_subtitles


def test_watcher_reports_recording_once_after_it_stops_changing(storage, tmp_path, monkeypatch):
    drive = create_indexed_drive(storage, tmp_path)
    watcher = DirectoryWatcher(storage, settle_seconds=20)
    now = 0
    monkeypatch.setattr("engine.indexing.watcher.time", SimpleNamespace(monotonic=lambda: now))

    def poll_after(seconds):
        nonlocal now
        now += seconds
        return [path.name for path in watcher.poll_settled_files()]

    set_watched_directories(storage, [drive], is_watched=True)
    for size in (1, 2, 3):
        (drive / "live.ts").write_bytes(b"0" * size)
        assert poll_after(30) == []
    assert [poll_after(15), poll_after(15), poll_after(30)] == [[], ["live.ts"], []]
    write_subtitles(drive / "live.srt", "A flood.")
    assert [poll_after(1), poll_after(30)] == [[], ["live.ts"]]
