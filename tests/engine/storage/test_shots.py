"""The order of shots comes from their positions, and never from their ids."""

import random
import shutil
import sqlite3
from contextlib import closing

import numpy as np
import pytest

from engine.api.library import Library
from engine.domain.search_options import Method
from engine.storage.embeddings import PRESENCE_DTYPE
from engine.storage.lookups import get_reference_resolver
from engine.storage.scope import get_full_scope
from engine.storage.storage import Storage
from engine.storage.store import ID_DTYPE

QUERIES = (
    "said:floods",
    'said:"the floods"',
    "said:the -said:budget",
    "said:floods said:rising",
    'person:"Ann Archer" said:floods',
    'person:"Ann Archer" OR person:"Bob Barker"',
    '-person:"Ann Archer"',
    "text:Mayor",
    "video:monday",
    "concept:boat",
    "concept:boat said:boats",
    "like:monday_3",
    "zeppelin",
)


def permute_shot_ids(index_path):
    """Shuffle the ids of all shots, across videos, and update everything that refers to them."""
    with closing(sqlite3.connect(index_path)) as connection, connection:
        (shot_count,) = connection.execute("SELECT max(id) FROM shots").fetchone()
        new_ids = np.array([0, *random.Random(0).sample(range(1, shot_count + 1), shot_count)], ID_DTYPE)

        def permute_presence(blob):
            entries = np.frombuffer(blob, PRESENCE_DTYPE).copy()
            entries["shot"] = new_ids[entries["shot"]]
            return entries.tobytes()

        connection.create_function("permute_id", 1, lambda shot_id: int(new_ids[shot_id]))
        connection.create_function("permute_ids", 1, lambda blob: new_ids[np.frombuffer(blob, ID_DTYPE)].tobytes())
        connection.create_function("permute_presence", 1, permute_presence)
        for table, column in (("shots", "id"), ("keyframes", "shot"), ("faces", "shot"), ("embeddings", "shot")):
            # Negative intermediate values avoid violating uniqueness.
            connection.execute(f"UPDATE {table} SET {column} = -{column}")
            connection.execute(f"UPDATE {table} SET {column} = permute_id(-{column})")
        connection.execute("UPDATE shot_order SET shot_ids = permute_ids(shot_ids)")
        connection.execute("UPDATE person_summaries SET shots = permute_ids(shots)")
        connection.execute("UPDATE presence SET entries = permute_presence(entries)")


@pytest.fixture
def permuted_storage(bulletin_library, storage, tmp_path):
    storage.index_database.connection.execute("PRAGMA wal_checkpoint")
    directory = tmp_path / "permuted"
    directory.mkdir()
    shutil.copy(storage.directory / "index.db", directory)
    permute_shot_ids(directory / "index.db")
    with Storage(directory) as permuted_storage:
        shot_ids = [shot.id for shot in permuted_storage.shots.get_by_video(1)]
        assert shot_ids != sorted(shot_ids)
        yield permuted_storage


def describe_hits(storage, query, **options):
    hits = Library(storage).search(query, **options).hits
    assert hits, (query, options)
    return [(hit.shot.video_id, hit.shot.position, hit.span, round(hit.score, 5), hit.explanation) for hit in hits]


@pytest.mark.parametrize("limit", [None, 2])
def test_search_is_independent_of_shot_ids(storage, permuted_storage, limit):
    for query in QUERIES:
        assert describe_hits(permuted_storage, query, limit=limit) == describe_hits(storage, query, limit=limit), query


def test_person_search_methods_are_independent_of_shot_ids(storage, permuted_storage):
    for method in Method:
        expected_hits = describe_hits(storage, "Ann Archer", method=method)
        assert describe_hits(permuted_storage, "Ann Archer", method=method) == expected_hits, method


def test_shot_numbers_and_scope_order_follow_positions(permuted_storage):
    resolver, shot_store = get_reference_resolver(permuted_storage), permuted_storage.shots
    shots = [
        resolver.resolve_shot(shot_store, f"{name}_{number}")
        for name in ("monday", "tuesday")
        for number in range(1, 14)
    ]
    assert [shot.start for shot in shots] == 2 * list(range(0, 65, 5))
    assert get_full_scope(permuted_storage).get_shot_ids().tolist() == [shot.id for shot in shots]
    assert resolver.find_shot(shot_store, "monday_0") is None
    assert resolver.find_shot(shot_store, "monday_14") is None
