"""Locating model files on this computer, and downloading them from their publishers."""

import hashlib
import os
import time
from collections.abc import Callable
from pathlib import Path

from engine.common.errors import SightingsError
from engine.common.files import TEMPORARY_FILE_PREFIX, write_atomically
from engine.common.settings import Settings, get_data_directory
from engine.domain.model import ModelFile
from engine.domain.progress import Progress, ProgressObserver

# This timeout is short because an air-gapped network often drops a connection attempt instead of refusing it.
DOWNLOAD_CONNECT_TIMEOUT_SECONDS = 3
DOWNLOAD_READ_TIMEOUT_SECONDS = 20
DOWNLOAD_CHUNK_BYTES = 256 * 1024

type DownloadProgressCallback = Callable[[int], None]  # Receives the number of bytes downloaded so far.


class ModelUnavailableError(SightingsError):
    """A model file is missing or damaged, or its download failed."""


def find_model_file(model: ModelFile, models_directory: str | None = None) -> Path | None:
    """Return the path of `model` in the user's models directory, or else in the download directory.

    `SIGHTINGS_MODELS` overrides `models_directory`, which defaults to the setting. Only the file's size is verified.
    """
    user_directory = os.environ.get("SIGHTINGS_MODELS") or models_directory
    if user_directory is None:
        user_directory = Settings.load().models_folder
    search_directories = []
    if user_directory:
        subdirectories = (model.repository, Path(model.repository).name, "")
        search_directories = [Path(user_directory, subdirectory) for subdirectory in subdirectories]
    for directory in [*search_directories, _get_download_directory(model)]:
        path = directory.expanduser() / model.file_name
        if path.is_file() and path.stat().st_size == model.size_bytes:
            return path.resolve()
    return None


def ensure_model_file(
    model: ModelFile, *, allow_download: bool, on_progress: DownloadProgressCallback = lambda _: None
) -> Path:
    """Return the path of `model` after verifying its hash. Download a missing file if `allow_download` is set."""
    if path := find_model_file(model):
        if not _has_expected_hash(model, path):
            raise ModelUnavailableError(f"{path} is damaged. Delete it, or replace it with the publisher's file.")
        return path
    if not allow_download or os.environ.get("HF_HUB_OFFLINE", "").lower() in ("1", "true", "yes", "on"):
        raise ModelUnavailableError(f"The {model.title} is not on this computer.")
    import requests

    try:
        return _download_file(model, on_progress)
    except requests.HTTPError as error:
        cause = f"the server answered {error.response.status_code}"
    except requests.RequestException:
        cause = "there is no connection to the server, or it was lost"
    except OSError as error:
        cause = f"{_get_download_directory(model)} cannot be written ({str(error.strerror).lower()})"
    raise ModelUnavailableError(
        f"The {model.title} could not be downloaded: {cause}. Try again, or use a models folder."
    )


def fetch_model_file(model: ModelFile, observer: ProgressObserver, *, allow_download: bool = True) -> Path:
    """Call `ensure_model_file`, letting `observer` monitor and cancel the download."""

    def report_progress(byte_count: int) -> None:
        if observer.is_cancelled():
            raise ModelUnavailableError(f"The download of the {model.title} was cancelled.")
        message = f"Downloading the {model.title} ({model.size_bytes / 1e6:.1f} MB)"
        observer.on_progress(Progress(message, byte_count / model.size_bytes))

    return ensure_model_file(model, allow_download=allow_download, on_progress=report_progress)


def delete_downloaded_file(model: ModelFile) -> None:
    """Delete `model` from the download directory. A copy in the user's models directory is not affected."""
    (_get_download_directory(model) / model.file_name).unlink(missing_ok=True)


def _get_download_directory(model: ModelFile) -> Path:
    return get_data_directory() / "models" / model.repository


def _download_file(model: ModelFile, on_progress: DownloadProgressCallback) -> Path:
    import requests

    endpoint = os.environ.get("HF_ENDPOINT", "https://huggingface.co").rstrip("/")
    url = f"{endpoint}/{model.repository}/resolve/main/{model.file_name}"
    path = _get_download_directory(model) / model.file_name
    timeouts = (DOWNLOAD_CONNECT_TIMEOUT_SECONDS, DOWNLOAD_READ_TIMEOUT_SECONDS)
    with requests.get(url, stream=True, timeout=timeouts) as response:
        response.raise_for_status()
        path.parent.mkdir(parents=True, exist_ok=True)
        _delete_stale_downloads(path.parent)
        with write_atomically(path) as temporary_path:
            with temporary_path.open("wb") as file:
                for chunk in response.iter_content(DOWNLOAD_CHUNK_BYTES):
                    file.write(chunk)
                    on_progress(file.tell())
                    if file.tell() > model.size_bytes:
                        break
            if not _has_expected_hash(model, temporary_path):
                raise ModelUnavailableError(f"The downloaded {model.title} was damaged, and was discarded. Try again.")
    return path


def _delete_stale_downloads(directory: Path) -> None:
    """Delete the temporary files of killed downloads. A running download writes within the read timeout."""
    for temporary_path in directory.glob(f"{TEMPORARY_FILE_PREFIX}*"):
        if time.time() - temporary_path.stat().st_mtime > 2 * DOWNLOAD_READ_TIMEOUT_SECONDS:
            temporary_path.unlink(missing_ok=True)


def _has_expected_hash(model: ModelFile, path: Path) -> bool:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest() == model.sha256
