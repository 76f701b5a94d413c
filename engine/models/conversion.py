"""One-time conversion of the large models from their published files to the formats that the runtimes load."""

import importlib
import shutil
from pathlib import Path
from tempfile import TemporaryDirectory

from filelock import FileLock

from engine.common.errors import SightingsError, describe_os_error
from engine.common.settings import get_data_directory
from engine.domain.model import ConvertibleModel
from engine.models.registry import SFACE, SIGLIP, WHISPER_MODELS, YUNET
from engine.models.store import delete_downloaded_file, ensure_model_file, find_model_file


def is_model_converted(model: ConvertibleModel) -> bool:
    """Return whether `model` can be loaded without a download or a conversion."""
    return _get_converted_directory(model).is_dir()


def get_download_size(model: ConvertibleModel, models_directory: str | None = None) -> int:
    """Return the number of bytes to download before `model` can be used."""
    if is_model_converted(model):
        return 0
    return sum(file.size_bytes for file in model.files if not find_model_file(file, models_directory))


def list_model_statuses(speech_model: str, models_directory: str | None = None) -> list[tuple[str, float, str]]:
    """Return the title, size in megabytes and availability of each model in use."""
    statuses = []
    for face_model in (YUNET, SFACE):
        is_available = find_model_file(face_model, models_directory) is not None
        statuses.append(_build_status(face_model.title, face_model.size_bytes, is_available=is_available))
    for model in (WHISPER_MODELS[speech_model], SIGLIP):
        size_bytes = sum(file.size_bytes for file in model.files)
        is_available = get_download_size(model, models_directory) == 0
        statuses.append(_build_status(model.files[0].title, size_bytes, is_available=is_available))
    return statuses


def ensure_model_converted(model: ConvertibleModel) -> Path:
    """Return the directory to load `model` from, converting it if necessary. This never downloads its files."""
    directory = _get_converted_directory(model)
    try:
        if not directory.is_dir():
            directory.parent.mkdir(parents=True, exist_ok=True)
            with FileLock(directory.with_name(f".{directory.name}.lock")):
                if not directory.is_dir():  # Another worker may have converted it while this one waited for the lock.
                    _convert_model(model, directory)
    except OSError as error:
        raise SightingsError(
            f"{model.title} cannot be prepared in {directory.parent}: {describe_os_error(error)}."
        ) from error
    return directory


def _convert_model(model: ConvertibleModel, output_directory: Path) -> None:
    """Create `output_directory` atomically, and then delete the downloaded weights."""
    source_paths = [ensure_model_file(file, allow_download=False) for file in model.files]
    prefix = f".{output_directory.name}-"
    for stale_directory in output_directory.parent.glob(f"{prefix}*"):  # Left by a conversion that was killed.
        shutil.rmtree(stale_directory)
    with TemporaryDirectory(prefix=prefix, dir=output_directory.parent) as temporary_directory:
        staging_directory = Path(temporary_directory, "staging")
        staging_directory.mkdir()
        importlib.import_module(model.converter_module).convert(source_paths, staging_directory)
        staging_directory.rename(output_directory)
    delete_downloaded_file(model.files[0])


def _get_converted_directory(model: ConvertibleModel) -> Path:
    return get_data_directory() / "models" / f"{model.name}-int8"


def _build_status(title: str, size_bytes: int, *, is_available: bool) -> tuple[str, float, str]:
    return title, size_bytes / 1e6, "ready" if is_available else "not on this computer"
