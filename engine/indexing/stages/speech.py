"""The `speech` stage, which recognizes the speech of each video that has no timed transcript."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, partial
from pathlib import Path
from typing import TYPE_CHECKING

from engine.common.text import format_count
from engine.domain.cue import Cue, TranscriptSource
from engine.domain.indexing_options import IndexingOptions, StageName
from engine.domain.model import ConvertibleModel
from engine.domain.video import Video
from engine.indexing.context import IndexingContext
from engine.indexing.executors.tasks import ProgressCallback, Task
from engine.indexing.stages.stage import Job, Stage
from engine.indexing.transcript_selection import select_transcript
from engine.media.audio import AudioReader
from engine.media.files import is_file_available
from engine.models.conversion import ensure_model_converted
from engine.models.device import get_speech_device
from engine.models.registry import DEFAULT_WHISPER_SIZE, WHISPER_MODELS
from engine.storage.storage import Storage
from engine.transcripts.cues import group_words

if TYPE_CHECKING:
    from engine.transcripts.speech.recognizer import SpeechRecognizer

SPEECH_STAGE_VERSION = "1"
SOURCES_NEEDING_RECOGNITION = (None, TranscriptSource.UNTIMED, TranscriptSource.SPEECH, TranscriptSource.ALIGNED)


@dataclass(frozen=True, kw_only=True)
class RecognitionRequest:
    """The inputs of one video's speech recognition."""

    path: Path
    duration: float
    first_frame_delay: float
    model: ConvertibleModel
    language: str  # Empty to detect it.
    thread_count: int
    resume_time: float  # An earlier run stored the speech before this time.


@dataclass(frozen=True)
class PartialTranscript:
    """The speech between the end of the previous partial transcript and `end_time`."""

    cues: list[Cue]
    end_time: float


def plan_speech_jobs(context: IndexingContext, videos: Sequence[Video]) -> list[Job]:
    """Return a job for each online video that needs recognition, or none if the model is unavailable."""
    storage = context.storage
    options = context.options
    stored_versions = storage.videos.get_stage_versions(StageName.SPEECH)
    pending_videos = [
        video
        for video in videos
        if video.has_audio
        and video.transcript_source in SOURCES_NEEDING_RECOGNITION
        and not _is_version_current(stored_versions.get(video.id), options)
        and is_file_available(video.path)
    ]
    model_size = options.speech_model or DEFAULT_WHISPER_SIZE
    model = WHISPER_MODELS[model_size]
    pending_work = f"{format_count(len(pending_videos), 'video')} without a transcript"
    if not pending_videos or not context.ensure_large_model(model, "Speech recognition", pending_work):
        return []
    stage_version = f"whisper-{model_size} {options.language or 'detected'} {SPEECH_STAGE_VERSION}"

    def create_task(video: Video, thread_count: int) -> Task:
        request = RecognitionRequest(
            path=video.path,
            duration=video.duration,
            first_frame_delay=video.first_frame_delay,
            model=model,
            language=options.language,
            thread_count=thread_count,
            resume_time=storage.transcripts.get_partial_end_time(video.id, stage_version),
        )
        return partial(recognize_speech, request)

    return [
        Job(
            path=video.path,
            size=video.duration,
            create_task=partial(create_task, video),
            store_result=partial(store_transcript, storage, video, stage_version),
            store_partial_result=partial(store_partial_transcript, storage, video, stage_version),
        )
        for video in pending_videos
    ]


def _is_version_current(stored_version: str | None, options: IndexingOptions) -> bool:
    """Return whether `stored_version` satisfies `options`. An unspecified model or language matches any."""
    if stored_version is None:
        return False
    model_name, language, version = stored_version.split()
    return (
        (not options.speech_model or model_name == f"whisper-{options.speech_model}")
        and (not options.language or language == options.language)
        and version == SPEECH_STAGE_VERSION
    )


def recognize_speech(request: RecognitionRequest, report_progress: ProgressCallback) -> None:
    """Report each batch of speech as a `PartialTranscript`, so that a stopped run can resume. This runs in a worker."""
    from engine.transcripts.speech.voice_activity import generate_speech_batches, select_speech_track

    with AudioReader(request.path, request.first_frame_delay) as audio_reader:
        track = select_speech_track(audio_reader, request.duration)
    if track is None:
        return
    language_counts: Counter[str] = Counter()
    with AudioReader(request.path, request.first_frame_delay) as audio_reader:
        for windows, end_time in generate_speech_batches(audio_reader.read_track(track), request.resume_time):
            words = []
            if windows:
                recognizer = _load_recognizer(request.model, request.thread_count)
                words = recognizer.recognize_words(windows, request.language, language_counts)
            report_progress(end_time / request.duration, PartialTranscript(group_words(words), end_time))


@cache
def _load_recognizer(model: ConvertibleModel, thread_count: int) -> SpeechRecognizer:
    from engine.transcripts.speech.recognizer import SpeechRecognizer

    return SpeechRecognizer(ensure_model_converted(model), thread_count)


def store_partial_transcript(storage: Storage, video: Video, stage_version: str, transcript: PartialTranscript) -> None:
    """Store `transcript` as a checkpoint. It is not searchable until the whole video is recognized."""
    storage.transcripts.add_partial_cues(video.id, stage_version, transcript.end_time, transcript.cues)


def store_transcript(storage: Storage, video: Video, stage_version: str, _: None) -> int:
    """Join the stored partial transcripts of `video` into its recognized speech, and return its id."""
    cues = storage.transcripts.pop_partial_cues(video.id, stage_version)
    storage.transcripts.set_cues(video.id, TranscriptSource.SPEECH, cues)
    select_transcript(storage, video)
    storage.videos.set_stage_version(video.id, StageName.SPEECH, stage_version)
    return video.id


SPEECH_STAGE = Stage(
    name=StageName.SPEECH,
    activity="Recognising speech",
    plan_jobs=plan_speech_jobs,
    dependencies=(StageName.FACES,),
    get_device=get_speech_device,
)
