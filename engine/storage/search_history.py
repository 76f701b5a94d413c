"""Recent queries. They contain names, so they are stored in the library, where an erasure deletes them too."""

from contextlib import suppress
from pathlib import Path

SEARCH_HISTORY_FILE = "searches.txt"
MAX_QUERY_COUNT = 20


class SearchHistory:
    """The history file of one library."""

    def __init__(self, library_directory: Path) -> None:
        self._path = library_directory / SEARCH_HISTORY_FILE

    def list_queries(self) -> list[str]:
        """Return the recent queries, newest first."""
        with suppress(OSError):
            return self._path.read_text("utf-8", "replace").splitlines()
        return []

    def add_query(self, query: str) -> None:
        """Add `query` as the newest entry, replacing an equal one."""
        self._write_queries(list(dict.fromkeys([" ".join(query.split()), *self.list_queries()]))[:MAX_QUERY_COUNT])

    def clear(self) -> None:
        """Delete all entries."""
        self._write_queries([])

    def _write_queries(self, queries: list[str]) -> None:
        with suppress(OSError):  # A read-only library can still be searched.
            self._path.write_text("\n".join(queries), "utf-8", "replace")
