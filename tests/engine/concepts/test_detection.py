"""Tests with the real SigLIP 2 model, on the photographs that scikit-image includes."""

import cv2
import pytest
from skimage import data

from engine.indexing.stages.concepts import load_keyframes
from engine.models.conversion import ensure_model_converted
from engine.models.registry import SIGLIP
from engine.models.siglip import ImageEncoder
from tests.support.synthetic_media import write_video

PHOTO_LOADERS = (data.astronaut, data.chelsea, data.coffee, data.rocket, data.chelsea)


def test_search_finds_images_by_description_and_by_concept(large_models, cli, storage, tmp_path):
    frames = [cv2.resize(load_photo()[..., ::-1], (400, 300)) for load_photo in PHOTO_LOADERS for _ in range(25)]
    write_video(tmp_path / "photos.mp4", frames)
    assert cli("index", storage.directory, tmp_path / "photos.mp4", "--stages", "faces") == 0
    assert [type(keyframe.content) for keyframe in load_keyframes(storage, 1)] == [bytes] * 4 + [int]
    assert cli("index", storage.directory, "--stages", "concepts") == 0

    def find_starts(query):
        rows = cli.get_rows("search", storage.directory, query)
        return sorted(row["start"] for row in rows if row["status"] == "found")

    assert find_starts("a cup of coffee") == find_starts("une tasse de café") == pytest.approx([2])
    assert find_starts("concept:cat") == find_starts("concept:animal") == pytest.approx([1, 4])
    assert find_starts("like:photos@1.5") == pytest.approx([1, 4])
    assert find_starts("concept:tank") == find_starts("a football match") == []


def test_image_encoder_gives_the_same_embedding_with_onnx_runtime(large_models):
    model_directory = ensure_model_converted(SIGLIP)
    image = data.coffee()[..., ::-1].copy()
    default_embedding = ImageEncoder(model_directory, None)(image)
    onnx_embedding = ImageEncoder(model_directory, "CPUExecutionProvider")(image)
    assert default_embedding @ onnx_embedding > 0.99
