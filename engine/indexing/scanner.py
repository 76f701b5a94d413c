"""Finding the video files under some paths, and identifying each by its fingerprint."""

from collections.abc import Collection, Iterable
from pathlib import Path

from engine.common.errors import describe_os_error
from engine.common.text import format_count
from engine.domain.progress import Progress
from engine.indexing.context import FootageFile, IndexingContext
from engine.media.files import compute_fingerprint, find_videos
from engine.storage.storage import Storage


def scan_footage(context: IndexingContext, paths: Iterable[Path], explicit_paths: Collection[Path]) -> dict[Path, str]:
    """Add one file for each distinct fingerprint under `paths` to `context.files`. Return every file's fingerprint.

    A video that was removed from the library is added only if its file is one of `explicit_paths`.
    """
    removed_fingerprints = context.storage.tombstones.get_video_fingerprints()
    files_by_fingerprint: dict[str, FootageFile] = {}
    fingerprints_by_path: dict[Path, str] = {}
    for path in find_videos(paths, lambda error: context.skip_file(Path(error.filename), describe_os_error(error))):
        if context.observer.is_cancelled():
            return {}
        context.observer.on_progress(
            Progress(f"Scanning the footage: {format_count(len(files_by_fingerprint), 'video')}")
        )
        excluded_fingerprints = () if path in explicit_paths else removed_fingerprints
        try:
            file = identify_file(context.storage, path, excluded_fingerprints)
        except OSError as error:
            context.skip_file(path, describe_os_error(error))
            continue
        fingerprints_by_path[path] = file.fingerprint
        if file.fingerprint not in excluded_fingerprints:
            files_by_fingerprint.setdefault(file.fingerprint, file)
    excluded_count = len(set(fingerprints_by_path.values()) - files_by_fingerprint.keys())
    if explicit_paths and excluded_count:
        context.observer.on_notice(
            f"Left out {format_count(excluded_count, 'video')} that you removed. To restore one, add its file by name."
        )
    context.files.extend(files_by_fingerprint.values())
    return fingerprints_by_path


def identify_file(storage: Storage, path: Path, excluded_fingerprints: Collection[str] = ()) -> FootageFile:
    """Fingerprint the file at `path`. Cache the result in the index, unless it is one of `excluded_fingerprints`."""
    stat = path.stat()
    if not path.is_file():
        raise OSError(0, "it is not a file")
    if not stat.st_size:
        raise OSError(0, "the file is empty")
    fingerprint = storage.videos.find_file_fingerprint(path, stat.st_size, stat.st_mtime_ns)
    if not fingerprint:
        fingerprint = compute_fingerprint(path)
        if fingerprint not in excluded_fingerprints:
            with storage.write_transaction():
                storage.videos.add_file(path, stat.st_size, stat.st_mtime_ns, fingerprint)
    return FootageFile(path, fingerprint, stat.st_size)
