"""Tests of locating and downloading model files, against a mock of the hub on the loopback interface."""

import hashlib
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

import pytest

from engine.domain.model import ModelFile
from engine.models.store import ModelUnavailableError, ensure_model_file, find_model_file

WEIGHTS = b"weights" * 100_000
MODEL = ModelFile(
    title="test model",
    repository="publisher/model",
    file_name="model.onnx",
    size_bytes=len(WEIGHTS),
    sha256=hashlib.sha256(WEIGHTS).hexdigest(),
)


@pytest.fixture
def served_path(tmp_path, isolated_home, monkeypatch):
    """Start the mock hub, and yield the path from which it serves `MODEL`."""
    hub_directory = tmp_path / "hub"
    path = hub_directory / "publisher/model/resolve/main/model.onnx"
    path.parent.mkdir(parents=True)
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(SimpleHTTPRequestHandler, directory=hub_directory)) as server:
        Thread(target=server.serve_forever, kwargs={"poll_interval": 0.01}).start()
        monkeypatch.setenv("HF_ENDPOINT", f"http://127.0.0.1:{server.server_port}")
        monkeypatch.delenv("HF_HUB_OFFLINE")
        yield path
        server.shutdown()


def test_ensure_model_file_downloads_once_and_reports_progress(served_path):
    served_path.write_bytes(WEIGHTS)
    byte_counts = []
    assert ensure_model_file(MODEL, allow_download=True, on_progress=byte_counts.append).read_bytes() == WEIGHTS
    assert byte_counts[0] < byte_counts[-1] == MODEL.size_bytes
    served_path.unlink()
    assert ensure_model_file(MODEL, allow_download=True, on_progress=pytest.fail) == find_model_file(MODEL)


@pytest.mark.parametrize(
    ("content", "expected_cause"),
    [(None, "answered 404"), (WEIGHTS[::-1], "damaged"), (WEIGHTS[:9], "damaged")],
    ids=["missing", "corrupted", "truncated"],
)
def test_failed_download_reports_cause_and_leaves_no_files(served_path, tmp_path, content, expected_cause):
    if content:
        served_path.write_bytes(content)
    with pytest.raises(ModelUnavailableError, match=expected_cause):
        ensure_model_file(MODEL, allow_download=True)
    assert not [path for path in (tmp_path / "home").rglob("*") if path.is_file()]


def test_ensure_model_file_prefers_and_verifies_user_directory(served_path, tmp_path, monkeypatch):
    monkeypatch.setenv("SIGHTINGS_MODELS", str(tmp_path))
    user_path = tmp_path / MODEL.file_name
    user_path.write_bytes(WEIGHTS)
    assert ensure_model_file(MODEL, allow_download=True, on_progress=pytest.fail) == user_path
    user_path.write_bytes(WEIGHTS[::-1])
    with pytest.raises(ModelUnavailableError, match="damaged"):
        ensure_model_file(MODEL, allow_download=True, on_progress=pytest.fail)
