import numpy as np
import pytest

from engine.concepts import vector_index
from engine.concepts.vector_index import update_vector_index
from engine.domain.search_options import SearchOptions
from engine.search.executor import execute_query
from engine.search.parser import parse_query
from engine.storage.storage import VECTOR_INDEX_PREFIX, Storage
from tests.support.library_builder import ShotSpec


@pytest.fixture(autouse=True)
def _always_use_vector_index(monkeypatch):
    monkeypatch.setattr("engine.search.matchers.visual.MAX_DIRECT_SCAN_SHOT_COUNT", 0)


@pytest.fixture
def library_directory(visual_library, monkeypatch):
    """The directory of a library that is large enough for an index file, but has none yet."""
    visual_library.add_video("more", [ShotSpec(concepts="street, bus")] * 60)
    visual_library.store_embeddings("more")
    monkeypatch.setattr(vector_index, "MAX_EXACT_VECTOR_COUNT", 10)
    monkeypatch.setattr(vector_index, "MIN_SHORTLIST_SIZE", 20)
    return visual_library.storage.directory


def search_boats(library_directory):
    """Search with empty caches, as a new process does."""
    vector_index._read_cached_index_file.cache_clear()
    with Storage(library_directory) as storage:
        return [hit.shot for hit in execute_query(storage, parse_query("boat"), SearchOptions(limit=7)).hits]


def read_index_files(library_directory):
    return {path: path.read_bytes() for path in library_directory.glob(f"{VECTOR_INDEX_PREFIX}*")}


def test_index_file_gives_the_results_of_an_exact_scan(library_directory, storage):
    exact_shots = search_boats(library_directory)
    assert len(exact_shots) == 7
    assert read_index_files(library_directory) == {}

    update_vector_index(storage)
    assert len(read_index_files(library_directory)) == 1
    assert search_boats(library_directory) == exact_shots


def test_corrupt_index_file_is_ignored_by_a_search_and_replaced_by_an_update(library_directory, storage, monkeypatch):
    monkeypatch.setattr(vector_index, "FAISS_INDEX_DESCRIPTION", "IDMap,Flat")  # Skips the slow quantizer training.
    exact_shots = search_boats(library_directory)
    update_vector_index(storage)
    ((index_path, valid_contents),) = read_index_files(library_directory).items()
    corrupt_contents = np.random.default_rng(0).bytes(100)
    index_path.write_bytes(corrupt_contents)

    assert search_boats(library_directory) == exact_shots
    assert read_index_files(library_directory) == {index_path: corrupt_contents}

    update_vector_index(storage)
    assert read_index_files(library_directory) == {index_path: valid_contents}


def test_shortlist_gives_the_same_first_page_when_a_common_word_filters_it(visual_library, monkeypatch):
    rainy_street = ShotSpec(speech="Heavy rain today.", concepts="street, bus")
    rainy_boat = ShotSpec(speech="More rain is due.", concepts="boat")
    visual_library.add_video("more", [rainy_street, ShotSpec(concepts="boat")] * 30)
    visual_library.add_video("harbor", [rainy_boat, ShotSpec(speech="Sun.", concepts="street, bus")] * 2)
    visual_library.store_embeddings("more")
    visual_library.store_embeddings("harbor")
    monkeypatch.setattr(vector_index, "MIN_SHORTLIST_SIZE", 1)
    query = parse_query("said:rain boat")

    all_results = execute_query(visual_library.storage, query, SearchOptions(limit=None))
    first_page = execute_query(visual_library.storage, query, SearchOptions(limit=2))

    assert len(all_results.hits) == 32
    assert {hit.shot for hit in first_page.hits} == {hit.shot for hit in all_results.hits[:2]}
    assert first_page.has_more
