"""Indexing status, watched directories and relinking."""

from pathlib import Path

from engine.api.service import Service, expose_command, expose_query
from engine.commands.relink import relink_footage
from engine.indexing.status import (
    describe_pending_stages,
    is_indexing_unfinished,
    is_video_available,
    list_queued_files,
)
from engine.indexing.watcher import (
    DEFAULT_SETTLE_SECONDS,
    POLL_INTERVAL_SECONDS,
    DirectoryWatcher,
    set_watched_directories,
)

__all__ = ["DEFAULT_SETTLE_SECONDS", "POLL_INTERVAL_SECONDS", "DirectoryWatcher", "FootageService"]


class FootageService(Service):
    """`Library.footage`."""

    describe_pending_stages = expose_query(describe_pending_stages)
    list_queued_files = expose_query(list_queued_files)
    is_indexing_unfinished = expose_query(is_indexing_unfinished)
    is_video_available = expose_query(is_video_available)
    set_watched_directories = expose_command(set_watched_directories)
    relink = expose_command(relink_footage)

    def get_failures(self) -> dict[Path, str]:
        """Return the cause of failure of each file that could not be indexed."""
        return self._storage.videos.get_failures()

    def list_watched_directories(self) -> list[Path]:
        """Return the directories that are watched for new recordings."""
        return self._storage.sources.get_watched()

    def create_watcher(self, settle_seconds: float = DEFAULT_SETTLE_SECONDS) -> DirectoryWatcher:
        """Return a watcher that reports each new recording once it has been unchanged for `settle_seconds`."""
        return DirectoryWatcher(self._storage, settle_seconds)
