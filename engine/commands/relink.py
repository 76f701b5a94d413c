"""Locating moved footage by its fingerprint, without analyzing it again."""

from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from engine.common.errors import SightingsError
from engine.common.text import format_count
from engine.domain.progress import Progress, ProgressObserver
from engine.indexing.scanner import identify_file
from engine.indexing.status import is_video_available
from engine.indexing.transcript_selection import record_video_move
from engine.media.files import find_videos
from engine.storage.storage import Storage


def relink_footage(storage: Storage, directory: Path, observer: ProgressObserver) -> str:
    """Search `directory` for the files of offline videos, whatever their names. Relink them, and return a message."""
    directory = directory.expanduser().resolve()
    if not directory.exists():
        raise SightingsError(f"There is no file or folder at {directory}.")
    offline_videos = {
        video.fingerprint: video for video in storage.videos.get_all() if not is_video_available(storage, video)
    }
    if not offline_videos:
        return "No video is offline. To add new footage, index its folder."
    offline_sizes = {
        size for fingerprint, size in storage.videos.get_file_sizes().items() if fingerprint in offline_videos
    }
    moves: dict[Path, Path] = {}
    for path in find_videos([directory], lambda _: None):
        if observer.is_cancelled() or not offline_videos:
            break
        observer.on_progress(Progress(f"Looking for {format_count(len(offline_videos), 'video')}"))
        with suppress(OSError):
            if path.stat().st_size not in offline_sizes:
                continue
            if video := offline_videos.pop(identify_file(storage, path).fingerprint, None):
                with storage.write_transaction():
                    storage.videos.delete_files([video.path])
                    record_video_move(storage, video, path)
                moves[video.path] = path
    _move_sources(storage, moves, directory)
    message = f"Relinked {format_count(len(moves), 'video')}."
    if offline_videos:
        message += f" {format_count(len(offline_videos), 'video is', 'videos are')} still offline."
    return message


def _move_sources(storage: Storage, moves: Mapping[Path, Path], search_directory: Path) -> None:
    """Add the new path of each source whose videos moved, with its watched flag. Drop a source that is missing."""
    changes: dict[Path, bool | None] = {}
    for source, is_watched in storage.sources.get_all().items():
        for old_path, new_path in moves.items():
            if not old_path.is_relative_to(source):
                continue
            depth = len(old_path.relative_to(source).parts)
            new_source = new_path.parents[depth - 1] if 0 < depth <= len(new_path.parents) else new_path
            changes[new_source if new_source.is_relative_to(search_directory) else search_directory] = is_watched
            if not source.exists():
                changes[source] = None
    storage.sources.update(changes)
