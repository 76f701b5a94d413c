import cv2
import pytest

from engine.indexing.stages.text import read_overlays
from engine.media.decoder import VideoDecoder
from engine.vision.analysis import analyze_frames
from engine.vision.faces.factory import load_face_model
from tests.support.synthetic_media import generate_panning_frames, write_video


def draw_caption(frames, text):
    for frame in frames:
        frame[140:168, 10:310] = 30
        cv2.putText(frame, text, (16, 161), cv2.FONT_HERSHEY_SIMPLEX, 0.6, (255, 255, 255), 1, cv2.LINE_AA)


def detect_overlays(video_path):
    with VideoDecoder(video_path) as decoder:
        return analyze_frames(decoder, load_face_model(None), lambda _: None).overlays


def recognize_lines(overlays):
    return read_overlays(overlays, [], lambda _: None).lines


def test_overlay_detection_times_brief_caption_in_long_shot(tmp_path):
    frames = generate_panning_frames(1, 300)
    draw_caption(frames[200:228], "Maria Lopez")
    (line,) = recognize_lines(detect_overlays(write_video(tmp_path / "a.mp4", frames)))
    assert line.text == "Maria Lopez"
    assert (line.start, line.end) == pytest.approx((8, 9.1), abs=0.45)


def test_overlay_detection_tracks_headline_across_cuts(tmp_path):
    frames = [frame for seed in range(4) for frame in generate_panning_frames(seed, 50)]
    draw_caption(frames, "Talks resume in Geneva")
    overlays = detect_overlays(write_video(tmp_path / "a.mp4", frames))
    (line,) = recognize_lines(overlays)
    assert len(overlays) <= 2
    assert (line.text, line.start, line.end) == ("Talks resume in Geneva", 0, 8)
