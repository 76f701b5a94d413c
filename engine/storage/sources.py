"""The files and directories that the user added. The list is outside the index, which can be rebuilt from it."""

import json
from collections.abc import Iterable, Mapping
from pathlib import Path

from filelock import FileLock

from engine.common.errors import SightingsError
from engine.common.files import write_atomically
from engine.storage.database import REPAIR_HINT

SOURCES_FILE = "footage.json"
_LOCK_FILE = ".footage"


class SourceStore:
    """The sources file of one library."""

    def __init__(self, library_directory: Path) -> None:
        self._path = library_directory / SOURCES_FILE

    def get_all(self) -> dict[Path, bool]:
        """Return whether each source is watched, by path."""
        try:
            return {Path(record["path"]): bool(record["watched"]) for record in json.loads(self._path.read_bytes())}
        except FileNotFoundError:
            return {}
        except (ValueError, KeyError, TypeError) as error:
            raise SightingsError(f"{self._path} is damaged. {REPAIR_HINT}") from error

    def get_watched(self) -> list[Path]:
        """Return the sources that are watched for new files."""
        return [path for path, is_watched in self.get_all().items() if is_watched]

    def add(self, paths: Iterable[Path]) -> None:
        """Add `paths` as unwatched sources, except those that an existing source covers."""
        existing_paths = self.get_all().keys()
        self.update({path: False for path in paths if existing_paths.isdisjoint([path, *path.parents])})

    def update(self, changes: Mapping[Path, bool | None]) -> None:
        """Set whether each path in `changes` is watched, adding it if necessary. None removes the path."""
        if not changes:
            return
        with FileLock(self._path.with_name(_LOCK_FILE)), write_atomically(self._path) as temporary_path:
            records = [
                {"path": path.as_posix(), "watched": is_watched}
                for path, is_watched in {**self.get_all(), **changes}.items()
                if is_watched is not None
            ]
            temporary_path.write_text(json.dumps(records, indent=1), encoding="utf-8")
