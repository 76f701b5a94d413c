"""Time each query type, marking, each list export and incremental indexing on a generated library.

Usage: uv run python -m tests.bench.scale LIBRARY [BULLETIN]

LIBRARY is the output of `tests.bench.large_library`, and the benchmark runs on a copy of it. No query is repeated.
BULLETIN is a video file to add to the copy.
"""

import sys
from pathlib import Path

import numpy as np

import sightings
from engine.concepts.scoring import create_text_scorer
from engine.concepts.vector_index import get_vector_index
from engine.concepts.vocabulary import load_vocabulary
from engine.domain.search_options import SearchOptions
from engine.search.parser import parse_query
from engine.storage.storage import Storage
from gui.search_controller import INITIAL_RESULT_LIMIT
from gui.shell.interpreter_tuning import defer_full_garbage_collection
from tests.bench.exports import measure_exports
from tests.bench.harness import compute_percentiles_ms, copy_library, measure_duration, print_result, run_cli
from tests.bench.large_library import load_spoken_words, sample_zipf

QUERY_COUNT = 100
SLOW_OPERATION_COUNT = 20
FREQUENT_PERSON_COUNT = 20
EXPORT_ROW_COUNT = 10_000
RECALL_DEPTH = 100
MIN_QUERY_WORD_LENGTH = 5
PERSON_QUERY_TYPES = ("person", "frequent person")
TOPIC_QUERY_TYPES = ("word", "description", "word and description")


def search_first_page(library, query):
    """Search as the window does, which includes formatting the explanations of the first page."""
    results = library.searches.search_page(query, SearchOptions(limit=INITIAL_RESULT_LIMIT))
    for hit in results.hits[:INITIAL_RESULT_LIMIT]:
        _ = hit.explanation
    return results


def generate_queries(library, rng):
    """Return a list of distinct random queries for each query type."""
    ranked_names = [listing.summary.name for listing in library.people.list_named()]
    spoken_words = load_spoken_words()
    # Words are queried as often as they are spoken.
    sampled_words = spoken_words[sample_zipf(rng, len(spoken_words), 3, 100 * QUERY_COUNT)]
    words = (word for word in sampled_words if len(word) >= MIN_QUERY_WORD_LENGTH)
    names = iter(rng.permutation(ranked_names[FREQUENT_PERSON_COUNT:]).tolist())
    concepts = iter(rng.permutation([concept.name for concept in load_vocabulary()]).tolist())
    descriptions = (f"a shot of {concept.lower()}" for concept in concepts)
    factories = {
        "person": lambda: f'person:"{next(names)}"',
        "word": lambda: f"said:{next(words)}",
        "phrase": lambda: f'said:"the {next(words)}"',
        "prefix": lambda: f"said:{next(words)[:4]}*",
        "screen text": lambda: f'text:"{next(names)}"',
        "concept": lambda: f'concept:"{next(concepts)}"',
        "description": lambda: next(descriptions),
        "person and description": lambda: f'person:"{next(names)}" {next(descriptions)}',
        "word and description": lambda: f"said:{next(words)} {next(descriptions)}",
        "two words": lambda: f"said:{next(words)} said:{next(words)}",
        "word and not word": lambda: f"said:{next(words)} -said:{next(words)}",
        "description and not word": lambda: f"{next(descriptions)} -said:{next(words)}",
        "word and concept": lambda: f'said:{next(words)} concept:"{next(concepts)}"',
        "person and word": lambda: f'person:"{next(names)}" said:{next(words)}',
        "date and description": lambda: f"date:2000-01 {next(descriptions)}",
    }
    queries = {query_type: [factory() for _ in range(QUERY_COUNT + 1)] for query_type, factory in factories.items()}
    queries["frequent person"] = [f'person:"{name}"' for name in ranked_names[:FREQUENT_PERSON_COUNT]]
    return queries


def measure_warmup(library):
    """Run the warm-up that the window runs after it opens, and return its durations in seconds."""
    step_durations = [measure_duration(step) for step in library.searches.list_warmup_steps()]
    return {
        "steps": np.round(step_durations, 2).tolist(),
        "text model": round(measure_duration(library.searches.load_text_model), 2),
    }


def measure_queries(library, queries):
    first_duration, *durations = [measure_duration(search_first_page, library, query) for query in queries]
    return {"first": round(1000 * first_duration)} | compute_percentiles_ms(durations)


def measure_marks(library, queries):
    """Time marking the last hit of each person query and searching again."""

    def mark_and_search(query, face):
        person = library.people.resolve_name(parse_query(query).value)
        library.people.mark_faces(person, sightings.Verdict.CORRECT, [face])
        search_first_page(library, query)

    durations = [measure_duration(mark_and_search, query, library.search(query).hits[-1].face) for query in queries]
    return compute_percentiles_ms(durations)


def measure_judgements(library, queries):
    """Time judging the last hit of each query's first page and searching again."""

    def judge_and_search(query, results):
        library.concepts.judge_shots(results.query, [results.hits[-1].shot], is_relevant=True)
        search_first_page(library, query)

    pages = ((query, search_first_page(library, query)) for query in queries)
    return compute_percentiles_ms(
        [measure_duration(judge_and_search, query, results) for query, results in pages if results.hits]
    )


def measure_person_commands(library_directory, queries):
    names = [parse_query(query).value for query in queries]
    return compute_percentiles_ms([measure_duration(run_cli, "person", library_directory, name) for name in names])


def measure_vector_recall(library_directory, descriptions):
    """Return the fraction of each description's exact top shots that the vector index returns."""
    weights = np.array([create_text_scorer(description).weights for description in descriptions])
    with Storage(library_directory) as storage:
        batches = ((shot_ids, vectors @ weights.T) for shot_ids, vectors in storage.embeddings.iterate_after(0))
        shot_ids, scores = map(np.concatenate, zip(*batches, strict=True))
        shot_mask = np.ones(shot_ids.max() + 1, bool)
        approximate_ids = [get_vector_index(storage).find_top_shots(row, RECALL_DEPTH, shot_mask) for row in weights]
    exact_ids = shot_ids[np.argpartition(-scores, RECALL_DEPTH, axis=0)[:RECALL_DEPTH]].T
    return round(np.mean([np.isin(*pair) for pair in zip(exact_ids, approximate_ids, strict=True)]), 3)


def collect_export_hits(library):
    """Return the hits of the most frequent person, padded with transcript hits to EXPORT_ROW_COUNT."""
    person_hits = library.search(f'person:"{library.people.list_named()[0].summary.name}"').hits
    return (person_hits + library.search("said:the", limit=EXPORT_ROW_COUNT).hits)[:EXPORT_ROW_COUNT]


def measure_incremental_indexing(library_directory, bulletin_path):
    empty_duration = measure_duration(run_cli, "index", library_directory.with_name("empty"), bulletin_path)
    duration = measure_duration(run_cli, "index", library_directory, bulletin_path)
    return {"seconds": round(duration, 1), "ratio_to_empty_library": round(duration / empty_duration, 2)}


def run_benchmarks(library_directory, bulletin_path):
    # A separate instance generates the queries, so that the measured one starts with empty caches.
    with sightings.open_library(library_directory) as library:
        queries_by_type = generate_queries(library, np.random.default_rng(1))

    with sightings.open_library(library_directory) as library:
        print_result("warm-up", measure_warmup(library))
        for query_type, queries in queries_by_type.items():
            print_result(query_type, measure_queries(library, queries))
        for query_type in PERSON_QUERY_TYPES:
            queries = queries_by_type[query_type]
            print_result(f"mark, {query_type}", measure_marks(library, queries))
            print_result(
                f"command, {query_type}", measure_person_commands(library_directory, queries[:SLOW_OPERATION_COUNT])
            )
        for query_type in TOPIC_QUERY_TYPES:
            queries = queries_by_type[query_type][:SLOW_OPERATION_COUNT]
            print_result(f"mark, {query_type}", measure_judgements(library, queries))
        print_result("vector recall", measure_vector_recall(library_directory, queries_by_type["description"]))
        print_result("list exports", measure_exports(library, collect_export_hits(library), requires_footage=False))

    if bulletin_path:
        print_result("incremental indexing", measure_incremental_indexing(library_directory, bulletin_path))


def main(library_directory, bulletin_path=None):
    defer_full_garbage_collection()  # The window does the same.
    with copy_library(library_directory) as copy_directory:
        run_benchmarks(copy_directory, bulletin_path)


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
