"""Filling the caches ahead of the first search of each kind."""

from collections.abc import Callable
from functools import partial

from engine.annotations.person_resolver import get_person_resolver
from engine.concepts.presence import can_search_visually, get_concept_matrix
from engine.concepts.scoring import create_text_scorer
from engine.concepts.vector_index import get_vector_index
from engine.identification.snapshot import get_offset_weights
from engine.identification.summaries import find_edited_people, get_identification_result
from engine.names.spelling_index import get_recognized_spellings, get_written_spellings
from engine.search.matchers.words import get_line_shot_index
from engine.storage.lookups import get_centroids, get_first_lines, get_shot_count, get_videos
from engine.storage.scope import get_full_scope
from engine.storage.storage import Storage

type WarmupStep = Callable[[], object]


def list_warmup_steps(storage: Storage) -> list[WarmupStep]:
    """Return short steps that fill the cache for the next search, the most widely used first."""
    loaders: list[Callable[[Storage], object]] = [
        get_full_scope,
        get_first_lines,
        get_shot_count,
        get_written_spellings,
        get_recognized_spellings,
        get_offset_weights,
    ]
    steps: list[WarmupStep] = [partial(loader, storage) for loader in loaders]
    embedding_models = {video.embedding_model for video in get_videos(storage).values()}
    steps += [partial(get_centroids, storage, model) for model in embedding_models]
    steps.append(partial(get_line_shot_index, storage))
    if can_search_visually(storage):
        edited_keys = filter(get_person_resolver(storage).is_known, sorted(find_edited_people(storage)))
        steps.append(partial(get_vector_index, storage))
        steps += [partial(get_identification_result, storage, key) for key in edited_keys]
        steps.append(partial(get_concept_matrix, storage))
    return steps


def load_text_model(storage: Storage) -> None:
    """Load the text encoder if visual search is available. This is slow, and serves every library in the process."""
    if can_search_visually(storage):
        create_text_scorer("")
