import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from engine.common.errors import SightingsError
from engine.identities.linking import delete_video
from engine.storage.database import StorageError
from engine.storage.storage import Storage
from tests.support.library_builder import ShotSpec


def test_storage_rejects_a_newer_format_without_modifying_it(tmp_path):
    Storage(tmp_path, create=True).close()
    with closing(sqlite3.connect(tmp_path / "edits.db")) as connection, connection:
        connection.execute("INSERT INTO _sqlite_migrations VALUES (9, 'edits', 'later', '')")
    expected_contents = {path: path.read_bytes() for path in tmp_path.iterdir()}
    with pytest.raises(SightingsError, match="newer"):
        Storage(tmp_path)
    assert {path: path.read_bytes() for path in tmp_path.iterdir()} == expected_contents


def test_storage_is_created_only_on_request_in_a_new_or_empty_directory(tmp_path):
    (tmp_path / "news.mp4").touch()
    with pytest.raises(SightingsError, match="holds other files"):
        Storage(tmp_path, create=True)
    with pytest.raises(SightingsError, match="no library"):
        Storage(tmp_path / "missing")
    assert [path.name for path in tmp_path.iterdir()] == ["news.mp4"]


def test_storage_reports_a_corrupt_database(tmp_path):
    (tmp_path / "edits.db").write_text("not a database" * 100)
    with pytest.raises(SightingsError, match="is damaged"):
        Storage(tmp_path)


def test_write_transaction_rolls_back_on_error(storage, library_builder):
    video = library_builder.add_video("a", [ShotSpec("Tom", "Words.")])

    def delete_and_fail():
        with storage.write_transaction():
            delete_video(storage, video)
            raise KeyError

    with pytest.raises(KeyError):
        delete_and_fail()
    assert storage.videos.get_all() == [video]
    assert len(storage.transcripts.find_line_ids([["words"]])) == 1


def test_delete_video_updates_centroids_and_the_full_text_index(storage, library_builder):
    library_builder.add_video("a", [ShotSpec("Tom")])
    expected_vectors = storage.identities.get_centroids("sface").vectors
    second_video = library_builder.add_video("b", [ShotSpec("Tom", "Words."), ShotSpec("Ann")])
    with storage.write_transaction():
        delete_video(storage, second_video)
    assert storage.identities.get_centroids("sface").vectors == pytest.approx(expected_vectors, abs=1e-3)
    assert not storage.transcripts.find_line_ids([["words"]]).size


def test_read_transaction_is_isolated_from_a_write_on_another_thread(storage, library_builder):
    with ThreadPoolExecutor(1) as executor, storage.read_transaction():
        assert storage.shots.count() == 0
        executor.submit(library_builder.add_video, "a", [ShotSpec()]).result()
        assert storage.shots.count() == 0
    assert storage.shots.count() == 1


def test_close_closes_the_connections_of_other_threads(storage):
    with ThreadPoolExecutor(1) as executor:
        assert executor.submit(storage.shots.count).result() == 0
        storage.close()
        assert not list(storage.directory.glob("*-wal"))  # SQLite deletes a WAL when its last connection closes.
        with pytest.raises(SightingsError, match="closed"):
            executor.submit(storage.shots.count).result()


def test_interrupted_begin_leaves_no_open_transaction(storage):
    connection = storage.index_database.connection
    interruptions = iter([True])
    connection.set_progress_handler(lambda: connection.in_transaction and next(interruptions, False), 1)
    with pytest.raises(StorageError, match="interrupted"), storage.read_transaction():
        pass
    assert not connection.in_transaction
