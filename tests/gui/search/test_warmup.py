from engine.domain.search_options import SearchOptions
from engine.storage.embeddings import EmbeddingStore
from engine.storage.identities import IdentityStore
from engine.storage.transcripts import TranscriptStore
from gui.task_runner import TaskQueue


def test_first_search_after_warmup_performs_no_bulk_reads(driver_without_library, visual_library, monkeypatch):
    driver = driver_without_library
    workspace = driver.window.open_library(visual_library.storage.directory)
    driver.wait_until_idle()
    # A call to any of these methods now raises TypeError.
    monkeypatch.setattr(EmbeddingStore, "get_presence", None)
    monkeypatch.setattr(IdentityStore, "get_centroids", None)
    monkeypatch.setattr(TranscriptStore, "get_line_timestamps", None)

    def run_search(library):
        return library.searches.search_page('person:"Tom Hoover" OR (said:evening podium)', SearchOptions(limit=5))

    received_results = []
    workspace.library_model.submit_task(TaskQueue.SEARCH, run_search, received_results.append)
    driver.wait_until_idle()
    (results,) = received_results
    assert len(results.hits) == 3
