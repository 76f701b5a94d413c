"""Detecting new recordings in the watched directories once they have stopped growing."""

import time
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from engine.common.errors import SightingsError
from engine.media.files import find_videos
from engine.storage.storage import Storage
from engine.transcripts.sidecars import SidecarLocator

DEFAULT_SETTLE_SECONDS = 20.0  # Longer than the pauses between the writes of a recorder or a file copy.
POLL_INTERVAL_SECONDS = 5.0


class _FileState(NamedTuple):
    size: int
    mtime_ns: int


class _Observation(NamedTuple):
    file_states: list[_FileState]  # The video's, and then its sidecars'.
    change_time: float | None  # None once the recording has been reported, or if it was already indexed.


def set_watched_directories(storage: Storage, directories: Sequence[Path], *, is_watched: bool) -> None:
    """Start or stop watching `directories`."""
    directories = [directory.expanduser().resolve() for directory in directories]
    for directory in directories:
        if is_watched and not directory.is_dir():
            raise SightingsError(f"There is no folder at {directory}.")
        if not is_watched and directory not in storage.sources.get_watched():
            raise SightingsError(f"{directory} is not being watched.")
    storage.sources.update(dict.fromkeys(directories, is_watched))


class DirectoryWatcher:
    """Reports each recording in the watched directories once it has been unchanged for `settle_seconds`.

    Network shares send no change notifications and may have a wrong clock, so it polls and uses the local clock.
    """

    def __init__(self, storage: Storage, settle_seconds: float = DEFAULT_SETTLE_SECONDS) -> None:
        self._storage = storage
        self._settle_seconds = settle_seconds
        self._observations: dict[Path, _Observation] = {}

    def poll_settled_files(self) -> list[Path]:
        """Return the recordings that are ready to index. Each is returned once, unless it changes again."""
        locator = SidecarLocator()
        now = time.monotonic()
        settled_paths = []
        observations = {}
        for path in find_videos(self._storage.sources.get_watched(), lambda _: None):
            with suppress(OSError):
                states = [_read_file_state(file_path) for file_path in (path, *locator.find_sidecars(path))]
                previous = self._observations.get(path)
                if previous is None:
                    previous = _Observation(states, None if self._is_indexed(path, states[0]) else now)
                change_time = previous.change_time
                if states != previous.file_states:
                    change_time = now
                elif change_time is not None and now - change_time >= self._settle_seconds and states[0].size:
                    settled_paths.append(path)
                    change_time = None
                observations[path] = _Observation(states, change_time)
        self._observations = observations
        return settled_paths

    def requeue_files(self, paths: Sequence[Path]) -> None:
        """Make a later poll return `paths` again, unless they have been indexed."""
        for path in paths:
            self._observations.pop(path, None)

    def _is_indexed(self, path: Path, state: _FileState) -> bool:
        fingerprint = self._storage.videos.find_file_fingerprint(path, state.size, state.mtime_ns)
        return bool(fingerprint and self._storage.videos.find_by_fingerprint(fingerprint))


def _read_file_state(path: Path) -> _FileState:
    stat = path.stat()
    return _FileState(stat.st_size, stat.st_mtime_ns)
