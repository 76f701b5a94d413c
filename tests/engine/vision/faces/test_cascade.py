from dataclasses import astuple
from importlib.resources import files

import numpy as np
import pytest
from skimage import data

from engine.vision.faces.cascade import detect_objects, parse_cascade
from engine.vision.faces.classic import CASCADE_FILE_NAME


@pytest.fixture(scope="module")
def cascade():
    return parse_cascade((files("resources") / CASCADE_FILE_NAME).read_text(encoding="utf-8"))


# The expected values are the output of `CascadeClassifier.detectMultiScale2` in OpenCV 4.14.
@pytest.mark.parametrize(
    ("height", "width", "step", "min_neighbor_count", "expected"),
    [
        (512, 512, 1, 3, [(175, 64, 101, 101, 23)]),
        (512, 512, 1, 1, [(175, 64, 101, 101, 23)]),
        (512, 512, 3, 3, [(57, 21, 34, 34, 4)]),
        (170, 280, 1, 3, [(175, 67, 94, 94, 23)]),
        (19, 512, 1, 3, []),
    ],
)
def test_detect_objects_matches_opencv(cascade, height, width, step, min_neighbor_count, expected):
    image = data.astronaut()[:height:step, :width:step, 1].copy()
    assert list(map(astuple, detect_objects(cascade, image, 1.12, min_neighbor_count))) == expected


def test_detect_objects_returns_nothing_for_uniform_image(cascade):
    assert detect_objects(cascade, np.full((108, 192), 128, np.uint8), 1.12, 3) == []
