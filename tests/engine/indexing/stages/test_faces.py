from pathlib import Path

import av
import numpy as np
import pytest

from engine.api.sample import get_sample_footage_directory
from engine.commands.index import index_footage
from engine.commands.people import mark_faces
from engine.domain.indexing_options import IndexingOptions
from engine.domain.progress import ProgressObserver
from engine.domain.sighting import Verdict
from engine.identification.identifier import PersonIdentifier
from engine.storage.storage import Storage
from tests.support.shared_data import REAL_DATA_DIRECTORY, read_tsv, requires_shared_data
from tests.support.synthetic_media import generate_panning_frames, write_video


def write_audio_only_file(path):
    with av.open(str(path), "w") as container:
        stream = container.add_stream("aac")
        frame = av.AudioFrame.from_ndarray(np.zeros((2, 96_000), "f4"), "fltp")
        frame.sample_rate = 48_000
        container.mux([*stream.encode(frame), *stream.encode()])


@requires_shared_data
def test_faces_stage_measures_every_archive_format(cli, storage, face_models):
    assert cli("index", storage.directory, REAL_DATA_DIRECTORY / "formats", "--stages", "faces") == 0
    rows_by_name = {Path(row["video"]).name: row for row in cli.get_rows("videos", storage.directory)}
    for expected in read_tsv(REAL_DATA_DIRECTORY / "formats" / "expected.tsv"):
        row = rows_by_name[expected["file"]]
        assert row["seconds"] == pytest.approx(float(expected["seconds"]), abs=0.034)
        assert [str(row[key] or "") for key in ("width", "height", "timecode")] == [*expected.values()][2:5]


def test_faces_stage_keeps_decodable_parts_and_reports_faults(cli, storage, tmp_path):
    footage = tmp_path / "footage"
    footage.mkdir()
    intact_bytes = write_video(tmp_path / "intact.mkv", generate_panning_frames(1, 300, 0.5)).read_bytes()
    (footage / "truncated.mkv").write_bytes(intact_bytes[: len(intact_bytes) // 2])
    (footage / "misnamed.avi").write_bytes(intact_bytes)
    damaged_bytes = bytearray(write_video(tmp_path / "a.mp4", generate_panning_frames(2, 50)).read_bytes())
    start, end = len(damaged_bytes) // 3, len(damaged_bytes) // 2
    damaged_bytes[start:end] = bytes(end - start)
    (footage / "damaged.mp4").write_bytes(damaged_bytes)
    (footage / "empty.mov").touch()
    (footage / "letter.mpg").write_text("Dear Sir" * 99)
    write_audio_only_file(footage / "radio.mp4")

    assert cli("index", storage.directory, footage, "--stages", "faces") == 3
    assert "empty.mov: the file is empty" in cli.err
    assert "letter.mpg: it is not a video" in cli.err
    warnings = {Path(row["video"]).stem: row["note"] for row in cli.get_rows("videos", storage.directory)}
    assert warnings.keys() == {"truncated", "misnamed", "damaged", "radio"}
    assert warnings["misnamed"] == ""
    assert "cut short" in warnings["truncated"]
    assert "could not be decoded" in warnings["damaged"]
    assert "no pictures" in warnings["radio"]
    assert cli("export", storage.directory, "video:*", tmp_path / "reel.mp4") == 0


@requires_shared_data
def test_faces_stage_reruns_with_neural_models_and_keeps_marks(sample_library, face_models, monkeypatch):
    paths = [get_sample_footage_directory()]
    with Storage(sample_library) as storage:
        result = PersonIdentifier(storage).find_by_name("Grace Hopper")
        person = result.people[0]
        marked_sighting = result.sightings[-1]
        mark_faces(storage, person, Verdict.WRONG, [marked_sighting.face])
        assert index_footage(storage, paths, ProgressObserver(), IndexingOptions()).analyzed_count == 2
        (rejected_sighting,) = PersonIdentifier(storage).find_rejected_sightings(person)
        assert rejected_sighting.face.embedding_model == "sface"
        assert rejected_sighting.shot.start == marked_sighting.shot.start
        monkeypatch.delenv("SIGHTINGS_MODELS")
        assert index_footage(storage, paths, ProgressObserver(), IndexingOptions()).analyzed_count == 0
