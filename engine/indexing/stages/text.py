"""The `text` stage, which runs OCR on the overlays that the `faces` stage stored, and finds the name captions."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache, partial

from engine.concepts.detection import store_concept_spans
from engine.concepts.vocabulary import TEXT_OVERLAY_CONCEPT
from engine.domain.edit import MediaLocation, TombstoneKind
from engine.domain.face import Face
from engine.domain.indexing_options import StageName
from engine.domain.name import Caption, NameSource
from engine.domain.video import ScreenText, Video
from engine.indexing.context import IndexingContext
from engine.indexing.erasure_filter import is_line_erased
from engine.indexing.executors.tasks import ProgressCallback, Task
from engine.indexing.stages.stage import Job, Stage
from engine.names.captions import NameCaption, find_name_captions
from engine.storage.storage import Storage
from engine.vision.ocr import OcrLine, OcrReader, crop_line_image, merge_repeated_lines
from engine.vision.overlays import Overlay

TEXT_STAGE_VERSION = "pp-ocrv6-small 1"


@dataclass(frozen=True)
class TextStageResult:
    """The on-screen text of one video."""

    lines: list[OcrLine]
    captions: list[tuple[NameCaption, bytes]]  # Each with a JPEG of its text.


def plan_text_jobs(context: IndexingContext, videos: Sequence[Video]) -> list[Job]:
    """Return a job for each of `videos` whose overlays have not been read."""
    storage = context.storage
    stored_versions = storage.videos.get_stage_versions(StageName.TEXT)

    def create_task(video_id: int, thread_count: int) -> Task:
        overlays = storage.screen_text.get_overlays(video_id)
        return partial(read_overlays, overlays, storage.faces.get_by_video(video_id), thread_count=thread_count)

    return [
        Job(
            path=video.path,
            size=video.duration,
            create_task=partial(create_task, video.id),
            store_result=partial(store_screen_text, storage, video.id),
        )
        for video in videos
        if video.id not in stored_versions
    ]


def read_overlays(
    overlays: Sequence[Overlay], faces: Sequence[Face], report_progress: ProgressCallback, thread_count: int = 1
) -> TextStageResult:
    """Recognize the text in `overlays`, and find the captions that name `faces`. This runs in a worker."""
    lines = []
    for index, overlay in enumerate(overlays):
        lines += _load_ocr_reader(thread_count).read_lines(overlay)
        report_progress(index / len(overlays))
    lines = merge_repeated_lines(lines)
    captions = [
        (caption, crop_line_image(overlays, caption.line, caption.box)) for caption in find_name_captions(lines, faces)
    ]
    return TextStageResult(lines, captions)


@lru_cache(maxsize=1)
def _load_ocr_reader(thread_count: int) -> OcrReader:
    return OcrReader(thread_count)


def store_screen_text(storage: Storage, video_id: int, result: TextStageResult) -> int:
    """Store `result` without its erased text, delete the video's overlays, and return `video_id`."""
    fingerprint = storage.videos.get_by_id(video_id).fingerprint
    if erased_texts := storage.tombstones.get_locations(TombstoneKind.TEXT, fingerprint):
        result = _filter_erased_text(result, erased_texts)
    for line in result.lines:
        storage.screen_text.add_text(ScreenText(video_id, line.start, line.end, line.text), line.box)
    for caption, jpeg in result.captions:
        _store_caption(storage, video_id, caption, jpeg)
    occurrences = Counter(
        (NameSource.CAPTION, caption.name.text) for caption, _ in result.captions if caption.is_likely_name
    )
    storage.names.set_occurrences(video_id, [NameSource.CAPTION], occurrences)
    store_concept_spans(storage, video_id, TEXT_OVERLAY_CONCEPT, ((line.start, line.end) for line in result.lines))
    storage.screen_text.delete_overlays(video_id)
    storage.videos.set_stage_version(video_id, StageName.TEXT, TEXT_STAGE_VERSION)
    return video_id


def _filter_erased_text(result: TextStageResult, erased_texts: Sequence[MediaLocation]) -> TextStageResult:
    """Drop the lines at `erased_texts`, and each caption whose name line or role is one of them."""
    lines = [line for line in result.lines if not is_line_erased(line, erased_texts)]
    dropped_texts = {line.text for line in result.lines} - {line.text for line in lines}
    captions = [
        (caption, jpeg)
        for caption, jpeg in result.captions
        if caption.line in lines and caption.role not in dropped_texts
    ]
    return TextStageResult(lines, captions)


def _store_caption(storage: Storage, video_id: int, caption: NameCaption, jpeg: bytes) -> None:
    image_id = storage.screen_text.add_caption_image(video_id, jpeg)
    for face_id, probability in caption.face_probabilities.items():
        record = Caption(
            face_id=face_id,
            time=caption.time,
            name=caption.name.text,
            role=caption.role,
            probability=probability,
            image_id=image_id,
        )
        storage.screen_text.add_caption(record, caption.name.key)


TEXT_STAGE = Stage(
    name=StageName.TEXT,
    activity="Reading captions",
    plan_jobs=plan_text_jobs,
    dependencies=(StageName.FACES,),
)
