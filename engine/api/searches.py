"""Paged search, search by face, suggestions and history."""

from pathlib import Path

from engine.api.service import Service, expose_command, expose_query
from engine.domain.face import Face
from engine.domain.query import Query
from engine.domain.results import SearchResults
from engine.domain.search_options import SearchOptions
from engine.domain.video import Video
from engine.search.arrangement import arrange_hits, find_story_span
from engine.search.executor import execute_query
from engine.search.parser import parse_query
from engine.search.resolver import resolve_query
from engine.search.suggestions import suggest_queries
from engine.search.warmup import WarmupStep, list_warmup_steps, load_text_model
from engine.storage.search_history import SearchHistory


class SearchService(Service):
    """`Library.searches`. The face matcher is imported on first use, since it loads the image libraries."""

    suggest_queries = expose_query(suggest_queries)
    arrange_hits = expose_query(arrange_hits)
    find_story_span = expose_query(find_story_span)
    list_warmup_steps = expose_query(list_warmup_steps)
    load_text_model = expose_command(load_text_model)

    @property
    def history(self) -> SearchHistory:
        """The recent queries."""
        return self._storage.search_history

    def search_page(self, query: str, options: SearchOptions) -> SearchResults:
        """Return at least the best `options.limit` matches of `query`, and all of them where that costs no more."""
        return execute_query(self._storage, parse_query(query), options)

    def resolve_query(self, query: str) -> Query:
        """Parse `query`, and resolve its bare words to people and descriptions."""
        with self._storage.read_transaction():
            return resolve_query(self._storage, parse_query(query))

    def search_by_face(self, face: Face) -> SearchResults:
        """Return the shots whose faces match `face`."""
        from engine.search.matchers.face import search_by_face

        return search_by_face(self._storage, face)

    def search_by_photo(self, path: Path) -> SearchResults:
        """Return the shots whose faces match the largest face in the image file at `path`."""
        from engine.search.matchers.face import search_by_photo

        return search_by_photo(self._storage, path)

    def search_by_frame(self, video: Video, time: float, point: tuple[float, float]) -> SearchResults:
        """Return the shots whose faces match the face nearest to `point`, in frame fractions, at `time` in `video`."""
        from engine.search.matchers.face import search_by_frame

        return search_by_frame(self._storage, video, time, point)


__all__ = ["SearchService", "WarmupStep"]
