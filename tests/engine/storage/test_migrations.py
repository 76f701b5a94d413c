"""Opening the libraries of each format, which `scripts/make_fixture_library.py` created."""

import os
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from engine.api.sample import get_sample_footage_directory
from engine.commands.erase import erase_person
from engine.commands.repair import restore_edits
from engine.commands.tags import tag_shots
from engine.concepts.presence import get_tags
from engine.domain.edit import EditKind
from engine.identification.identifier import PersonIdentifier
from engine.storage.backups import list_backup_files, list_backups
from engine.storage.scope import get_full_scope
from engine.storage.storage import Storage

FIXTURE_DIRECTORIES = sorted((Path(__file__).parents[2] / "libraries").iterdir(), key=lambda path: int(path.name))
DATABASE_FILES = ("index.db", "edits.db")
RENAMED_TABLES = {
    "caption_pictures": "caption_images",
    "claims": "candidate_matches",
    "heard": "partial_transcripts",
    "line_sounds": "line_phonetic_terms",
    "name_finds": "name_occurrences",
    "offsets": "offset_counts",
    "roster": "person_summaries",
    "unfiled": "pending_spellings",
    "unweighed": "stale_people",
}


@pytest.fixture
def format_1_library(tmp_path):
    return shutil.copytree(FIXTURE_DIRECTORIES[0], tmp_path / "format 1")


@pytest.fixture
def format_1_backup(format_1_library):
    (format_1_library / "backups").mkdir()
    path = format_1_library / "backups" / "2020-01-01_000000_daily.db"
    fetch_rows(format_1_library / "edits.db", "VACUUM INTO ?", str(path))
    return path


def fetch_rows(path, sql, *parameters):
    with closing(sqlite3.connect(path)) as connection:
        return connection.execute(sql, parameters).fetchall()


def read_schema(path):
    return set(fetch_rows(path, "SELECT name, sql FROM sqlite_schema"))


def read_tables(path):
    sql = "SELECT name FROM pragma_table_list WHERE type IN ('table', 'virtual') AND name NOT LIKE '%sqlite%'"
    return {table: fetch_rows(path, f"SELECT * FROM {table}") for (table,) in fetch_rows(path, sql)}


def read_files(directory):
    return {path: path.read_bytes() for path in directory.rglob("*") if path.is_file()}


@pytest.mark.parametrize("fixture_directory", FIXTURE_DIRECTORIES, ids=lambda path: path.name)
def test_library_of_each_format_opens_with_its_index_and_edits(fixture_directory, cli, tmp_path):
    directory = shutil.copytree(fixture_directory, tmp_path / "library")
    assert cli("check", directory) == 0
    assert len(cli.get_rows("shots", directory)) == 12
    assert [row["mark"] for row in cli.get_rows("person", directory, "Amazing Grace")] == ["correct", None, None, None]
    assert len(cli.get_rows("search", directory, "concept:Lift-off")) == 1
    assert len(cli.get_rows("search", directory, "said:zeppelins")) == 1
    assert cli("undo", directory, "--redo") == 0
    assert [row["person"] for row in cli.get_rows("people", directory)] == ["Grace Hopper"]
    assert cli("relink", directory, get_sample_footage_directory()) == 0
    assert {row["state"] for row in cli.get_rows("videos", directory)} == {"online"}
    assert cli("check", directory) == 0


def test_latest_fixture_and_migrated_format_1_have_the_current_schema(storage, format_1_library, tmp_path):
    latest_library = shutil.copytree(FIXTURE_DIRECTORIES[-1], tmp_path / "latest")
    Storage(format_1_library).close()
    for file_name in DATABASE_FILES:
        expected_schema = read_schema(storage.directory / file_name)
        assert read_schema(latest_library / file_name) == expected_schema
        assert read_schema(format_1_library / file_name) == expected_schema


@pytest.mark.parametrize("file_name", DATABASE_FILES)
def test_migration_preserves_all_rows(format_1_library, file_name):
    old_tables = read_tables(format_1_library / file_name)
    old_tables.pop("matches", None)
    Storage(format_1_library).close()
    new_tables = read_tables(format_1_library / file_name)
    if file_name == "index.db":
        new_tables["shots"] = [row[:-1] for row in new_tables["shots"]]  # The last column is the new position.
    assert any(old_tables.values())
    assert {table: new_tables[RENAMED_TABLES.get(table, table)] for table in old_tables} == old_tables


def test_migration_backs_up_the_journal_in_its_old_format(format_1_library):
    expected_tables = read_tables(format_1_library / "edits.db")
    Storage(format_1_library).close()
    (backup_path,) = (path for path in list_backup_files(format_1_library) if "before-migrating" in path.name)
    assert read_tables(backup_path) == expected_tables


@pytest.mark.parametrize("id_offset", [0, 100], ids=["original ids", "first video indexed again"])
def test_migration_derives_shot_positions_and_order(format_1_library, id_offset):
    with closing(sqlite3.connect(format_1_library / "index.db")) as connection, connection:
        for table, column in (("keyframes", "shot"), ("faces", "shot"), ("shots", "id")):
            sql = f"UPDATE {table} SET {column} = {column} + ? WHERE {column} IN (SELECT id FROM shots WHERE video = 1)"
            connection.execute(sql, [id_offset])
        sql = "SELECT shots.id FROM shots JOIN videos ON videos.id = video ORDER BY path, start"
        expected_ids = [shot_id for (shot_id,) in connection.execute(sql)]
    with Storage(format_1_library) as storage:
        shots_by_video = [storage.shots.get_by_video(video.id) for video in storage.videos.get_all()]
        assert [shot.id for shots in shots_by_video for shot in shots] == expected_ids
        assert get_full_scope(storage).get_shot_ids().tolist() == expected_ids
    for shots in shots_by_video:
        assert [shot.position for shot in shots] == list(range(len(shots)))


def test_restore_edits_migrates_a_format_1_backup_under_an_open_library(format_1_library, format_1_backup):
    expected_content = format_1_backup.read_bytes()
    with Storage(format_1_library) as storage:
        shots = storage.shots.get_by_video(1)
        tag_shots(storage, ["Before"], shots, is_present=True)
        assert set(get_tags(storage)) == {"lift off", "before"}
        restore_edits(storage, format_1_backup)
        assert set(get_tags(storage)) == {"lift off"}
        tag_shots(storage, ["After"], shots, is_present=True)
        assert set(get_tags(storage)) == {"lift off", "after"}
    assert format_1_backup.read_bytes() == expected_content
    assert not list(format_1_library.glob(".draft-*"))


def test_erase_person_erases_from_format_1_backups(format_1_library, format_1_backup):
    assert b"Hopper" in format_1_backup.read_bytes()
    with Storage(format_1_library) as storage:
        erase_person(storage, PersonIdentifier(storage).resolver.resolve_exact_name("Grace Hopper"))
        assert [path for path, content in read_files(format_1_library).items() if b"hopper" in content.lower()] == []
        backup_paths = {backup.path for backup in list_backups(format_1_library)}
        assert format_1_backup in backup_paths
        assert set(format_1_backup.parent.iterdir()) == backup_paths
        restore_edits(storage, format_1_backup)
        assert [edit.subject for edit in storage.edits.get_active(EditKind.MARK, EditKind.TAG)] == ["Lift-off"]


def test_read_only_format_1_library_is_searchable_and_unmodified(format_1_library, cli, monkeypatch, tmp_path):
    # Permissions do not restrict the root user, so simulate them.
    check_access = os.access
    monkeypatch.setattr(
        "os.access",
        lambda path, mode: check_access(path, mode) and not (mode & os.W_OK and format_1_library.name in str(path)),
    )
    (format_1_library / "backups").touch()  # Creating a directory of this name now fails too.
    temporary_directory = tmp_path / "temporary"
    temporary_directory.mkdir()
    monkeypatch.setattr("tempfile.tempdir", str(temporary_directory))
    expected_files = read_files(format_1_library)
    rows = cli.get_rows("person", format_1_library, "Amazing Grace")
    assert [row["mark"] for row in rows] == ["correct", None, None, None]
    assert len(cli.get_rows("search", format_1_library, "said:zeppelins")) == 1
    for verb, *arguments in (("mark", "Grace Hopper", "wrong", 1), ("tag", "New", "add", "computing@1"), ("undo",)):
        assert cli(verb, format_1_library, *arguments) == 1
        assert "read-only" in cli.err
    assert read_files(format_1_library) == expected_files
    assert not list(temporary_directory.iterdir())
