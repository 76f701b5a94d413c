"""The current search: its query, options and results. It runs again whenever the library changes."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from itertools import zip_longest
from pathlib import Path

from PySide6.QtCore import QObject, Signal

from engine.api.library import Library
from engine.domain.face import Face
from engine.domain.query import format_query
from engine.domain.results import Hit, SearchResults
from engine.domain.search_options import DEFAULT_WINDOW, Method, SearchOptions, ShotWindow
from gui.library_model import LibraryModel
from gui.task_runner import CancellationToken, TaskQueue

type HitSpan = tuple[float, float]  # The start and end, in seconds.
type SearchFunction = Callable[[Library, SearchOptions], SearchResults]
type SearchTask = Callable[[Library], SearchResults]

INITIAL_RESULT_LIMIT = 150
RESULT_LIMIT_GROWTH_FACTOR = 3
SEARCH_TASK_KEY = "search"


@dataclass(frozen=True)
class SearchViewOptions:
    """The search method and the arrangement of hits that the user has selected."""

    method: Method = Method.BEST
    shot_window: ShotWindow = DEFAULT_WINDOW
    sort_by_date: bool = False
    group_appearances: bool = False


def get_hit_key(hit: Hit) -> object:
    """Return a hashable value that identifies `hit` across runs of one search."""
    if hit.clip and hit.custom_span:
        return hit.clip.id
    return hit.shot.id, hit.face, *(quote.start for quote in hit.quotes[:1])


class SearchController(QObject):
    """Runs searches in the background, and holds the state of the current one for the panes."""

    search_started = Signal()
    query_resolved = Signal()  # `query_text` has been replaced by the text of the resolved query.
    results_changed = Signal(bool)  # True for a new search or new options, and False for a refresh.

    def __init__(self, library_model: LibraryModel) -> None:
        super().__init__(library_model)
        self._library_model = library_model
        self._search_function: SearchFunction | None = None
        self._result_limit = INITIAL_RESULT_LIMIT
        self._is_new_search = False
        self._spans_by_hit_key: dict[object, HitSpan] = {}
        self.title = ""
        self.query_text = ""  # Empty for a search by face.
        self.options = SearchViewOptions()
        self.results = SearchResults([], [])
        library_model.subscribe_to_changes(self._request_results)

    def submit_query(self, text: str) -> None:
        """Start a search for the query `text`."""
        self.submit_search(text, lambda library, options: library.searches.search_page(text, options), query_text=text)

    def submit_face_search(self, face: Face) -> None:
        """Start a search for the faces that match `face`."""
        self.submit_search("This face", lambda library, _: library.searches.search_by_face(face))

    def submit_photo_search(self, path: Path) -> None:
        """Start a search for the face in the image file at `path`."""
        self.submit_search(f"The face in {path.name}", lambda library, _: library.searches.search_by_photo(path))

    def submit_search(self, title: str, search_function: SearchFunction, *, query_text: str = "") -> None:
        """Replace the current search with `search_function`, which runs on a worker thread."""
        self.title = title
        self.query_text = query_text
        self._search_function = search_function
        self._is_new_search = True
        self._spans_by_hit_key = {}
        self._result_limit = INITIAL_RESULT_LIMIT
        self.search_started.emit()
        self._request_results()

    def clear_search(self) -> None:
        """Replace the current search with an empty one."""
        self.submit_search("", lambda *_: SearchResults([], []))

    def set_options(self, options: SearchViewOptions) -> None:
        """Run the search again with `options`, if they differ from the current ones."""
        if options != self.options:
            self.options = options
            self._is_new_search = True
            self._request_results()

    def set_hit_span(self, hit: Hit, span: HitSpan) -> None:
        """Override the span of `hit` for playback, export and result sets, until the next search."""
        self._spans_by_hit_key[get_hit_key(hit)] = span
        self._request_results()

    def fetch_more_results(self) -> None:
        """Run the search again with a higher limit, unless the results are complete or a search is pending."""
        task_runner = self._library_model.task_runner
        if self.results.has_more and not task_runner.has_pending_key(TaskQueue.SEARCH, SEARCH_TASK_KEY):
            self._result_limit *= RESULT_LIMIT_GROWTH_FACTOR
            self._request_results()

    def create_full_results_task(self) -> SearchTask:
        """Return a task that produces the current results without a limit."""
        results = self.results
        return self._create_search_task(limit=None) if results.has_more else lambda _: results

    def _create_search_task(self, limit: int | None) -> SearchTask:
        """Return a task that runs the current search. It captures the state now, because it runs on a worker thread."""
        search_function = self._search_function
        view_options = self.options
        spans_by_hit_key = dict(self._spans_by_hit_key)
        search_options = SearchOptions(
            method=view_options.method,
            window=view_options.shot_window,
            limit=None if view_options.sort_by_date else limit,
        )

        def run_search(library: Library) -> SearchResults:
            with library.read_transaction():
                results = search_function(library, search_options) if search_function else SearchResults([], [])
                hits = library.searches.arrange_hits(
                    results.hits, by_date=view_options.sort_by_date, group_appearances=view_options.group_appearances
                )
                if spans_by_hit_key:
                    hits = [
                        replace(hit, custom_span=spans_by_hit_key.get(get_hit_key(hit), hit.custom_span))
                        for hit in hits
                    ]
                return replace(results, hits=hits)

        return run_search

    def _request_results(self) -> None:
        if not self._search_function:
            return
        search_task = self._create_search_task(self._result_limit)
        previous_results = self.results
        token = CancellationToken()

        def search_and_compare(library: Library) -> SearchResults:
            with library.interrupt_when(token.is_cancelled):
                results = search_task(library)
            return previous_results if _are_displayed_identically(results, previous_results) else results

        self._library_model.submit_task(
            TaskQueue.SEARCH,
            search_and_compare,
            self._set_results,
            on_error=lambda message: self._set_results(SearchResults([], [message])),
            key=SEARCH_TASK_KEY,
            token=token,
        )

    def _set_results(self, results: SearchResults) -> None:
        is_new_search = self._is_new_search
        # Most changes during indexing do not affect the results, and redrawing them each time would stall the window.
        if results is self.results and not is_new_search:
            return
        self.results = results
        self._is_new_search = False
        if is_new_search and results.query:
            resolved_text = format_query(results.query)
            if resolved_text != self.query_text:
                self.query_text = resolved_text
                self.query_resolved.emit()
        self.results_changed.emit(is_new_search)


def _are_displayed_identically(first: SearchResults, second: SearchResults) -> bool:
    value_pairs = zip_longest(_generate_displayed_values(first), _generate_displayed_values(second))
    return all(first_value == second_value for first_value, second_value in value_pairs)


def _generate_displayed_values(results: SearchResults) -> Iterator[object]:
    """Yield what the panes show of `results`. Scores are rounded, because each new video changes their last digits."""
    yield replace(results, hits=[]), len(results.hits)
    for hit in results.hits:
        yield get_hit_key(hit), round(hit.score, 2), hit.is_confirmed, hit.span, hit.person_names, hit.note
    yield [hit.explanation for hit in results.hits[:INITIAL_RESULT_LIMIT]]
