import cv2
import numpy as np
import pytest
from skimage import data

from engine.domain.box import Box
from engine.vision.faces.model import crop_portrait
from engine.vision.faces.sift import (
    UNMATCHED_DISTANCE,
    InterestPoints,
    compute_sift_distance,
    detect_interest_points,
    match_interest_points,
)
from tests.support.synthetic_media import generate_scene_image


@pytest.fixture(scope="module")
def portrait():
    return crop_portrait(data.astronaut()[:288, :, ::-1].copy(), Box(0.345, 0.22, 0.19, 0.36))


@pytest.fixture(scope="module")
def points(portrait):
    return detect_interest_points(portrait)


@pytest.fixture(scope="module")
def shifted_points(portrait):
    return detect_interest_points(cv2.warpAffine(portrait, np.float32([[1, 0, 2], [0, 1, 0]]), portrait.shape[1::-1]))


def test_match_interest_points_returns_unique_matches(points, shifted_points):
    first_indices, second_indices, _ = match_interest_points(points, shifted_points)
    assert len(set(first_indices)) == len(set(second_indices)) == len(first_indices) > 15


def test_compute_sift_distance_is_small_and_symmetric_for_same_face(points, shifted_points):
    distance = compute_sift_distance(points, shifted_points)
    assert distance == pytest.approx(compute_sift_distance(shifted_points, points), abs=1e-3)
    assert distance < 0.3


def test_compute_sift_distance_rejects_displaced_points(points):
    displaced_points = InterestPoints(points.positions + 0.2, points.descriptors)
    assert compute_sift_distance(points, displaced_points) == UNMATCHED_DISTANCE


def test_compute_sift_distance_is_large_for_unrelated_image(points):
    assert compute_sift_distance(points, detect_interest_points(generate_scene_image(1, (128, 128)))) > 0.6
