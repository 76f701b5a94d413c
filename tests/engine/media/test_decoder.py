"""Tests of sequential decoding, and of random access against it."""

from fractions import Fraction

import numpy as np
import pytest

from engine.media.container import UnreadableVideoError
from engine.media.decoder import VideoDecoder
from engine.media.frame_reader import FrameReader
from engine.transcripts.embedded import decode_embedded_captions
from tests.support.shared_data import REAL_DATA_DIRECTORY, parametrize_by_tsv
from tests.support.synthetic_media import generate_panning_frames, write_video


def generate_gray_ramp(frame_count):
    """Return uniform frames whose brightness identifies their index."""
    return [np.full((90, 160, 3), 20 + 2 * index, np.uint8) for index in range(frame_count)]


def measure_brightness(frame):
    return frame.to_image(160).mean()


def test_decoder_counts_time_from_first_frame(tmp_path):
    path = write_video(tmp_path / "late.ts", generate_gray_ramp(30), codec="mpeg2video", first_pts=9000)
    with VideoDecoder(path) as decoder:
        assert [frame.time for frame in decoder] == pytest.approx([index / 25 for index in range(30)])
        assert decoder.decoded_duration == pytest.approx(1.2)


def test_frame_times_are_continuous_across_clock_reset(tmp_path):
    segment_paths = [
        write_video(tmp_path / f"{first_pts}.ts", generate_gray_ramp(25), codec="mpeg2video", first_pts=first_pts)
        for first_pts in (90_000, 0)
    ]
    spliced_path = tmp_path / "spliced.ts"
    spliced_path.write_bytes(b"".join(path.read_bytes() for path in segment_paths))
    with VideoDecoder(spliced_path) as decoder:
        samples = [(frame.time, measure_brightness(frame)) for frame in decoder]
        origins = decoder.get_measured_origins()
    last_time, _ = samples[-1]
    assert last_time == pytest.approx(49 / 25, abs=0.1)
    with FrameReader(spliced_path, origins) as reader:
        assert [(time, measure_brightness(reader.read_frame(time))) for time, _ in samples[::-1]] == samples[::-1]


def test_decoder_rejects_playlist_with_video_suffix(tmp_path):
    write_video(tmp_path / "other.mp4", generate_gray_ramp(5))
    (tmp_path / "playlist.mp4").write_text("ffconcat version 1.0\nfile other.mp4\n")
    with pytest.raises(UnreadableVideoError, match="not a video"):
        VideoDecoder(tmp_path / "playlist.mp4")


def test_decoder_yields_intact_frames_of_truncated_stream(tmp_path):
    path = write_video(tmp_path / "truncated.ts", generate_panning_frames(1, 100))
    path.write_bytes(path.read_bytes()[: path.stat().st_size // 2])
    with VideoDecoder(path) as decoder:
        assert 20 < len(list(decoder)) < 80


def test_decoder_replaces_invalid_utf8_in_tags(tmp_path):
    path = write_video(tmp_path / "a.mkv", generate_gray_ramp(5), timecode="CafXX")
    path.write_bytes(path.read_bytes().replace(b"TIMECODE", b"NETWORK\0").replace(b"CafXX", b"Caf\xe9s"))
    with VideoDecoder(path) as decoder:
        assert decoder.tags["channel"] == "Caf\ufffds"


@pytest.mark.parametrize(("file_name", "codec"), [("a.mp4", "libx264"), ("a.mkv", "libx264"), ("a.ts", "mpeg2video")])
def test_read_frame_matches_sequential_decoding_in_any_order(tmp_path, file_name, codec):
    rate = Fraction(30000, 1001)
    path = write_video(tmp_path / file_name, generate_gray_ramp(100), rate, codec=codec)
    with VideoDecoder(path) as decoder:
        expected_levels = [measure_brightness(frame) for frame in decoder]
    with FrameReader(path) as reader:
        for index in (99, 0, 1, 88, 37, 36):
            assert measure_brightness(reader.read_frame(float(index / rate))) == expected_levels[index]


@parametrize_by_tsv(REAL_DATA_DIRECTORY / "formats" / "expected.tsv", "file")
def test_archive_format_yields_captions_and_supports_seeking(row):
    path = REAL_DATA_DIRECTORY / "formats" / row["file"]
    with VideoDecoder(path) as decoder:
        checksums = [(frame.time, frame.get_luma().sum()) for frame in decoder]
        origins = decoder.get_measured_origins()
    caption_text = " ".join(cue.text for cue in decode_embedded_captions(decoder.captions))
    if row["caption"]:
        assert row["caption"] in caption_text
    else:
        assert not caption_text
    assert bool(decoder.captions.unsupported_formats) == row["file"].startswith("dvb")
    expected = checksums[:: len(checksums) // 3 + 1][::-1]
    with FrameReader(path, origins) as reader:
        assert [(time, reader.read_frame(time).get_luma().sum()) for time, _ in expected] == expected
