"""Oversized input is rejected within memory and CPU limits, and the project's parsers are fuzzed."""

import struct
import subprocess
import sys
import zipfile
import zlib
from contextlib import suppress

import numpy as np
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from engine.commands.annotation_import import import_annotations
from engine.commands.metadata import import_catalogue
from engine.common.errors import SightingsError
from engine.domain.box import Box
from engine.domain.video_format import parse_video_time
from engine.media.dates import parse_date_candidates
from engine.names.parsing import parse_name
from engine.search.matchers.videos import parse_date_range
from engine.storage.references import ReferenceResolver
from engine.transcripts.reader import read_transcript
from engine.vision.faces.model import MAX_FACE_COUNT, FaceDetection, suppress_overlapping_detections
from tests.bench.harness import CLI_COMMAND
from tests.support.library_builder import ShotSpec

MAX_DATA_KILOBYTES = 1_200_000
MAX_CPU_SECONDS = 20

VALID_TEXT_BY_SUFFIX = {
    "srt": "1\n00:00:01,000 --> 00:00:02,000\nOne <i>two</i>\n\n2\n00:00:02,000 --> 00:00:03,500\nthree\n",
    "vtt": "WEBVTT\n\n00:01.000 --> 00:02.000\n<v Ann>One <00:01.500>two\n",
    "ctm": "a 1 0.5 0.2 one\na 1 0.9 0.2 two\n",
    "json": '{"segments": [{"start": 0, "end": 1.5, "text": "One", "words": [{"start": 0}]}]}',
    "xml": '<tt xmlns="http://www.w3.org/ns/ttml"><body><div><p begin="1s" end="2s">One</p></div></body></tt>',
    "csv": "File,Date,Start,End,Concept,Present\na.mp4,21/03/2003,0:01,00:00:04:00,boat,1\n",
    "qrels": "Boats 0 a@2.5 1\nBoats 0 a_1 0\n",
}
TOKENS = st.sampled_from([*'0123456789:;,.-@_\n\t"<>{}[]\0', "nan", "1e999", "9" * 30, "-->", "²", "é"])
MUTATIONS = st.lists(st.tuples(st.integers(0, 99), st.integers(0, 4), TOKENS), max_size=4)
USER_INPUTS = st.lists(
    TOKENS | st.text(max_size=3) | st.sampled_from(["2003", "a@", "mar", "Dr ", "("]), max_size=9
).map("".join)


def capture_rejection(*arguments):
    """Run a command under the resource limits, assert that it reports an error, and return its standard error."""
    script = f'ulimit -d {MAX_DATA_KILOBYTES} -t {MAX_CPU_SECONDS}; OPENBLAS_NUM_THREADS=1 exec "$@"'
    process = subprocess.run(["bash", "-c", script, "-", *CLI_COMMAND, *arguments], capture_output=True, text=True)
    assert process.returncode in (1, 3)
    return process.stderr


def create_truncated_png(side_length):
    """Return a small PNG file whose header declares a square of `side_length` pixels."""

    def pack_chunk(chunk_type, data):
        return struct.pack(">I", len(data)) + chunk_type + data + struct.pack(">I", zlib.crc32(chunk_type + data))

    header = pack_chunk(b"IHDR", struct.pack(">IIBBBBB", side_length, side_length, 8, 2, 0, 0, 0))
    return b"\x89PNG\r\n\x1a\n" + header + pack_chunk(b"IDAT", zlib.compress(bytes(1000))) + pack_chunk(b"IEND", b"")


@pytest.fixture
def video(library_builder):
    return library_builder.add_video("a", [ShotSpec()])


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux enforces the data segment limit")
def test_commands_reject_oversized_input(sample_library, tmp_path):
    with (tmp_path / "huge.srt").open("wb") as file:
        file.truncate(20 << 30)
    (tmp_path / "deep.xml").write_text(f'<tt xmlns="http://www.w3.org/ns/ttml">{"<div>" * 9999}{"</div>" * 9999}</tt>')
    (tmp_path / "wide.png").write_bytes(create_truncated_png(30_000))
    (tmp_path / "wide.avi").write_bytes(b"YUV4MPEG2 W16000 H16000 F25:1 C420\nFRAME\n" + bytes(1000))
    with zipfile.ZipFile(tmp_path / "bomb.xlsx", "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        archive.writestr("xl/sharedStrings.xml", np.zeros(501 << 20, np.uint8).data)
    for expected_message, verb, *arguments in (
        ("limit of 64 MB", "transcript", "computing", "--attach", tmp_path / "huge.srt"),
        ("64 deep", "transcript", "computing", "--attach", tmp_path / "deep.xml"),
        ("89 megapixels", "search", "--photo", tmp_path / "wide.png"),
        ("8K", "index", tmp_path / "wide.avi", "--stages", "faces"),
        ("unpacks to more", "catalogue", tmp_path / "bomb.xlsx"),
        ("2,000 characters", "search", "a " * 50_000),
        ("20 deep", "search", "(" * 999),
    ):
        assert expected_message in capture_rejection(verb, sample_library, *arguments)


def test_suppress_overlapping_detections_keeps_largest_faces_up_to_limit():
    detections = [FaceDetection(Box(i % 25 / 25, i // 25 / 25, 0.01 + i / 50_000, 0.02), 1.0) for i in range(600)]
    assert suppress_overlapping_detections(detections) == detections[::-1][:MAX_FACE_COUNT]


@settings(max_examples=400, suppress_health_check=list(HealthCheck))
@given(suffix=st.sampled_from(list(VALID_TEXT_BY_SUFFIX)), mutations=MUTATIONS)
def test_file_parsers_accept_mutated_file_or_raise_sightings_error(storage, video, tmp_path, suffix, mutations):
    text = VALID_TEXT_BY_SUFFIX[suffix]
    for offset, deleted_length, token in mutations:
        start = offset % len(text)
        text = text[:start] + token + text[start + deleted_length :]
    path = tmp_path / f"a.{suffix}"
    path.write_text(text, "utf-8")
    with suppress(SightingsError):
        assert all(cue.start <= cue.end and cue.text for cue in read_transcript(path).cues)
    with suppress(SightingsError):
        assert import_catalogue(storage, path).startswith("Described")
    with suppress(SightingsError):
        assert import_annotations(storage, path).startswith("Imported")


@settings(max_examples=400, suppress_health_check=list(HealthCheck))
@given(text=USER_INPUTS)
def test_text_parsers_return_valid_value_or_reject_input(storage, video, text):
    assert (parse_video_time(text, video.format) or 0) >= 0
    assert all(date is None or date.year > 1800 for date in parse_date_candidates(text))
    name = parse_name(text)
    assert name is None or name.words
    shot = ReferenceResolver([video]).find_shot(storage.shots, text)
    assert shot is None or shot.video_id == video.id
    with suppress(SightingsError):
        first_date, last_date = parse_date_range(text)
        assert first_date <= last_date
