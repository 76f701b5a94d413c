"""The `faces` stage: the only pass that decodes a video's frames. It finds shots, face tracks and text overlays."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache, partial

from engine.common.text import format_count
from engine.concepts.detection import store_concept_spans
from engine.concepts.vocabulary import FACE_CONCEPT
from engine.domain.cue import Cue, TranscriptSource
from engine.domain.edit import TombstoneKind
from engine.domain.indexing_options import StageName
from engine.domain.video import Video
from engine.domain.video_format import format_clock_time
from engine.identities.linking import delete_video, link_video_faces
from engine.indexing.context import FootageFile, IndexingContext
from engine.indexing.erasure_filter import filter_shot
from engine.indexing.executors.tasks import ProgressCallback, Task
from engine.indexing.stages.stage import Job, Stage
from engine.indexing.stages.text import TEXT_STAGE_VERSION
from engine.media.container import UnreadableVideoError
from engine.media.decoder import VideoDecoder
from engine.media.files import is_file_available
from engine.models.registry import SFACE, YUNET
from engine.models.store import ModelUnavailableError, ensure_model_file
from engine.storage.storage import Storage
from engine.transcripts.embedded import decode_embedded_captions
from engine.vision.analysis import AnalyzedShot, FrameAnalysis, analyze_frames
from engine.vision.faces.factory import FaceModelFiles, load_face_model

# Increment a version when the analysis changes enough to justify analyzing existing videos again.
NEURAL_STAGE_VERSION = "yunet-2023mar sface-2021dec 1"
CLASSIC_STAGE_VERSION = "cascade sift 1"

# A video is truncated if its frames end before this fraction of the container's duration, less the tolerance.
MIN_DECODED_FRACTION = 0.95
TRUNCATION_TOLERANCE_SECONDS = 2.0  # The audio stream is often slightly longer than the video stream.

CLASSIC_FALLBACK_MESSAGE = (
    "Faces are being matched by a simpler method, which finds fewer of a person's shots. "
    "These videos will be analysed again once the face models are available."
)


@dataclass(frozen=True)
class FacesStageResult:
    """Everything that one decoding pass extracts from a video."""

    video: Video  # Its id is assigned when it is stored.
    frames: FrameAnalysis
    captions: list[Cue]  # Embedded in the file.


def plan_face_jobs(context: IndexingContext, videos: Sequence[Video]) -> list[Job]:
    """Return a job for each scanned file that is not in `videos`, or whose stored analysis is outdated."""
    storage = context.storage
    face_versions = storage.videos.get_stage_versions(StageName.FACES)
    text_versions = storage.videos.get_stage_versions(StageName.TEXT)
    # The text stage deletes the overlays that it has read, so a new text stage version requires decoding again.
    versions_by_fingerprint = {
        video.fingerprint: face_versions[video.id]
        for video in videos
        if text_versions.get(video.id, TEXT_STAGE_VERSION) == TEXT_STAGE_VERSION
    }
    files = [file for file in context.files if versions_by_fingerprint.get(file.fingerprint) != NEURAL_STAGE_VERSION]
    is_neural = bool(files) and _ensure_face_models(context)
    if not is_neural:
        files = [file for file in files if file.fingerprint not in versions_by_fingerprint]
    stage_version = NEURAL_STAGE_VERSION if is_neural else CLASSIC_STAGE_VERSION

    def create_task(file: FootageFile, thread_count: int) -> Task:
        return partial(analyze_video, file, is_neural=is_neural, thread_count=thread_count)

    return [
        Job(
            path=file.path,
            size=file.size,
            create_task=partial(create_task, file),
            store_result=partial(store_video, storage, stage_version),
        )
        for file in files
    ]


def _ensure_face_models(context: IndexingContext) -> bool:
    """Fetch the neural face models, and return whether they are available. If not, notify the observer."""
    try:
        context.fetch_model_file(YUNET)
        context.fetch_model_file(SFACE)
    except ModelUnavailableError as error:
        context.observer.on_notice(f"{error} {CLASSIC_FALLBACK_MESSAGE}")
        return False
    return True


def analyze_video(
    file: FootageFile, report_progress: ProgressCallback, *, is_neural: bool, thread_count: int
) -> FacesStageResult:
    """Decode and analyze `file` with the neural or the classic face model. This runs in a worker."""
    face_model = load_face_model(_locate_face_models() if is_neural else None)
    with VideoDecoder(file.path, thread_count=thread_count, skip_loop_filter=True) as decoder:
        expected_duration = max(decoder.container_duration, 1)
        frames = analyze_frames(
            decoder, face_model, lambda time: report_progress(time / expected_duration), thread_count
        )
        timestamp_origins = decoder.get_measured_origins()
    if not is_file_available(file.path):
        raise UnreadableVideoError("its drive went away while it was being read. Plug it in, and index again")
    if file.path.stat().st_size != file.size:
        raise UnreadableVideoError("it is still being written. Index again once it is whole")
    captions = decode_embedded_captions(decoder.captions)
    video = Video(
        id=0,
        fingerprint=file.fingerprint,
        path=file.path,
        duration=decoder.decoded_duration,
        format=decoder.get_measured_format(),
        first_frame_delay=decoder.first_frame_delay,
        embedding_model=face_model.name,
        has_audio=decoder.has_audio,
        transcript_source=None,
        caption_lag=0.0,
        warning="; ".join(_generate_warnings(decoder, has_captions=bool(captions))),
        tags=decoder.tags,
        lead_in=decoder.lead_in_duration,
        timestamp_origins=timestamp_origins,
    )
    return FacesStageResult(video, frames, captions)


@cache
def _locate_face_models() -> FaceModelFiles:
    """Return the models' paths in the worker, since a cluster worker has its own model directory."""
    return ensure_model_file(YUNET, allow_download=False), ensure_model_file(SFACE, allow_download=False)


def _generate_warnings(decoder: VideoDecoder, *, has_captions: bool) -> Iterator[str]:
    if not decoder.has_video:
        yield "it has sound but no pictures"
    if decoder.lead_in_duration:
        yield f"it starts mid-stream, so its first {decoder.lead_in_duration:.1f} s cannot be shown"
    if decoder.damaged_packet_count:
        yield f"{format_count(decoder.damaged_packet_count, 'damaged part')} could not be decoded"
    min_duration = MIN_DECODED_FRACTION * decoder.container_duration - TRUNCATION_TOLERANCE_SECONDS
    if decoder.decoded_duration < min_duration and not decoder.is_spliced:
        decoded_time = format_clock_time(decoder.decoded_duration)
        yield f"it is cut short, at {decoded_time} of {format_clock_time(decoder.container_duration)}"
    if not has_captions:
        for caption_format in dict.fromkeys(decoder.captions.unsupported_formats):
            yield f"it has {caption_format}, which cannot be read"


def store_video(storage: Storage, stage_version: str, result: FacesStageResult) -> int:
    """Store `result`, replacing any earlier analysis of the same video, and return the video's new id."""
    video_id = _replace_video(storage, result.video, result.captions)
    _store_shots(storage, video_id, result.video.fingerprint, result.frames.shots)
    face_spans = ((shot.start, shot.end) for shot in result.frames.shots if shot.tracks)
    store_concept_spans(storage, video_id, FACE_CONCEPT, face_spans)
    storage.screen_text.add_overlays(video_id, result.frames.overlays)
    link_video_faces(storage, storage.videos.get_by_id(video_id))
    storage.videos.set_stage_version(video_id, StageName.FACES, stage_version)
    return video_id


def _replace_video(storage: Storage, video: Video, captions: list[Cue]) -> int:
    """Add `video` and return its id. Carry over an earlier analysis's cues, so that speech is not recognized again."""
    cues_by_source: dict[TranscriptSource, list[Cue]] = {}
    speech_version = None
    if previous_video := storage.videos.find_by_fingerprint(video.fingerprint):
        cues_by_source = storage.transcripts.get_cues_by_source(previous_video.id)
        speech_version = storage.videos.get_stage_versions(StageName.SPEECH).get(previous_video.id)
        delete_video(storage, previous_video)
    video_id = storage.videos.add(video)
    for source, cues in (cues_by_source | {TranscriptSource.EMBEDDED: captions}).items():
        storage.transcripts.set_cues(video_id, source, cues)
    storage.videos.set_stage_version(video_id, StageName.SPEECH, speech_version)
    return video_id


def _store_shots(storage: Storage, video_id: int, fingerprint: str, shots: Sequence[AnalyzedShot]) -> None:
    erased_faces = storage.tombstones.get_locations(TombstoneKind.FACE, fingerprint)
    erased_texts = storage.tombstones.get_locations(TombstoneKind.TEXT, fingerprint)
    filtered_shots = [filter_shot(shot, erased_faces, erased_texts) for shot in shots]
    for shot_id, shot in zip(storage.shots.add_all(video_id, filtered_shots), filtered_shots, strict=True):
        for track in shot.tracks:
            storage.faces.add(shot_id, track)


FACES_STAGE = Stage(
    name=StageName.FACES,
    activity="Finding shots and faces",
    plan_jobs=plan_face_jobs,
    can_vary_thread_count=True,
    heartbeat_timeout_seconds=120,
)
