"""The `concepts` stage, which embeds each shot's keyframe and detects the visual concepts in it."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

import numpy as np
from numpy.typing import NDArray

from engine.common.text import format_count
from engine.concepts.detection import VISUAL_SOURCE_PREFIX, append_baselines, detect_concepts, get_presence_sources
from engine.concepts.vocabulary import get_vocabulary_version
from engine.domain.arrays import ImageArray, Vectors
from engine.domain.indexing_options import StageName
from engine.domain.video import Video
from engine.indexing.context import IndexingContext
from engine.indexing.executors.tasks import ProgressCallback, Task
from engine.indexing.stages.stage import Job, Stage
from engine.models.device import get_image_device
from engine.models.registry import SIGLIP
from engine.models.siglip import get_image_encoder
from engine.storage.storage import Storage
from engine.vision.duplicates import compute_perceptual_hash, create_hash_thumbnail, is_duplicate_image
from engine.vision.jpeg import decode_jpeg

MAX_DUPLICATE_CANDIDATE_COUNT = 4  # The number of keyframes with the same signature that a keyframe is compared with.


@dataclass(frozen=True)
class Keyframe:
    """The input for one shot's embedding."""

    shot_id: int
    signature: int  # The perceptual hash.
    # A JPEG to embed. For a duplicate, the stored embedding, or the index of an earlier keyframe of the same video.
    content: bytes | Vectors | int


@dataclass(frozen=True)
class KeyframeEmbeddings:
    """The embeddings of one video's keyframes, and the concepts detected in them."""

    shot_ids: list[int]
    signatures: list[int]
    vectors: Vectors  # Each row is an embedding followed by its baseline.
    presence_entries: NDArray[np.void]


def get_concepts_stage_version() -> str:
    """Return the stage version, which changes with the model and the vocabulary."""
    return f"{SIGLIP.name} {get_vocabulary_version()}"


def plan_concept_jobs(context: IndexingContext, videos: Sequence[Video]) -> list[Job]:
    """Return a job for each of `videos` that lacks the current stage version, or none if the model is unavailable."""
    storage = context.storage
    stored_versions = storage.videos.get_stage_versions(StageName.CONCEPTS)
    stage_version = get_concepts_stage_version()
    pending_videos = [video for video in videos if stored_versions.get(video.id) != stage_version]
    pending_work = f"The pictures of {format_count(len(pending_videos), 'video')}"
    if not pending_videos or not context.ensure_large_model(SIGLIP, "Searching by what is shown", pending_work):
        return []

    def create_task(video_id: int, thread_count: int) -> Task:
        return partial(embed_keyframes, load_keyframes(storage, video_id), thread_count=thread_count)

    return [
        Job(
            path=video.path,
            size=video.duration,
            create_task=partial(create_task, video.id),
            store_result=partial(store_embeddings, storage, video.id),
        )
        for video in pending_videos
    ]


def load_keyframes(storage: Storage, video_id: int) -> list[Keyframe]:
    """Return the keyframes of a video. One that is already embedded, or duplicates another, reuses that embedding."""
    shot_ids = [shot.id for shot in storage.shots.get_by_video(video_id)]
    # A change of vocabulary reuses the stored embeddings.
    embedded_shot_ids = set(storage.embeddings.get_by_shots(shot_ids)[0].tolist())
    thumbnails_by_signature: defaultdict[int, list[tuple[int, ImageArray]]] = defaultdict(list)
    keyframes = []
    for index, shot_id in enumerate(shot_ids):
        jpeg = storage.shots.get_keyframe(shot_id)
        thumbnail = create_hash_thumbnail(jpeg)
        signature = compute_perceptual_hash(thumbnail)
        source_id = shot_id if shot_id in embedded_shot_ids else _find_embedded_duplicate(storage, signature, thumbnail)
        if source_id:
            _, vectors = storage.embeddings.get_by_shots([source_id])
            keyframes.append(Keyframe(shot_id, signature, vectors[0, :-1]))  # The last column is the baseline.
            continue
        candidates = thumbnails_by_signature[signature][-MAX_DUPLICATE_CANDIDATE_COUNT:]
        duplicate_indices = (other_index for other_index, other in candidates if is_duplicate_image(thumbnail, other))
        keyframes.append(Keyframe(shot_id, signature, next(duplicate_indices, jpeg)))
        thumbnails_by_signature[signature].append((index, thumbnail))
    return keyframes


def _find_embedded_duplicate(storage: Storage, signature: int, thumbnail: ImageArray) -> int | None:
    """Return the id of an embedded shot whose keyframe duplicates `thumbnail`, or None."""
    for shot_id in storage.embeddings.find_by_signature(signature, MAX_DUPLICATE_CANDIDATE_COUNT):
        if is_duplicate_image(thumbnail, create_hash_thumbnail(storage.shots.get_keyframe(shot_id))):
            return shot_id
    return None


def embed_keyframes(
    keyframes: Sequence[Keyframe], report_progress: ProgressCallback, thread_count: int = 1
) -> KeyframeEmbeddings:
    """Embed `keyframes` and detect their concepts. This runs in a worker."""
    embeddings: list[Vectors] = []
    for keyframe in keyframes:
        match keyframe.content:
            case bytes(jpeg):
                embeddings.append(get_image_encoder(thread_count)(decode_jpeg(jpeg)))
            case int(duplicate_index):
                embeddings.append(embeddings[duplicate_index])
            case stored_embedding:
                embeddings.append(stored_embedding)
        report_progress(len(embeddings) / len(keyframes))
    shot_ids = [keyframe.shot_id for keyframe in keyframes]
    vectors = append_baselines(np.stack(embeddings))
    return KeyframeEmbeddings(
        shot_ids=shot_ids,
        signatures=[keyframe.signature for keyframe in keyframes],
        vectors=vectors,
        presence_entries=detect_concepts(shot_ids, vectors),
    )


def store_embeddings(storage: Storage, video_id: int, result: KeyframeEmbeddings) -> int:
    """Store the embeddings and concepts in `result`, and return `video_id`."""
    for shot_id, signature, vector in zip(result.shot_ids, result.signatures, result.vectors, strict=True):
        storage.embeddings.add(shot_id, signature, vector)
    storage.embeddings.delete_presence(video_id, VISUAL_SOURCE_PREFIX)
    storage.embeddings.set_presence(video_id, get_presence_sources()[-1], result.presence_entries)
    storage.videos.set_stage_version(video_id, StageName.CONCEPTS, get_concepts_stage_version())
    return video_id


CONCEPTS_STAGE = Stage(
    name=StageName.CONCEPTS,
    activity="Analysing the pictures",
    plan_jobs=plan_concept_jobs,
    dependencies=(StageName.FACES,),
    affects_identification=False,
    get_device=get_image_device,
)
