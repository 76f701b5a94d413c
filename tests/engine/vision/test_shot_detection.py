import json

import cv2
import numpy as np
import pytest

from engine.media.decoder import VideoDecoder
from engine.vision.shot_detection import ShotDetector
from tests.support.shared_data import REAL_DATA_DIRECTORY, requires_shared_data
from tests.support.synthetic_media import generate_panning_frames, join_with_dissolve

FRAME_RATE = 25


def detect_boundary_indices(frames):
    detector = ShotDetector(FRAME_RATE)
    boundaries = []
    for index, frame in enumerate(frames):
        boundaries += detector.add_frame(index / FRAME_RATE, cv2.cvtColor(frame, cv2.COLOR_BGR2GRAY))
    return [round(FRAME_RATE * boundary.time) for boundary in boundaries + detector.flush_boundaries()]


def test_shot_detector_finds_exact_frame_of_each_cut():
    shot_lengths = [30, 8, 61, 47, 104, 13, 52, 90, 25]
    frames = [frame for seed, length in enumerate(shot_lengths) for frame in generate_panning_frames(seed, length)]
    assert detect_boundary_indices(frames) == np.cumsum(shot_lengths)[:-1].tolist()


def test_shot_detector_finds_cuts_between_uniform_frames():
    frames = [np.full((90, 160, 3), level, np.uint8) for level in (16, 90, 60) for _ in range(20)]
    assert detect_boundary_indices(frames) == [20, 40]


@pytest.mark.parametrize("dissolve_length", [6, 12, 25, 40])
def test_shot_detector_reports_one_boundary_at_middle_of_dissolve(dissolve_length):
    first_shot, second_shot = generate_panning_frames(1, 100, 0.3), generate_panning_frames(2, 100, 0.3)
    (index,) = detect_boundary_indices(join_with_dissolve(first_shot, second_shot, dissolve_length))
    assert index == pytest.approx(100 - dissolve_length / 2, abs=dissolve_length / 4 + 1)


def test_shot_detector_ignores_flashes_pans_and_captions():
    frames = generate_panning_frames(3, 100, speed=3)
    for index in (20, 27, 28):
        frames[index] = cv2.add(frames[index], (140, 140, 140, 0))
    for frame in frames[50:80]:
        frame[140:170, 20:260] = 255
    assert detect_boundary_indices(frames) == []


@requires_shared_data
@pytest.mark.parametrize("file_name", ["shots_news.mp4", "shots_soccer.mp4"])
def test_shot_detector_finds_published_boundaries_in_real_clip(file_name):
    ground_truth = json.loads((REAL_DATA_DIRECTORY / "footage" / "shots_truth.json").read_bytes())[file_name]
    detector = ShotDetector(ground_truth["fps"])
    with VideoDecoder(REAL_DATA_DIRECTORY / "footage" / file_name) as decoder:
        boundaries = [boundary for frame in decoder for boundary in detector.add_frame(frame.time, frame.get_luma())]
    indices = [round(boundary.time * ground_truth["fps"]) for boundary in boundaries + detector.flush_boundaries()]
    expected_ranges = ground_truth["transitions"]
    assert expected_ranges
    assert all(any(start <= index <= end for index in indices) for start, end in expected_ranges)
    assert len(indices) <= len(expected_ranges) + 1
