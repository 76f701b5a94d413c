"""Importing sidecar files, and building each video's transcript from its best source and the user's edits."""

import json
from collections import Counter
from collections.abc import Sequence
from pathlib import Path

from engine.concepts.detection import store_concept_spans
from engine.concepts.vocabulary import SPEECH_CONCEPT
from engine.domain.cue import Cue, TranscriptSource, cues_from_json
from engine.domain.edit import Edit, EditKind, TombstoneKind
from engine.domain.name import NameSource
from engine.domain.video import Video
from engine.indexing.context import IndexingContext
from engine.indexing.erasure_filter import filter_cues
from engine.indexing.status import IDENTIFICATION_STEP, SIDECAR_STEP
from engine.media.files import is_file_available
from engine.names.discovery import discover_names
from engine.names.respelling import respell_names
from engine.storage.storage import Storage
from engine.transcripts.alignment import align_transcript
from engine.transcripts.corrections import apply_correction
from engine.transcripts.cues import CueFile, NotATranscriptError, UnreadableTranscriptError
from engine.transcripts.lag import estimate_caption_lag
from engine.transcripts.normalization import distribute_untimed_cues, rebase_cue_times
from engine.transcripts.reader import read_transcript
from engine.transcripts.sidecars import SidecarLocator

type CuesBySource = dict[TranscriptSource, list[Cue]]

SIDECAR_IMPORT_VERSION = 1


def import_sidecars(context: IndexingContext, videos: Sequence[Video], locator: SidecarLocator) -> list[Video]:
    """Import the new or changed transcript files of `videos`, without decoding. Return the videos that changed."""
    storage = context.storage
    stored_versions = storage.videos.get_stage_versions(SIDECAR_STEP)
    paths_by_fingerprint = storage.videos.get_file_paths()
    changed_videos = []
    for video in videos:
        video_paths = dict.fromkeys([video.path, *paths_by_fingerprint.get(video.fingerprint, [])])
        sidecar_paths = [path for video_path in video_paths for path in locator.find_sidecars(video_path)]
        version = _compute_sidecar_version(sidecar_paths)
        if stored_versions.get(video.id) == version or not is_file_available(video.path):
            continue
        cue_file, has_failed = _read_first_sidecar(context, sidecar_paths)
        with storage.write_transaction():
            if cue_file or not has_failed:  # If a file has become unreadable, its previous cues are retained.
                _store_sidecar_cues(storage, video, cue_file)
            select_transcript(storage, video)
            storage.videos.set_stage_version(video.id, SIDECAR_STEP, None if has_failed else version)
        if not has_failed:
            changed_videos.append(video)
    return changed_videos


def record_video_move(storage: Storage, video: Video, path: Path) -> None:
    """Set the path of `video`. A sidecar that did not move with it does not count as deleted, so its cues remain."""
    storage.videos.set_path(video.id, path)
    storage.videos.set_stage_version(video.id, SIDECAR_STEP, _compute_sidecar_version([]))


def position_cues(video: Video, cue_file: CueFile) -> list[Cue]:
    """Return the cues of `cue_file` with their times measured from the start of `video`."""
    if not cue_file.is_timed:
        return distribute_untimed_cues(cue_file.cues, video.duration)
    return rebase_cue_times(cue_file, video.duration, video.format.start_timecode_seconds)


def select_transcript(storage: Storage, video: Video) -> None:
    """Rebuild the searchable lines of `video` from its stored cues and edits, and invalidate its identification."""
    cues_by_source = _redact_stored_cues(storage, video)
    edits = _get_current_edits(storage, video)
    if edits and edits[0].kind is EditKind.ATTACH and edits[0].value:
        cues_by_source = _apply_attachment(cues_by_source, edits[0])
    if TranscriptSource.SPEECH in cues_by_source:
        speech_cues = cues_by_source[TranscriptSource.SPEECH]
        if aligned_cues := align_transcript(cues_by_source.get(TranscriptSource.UNTIMED, []), speech_cues):
            cues_by_source[TranscriptSource.ALIGNED] = aligned_cues
        cues_by_source[TranscriptSource.SPEECH] = respell_names(storage, video, speech_cues)
    # TranscriptSource lists its members in order of preference.
    source = next((source for source in TranscriptSource if source in cues_by_source), None)
    cues = cues_by_source[source] if source else []
    for edit in edits:
        if edit.location and edit.location.end_time is not None:
            cues = apply_correction(cues, edit.subject, Cue(edit.location.time, edit.location.end_time, edit.value))
    _store_lines(storage, video, source, cues)
    _store_name_occurrences(storage, video, source)
    storage.videos.set_stage_version(video.id, IDENTIFICATION_STEP, None)


def _compute_sidecar_version(paths: Sequence[Path]) -> str:
    """Return a string that changes when a file in `paths` is added, modified or deleted."""
    file_states = [(str(path), path.stat().st_size, path.stat().st_mtime_ns) for path in paths if path.exists()]
    return json.dumps([SIDECAR_IMPORT_VERSION, *file_states])


def _read_first_sidecar(context: IndexingContext, paths: Sequence[Path]) -> tuple[CueFile | None, bool]:
    """Return the first readable transcript in `paths`, and whether any before it was unreadable."""
    has_failed = False
    for path in paths:
        try:
            cue_file = read_transcript(path)
        except NotATranscriptError:
            continue
        except UnreadableTranscriptError as error:
            context.skip_file(path, str(error))
            has_failed = True
            continue
        context.clear_failure(path)
        if cue_file.warning:
            context.observer.on_notice(f"{path.name}: {cue_file.warning}.")
        return cue_file, has_failed
    return None, has_failed


def _store_sidecar_cues(storage: Storage, video: Video, cue_file: CueFile | None) -> None:
    cues = position_cues(video, cue_file) if cue_file else []
    is_timed = cue_file is None or cue_file.is_timed
    storage.transcripts.set_cues(video.id, TranscriptSource.FILE, cues if is_timed else [])
    storage.transcripts.set_cues(video.id, TranscriptSource.UNTIMED, [] if is_timed else cues)


def _redact_stored_cues(storage: Storage, video: Video) -> CuesBySource:
    """Apply the word tombstones of `video` to its stored cues, and return those cues."""
    cues_by_source = storage.transcripts.get_cues_by_source(video.id)
    if erased_words := storage.tombstones.get_locations(TombstoneKind.WORD, video.fingerprint):
        cues_by_source = {source: filter_cues(cues, erased_words) for source, cues in cues_by_source.items()}
        for source, cues in cues_by_source.items():
            storage.transcripts.set_cues(video.id, source, cues)
    return cues_by_source


def _get_current_edits(storage: Storage, video: Video) -> list[Edit]:
    """Return the latest attachment, if any, and the corrections after it. Earlier ones apply to another transcript."""
    edits = storage.edits.get_active(EditKind.ATTACH, EditKind.CORRECT_LINE, fingerprint=video.fingerprint)
    attachment_index = max((index for index, edit in enumerate(edits) if edit.kind is EditKind.ATTACH), default=0)
    return edits[attachment_index:]


def _apply_attachment(cues_by_source: CuesBySource, attachment: Edit) -> CuesBySource:
    """Replace every source but recognized speech, which an untimed transcript is aligned to, with `attachment`."""
    record = json.loads(attachment.value)
    speech_only = {source: cues for source, cues in cues_by_source.items() if source is TranscriptSource.SPEECH}
    return speech_only | {TranscriptSource(record["source"]): cues_from_json(record["cues"])}


def _store_lines(storage: Storage, video: Video, source: TranscriptSource | None, cues: list[Cue]) -> None:
    storage.transcripts.set_lines(video.id, cues, index_phonetically=source is TranscriptSource.SPEECH)
    cut_times = [shot.start for shot in storage.shots.get_by_video(video.id)]
    lag = estimate_caption_lag(cues, cut_times)
    storage.videos.set_transcript_source(video.id, source, lag)
    timed_cues = [] if source is TranscriptSource.UNTIMED else cues
    store_concept_spans(storage, video.id, SPEECH_CONCEPT, ((cue.start - lag, cue.end - lag) for cue in timed_cues))


def _store_name_occurrences(storage: Storage, video: Video, source: TranscriptSource | None) -> None:
    name_source = NameSource.RECOGNIZED if source is TranscriptSource.SPEECH else NameSource.WRITTEN
    counts_by_name = discover_names(storage.transcripts.get_by_video(video.id))
    occurrences = Counter({(name_source, name): count for name, count in counts_by_name.items()})
    storage.names.set_occurrences(video.id, [NameSource.WRITTEN, NameSource.RECOGNIZED], occurrences)
