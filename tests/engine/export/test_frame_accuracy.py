"""Tests that exports are frame-accurate, with OpenTimelineIO's adapters and FFmpeg as independent readers."""

import csv
import re
from itertools import groupby, pairwise
from pathlib import Path

import av
import cv2
import numpy as np
import pytest

from tests.support.numbered_video import (
    CUT_FRAMES,
    NUMBERED_FRAME_COUNT,
    NUMBERED_SAMPLE_RATE,
    NUMBERED_VIDEO_SPECS,
    decode_frame_number,
)
from tests.support.otio import import_otio

NTSC_RATE = 30000 / 1001
SECONDS_PER_DAY = 24 * 3600

parametrize_by_video_spec = pytest.mark.parametrize("spec", NUMBERED_VIDEO_SPECS, ids=lambda spec: spec.file_name)
parametrize_by_timeline_suffix = pytest.mark.parametrize("suffix", ["edl", "xml", "otio", "ale"])


@pytest.fixture
def export_query(numbered_library, cli, tmp_path):
    """Return a function that runs the export command and returns the output path."""

    def run_export(query, output_name, *options):
        assert cli("export", numbered_library, query, tmp_path / output_name, *options) == 0, cli.err
        return tmp_path / output_name

    return run_export


def compute_shot_ranges(spec, handle_ticks=0):
    """Return the start and end tick of each shot, extended by `handle_ticks` within the video."""
    boundaries = [spec.frame_to_tick(frame_number) for frame_number in (*CUT_FRAMES, NUMBERED_FRAME_COUNT)]
    return [
        (max(0, start - handle_ticks), min(boundaries[-1], end + handle_ticks)) for start, end in pairwise(boundaries)
    ]


def otio_time_to_tick(time, spec):
    """Return `time` in ticks from the video's first frame, wrapping at midnight."""
    ticks_from_midnight = round(time.rescaled_to(float(spec.rate)).value)
    return (ticks_from_midnight - spec.first_frame) % (SECONDS_PER_DAY * round(spec.rate))


def timecode_to_tick(timecode, spec):
    return otio_time_to_tick(import_otio().opentime.from_timecode(timecode, float(spec.rate)), spec)


def get_frame_separator(spec):
    return ";" if spec.file_name == "drop.mov" else ":"


def read_timeline_clips(path, rate):
    otio = import_otio()
    options = {"rate": rate} if path.suffix == ".edl" else {}
    document = otio.adapters.read_from_file(str(path), **options)
    clip_container = document.video_tracks()[0] if isinstance(document, otio.schema.Timeline) else document
    return list(clip_container.find_clips())


def decode_images(path):
    with av.open(str(path)) as container:
        return [frame.to_ndarray(format="bgr24") for frame in container.decode(video=0)]


def decode_frame_numbers(path):
    return [decode_frame_number(image) for image in decode_images(path)]


@parametrize_by_video_spec
def test_csv_uses_source_timecodes(export_query, spec):
    with export_query(f"video:{spec.file_name}", "a.csv").open(encoding="utf-8-sig") as file:
        rows = list(csv.DictReader(file))
    tick_ranges = [(timecode_to_tick(row["in"], spec), timecode_to_tick(row["out"], spec)) for row in rows]
    assert tick_ranges == compute_shot_ranges(spec)
    assert {row["in"][8] for row in rows} == {get_frame_separator(spec)}
    assert max(row["out"] for row in rows) < "24"


@parametrize_by_video_spec
@parametrize_by_timeline_suffix
def test_timeline_round_trips_source_ranges(export_query, spec, suffix):
    path = export_query(f"video:{spec.file_name}", f"a.{suffix}", "--handles", "0.5")
    clips = read_timeline_clips(path, float(spec.rate))
    time_ranges = [(clip.source_range.start_time, clip.source_range.end_time_exclusive()) for clip in clips]
    tick_ranges = [(otio_time_to_tick(start, spec), otio_time_to_tick(end, spec)) for start, end in time_ranges]
    assert tick_ranges == compute_shot_ranges(spec, round(spec.rate / 2))
    if suffix != "ale":
        assert all(len(clip.markers) == 1 for clip in clips)


@parametrize_by_timeline_suffix
def test_timeline_with_mixed_rates_preserves_source_timecodes(export_query, suffix):
    opentime = import_otio().opentime
    specs = sorted(NUMBERED_VIDEO_SPECS[:3], key=lambda spec: spec.file_name)
    clips = read_timeline_clips(export_query("video:*.mov OR video:film", f"a.{suffix}"), NTSC_RATE)
    expected = [(spec, start, end) for spec in specs for start, end in compute_shot_ranges(spec)]
    for clip, (spec, start, end) in zip(clips, expected, strict=True):
        start_time = clip.source_range.start_time
        if suffix in ("edl", "ale"):  # These adapters parse every timecode at a single rate.
            timecode = opentime.to_timecode(start_time, NTSC_RATE, spec.file_name == "drop.mov")
            start_time = opentime.from_timecode(timecode, float(spec.rate))
        assert otio_time_to_tick(start_time, spec) == start
        if suffix != "ale":
            assert round(clip.duration().to_seconds() * spec.rate) == end - start


@parametrize_by_video_spec
def test_still_matches_timecode_in_file_name(export_query, spec):
    still_paths = sorted(export_query(f"video:{spec.file_name}", "stills", "--as", "png").iterdir())
    for still_path, (start, end) in zip(still_paths, compute_shot_ranges(spec), strict=True):
        hours, minutes, seconds, frames = re.search(r"(\d\d)-(\d\d)-(\d\d)-(\d\d)", still_path.name).groups()
        tick = timecode_to_tick(f"{hours}:{minutes}:{seconds}{get_frame_separator(spec)}{frames}", spec)
        assert start <= tick < end
        assert decode_frame_number(cv2.imread(str(still_path))) == spec.tick_to_frame(tick)


@parametrize_by_video_spec
def test_clip_has_exact_frames_and_synchronized_audio(export_query, spec):
    clip_paths = sorted(export_query(f"video:{spec.file_name}", "clips", "--as", "clips", "--handles", "0.2").iterdir())
    clip_ranges = compute_shot_ranges(spec, round(spec.rate / 5))
    for clip_path, (start, end), (cut_tick, _) in zip(clip_paths, clip_ranges, compute_shot_ranges(spec), strict=True):
        assert decode_frame_numbers(clip_path) == [spec.tick_to_frame(tick) for tick in range(start, end)]
        with av.open(str(clip_path)) as container:
            assert timecode_to_tick(container.streams.video[0].metadata["timecode"], spec) == start
            samples = np.concatenate([frame.to_ndarray()[0] for frame in container.decode(audio=0)])
        beep_time = np.argmax(np.abs(samples) > 0.1) / NUMBERED_SAMPLE_RATE
        assert beep_time == pytest.approx((cut_tick - start) / spec.rate, abs=0.005)


def test_reel_with_mixed_rates_drops_no_frames(export_query):
    frame_numbers = decode_frame_numbers(export_query("video:*.mov", "reel.mp4"))
    assert [number for number, _ in groupby(frame_numbers)] == 2 * list(range(NUMBERED_FRAME_COUNT))
    assert len(frame_numbers) == pytest.approx(NUMBERED_FRAME_COUNT * (1 + 29.97 / 25), abs=2)


def test_reel_preserves_colors(export_query, numbered_library, cli):
    video_paths = (Path(row["video"]) for row in cli.get_rows("videos", numbered_library))
    source_image = decode_images(next(path for path in video_paths if path.stem == "pal"))[5]
    exported_image = decode_images(export_query("video:pal", "a.mp4"))[5]
    assert np.abs(exported_image.astype(int) - source_image).mean() < 3
