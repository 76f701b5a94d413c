"""Output paths: format detection, safe file names, overwrite protection and atomic writes."""

import re
from collections.abc import Collection, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from engine.common.errors import DestinationExistsError, SightingsError, describe_os_error
from engine.common.files import TEMPORARY_FILE_PREFIX, write_atomically
from engine.storage.storage import Storage

MAX_FILE_NAME_BYTES = 180


def resolve_format_name(path: Path, format_name: str | None, supported_formats: Collection[str]) -> str:
    """Return `format_name`, or else the suffix of `path`, in lower case. Raise if it is not in `supported_formats`."""
    format_name = (format_name or path.suffix.removeprefix(".")).lower()
    if format_name not in supported_formats:
        suffixes = ", ".join(f".{name}" for name in supported_formats)
        raise SightingsError(f"{path.name} cannot be written in that format. Use {suffixes}.")
    return format_name


def sanitize_file_name(text: str) -> str:
    """Return `text` as a file name that no system interprets as a path, an option, a hidden file or a formula."""
    name = " ".join(re.sub(r"[^\w ,'()+&.-]|\.(?=\.)", " ", text).split()).strip(" .+-")
    return name.encode()[:MAX_FILE_NAME_BYTES].decode(errors="ignore").rstrip(" .") or "untitled"


@contextmanager
def stage_output_file(storage: Storage, path: Path, *, overwrite: bool) -> Iterator[Path]:
    """Yield a temporary path, and move that file to `path` if the block succeeds."""
    with _translate_os_errors(path):
        _check_destinations(storage, [path], overwrite=overwrite)
        with write_atomically(path) as temporary_path:
            temporary_path.touch()  # Some writers do not report why a path is unwritable.
            yield temporary_path


@contextmanager
def stage_output_files(
    storage: Storage, output_directory: Path, file_names: Sequence[str], stale_file_glob: str | None, *, overwrite: bool
) -> Iterator[list[Path]]:
    """Yield a temporary path for each of `file_names`, and move the files to `output_directory` if the block succeeds.

    Files that match `stale_file_glob` belong to a previous export, and are deleted. Other files are preserved.
    """
    with _translate_os_errors(output_directory):
        if output_directory.exists() and not output_directory.is_dir():
            raise SightingsError(f"{output_directory} is a file, and this export needs a folder.")
        stale_paths = list(output_directory.glob(stale_file_glob)) if stale_file_glob else []
        output_paths = [output_directory / file_name for file_name in file_names]
        _check_destinations(storage, [*stale_paths, *output_paths], overwrite=overwrite)
        staging_parent = output_directory if output_directory.exists() else output_directory.parent
        with TemporaryDirectory(prefix=TEMPORARY_FILE_PREFIX, dir=staging_parent) as staging_directory:
            temporary_paths = [Path(staging_directory, file_name) for file_name in file_names]
            yield temporary_paths
            output_directory.mkdir(exist_ok=True)
            for stale_path in stale_paths:
                stale_path.unlink()
            for temporary_path, output_path in zip(temporary_paths, output_paths, strict=True):
                temporary_path.replace(output_path)


@contextmanager
def _translate_os_errors(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise SightingsError(f"{path} cannot be written: {describe_os_error(error)}.") from error


def _check_destinations(storage: Storage, paths: Sequence[Path], *, overwrite: bool) -> None:
    """Raise if one of `paths` is footage, a library file or a directory, or if it exists and `overwrite` is not set."""
    conflicting_paths = [path for path in paths if path.exists() or storage.owns_path(path.resolve())]
    if not conflicting_paths:
        return
    footage_paths = {path for video_paths in storage.videos.get_file_paths().values() for path in video_paths}
    for path in conflicting_paths:
        resolved_path = path.resolve()
        if storage.owns_path(resolved_path) or resolved_path in footage_paths:
            raise SightingsError(f"{path} is footage or part of the library, and is never overwritten.")
        if path.is_dir():
            raise SightingsError(f"{path} is a folder. Give the name of a file.")
    if not overwrite:
        raise DestinationExistsError(sorted(set(conflicting_paths)))
