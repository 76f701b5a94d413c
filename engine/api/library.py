"""An open library: the five main operations, and a service for each further area.

Each service is imported on first use, so that a command loads only the code that it runs.
"""

import math
from collections.abc import Callable, Iterable
from contextlib import AbstractContextManager
from enum import StrEnum
from functools import cached_property
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, Self

from engine.common.errors import SightingsError
from engine.domain.edit import Action, EditKind
from engine.domain.export import ExportRequest, HitFilter
from engine.domain.indexing_options import IndexingOptions
from engine.domain.progress import ProgressObserver
from engine.domain.query import format_query_title
from engine.domain.reports import ExportReport, IndexingReport
from engine.domain.results import SearchResults
from engine.domain.search_options import DEFAULT_WINDOW, MAX_WINDOW_OFFSET, Method, SearchOptions, ShotWindow
from engine.domain.sighting import Verdict
from engine.storage.cache import DataSet
from engine.storage.storage import Storage, is_library

if TYPE_CHECKING:
    from engine.api.concepts import ConceptService
    from engine.api.exports import ExportService
    from engine.api.footage import FootageService
    from engine.api.graphs import GraphService
    from engine.api.hits import HitSource
    from engine.api.maintenance import MaintenanceService
    from engine.api.people import PeopleService
    from engine.api.result_sets import ResultSetService
    from engine.api.searches import SearchService
    from engine.api.transcripts import TranscriptService
    from engine.api.videos import VideoService

__all__ = ["Library", "is_library", "open_library"]

type StrPath = str | PathLike[str]


def open_library(directory: StrPath, *, create: bool = False) -> Library:
    """Open the library in `directory`. If `create` is True and the directory is new or empty, create one there."""
    return Library(Storage(Path(directory), create=create))


def _parse_enum[T: StrEnum](enum_type: type[T], value: str, parameter_name: str) -> T:
    if value not in enum_type:
        raise SightingsError(f"`{parameter_name}` must be one of {', '.join(enum_type)}, and is {value!r}.")
    return enum_type(value)


class Library:
    """An open library, as returned by `open_library`. Any thread may use it. Close it, or use it in a `with` block."""

    def __init__(self, storage: Storage) -> None:
        self._storage = storage

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        """Close the library. No other thread may be using it."""
        self._storage.close()

    @property
    def directory(self) -> Path:
        """The library's directory, as an absolute path."""
        return self._storage.directory

    def index(
        self,
        paths: StrPath | Iterable[StrPath] = (),
        options: IndexingOptions | None = None,
        observer: ProgressObserver | None = None,
    ) -> IndexingReport:
        """Run the outstanding stages on the videos under `paths` or, with no paths, on all that were added before."""
        from engine.commands.index import index_footage

        path_list = [Path(paths)] if isinstance(paths, str | PathLike) else [Path(path) for path in paths]
        return index_footage(self._storage, path_list, observer or ProgressObserver(), options or IndexingOptions())

    def search(
        self, query: str, *, limit: int | None = None, method: Method = Method.BEST, window: ShotWindow = DEFAULT_WINDOW
    ) -> SearchResults:
        """Return the shots that match `query`, best first, and at most `limit` of them."""
        if limit is not None and limit < 1:
            raise SightingsError(f"`limit` must be 1 or more, and is {limit}.")
        if not -MAX_WINDOW_OFFSET <= window[0] <= 0 <= window[1] <= MAX_WINDOW_OFFSET:
            raise SightingsError(
                f"`window` must be (-before, after), each at most {MAX_WINDOW_OFFSET}, and is {window}."
            )
        options = SearchOptions(_parse_enum(Method, method, "method"), window, limit)
        return self.searches.search_page(query, options).truncate(limit)

    def mark(self, hits: HitSource, verdict: Verdict | None) -> Action:
        """Mark `hits` correct or wrong for the people whom they were found to show. None clears the marks."""
        from engine.api.hits import collect_hits

        sightings = [
            sighting for hit in collect_hits(self._storage, hits) for sighting in hit.sightings if sighting.person
        ]
        if not sightings:
            raise SightingsError("There is nothing to mark: no hit in `hits` comes from a search for a person.")
        return self.people.mark_sightings(
            None if verdict is None else _parse_enum(Verdict, verdict, "verdict"), sightings
        )

    def export(
        self,
        results: HitSource,
        path: StrPath,
        *,
        format_name: str = "",
        hit_filter: HitFilter = HitFilter.FOUND,
        handle_duration: float = 0.0,
        overwrite: bool = False,
        on_progress: Callable[[float], None] | None = None,
    ) -> ExportReport:
        """Write `results` to `path` in `format_name`, which defaults to the format of the path's suffix."""
        from engine.api.hits import apply_current_marks, collect_hits
        from engine.export.exporter import EXPORT_FORMATS, FORMAT_ALIASES

        if format_name and format_name not in EXPORT_FORMATS | FORMAT_ALIASES:
            raise SightingsError(f"`format_name` must be one of {', '.join(EXPORT_FORMATS)}, and is {format_name!r}.")
        if not 0 <= handle_duration < math.inf:
            raise SightingsError(f"`handle_duration` must be 0 seconds or more, and is {handle_duration}.")
        hit_filter = _parse_enum(HitFilter, hit_filter, "hit_filter")
        request = ExportRequest(Path(path).expanduser(), format_name, hit_filter, handle_duration, overwrite)
        query = results.query if isinstance(results, SearchResults) else None
        title = format_query_title(query) if query else request.path.stem
        with self._storage.read_transaction():
            hits = apply_current_marks(self._storage, collect_hits(self._storage, results))
            return self.exports.export_hits(title, hits, request, on_progress or (lambda _: None))

    def undo(self) -> Action | None:
        """Undo the latest action and return it, or return None if there is none."""
        from engine.commands.undo import undo_action

        return undo_action(self._storage)

    def redo(self) -> Action | None:
        """Redo the action that was undone last and return it, or return None if there is none."""
        from engine.commands.undo import redo_action

        return redo_action(self._storage)

    def read_transaction(self) -> AbstractContextManager[None]:
        """Return a context in which the calling thread's queries see one snapshot of the index."""
        return self._storage.read_transaction()

    def interrupt_when(self, is_cancelled: Callable[[], bool]) -> AbstractContextManager[None]:
        """Return a context in which the calling thread's queries raise StorageError once `is_cancelled` is True."""
        return self._storage.interrupt_when(is_cancelled)

    def get_index_version(self) -> tuple[int, ...]:
        """Return a value that changes whenever a thread or process changes the index."""
        return self._storage.get_versions(list(DataSet))

    def get_edits_version(self) -> tuple[int, ...]:
        """Return a value that changes whenever a thread or process changes the edits."""
        return self._storage.get_versions(list(EditKind))

    @cached_property
    def videos(self) -> VideoService:
        """Videos, with their metadata, shots, faces and stored images."""
        from engine.api.videos import VideoService

        return VideoService(self._storage)

    @cached_property
    def people(self) -> PeopleService:
        """Listing, finding, marking and editing people."""
        from engine.api.people import PeopleService

        return PeopleService(self._storage)

    @cached_property
    def searches(self) -> SearchService:
        """Paged search, search by face, suggestions and history."""
        from engine.api.searches import SearchService

        return SearchService(self._storage)

    @cached_property
    def transcripts(self) -> TranscriptService:
        """Reading, attaching and correcting transcripts."""
        from engine.api.transcripts import TranscriptService

        return TranscriptService(self._storage)

    @cached_property
    def concepts(self) -> ConceptService:
        """Concepts, tags and topics."""
        from engine.api.concepts import ConceptService

        return ConceptService(self._storage)

    @cached_property
    def result_sets(self) -> ResultSetService:
        """Result sets and saved searches."""
        from engine.api.result_sets import ResultSetService

        return ResultSetService(self._storage)

    @cached_property
    def graphs(self) -> GraphService:
        """Face graphs, and the evaluation of the search methods."""
        from engine.api.graphs import GraphService

        return GraphService(self._storage)

    @cached_property
    def exports(self) -> ExportService:
        """Exports of results, transcripts and annotations."""
        from engine.api.exports import ExportService

        return ExportService(self._storage)

    @cached_property
    def footage(self) -> FootageService:
        """Indexing status, watched directories and relinking."""
        from engine.api.footage import FootageService

        return FootageService(self._storage)

    @cached_property
    def maintenance(self) -> MaintenanceService:
        """Erasure, backups and merging a colleague's marks."""
        from engine.api.maintenance import MaintenanceService

        return MaintenanceService(self._storage)
