import shutil
from datetime import datetime
from pathlib import Path

import pytest

from engine.api.sample import get_sample_footage_directory
from engine.storage.backups import BACKUP_DIRECTORY_NAME
from engine.storage.sources import SOURCES_FILE, SourceStore
from engine.storage.storage import SCRUB_MARKER_FILE, Storage
from tests.support.crash_injection import read_library_contents
from tests.support.indexing import list_marked_shots

DAMAGED_EXIT_STATUS = 4
PAGE_SIZE = 4096
NAME = "Grace Hopper"


def corrupt_pages(path):
    with path.open("r+b") as file:
        file.seek(3 * PAGE_SIZE)
        file.write(b"\xff" * (path.stat().st_size // 2))


def overwrite_with_garbage(path):
    path.write_bytes(b"junk" * 999)


def read_contents_without_captions(library):
    """Omit the captions, since a rebuild runs the text stage and the original run did not."""
    return {
        fingerprint: contents._replace(captioned_names=[])
        for fingerprint, contents in read_library_contents(library).items()
    }


@pytest.mark.parametrize(
    ("file_name", "damage_file"),
    [
        ("index.db", corrupt_pages),
        ("index.db", overwrite_with_garbage),
        ("edits.db", corrupt_pages),
        ("edits.db", Path.unlink),
    ],
)
def test_repair_restores_marks_and_contents_of_damaged_database(tmp_path, cli, face_models, file_name, damage_file):
    library = tmp_path / "library"
    assert cli("index", library, get_sample_footage_directory() / "computing.mp4", "--stages", "faces") == 0
    assert cli("mark", library, NAME, "correct", 2) == 0
    assert cli("check", library) == 0
    (marked_shot,) = list_marked_shots(cli, library, NAME)
    expected_contents = read_contents_without_captions(library)
    (video_contents,) = expected_contents.values()
    assert all((video_contents.shots, video_contents.faces, video_contents.cues))

    damage_file(library / file_name)
    assert cli("check", library) == DAMAGED_EXIT_STATUS
    assert f"{file_name} is damaged" in cli.err
    assert cli("check", library, "--repair") == 0
    assert cli("check", library) == 0
    assert list_marked_shots(cli, library, NAME) == [marked_shot]
    assert read_contents_without_captions(library) == expected_contents


def test_repair_without_backup_leaves_damaged_edits_unchanged(sample_library, cli):
    edits_path = sample_library / "edits.db"
    overwrite_with_garbage(edits_path)
    damaged_bytes = edits_path.read_bytes()
    assert cli("check", sample_library, "--repair") == 1
    assert "has no backup" in cli.err
    assert edits_path.read_bytes() == damaged_bytes


def test_repair_rebuilds_damaged_sources_from_video_paths(sample_library, cli):
    expected_contents = read_library_contents(sample_library)
    overwrite_with_garbage(sample_library / SOURCES_FILE)
    assert cli("check", sample_library) == DAMAGED_EXIT_STATUS
    assert cli("check", sample_library, "--repair") == 0
    assert SourceStore(sample_library).get_all() == {get_sample_footage_directory().resolve(): False}
    assert read_library_contents(sample_library) == expected_contents


def test_repair_completes_interrupted_erasure(sample_library, cli):
    index_path = sample_library / "index.db"
    with Storage(sample_library) as storage:
        storage.index_database.connection.execute("PRAGMA secure_delete = OFF")
        for cause in ("erased name " * 1000, None):
            with storage.write_transaction():
                storage.videos.set_failure(Path("a.mp4"), cause)
    (sample_library / SCRUB_MARKER_FILE).touch()
    assert b"erased name" in index_path.read_bytes()
    assert cli("check", sample_library) == DAMAGED_EXIT_STATUS
    assert cli("check", sample_library, "--repair") == 0
    assert b"erased name" not in index_path.read_bytes()
    assert cli("check", sample_library) == 0


def test_restore_edits_from_daily_backup_keeps_replaced_edits(sample_library, cli):
    sighting = cli.get_rows("person", sample_library, NAME)[0]
    assert cli("mark", sample_library, NAME, "correct", sighting["face"]) == 0
    backup_directory = sample_library / BACKUP_DIRECTORY_NAME
    backup_directory.mkdir(exist_ok=True)
    for day in range(1, 32):
        shutil.copy(sample_library / "edits.db", backup_directory / f"2020-01-{day:02}_000000_daily.db")
    assert cli("mark", sample_library, NAME, "wrong", sighting["face"]) == 0
    backup_names = [row["backup"] for row in cli.get_rows("backups", sample_library)]
    assert len(backup_names) == 30
    assert backup_names[0].startswith(f"{datetime.now().astimezone():%Y-%m-%d}")
    assert list_marked_shots(cli, sample_library, NAME) == []

    assert cli("backups", sample_library, "--restore", backup_names[0]) == 0
    assert list_marked_shots(cli, sample_library, NAME) == [(sighting["video"], sighting["start"])]
    (replaced_edits,) = (row for row in cli.get_rows("backups", sample_library) if "restoring" in row["backup"])
    assert "wrong" in replaced_edits["latest"]
