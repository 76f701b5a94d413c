import re
import sqlite3
import sys
import threading
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from itertools import count
from pathlib import Path

import pytest

from engine.api.library import Library
from engine.concepts.vector_index import get_vector_index
from engine.domain.edit import Edit, EditKind
from engine.domain.search_options import DEFAULT_WINDOW, Method
from engine.domain.sighting import Verdict
from engine.identification.evaluation import get_person_graph
from engine.search.matchers.words import get_line_shot_index
from engine.storage.cache import CachedFunction, DataSet, cached
from engine.storage.journal import record_action, set_action_undone
from engine.storage.storage import Storage
from engine.storage.videos import FULL_TEXT_TABLES
from tests.support.library_builder import ShotSpec

TIMEOUT_SECONDS = 30
# Work queues of indexing, which no cached function may read.
UNVERSIONED_TABLES = {"overlays", "partial_transcripts", "pending_spellings", "stale_people"}
QUERIES = (
    "Ann Archer",
    "Anne Archor",
    'person:"Bob Barker"',
    'person:"Ann Archer" said:floods',
    "said:floods",
    "said:the said:floods",
    "text:Mayor",
    "date:2000..2030",
    "concept:boat",
    'concept:"Flood relief"',
    'concept:"Ann Archer"',
    "zeppelin",
    "like:monday_3",
)


def create_counter(*dependencies, max_size=1):
    """Return a cached function whose result is the number of times that it has been computed."""
    call_counts = count(1)
    return cached(*dependencies, max_size=max_size)(lambda _storage, *_arguments: next(call_counts))


def add_failure(storage):
    with storage.write_transaction():
        storage.videos.set_failure(Path("a.mp4"), "corrupt")


def record_edit(storage, kind):
    return record_action(storage, "An edit", [Edit(kind, "subject", "value")])


def test_cached_recomputes_only_when_a_declared_data_set_changes(storage):
    get_files_count, get_shots_count = create_counter(DataSet.FILES), create_counter(DataSet.SHOTS)
    assert [get_files_count(storage), get_files_count(storage), get_shots_count(storage)] == [1, 1, 1]
    add_failure(storage)
    assert [get_files_count(storage), get_files_count(storage), get_shots_count(storage)] == [2, 2, 1]


def test_cached_recomputes_after_a_cascading_delete(storage, library_builder):
    video = library_builder.add_video("a", [ShotSpec("Tom")])
    get_count = create_counter(DataSet.FACES)
    assert get_count(storage) == 1
    with storage.write_transaction():
        storage.videos.delete(video.id)
    assert get_count(storage) == 2


def test_cached_recomputes_after_a_write_by_another_storage(storage):
    get_count = create_counter(DataSet.FILES, EditKind.TAG)
    assert get_count(storage) == 1
    with Storage(storage.directory) as other_storage:
        add_failure(other_storage)
        assert get_count(storage) == 2
        record_edit(other_storage, EditKind.TAG)
        assert get_count(storage) == 3


def test_cached_discards_a_result_from_a_rolled_back_transaction(storage):
    get_causes = cached(DataSet.FILES)(lambda storage: list(storage.videos.get_failures().values()))

    def write_and_fail():
        with storage.write_transaction():
            storage.videos.set_failure(Path("a.mp4"), "uncommitted")
            assert get_causes(storage) == ["uncommitted"]
            raise KeyError

    with pytest.raises(KeyError):
        write_and_fail()
    assert get_causes(storage) == []
    with pytest.raises(KeyError):
        write_and_fail()
    add_failure(storage)  # A version counter would now repeat its uncommitted value.
    assert get_causes(storage) == ["corrupt"]


def test_cached_recomputes_after_an_edit_undo_or_redo_of_its_kind_only(storage):
    get_count = create_counter(EditKind.TAG)
    assert get_count(storage) == 1
    for kind, expected_counts in ((EditKind.HIDE, [1, 1, 1]), (EditKind.TAG, [2, 3, 4])):
        action = record_edit(storage, kind)
        counts = [get_count(storage)]
        for is_undone in (True, False):
            set_action_undone(storage, action, is_undone=is_undone)
            counts.append(get_count(storage))
        assert counts == expected_counts


def test_cached_evicts_the_least_recently_used_result_beyond_max_size(storage):
    get_count = create_counter(max_size=2)
    assert [get_count(storage, key) for key in "abacab"] == [1, 2, 1, 3, 1, 4]


def test_cached_does_not_store_an_exception(storage):
    divisors = iter([0, 1])
    divide = cached()(lambda _: 1 // next(divisors))
    with pytest.raises(ZeroDivisionError):
        divide(storage)
    assert divide(storage) == 1


def test_cached_shares_one_computation_between_concurrent_threads(storage, monkeypatch):
    thread_count = 4
    started_calls = threading.Semaphore(0)
    get_cached = storage.cache.get_cached

    def signal_and_get_cached(*arguments):
        started_calls.release()
        return get_cached(*arguments)

    @cached(DataSet.SHOTS)
    def compute_after_all_calls_start(_storage):
        for _ in range(thread_count):
            assert started_calls.acquire(timeout=TIMEOUT_SECONDS)
        return object()

    monkeypatch.setattr(storage.cache, "get_cached", signal_and_get_cached)
    with ThreadPoolExecutor(thread_count) as executor:
        results = list(executor.map(compute_after_all_calls_start, [storage] * thread_count))
    assert len(set(results)) == 1


def test_read_transaction_retains_its_result_when_another_thread_recomputes(storage):
    get_count = create_counter(DataSet.FILES)
    with ThreadPoolExecutor(1) as executor, storage.read_transaction():
        assert get_count(storage) == 1
        executor.submit(add_failure, storage).result()
        assert executor.submit(get_count, storage).result() == 2
        assert get_count(storage) == 1
    assert get_count(storage) == 2


def get_data_sets_by_table(storage):
    """Read the data set of each table from its triggers. A full-text index has the data set of its content."""
    triggers = storage.index_database.connection.execute(
        "SELECT tbl_name, sql FROM sqlite_schema WHERE type = 'trigger'"
    )
    data_sets = {table: DataSet(re.search(r"name = '(.+)'", sql)[1]) for table, sql in triggers}
    return data_sets | {full_text_table: data_sets[table] for full_text_table, table in FULL_TEXT_TABLES.items()}


def test_triggers_version_every_table_except_the_work_queues(storage):
    sql = "SELECT name FROM pragma_table_list WHERE type = 'table' AND name NOT LIKE '%sqlite%'"
    tables = {table for (table,) in storage.index_database.connection.execute(sql)}
    data_sets = get_data_sets_by_table(storage)
    assert tables - data_sets.keys() == UNVERSIONED_TABLES | {"data_versions"}
    assert set(data_sets.values()) == set(DataSet)


def run_queries(storage):
    """Return comparable results of a variety of queries."""
    library = Library(storage)
    results = {}
    for query in QUERIES:
        search_results = library.search(query)
        hits = [(hit.shot, hit.score, hit.explanation, hit.is_confirmed) for hit in search_results.hits]
        results[query] = hits, search_results.messages, search_results.people
    results["people"] = library.people.list_named(), library.people.list_unnamed()
    results["concepts"] = library.concepts.list_names(only_present=True)
    results["status"] = library.footage.describe_pending_stages(), library.footage.list_queued_files()
    person = library.people.resolve_name("Ann Archer")
    results["graph"] = get_person_graph(storage, person, Method.GRAPH, DEFAULT_WINDOW).faces
    return results


@pytest.fixture
def library(bulletin_library, storage):
    library = Library(storage)
    library.concepts.tag_shots(["Flood relief"], storage.shots.get_by_positions(1, [2]), is_present=True)
    library.people.mark_faces(
        bulletin_library.get_person("Bob Barker"), Verdict.CORRECT, [bulletin_library.get_face("monday", 7)]
    )
    return library


def test_cached_functions_declare_the_data_set_of_every_table_that_they_read(library, storage, monkeypatch):
    data_sets = get_data_sets_by_table(storage) | {table: table for table in UNVERSIONED_TABLES}
    used_data_sets = defaultdict(set)
    call_stack = []
    call_cached_function = CachedFunction.__call__

    def record_read(action, table, *_):
        if action == sqlite3.SQLITE_READ and table in data_sets and call_stack:
            used_data_sets[call_stack[-1]].add(data_sets[table])
        return sqlite3.SQLITE_OK

    def record_call(function, *arguments):
        if call_stack:
            used_data_sets[call_stack[-1]] |= function.dependencies & set(DataSet)
        used_data_sets.setdefault(function, set())
        call_stack.append(function)
        # An authorizer runs only when a statement is compiled, and setting it discards the compiled statements.
        storage.index_database.connection.set_authorizer(record_read)
        try:
            return call_cached_function(function, *arguments)
        finally:
            call_stack.pop()
            storage.index_database.connection.set_authorizer(record_read)

    monkeypatch.setattr(CachedFunction, "__call__", record_call)
    with Storage(storage.directory) as storage:  # The cache of a new instance is empty.
        run_queries(storage)
        Library(storage).search("Ann Archer", method=Method.PAPER, window=(0, 2))
        get_vector_index(storage)
        get_line_shot_index(storage)
    undeclared = {function.__name__: used - function.dependencies for function, used in used_data_sets.items()}
    assert {name: missing for name, missing in undeclared.items() if missing} == {}
    modules = [module for name, module in list(sys.modules.items()) if name.startswith("engine.")]
    functions = {value for module in modules for value in vars(module).values() if isinstance(value, CachedFunction)}
    uncalled_names = [function.__name__ for function in functions - used_data_sets.keys()]
    assert not uncalled_names, f"This test must call {uncalled_names}."


def test_warm_results_equal_fresh_results_after_each_kind_of_write(library, bulletin_library, storage):
    people, get_person, get_face = library.people, bulletin_library.get_person, bulletin_library.get_face
    new_shots = [ShotSpec("Ann", "Ann Archer on the floods.", "Ann Archer/Mayor", "boat, sea"), ShotSpec("Bob")]
    writes = {
        "add a video": lambda: bulletin_library.add_video("sunday", new_shots),
        "add embeddings": lambda: bulletin_library.store_embeddings("sunday"),
        "mark": lambda: people.mark_faces(get_person("Ann Archer"), Verdict.WRONG, [get_face("monday", 2)]),
        "undo": library.undo,
        "redo": library.redo,
        "name a face": lambda: people.name_faces([get_face("monday", 0)], "Carl Cook"),
        "tag": lambda: library.concepts.tag_shots(["Flood relief"], [get_face("monday", 3).shot], is_present=True),
        "set a date": lambda: library.videos.set_metadata(storage.videos.get_all()[:1], {"Date": "2020-01-02"}),
        "correct a line": lambda: library.transcripts.correct_line(storage.transcripts.get_by_video(1)[0], "Hello."),
        "rename": lambda: people.rename(get_person("Bob Barker"), "Robert Barker"),
        "hide": lambda: people.set_hidden(get_person("Carl Cook"), is_hidden=True),
        "merge": lambda: people.merge(get_person("Ann Archer"), [get_person("Carl Cook")]),
        "remove a video": lambda: library.maintenance.remove_videos([storage.videos.find_by_fingerprint("sunday")]),
        "erase a person": lambda: library.maintenance.erase_person(get_person("Robert Barker")),
    }
    previous_results = run_queries(storage)
    for description, write in writes.items():
        write()
        with Storage(storage.directory) as fresh_storage:
            expected_results = run_queries(fresh_storage)
        assert expected_results != previous_results, description
        assert run_queries(storage) == expected_results, description
        previous_results = expected_results
