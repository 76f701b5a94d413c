"""Generate a large library of half-hour bulletins, with a Zipf distribution of people, through the stages' writers.

Usage: uv run python -m tests.bench.large_library LIBRARY HOURS SOURCE_LIBRARY

Videos are added to LIBRARY until it holds HOURS. Image embeddings are blends of those in SOURCE_LIBRARY, so that the
vector index gets a realistic distribution. All keyframes and portraits are one small image, so the size on disk is
not representative.
"""

import sys
import time
from dataclasses import dataclass, replace
from datetime import date, timedelta
from fractions import Fraction
from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np

from engine.common.vectors import normalize_rows
from engine.concepts.vector_index import update_vector_index
from engine.domain.box import Box
from engine.domain.cue import Cue
from engine.domain.video_format import VideoFormat
from engine.indexing.identification import update_identification
from engine.indexing.stages.concepts import Keyframe, embed_keyframes, store_embeddings
from engine.indexing.stages.faces import NEURAL_STAGE_VERSION, FacesStageResult, store_video
from engine.indexing.stages.text import TextStageResult, store_screen_text
from engine.indexing.transcript_selection import select_transcript
from engine.names.captions import NameCaption
from engine.names.lexicon import load_dictionary, load_name_lists
from engine.names.parsing import parse_name
from engine.names.wordlists import FUNCTION_WORDS
from engine.storage.storage import Storage
from engine.vision.analysis import AnalyzedShot, FrameAnalysis
from engine.vision.faces.tracking import FaceTrack
from engine.vision.jpeg import encode_jpeg
from engine.vision.ocr import OcrLine
from tests.bench.harness import print_result
from tests.support.library_builder import build_video
from tests.support.synthetic_media import generate_scene_image

SHOTS_PER_VIDEO = 500
SHOT_DURATION_SECONDS = 3.6
STORIES_PER_VIDEO = 15
SHOTS_PER_REPORT = 31
SHOTS_PER_STORY = 2 + SHOTS_PER_REPORT  # Two anchor shots introduce each report.
MENTION_POSITIONS = (6, 17)  # Within a report.
FULL_NAME_SHOT_COUNT = 10  # Later mentions in a story use only the surname.
CAPTION_PROBABILITY = 0.6
WORDS_PER_SHOT = 9
VOCABULARY_SIZE = 60_000

# Person ids are the anchors, then the other named people, then the unnamed ones.
CHANNEL_COUNT = 10  # Each channel has one anchor.
NAMED_PERSON_COUNT = 15_000
UNNAMED_PERSON_COUNT = 52_000
DESCRIPTOR_DIMENSION = 128

PLACEHOLDER_JPEG = encode_jpeg(generate_scene_image(0, (64, 36)))
FACE_BOX = Box(0.42, 0.2, 0.16, 0.35)
CAPTION_BOX = Box(0.1, 0.78, 0.3, 0.06)


class Appearance(NamedTuple):
    """A person in one camera setup. Its shots have the same background and similar descriptors."""

    person_id: int
    setup_id: int


@dataclass(frozen=True)
class ShotPlan:
    appearance: Appearance | None = None
    mentioned_person_id: int | None = None
    has_caption: bool = False


def sample_zipf(rng, rank_count, offset, sample_count):
    """Sample ranks from the Zipf-Mandelbrot distribution, where P(rank) is proportional to 1 / (rank + `offset`)."""
    return (offset * (1 + rank_count / offset) ** rng.random(sample_count) - offset).astype(int)


@cache
def generate_people():
    """Return every person's mean descriptor, and the names of the named people."""
    rng = np.random.default_rng(0)
    name_lists = load_name_lists()
    given_names = rng.permutation([name for name in sorted(name_lists.english_given_names) if len(name) > 3])
    surnames = rng.permutation([name for name in sorted(name_lists.surnames) if len(name) > 3])
    name_pairs = zip(
        given_names[sample_zipf(rng, len(given_names), 20, 2 * NAMED_PERSON_COUNT)],
        surnames[sample_zipf(rng, len(surnames), 200, 2 * NAMED_PERSON_COUNT)],
        strict=True,
    )
    names = list(dict.fromkeys(" ".join(pair).title() for pair in name_pairs))[:NAMED_PERSON_COUNT]
    descriptors = normalize_rows(rng.normal(size=(NAMED_PERSON_COUNT + UNNAMED_PERSON_COUNT, DESCRIPTOR_DIMENSION)))
    return descriptors, names


@cache
def load_spoken_words():
    """Return the vocabulary of the generated transcripts, most frequent first."""
    words = sorted(word for word in load_dictionary("en") if word.isalpha() and word.islower() and word.isascii())
    return np.array([*sorted(FUNCTION_WORDS), *np.random.default_rng(0).permutation(words)[:VOCABULARY_SIZE]])


def plan_report(rng, story_index, subject_id):
    """Plan the shots of a report: 7 of its subject in two setups, 14 of four unnamed people, and 10 with no face."""
    interview = Appearance(subject_id, story_index)
    bystander_ids = [NAMED_PERSON_COUNT + sample_zipf(rng, UNNAMED_PERSON_COUNT, 3000, 1)[0] for _ in range(4)]
    appearances = [interview] * 4 + [Appearance(subject_id, -story_index - 1)] * 3
    appearances += [Appearance(person_id, story_index) for person_id in bystander_ids * 4][:14]
    appearances += [None] * (SHOTS_PER_REPORT - len(appearances))
    appearances = [appearances[index] for index in rng.permutation(SHOTS_PER_REPORT)]
    caption_position = appearances.index(interview) if rng.random() < CAPTION_PROBABILITY else None
    return [
        ShotPlan(appearance, subject_id if position in MENTION_POSITIONS else None, position == caption_position)
        for position, appearance in enumerate(appearances)
    ]


def plan_bulletin(rng, channel_index):
    anchor = Appearance(channel_index, 0)
    subject_ids = CHANNEL_COUNT + sample_zipf(rng, NAMED_PERSON_COUNT - CHANNEL_COUNT, 4, STORIES_PER_VIDEO)
    plans = []
    for story_index, subject_id in enumerate(subject_ids):
        plans += [ShotPlan(anchor, subject_id, has_caption=story_index == 0), ShotPlan(anchor)]
        plans += plan_report(rng, story_index, subject_id)
    return plans + [ShotPlan()] * (SHOTS_PER_VIDEO - len(plans))


def generate_cues(plans, words_by_shot):
    _, names = generate_people()
    cues = []
    for position, (plan, words) in enumerate(zip(plans, words_by_shot, strict=True)):
        if plan.mentioned_person_id is not None:
            given_name, surname = names[plan.mentioned_person_id].split()
            uses_full_name = position % SHOTS_PER_STORY < FULL_NAME_SHOT_COUNT
            words[3:5] = [given_name, surname] if uses_full_name else [surname, "said"]
        start, end = position * SHOT_DURATION_SECONDS, (position + 1) * SHOT_DURATION_SECONDS
        cues.append(Cue(start + 0.1, end - 0.1, f"{words[0].title()} {' '.join(words[1:])}."))
    return cues


def generate_shots(rng, plans):
    mean_descriptors, _ = generate_people()
    setups = {}  # For each appearance, its descriptor offset and its color layout.
    shots = []
    for position, plan in enumerate(plans):
        start, end = position * SHOT_DURATION_SECONDS, (position + 1) * SHOT_DURATION_SECONDS
        if plan.appearance not in setups:
            setups[plan.appearance] = normalize_rows(rng.normal(size=DESCRIPTOR_DIMENSION)), rng.bytes(96)
        offset, color_layout = setups[plan.appearance]
        tracks = []
        if plan.appearance:
            noise = rng.normal(0, 0.03, DESCRIPTOR_DIMENSION)
            descriptor = normalize_rows(mean_descriptors[plan.appearance.person_id] + 0.7 * offset + noise)
            trajectory = np.array([(start + 0.1, *FACE_BOX), (end - 0.3, *FACE_BOX)], np.float32)
            tracks.append(FaceTrack(trajectory, start + 0.1, FACE_BOX, 0.9, PLACEHOLDER_JPEG, descriptor))
        shots.append(AnalyzedShot(start, end, start + 1, PLACEHOLDER_JPEG, color_layout, tracks))
    return shots


def generate_captions(storage, plans, shots):
    _, names = generate_people()
    captions = []
    for plan, shot in zip(plans, shots, strict=True):
        if plan.has_caption:
            name = names[plan.appearance.person_id]
            line = OcrLine(name, shot.start + 1, shot.start + 3, CAPTION_BOX)
            (face,) = storage.faces.get_by_shots([shot.id])
            caption = NameCaption(parse_name(name), "Guest", True, line.start, line, CAPTION_BOX, {face.id: 0.97})
            captions.append((caption, PLACEHOLDER_JPEG))
    return TextStageResult([caption.line for caption, _ in captions], captions)


def generate_keyframes(rng, shots, source_vectors):
    blends = sum(weight * source_vectors[rng.integers(len(source_vectors), size=len(shots))] for weight in (1, 0.4))
    vectors = normalize_rows(blends + rng.normal(0, 0.008, blends.shape))
    return [Keyframe(shot.id, shot.id, vector) for shot, vector in zip(shots, vectors, strict=True)]


def add_video(storage, video_index, source_vectors):
    rng = np.random.default_rng(video_index + 1)
    day_index, channel_index = divmod(video_index, CHANNEL_COUNT)
    channel = f"channel{chr(ord('A') + channel_index)}"
    path = Path(f"/footage/{channel}/{channel}_{date(2000, 1, 1) + timedelta(days=day_index)}.mxf")
    video = replace(
        build_video(f"{video_index:032x}", path, SHOTS_PER_VIDEO * SHOT_DURATION_SECONDS),
        format=VideoFormat(1024, 576, Fraction(25), "10:00:00:00"),
        has_audio=True,
    )
    spoken_words = load_spoken_words()
    words = spoken_words[sample_zipf(rng, len(spoken_words), 3, SHOTS_PER_VIDEO * WORDS_PER_SHOT)]
    plans = plan_bulletin(rng, channel_index)
    cues = generate_cues(plans, words.reshape(SHOTS_PER_VIDEO, -1).tolist())
    analysis = FrameAnalysis(generate_shots(rng, plans), [])

    with storage.write_transaction():
        video_id = store_video(storage, NEURAL_STAGE_VERSION, FacesStageResult(video, analysis, cues))
        shots = storage.shots.get_by_video(video_id)
        store_screen_text(storage, video_id, generate_captions(storage, plans, shots))
        select_transcript(storage, storage.videos.get_by_id(video_id))
        keyframes = generate_keyframes(rng, shots, source_vectors)
        store_embeddings(storage, video_id, embed_keyframes(keyframes, lambda _: None))


def main(library_directory, hours, source_directory):
    with Storage(source_directory) as source_storage:
        _, stored_vectors = source_storage.embeddings.get_sample(5000)
    source_vectors = stored_vectors[:, :-1]

    with Storage(library_directory, create=True) as storage:
        video_indexes = range(len(storage.videos.get_all()), 2 * hours)

        def add_videos(storage):
            for video_index in video_indexes:
                add_video(storage, video_index, source_vectors)

        results = {}
        for step in (add_videos, update_identification, update_vector_index):
            start_time = time.process_time()
            step(storage)
            results[step.__name__] = round(1000 * (time.process_time() - start_time) / max(1, len(video_indexes)))
    print_result("cpu_ms_per_video", results)


if __name__ == "__main__":
    main(Path(sys.argv[1]), int(sys.argv[2]), Path(sys.argv[3]))
