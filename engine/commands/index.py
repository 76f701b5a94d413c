"""Adding footage: scan it, move the edits of files that changed, and run the indexing pipeline."""

import os
from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from engine.common.errors import SightingsError
from engine.common.settings import Settings
from engine.common.text import format_count
from engine.domain.edit import EditKind
from engine.domain.indexing_options import IndexingOptions, StageName
from engine.domain.progress import ProgressObserver
from engine.domain.reports import IndexingReport
from engine.domain.video import Video
from engine.identities.linking import delete_video
from engine.indexing.context import IndexingContext
from engine.indexing.executors.dask import DaskExecutor
from engine.indexing.executors.local import LocalExecutor
from engine.indexing.lock import acquire_indexing_lock
from engine.indexing.pipeline import run_pipeline
from engine.indexing.scanner import scan_footage
from engine.indexing.transcript_selection import record_video_move
from engine.media.files import compute_fingerprint, is_file_available
from engine.models.registry import WHISPER_MODELS
from engine.storage.journal import delete_video_tombstone, replace_fingerprint
from engine.storage.storage import Storage
from engine.transcripts.languages import parse_language_code


def index_footage(
    storage: Storage, paths: Sequence[Path], observer: ProgressObserver, options: IndexingOptions
) -> IndexingReport:
    """Run the outstanding stages on the videos under `paths` or, with no paths, on all that were added before."""
    options = _resolve_options(options)
    context = IndexingContext(storage, observer, options, covers_whole_library=not paths)
    paths = [path.expanduser().resolve() for path in paths]
    with (
        acquire_indexing_lock(storage.directory),
        DaskExecutor(options.scheduler) if options.scheduler else LocalExecutor(context.core_count) as executor,
    ):
        storage.sources.add(path for path in paths if path.exists())
        previous_sizes = storage.videos.get_file_sizes()
        if context.covers_whole_library:
            _report_offline_videos(context)
        explicit_paths = () if options.is_unattended else set(paths)
        fingerprints_by_path = scan_footage(context, paths or _list_known_paths(storage), explicit_paths)
        for fingerprint in storage.tombstones.get_video_fingerprints() & {file.fingerprint for file in context.files}:
            delete_video_tombstone(storage, fingerprint)
        _reconcile_videos(context, fingerprints_by_path, previous_sizes)
        return run_pipeline(context, executor)


def _resolve_options(options: IndexingOptions) -> IndexingOptions:
    """Validate `options`, and fill its empty values from the user's settings."""
    settings = Settings.load()
    if isinstance(options.stages, str):
        raise SightingsError(f"`stages` must be a list of names, and is the string {options.stages!r}.")
    if unknown_stages := sorted(set(options.stages) - set(StageName)):
        raise SightingsError(f"“{unknown_stages[0]}” is not a stage. The stages are {', '.join(StageName)}.")
    if options.speech_model and options.speech_model not in WHISPER_MODELS:
        raise SightingsError(f"“{options.speech_model}” is not a speech model. Use {', '.join(WHISPER_MODELS)}.")
    language = parse_language_code(options.language)
    if language is None:
        raise SightingsError(f"“{options.language}” is not a language that Whisper supports.")
    return replace(
        options,
        stages=options.stages or tuple(StageName),
        speech_model=options.speech_model or settings.speech_model,
        language=language or settings.language,
        scheduler=settings.scheduler if options.scheduler is None else options.scheduler,
    )


def _report_offline_videos(context: IndexingContext) -> None:
    if offline_count := sum(not is_file_available(video.path) for video in context.storage.videos.get_all()):
        context.observer.on_notice(f"{format_count(offline_count, 'video is', 'videos are')} offline.")


def _list_known_paths(storage: Storage) -> list[Path]:
    """Return the sources that were added, and the files that were scanned, that still exist."""
    file_paths = [path for paths in storage.videos.get_file_paths().values() for path in paths]
    return [path for path in (*storage.sources.get_all(), *file_paths) if os.path.exists(path)]  # noqa: PTH110  (never raises)


def _reconcile_videos(
    context: IndexingContext, fingerprints_by_path: Mapping[Path, str], previous_sizes: Mapping[str, int]
) -> None:
    """Update each stored video whose file the scan shows to have been moved or overwritten."""
    storage = context.storage
    paths_by_fingerprint = storage.videos.get_file_paths()
    scanned_fingerprints = set(fingerprints_by_path.values())
    with storage.write_transaction():
        for video in storage.videos.get_all():
            current_fingerprint = fingerprints_by_path.get(video.path, video.fingerprint)
            is_overwritten = current_fingerprint != video.fingerprint
            if is_overwritten or (video.fingerprint in scanned_fingerprints and not is_file_available(video.path)):
                if copy_path := next(filter(is_file_available, paths_by_fingerprint.get(video.fingerprint, [])), None):
                    record_video_move(storage, video, copy_path)
                elif is_overwritten:
                    _retire_video(context, video, current_fingerprint, previous_sizes.get(video.fingerprint, 0))


def _retire_video(context: IndexingContext, video: Video, new_fingerprint: str, previous_size: int) -> None:
    """Delete an overwritten video from the index, unless that would orphan edits. In that case, keep it as offline."""
    storage = context.storage
    was_appended_to = compute_fingerprint(video.path, previous_size) == video.fingerprint
    if was_appended_to:  # A recording continued, so its edits apply to the longer file.
        replace_fingerprint(storage, video.fingerprint, new_fingerprint)
        delete_video(storage, video)
    elif storage.edits.get_active(*EditKind, fingerprint=video.fingerprint):
        offline_path = video.path.with_stem(f"{video.path.stem} (replaced {video.fingerprint[:6]})")
        record_video_move(storage, video, offline_path)
        storage.videos.add_file(offline_path, previous_size, 0, video.fingerprint)
        context.observer.on_notice(
            f"{video.path.name} has been replaced. The earlier video has your edits, and is kept as offline."
        )
    else:
        delete_video(storage, video)
