"""Results computed from a library, shared between threads and invalidated for each data set.

Triggers give a data set a new random version on every write, in the writer's transaction. A result is valid while the
versions of its dependencies are those that it was computed with, whichever thread or process writes. Random versions,
unlike counters, do not recur after a rollback or a rebuild.
"""

import threading
from collections import defaultdict
from collections.abc import Callable, Collection, Hashable, Iterator
from contextlib import AbstractContextManager, contextmanager
from dataclasses import dataclass, field
from enum import StrEnum
from functools import partial, update_wrapper
from typing import Any, Protocol

from engine.domain.edit import EditKind


class DataSet(StrEnum):
    """A group of index tables that share a version. In the edit journal, each `EditKind` is a data set."""

    VIDEOS = "videos"
    FILES = "files"  # File paths, and the files that failed to index.
    STAGES = "stages"
    SHOTS = "shots"
    FACES = "faces"  # With their identities.
    TRANSCRIPTS = "transcripts"
    SCREEN_TEXT = "screen text"  # With the name captions.
    NAMES = "names"
    ASSIGNMENTS = "assignments"  # Candidate matches, person summaries and mention offset counts.
    EMBEDDINGS = "embeddings"  # With the detected concepts.


type Dependency = DataSet | EditKind


@dataclass
class _Entry:
    arguments: Hashable
    versions: Hashable
    lock: threading.Lock = field(default_factory=threading.Lock)
    has_value: bool = False
    value: Any = None


class _ThreadState(threading.local):
    pinned_entries: dict[Hashable, _Entry] | None = None


class ResultCache:
    """The cached results of one open library. Any thread may call its methods."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._entries: defaultdict[Hashable, dict[Hashable, _Entry]] = defaultdict(dict)  # Least recently used first.
        self._thread_state = _ThreadState()

    def get_cached[T](
        self, function: Hashable, arguments: Hashable, versions: Hashable, factory: Callable[[], T], max_size: int
    ) -> T:
        """Return the result stored for `function`, `arguments` and `versions`, or else compute it with `factory`.

        Concurrent callers wait for one computation. `function` keeps the results of `max_size` argument tuples.
        """
        pinned_entries = self._thread_state.pinned_entries
        entry = pinned_entries.get(function) if pinned_entries else None
        if entry is None or (entry.versions, entry.arguments) != (versions, arguments):
            entry = self._get_shared_entry(function, arguments, versions, max_size)
        if pinned_entries is not None:
            pinned_entries[function] = entry
        with entry.lock:
            if not entry.has_value:
                entry.value = factory()
                entry.has_value = True
        return entry.value

    def _get_shared_entry(self, function: Hashable, arguments: Hashable, versions: Hashable, max_size: int) -> _Entry:
        with self._lock:
            entries = self._entries[function]
            entry = entries.pop(arguments, None)
            if entry is None or entry.versions != versions:
                entry = _Entry(arguments, versions)
            entries[arguments] = entry
            if len(entries) > max_size:
                del entries[next(iter(entries))]
            return entry

    @contextmanager
    def pin_results(self) -> Iterator[None]:
        """Retain each function's latest result for the calling thread until the block ends.

        A long transaction reads older versions than other threads do, so they would otherwise evict its results.
        """
        if self._thread_state.pinned_entries is not None:
            yield
            return
        self._thread_state.pinned_entries = {}
        try:
            yield
        finally:
            self._thread_state.pinned_entries = None


class CacheOwner(Protocol):
    """The part of `Storage` that cached functions use."""

    cache: ResultCache

    def read_transaction(self) -> AbstractContextManager[None]: ...

    def get_versions(self, dependencies: Collection[Dependency]) -> Hashable: ...


class CachedFunction[Owner: CacheOwner, *Arguments, T]:
    """A function of a `Storage` and hashable arguments, whose results are kept in that storage's cache."""

    def __init__(
        self, function: Callable[[Owner, *Arguments], T], dependencies: frozenset[Dependency], max_size: int
    ) -> None:
        self._function = function
        self._max_size = max_size
        self.dependencies = dependencies
        update_wrapper(self, function)

    def __call__(self, storage: Owner, *arguments: *Arguments) -> T:
        with storage.read_transaction():
            versions = storage.get_versions(self.dependencies)
            factory = partial(self._function, storage, *arguments)
            return storage.cache.get_cached(self, arguments, versions, factory, self._max_size)


class cached:  # noqa: N801  (named like the standard library's decorators)
    """Decorate a function of a `Storage`, to recompute its result only when one of `dependencies` changes.

    The dependencies must cover all that the function reads. Callers share the result, and must not modify it.
    """

    def __init__(self, *dependencies: Dependency, max_size: int = 1) -> None:
        self._dependencies = frozenset(dependencies)
        self._max_size = max_size

    def __call__[Owner: CacheOwner, *Arguments, T](
        self, function: Callable[[Owner, *Arguments], T]
    ) -> CachedFunction[Owner, *Arguments, T]:
        return CachedFunction(function, self._dependencies, self._max_size)
