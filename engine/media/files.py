"""Finding video files, and identifying them by content."""

import hashlib
import os
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path

VIDEO_SUFFIXES = frozenset({
    ".3gp", ".asf", ".avi", ".dif", ".dv", ".f4v", ".flv", ".gxf", ".lxf", ".m1v", ".m2p", ".m2t", ".m2ts", ".m2v",
    ".m4v", ".mj2", ".mkv", ".mod", ".mov", ".mp4", ".mpeg", ".mpg", ".mts", ".mxf", ".ogv", ".qt", ".rm", ".rmvb",
    ".tod", ".trp", ".ts", ".vob", ".webm", ".wmv", ".wtv",
})  # fmt: skip

# The edit journal references videos by fingerprint, so these values are part of the library format.
FINGERPRINT_BLOCK_COUNT = 16
FINGERPRINT_BLOCK_BYTES = 64 * 1024


def find_videos(paths: Iterable[Path], on_error: Callable[[OSError], None]) -> Iterator[Path]:
    """Yield each file in `paths` and, recursively, the videos in each directory, once each and in name order."""
    visited_paths: set[Path] = set()
    stack = [path.resolve() for path in paths][::-1]
    while stack:
        path = stack.pop()
        if path in visited_paths:
            continue
        visited_paths.add(path)
        if not os.path.isdir(path):  # noqa: PTH112  (unlike Path.is_dir, it never raises)
            yield path
            continue
        try:
            stack += [child.resolve() for child in sorted(path.iterdir(), reverse=True) if _is_scan_candidate(child)]
        except OSError as error:
            on_error(error)


def compute_fingerprint(path: Path, size: int | None = None) -> str:
    """Return a hash of the file's size and of evenly spaced blocks. It reads one megabyte, whatever the size.

    With `size`, hash only the first `size` bytes. That gives the earlier fingerprint of a file that was appended to.
    """
    size = size or path.stat().st_size
    digest = hashlib.blake2b(str(size).encode(), digest_size=16)
    last_block_offset = max(0, size - FINGERPRINT_BLOCK_BYTES)
    with path.open("rb") as file:
        for block_index in range(FINGERPRINT_BLOCK_COUNT):
            file.seek(last_block_offset * block_index // (FINGERPRINT_BLOCK_COUNT - 1))
            digest.update(file.read(min(size, FINGERPRINT_BLOCK_BYTES)))
    return digest.hexdigest()


def is_file_available(path: Path) -> bool:
    """Return whether `path` is a file. An I/O error, as from a disconnected drive, gives False."""
    return os.path.isfile(path)  # noqa: PTH113  (unlike Path.is_file, it never raises)


def _is_scan_candidate(path: Path) -> bool:
    # Hidden files include the "._name.mov" resource forks that macOS creates on shared drives.
    return not path.name.startswith(".") and (path.suffix.lower() in VIDEO_SUFFIXES or path.is_dir())
