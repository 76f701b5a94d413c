"""Synthetic bulletins, described shot by shot and stored by the real stages' writers without any video analysis."""

from dataclasses import dataclass
from fractions import Fraction
from pathlib import Path
from zlib import crc32

import numpy as np

from engine.common.vectors import normalize_vector
from engine.domain.box import Box
from engine.domain.cue import Cue, TranscriptSource
from engine.domain.face import SFACE_MODEL_NAME
from engine.domain.sighting import Status
from engine.domain.video import Video
from engine.domain.video_format import VideoFormat
from engine.identification.identifier import PersonIdentifier
from engine.indexing.identification import update_identification
from engine.indexing.stages.concepts import Keyframe, embed_keyframes, store_embeddings
from engine.indexing.stages.faces import FacesStageResult, store_video
from engine.indexing.stages.text import TextStageResult, store_screen_text
from engine.indexing.transcript_selection import select_transcript
from engine.names.captions import find_name_captions
from engine.vision.analysis import AnalyzedShot, FrameAnalysis
from engine.vision.faces.tracking import FaceTrack
from engine.vision.jpeg import encode_jpeg
from engine.vision.ocr import OcrLine
from tests.support.synthetic_media import generate_scene_image

SHOT_DURATION_SECONDS = 5.0
MIN_STORY_SHOT_COUNT = 5
PLACEHOLDER_JPEG = encode_jpeg(generate_scene_image(0, (128, 128)))


@dataclass(frozen=True)
class ShotSpec:
    """The content of one shot."""

    people: str = ""  # Comma-separated. All shots of "Ann@desk" have the same descriptor and background.
    speech: str = ""
    caption: str = ""  # Lines separated by "/".
    concepts: str = ""  # Comma-separated, for `LibraryBuilder.store_embeddings`.


def create_empty_shots(shot_count):
    return [ShotSpec() for _ in range(shot_count)]


def build_bulletin(*stories, anchor="Anchor@desk"):
    """Return the shots of a bulletin. Each story is the anchor's introduction, followed by its `ShotSpec`s."""
    shot_specs = []
    for introduction, *story_shots in stories:
        padding = create_empty_shots(max(0, MIN_STORY_SHOT_COUNT - len(story_shots)))
        shot_specs += [ShotSpec(anchor, introduction), *story_shots, *padding]
    return [*shot_specs, ShotSpec(anchor, "Good night.")]


def _create_rng(seed_text):
    return np.random.default_rng(crc32(seed_text.encode()))


def _generate_unit_vector(seed_text, dimension):
    return normalize_vector(_create_rng(seed_text).normal(size=dimension))


def generate_text_embedding(text):
    """Return a random unit vector, which is the same for `text` in either prompt template."""
    return _generate_unit_vector(text.removeprefix("a scene with ").removesuffix(" in it."), 768)


def generate_image_embedding(concepts, seed_text):
    """Return an embedding that, like SigLIP's, is only slightly closer to its `concepts` than to any other text."""
    prompts = [concept.strip() for concept in concepts.split(",") if concept] or ["a black screen"]
    noise = 0.06 * generate_text_embedding(seed_text)
    return sum((0.16 * generate_text_embedding(prompt) for prompt in prompts), noise).astype(np.float32)


def _list_people(shot_spec):
    return [person.strip().partition("@")[0] for person in shot_spec.people.split(",") if person]


def _build_track(person, background, start, center_x):
    """Return a track whose cosine to the person's others is 1 on the same `background`, and else about 0.62."""
    variation = _generate_unit_vector(f"{person} {background}", 128)
    descriptor = normalize_vector(_generate_unit_vector(person, 128) + 0.78 * variation)
    box = Box(center_x - 0.08, 0.2, 0.16, 0.35)
    trajectory = np.array([(start + 0.1, *box), (start + SHOT_DURATION_SECONDS - 0.3, *box)], np.float32)
    return FaceTrack(trajectory, start + 0.1, box, 0.9, PLACEHOLDER_JPEG, descriptor)


def _build_caption_lines(caption, start, end):
    return [
        OcrLine(text, start + 1, end - 1, Box(0.1, 0.78 + 0.07 * row, 0.3 if len(text) < 25 else 0.8, 0.06))
        for row, text in enumerate(filter(None, caption.split("/")))
    ]


def build_video(fingerprint, path, duration):
    """Return the record of a silent 25 fps video that is not stored yet."""
    return Video(
        id=0,
        fingerprint=fingerprint,
        path=path,
        duration=duration,
        format=VideoFormat(640, 360, Fraction(25), None),
        first_frame_delay=0.0,
        embedding_model=SFACE_MODEL_NAME,
        has_audio=False,
        transcript_source=None,
        caption_lag=0.0,
        warning="",
    )


class LibraryBuilder:
    """Adds synthetic videos to a library. A video's name is also its fingerprint and its file's stem."""

    def __init__(self, storage, keyframe=PLACEHOLDER_JPEG):
        self.storage = storage
        self.shot_specs = {}  # By video name.
        self._keyframe = keyframe

    @property
    def identifier(self):
        return PersonIdentifier(self.storage)

    def add_video(self, name, shot_specs, source=TranscriptSource.EMBEDDED):
        """Store a video as the `faces` and `text` stages would, with a transcript from `source`, and return it."""
        self.shot_specs[name] = shot_specs
        shots, cues, ocr_lines = [], [], []
        for position, shot_spec in enumerate(shot_specs):
            start, end = position * SHOT_DURATION_SECONDS, (position + 1) * SHOT_DURATION_SECONDS
            people = _list_people(shot_spec)
            background = shot_spec.people.partition("@")[2] or f"{name} {position}"
            tracks = [
                _build_track(person, background, start, (index + 1) / (len(people) + 1))
                for index, person in enumerate(people)
            ]
            shots.append(AnalyzedShot(start, end, start + 1, self._keyframe, _create_rng(background).bytes(96), tracks))
            if shot_spec.speech:
                cues.append(Cue(start + 0.1, end - 0.1, shot_spec.speech))
            ocr_lines += _build_caption_lines(shot_spec.caption, start, end)
        video = build_video(name, Path(f"/footage/{name}.mp4"), len(shot_specs) * SHOT_DURATION_SECONDS)
        storage = self.storage
        with storage.write_transaction():
            video_id = store_video(storage, "scripted", FacesStageResult(video, FrameAnalysis(shots, []), []))
            captions = find_name_captions(ocr_lines, storage.faces.get_by_video(video_id))
            store_screen_text(
                storage, video_id, TextStageResult(ocr_lines, [(caption, PLACEHOLDER_JPEG) for caption in captions])
            )
            storage.transcripts.set_cues(video_id, source, cues)
            select_transcript(storage, storage.videos.get_by_id(video_id))
        update_identification(storage)
        return storage.videos.get_by_id(video_id)

    def store_embeddings(self, name):
        """Store a video's embeddings as the `concepts` stage would. Requires the `fake_text_encoder` fixture."""
        video = self.storage.videos.find_by_fingerprint(name)
        keyframes = [
            Keyframe(shot.id, shot.id, generate_image_embedding(shot_spec.concepts, f"{name} {shot.position}"))
            for shot, shot_spec in zip(self.storage.shots.get_by_video(video.id), self.shot_specs[name], strict=True)
        ]
        with self.storage.write_transaction():
            store_embeddings(self.storage, video.id, embed_keyframes(keyframes, lambda _: None))

    def locate_shot(self, shot):
        """Return the video name and position of `shot`."""
        return self.storage.videos.get_by_id(shot.video_id).path.stem, shot.position

    def find_shots(self, name, *search_options):
        """Return the video name and position of each shot in which `name` is found."""
        sightings = self.identifier.find_by_name(name, *search_options).sightings
        return {self.locate_shot(sighting.shot) for sighting in sightings if sighting.status is Status.FOUND}

    def get_expected_shots(self, person):
        """Return the video name and position of each shot whose spec lists `person`."""
        return {
            (name, position)
            for name, shot_specs in self.shot_specs.items()
            for position, shot_spec in enumerate(shot_specs)
            if person in _list_people(shot_spec)
        }

    def get_face(self, name, position, face_index=0):
        video = self.storage.videos.find_by_fingerprint(name)
        (shot,) = self.storage.shots.get_by_positions(video.id, [position])
        return self.storage.faces.get_by_shots([shot.id])[face_index]

    def get_person(self, name):
        return self.identifier.resolver.resolve_exact_name(name)
