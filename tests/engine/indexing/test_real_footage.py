"""End-to-end tests that index real broadcasts and then search them for people."""

import shutil
from pathlib import Path

import cv2
import pytest

from engine.commands.index import index_footage
from engine.common.text import extract_terms
from engine.domain.indexing_options import IndexingOptions
from engine.domain.progress import ProgressObserver
from engine.domain.sighting import Status
from engine.identification.identifier import PersonIdentifier
from engine.identification.summaries import list_named_people
from tests.support.shared_data import REAL_DATA_DIRECTORY, read_tsv, requires_shared_data
from tests.support.synthetic_media import write_video

pytestmark = requires_shared_data

FACES_AND_TEXT = IndexingOptions(("faces", "text"))
INTRODUCTION_SRT = "1\n00:00:01,000 --> 00:00:04,000\nPresident Barack Obama speaks.\n"
MIN_CAPTION_RECALL = 0.85


def find_video_stems(storage, name, status=Status.FOUND):
    sightings = PersonIdentifier(storage).find_by_name(name).sightings
    return {
        storage.videos.get_by_id(sighting.shot.video_id).path.stem
        for sighting in sightings
        if sighting.status is status
    }


def test_index_identifies_people_in_real_clips(storage, tmp_path, face_models):
    footage = shutil.copytree(REAL_DATA_DIRECTORY / "footage", tmp_path / "footage", copy_function=shutil.copyfile)
    footage.chmod(0o700)
    (footage / "obama_cspan_museum.mp4").rename(footage / "museum.mp4")
    (footage / "museum.srt").write_text(INTRODUCTION_SRT)
    assert index_footage(storage, [footage], ProgressObserver(), FACES_AND_TEXT).skipped_files == {}
    assert find_video_stems(storage, "Valerie Castro") == {"nbc_winter_storm"}
    assert find_video_stems(storage, "Barack Obama") == {"museum", "obama_rally"}
    assert find_video_stems(storage, "Jason Pollock", Status.UNCERTAIN) == {"cnn_panel"}
    for name in ("Michael Brown", "Shepard Smith", "Biden"):
        assert find_video_stems(storage, name) == set()
    assert storage.shots.get_anchor_shots() == []


@pytest.mark.xfail(reason="the classic face model finds him in only one clip", raises=AssertionError, strict=True)
def test_index_finds_both_obama_clips_without_face_models(storage, tmp_path):
    for index, clip_path in enumerate((REAL_DATA_DIRECTORY / "footage").glob("obama*")):
        shutil.copyfile(clip_path, tmp_path / f"{index}.mp4")
        (tmp_path / f"{index}.srt").write_text(INTRODUCTION_SRT)
    index_footage(storage, sorted(tmp_path.glob("*.mp4")), ProgressObserver(), FACES_AND_TEXT)
    assert find_video_stems(storage, "Barack Obama") == {"0", "1"}


def test_index_reads_real_name_captions_without_false_names(storage, tmp_path, face_models):
    image_directory = REAL_DATA_DIRECTORY / "name-captions"
    expected_names = []
    for row in read_tsv(image_directory / "names.tsv"):
        stem = Path(row["file"]).stem
        write_video(tmp_path / f"{stem}.mp4", [cv2.imread(str(image_directory / row["file"]))] * 10, 5)
        expected_names += [(stem, name) for name in row["name"].split("; ") if name]
    index_footage(storage, sorted(tmp_path.glob("*.mp4")), ProgressObserver(), FACES_AND_TEXT)
    found_count = sum(stem in find_video_stems(storage, name) for stem, name in expected_names)
    assert found_count / len(expected_names) >= MIN_CAPTION_RECALL
    listed_names = {tuple(extract_terms(listing.summary.name)) for listing in list_named_people(storage)}
    assert listed_names <= {tuple(extract_terms(name)) for _, name in expected_names}
