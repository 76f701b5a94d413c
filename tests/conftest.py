import json
import os
import shutil

import numpy as np
import pytest
from hypothesis import settings

from engine.cli.app import run_command
from engine.concepts.vocabulary import load_vocabulary
from engine.models.conversion import ensure_model_converted, is_model_converted
from engine.models.registry import DEFAULT_WHISPER_SIZE, SIGLIP, WHISPER_MODELS
from engine.models.store import ModelUnavailableError, ensure_model_file
from engine.storage.storage import Storage
from sightings import IndexingOptions, get_sample_footage_directory, open_library
from tests.support.library_builder import LibraryBuilder, ShotSpec, generate_text_embedding
from tests.support.numbered_video import NUMBERED_VIDEO_SPECS, write_numbered_video
from tests.support.shared_data import MISSING_DATA_PREFIX, SHARED_DIRECTORY

SLOW_FIXTURES = ("prepare_large_model", "numbered_library")

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=60, database=None)
settings.load_profile("seeded")


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """Assign the tests that share a slow fixture to one process, so that the fixture is built once.

    The tests with the large models take longest, so they start first.
    """
    items.sort(key=lambda item: "prepare_large_model" not in item.fixturenames)
    for item in items:
        slow_fixture = next((name for name in SLOW_FIXTURES if name in item.fixturenames), None)
        item.add_marker(pytest.mark.xdist_group(slow_fixture or item.path.name))


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    """Fail a test that is skipped for missing data although the shared directory exists."""
    report = yield
    if report.skipped and MISSING_DATA_PREFIX in str(report.longrepr) and SHARED_DIRECTORY.is_dir():
        *_, reason = report.longrepr
        report.outcome = "failed"
        report.longrepr = f"{reason} (not allowed where {SHARED_DIRECTORY} exists)"
    return report


@pytest.fixture(scope="session", autouse=True)
def _isolated_environment(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("SIGHTINGS_HOME", str(tmp_path_factory.mktemp("home")))
        patch.setenv("HF_HUB_OFFLINE", "1")
        patch.delenv("SIGHTINGS_MODELS", raising=False)
        yield


@pytest.fixture
def isolated_home(tmp_path, monkeypatch):
    """A data and settings directory for this test alone."""
    monkeypatch.setenv("SIGHTINGS_HOME", str(tmp_path / "home"))


@pytest.fixture
def face_models(monkeypatch):
    monkeypatch.setenv("SIGHTINGS_MODELS", str(SHARED_DIRECTORY / "models"))


@pytest.fixture(scope="session")
def _empty_library(tmp_path_factory):
    with open_library(tmp_path_factory.mktemp("empty") / "library", create=True) as library:
        return library.directory


@pytest.fixture
def storage(_empty_library, tmp_path):
    """The storage of an empty library. Copying one is faster than running the migrations."""
    with Storage(shutil.copytree(_empty_library, tmp_path / "library")) as empty_storage:
        yield empty_storage


@pytest.fixture
def library_builder(storage):
    return LibraryBuilder(storage)


@pytest.fixture(scope="session")
def _indexed_sample(tmp_path_factory, _isolated_environment):
    with open_library(tmp_path_factory.mktemp("sample") / "library", create=True) as library:
        library.index(get_sample_footage_directory())
    return library.directory


@pytest.fixture
def sample_library(_indexed_sample, tmp_path):
    """The directory of a private copy of the sample library, indexed without the face models."""
    return shutil.copytree(_indexed_sample, tmp_path / "sample library")


class CliRunner:
    """Runs commands in this process, and keeps the last one's output in `out` and `err`."""

    def __init__(self, capsys):
        self._capsys = capsys
        self.out = self.err = ""

    def __call__(self, *arguments):
        exit_status = run_command([str(argument) for argument in arguments])
        self.out, self.err = self._capsys.readouterr()
        return exit_status

    def get_rows(self, *arguments):
        assert self(*arguments, "--format", "json") == 0, self.err
        return json.loads(self.out)


@pytest.fixture
def cli(capsys):
    return CliRunner(capsys)


@pytest.fixture(scope="session")
def _fake_concept_vectors():
    return np.stack([generate_text_embedding(concept.prompt) for concept in load_vocabulary()])


@pytest.fixture
def fake_text_encoder(monkeypatch, _fake_concept_vectors):
    """Replaces SigLIP's text encoder with one that maps each text to a random unit vector."""
    monkeypatch.setattr("engine.concepts.scoring.get_text_encoder", lambda: generate_text_embedding)
    monkeypatch.setattr("engine.concepts.detection.load_concept_vectors", lambda: _fake_concept_vectors)
    monkeypatch.setattr("engine.concepts.presence.get_download_size", lambda _: 0)


@pytest.fixture
def visual_library(library_builder, fake_text_encoder):
    """A builder with one embedded video. Its concept "zeppelin" is not in the vocabulary."""
    shot_specs = [
        ShotSpec("Tom", "Good evening.", "Tom Hoover", "podium, street"),
        ShotSpec("Tom", concepts="podium, office"),
        ShotSpec("Tom", concepts="desk, office"),
        *[ShotSpec(concepts="boat, sea")] * 3,
        *[ShotSpec(concepts="boat, sea, zeppelin")] * 4,
        *[ShotSpec(concepts="kitchen, table")] * 20,
        *[ShotSpec(concepts="street, car")] * 10,
    ]
    library_builder.add_video("news", shot_specs)
    library_builder.store_embeddings("news")
    return library_builder


@pytest.fixture(scope="session")
def prepare_large_model():
    """A function that downloads and converts a model, or skips the test if the model is unavailable."""

    def prepare_model(model):
        if is_model_converted(model):
            return
        with pytest.MonkeyPatch.context() as patch:
            patch.delenv("HF_HUB_OFFLINE")
            try:
                for model_file in model.files:
                    ensure_model_file(model_file, allow_download=True)
            except ModelUnavailableError as error:
                pytest.skip(f"{MISSING_DATA_PREFIX} {error}")
        ensure_model_converted(model)

    return prepare_model


@pytest.fixture(scope="session")
def numbered_library(tmp_path_factory, _isolated_environment):
    """The directory of a library of videos with burnt-in frame numbers. Tests share it, and must not modify it."""
    footage_directory = tmp_path_factory.mktemp("numbered")
    paths = [write_numbered_video(footage_directory, spec) for spec in NUMBERED_VIDEO_SPECS]
    with open_library(tmp_path_factory.mktemp("frames"), create=True) as library:
        library.index(paths, IndexingOptions(stages=["faces"]))
    return library.directory


@pytest.fixture(scope="session")
def _home_with_models(tmp_path_factory):
    return tmp_path_factory.mktemp("models")


@pytest.fixture
def large_models(prepare_large_model, _home_with_models, monkeypatch):
    """SigLIP and Whisper, in a separate data directory so that other tests index without them."""
    monkeypatch.setenv("SIGHTINGS_HOME", str(_home_with_models))
    for model in (SIGLIP, WHISPER_MODELS[DEFAULT_WHISPER_SIZE]):
        prepare_large_model(model)
