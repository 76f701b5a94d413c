"""Tests of finding and fingerprinting video files."""

import shutil

import pytest

from engine.media.files import compute_fingerprint, find_videos


def test_find_videos_recurses_and_yields_each_video_once(tmp_path):
    for relative_path in ("a/b/one.MP4", "a/two.ts", "a/._two.ts", "a/notes.txt"):
        (tmp_path / relative_path).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / relative_path).touch()
    (tmp_path / "a" / "loop").symlink_to(tmp_path)
    assert [path.name for path in find_videos([tmp_path, tmp_path / "a"], pytest.fail)] == ["one.MP4", "two.ts"]


def test_compute_fingerprint_is_stable_and_depends_only_on_content(tmp_path):
    path = tmp_path / "a"
    path.write_bytes(bytes(range(256)) * 10_000)
    copy_path = shutil.copy(path, tmp_path / "b")
    assert compute_fingerprint(path) == compute_fingerprint(copy_path) == "d9a253f9d24696844a251fcbd14df5a9"
    path.write_bytes(path.read_bytes()[:-1] + b"\0")
    assert compute_fingerprint(path) != compute_fingerprint(copy_path)
