"""The indexing status of a library. It imports no stage, so that commands which only read start quickly."""

from pathlib import Path

from engine.domain.cue import TranscriptSource
from engine.domain.indexing_options import StageName
from engine.domain.video import Video
from engine.media.files import compute_fingerprint
from engine.storage.cache import DataSet, cached
from engine.storage.storage import Storage

# The writer runs these steps itself. Their versions are stored for each video, like those of the stages.
SIDECAR_STEP = "transcript"
IDENTIFICATION_STEP = "naming"


@cached(DataSet.VIDEOS, DataSet.STAGES)
def describe_pending_stages(storage: Storage) -> dict[int, str]:
    """Return a description of the pending stages of each video that has any, by video id."""
    text_versions = storage.videos.get_stage_versions(StageName.TEXT)
    speech_versions = storage.videos.get_stage_versions(StageName.SPEECH)
    concepts_versions = storage.videos.get_stage_versions(StageName.CONCEPTS)
    descriptions = {}
    for video in storage.videos.get_all():
        needs_speech = video.has_audio and video.transcript_source in (None, TranscriptSource.UNTIMED)
        phrases = []
        if video.id not in text_versions:
            phrases.append("captions not read yet")
        if needs_speech and video.id not in speech_versions:
            phrases.append("speech not recognised yet")
        if video.id not in concepts_versions:
            phrases.append("pictures not searchable yet")
        if phrases:
            descriptions[video.id] = ", ".join(phrases)
    return descriptions


def list_queued_files(storage: Storage) -> list[Path]:
    """Return the scanned files that have been neither analyzed nor skipped, one for each fingerprint."""
    return [path for path in _list_unanalyzed_files(storage) if path.exists()]


@cached(DataSet.VIDEOS, DataSet.FILES)
def _list_unanalyzed_files(storage: Storage) -> list[Path]:
    analyzed_fingerprints = {video.fingerprint for video in storage.videos.get_all()}
    failures = storage.videos.get_failures()
    return [
        path
        for fingerprint, (path, *_) in storage.videos.get_file_paths().items()
        if fingerprint not in analyzed_fingerprints and path not in failures
    ]


def is_indexing_unfinished(storage: Storage) -> bool:
    """Return whether an indexing run was interrupted, and left work that another run would resume."""
    completed_count = min(
        len(storage.videos.get_stage_versions(step)) for step in (IDENTIFICATION_STEP, StageName.TEXT)
    )
    return (
        completed_count < len(storage.videos.get_all())
        or storage.transcripts.has_partial_cues()
        or bool(list_queued_files(storage))
    )


def is_video_available(storage: Storage, video: Video) -> bool:
    """Return whether the file at `video.path` is readable and still has the video's fingerprint."""
    try:
        stat = video.path.stat()
        cached_fingerprint = storage.videos.find_file_fingerprint(video.path, stat.st_size, stat.st_mtime_ns)
        return (cached_fingerprint or compute_fingerprint(video.path)) == video.fingerprint
    except OSError:
        return False
