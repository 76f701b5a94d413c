"""The state that the scanner, the pipeline and the stages share during one indexing run."""

from dataclasses import dataclass, field
from pathlib import Path

from engine.domain.indexing_options import IndexingOptions
from engine.domain.model import ConvertibleModel, ModelFile
from engine.domain.progress import ProgressObserver
from engine.domain.video import Video
from engine.indexing.executors.local import get_core_count
from engine.models.conversion import get_download_size, is_model_converted
from engine.models.registry import SIGLIP
from engine.models.store import ModelUnavailableError, fetch_model_file
from engine.storage.storage import Storage

CONSENT_THRESHOLD_MEGABYTES = 200


@dataclass(frozen=True)
class FootageFile:
    """A video file on disk, which may not have been analyzed yet."""

    path: Path
    fingerprint: str
    size: int  # In bytes.


@dataclass(frozen=True)
class IndexingContext:
    """One indexing run: its library, observer and options, and the files that it has scanned or skipped."""

    storage: Storage
    observer: ProgressObserver
    options: IndexingOptions
    covers_whole_library: bool = False  # The run includes offline videos, which are not in `files`.
    files: list[FootageFile] = field(default_factory=list)
    skipped_files: dict[Path, str] = field(default_factory=dict)  # The values are the causes.

    @property
    def core_count(self) -> int:
        """The number of local cores that the run may use."""
        return self.options.worker_count or get_core_count()

    def skip_file(self, path: Path, cause: str) -> None:
        """Store and report that `path` failed with `cause`, unless it has already failed in this run."""
        if path not in self.skipped_files:
            self.skipped_files[path] = cause
            with self.storage.write_transaction():
                self.storage.videos.set_failure(path, cause)
            self.observer.on_file_skipped(path, cause)

    def clear_failure(self, path: Path) -> None:
        """Delete the stored failure of `path`, unless it failed in this run."""
        if path not in self.skipped_files:
            with self.storage.write_transaction():
                self.storage.videos.set_failure(path, None)

    def list_videos(self) -> list[Video]:
        """Return the stored videos that the run includes."""
        fingerprints = {file.fingerprint for file in self.files}
        return [
            video
            for video in self.storage.videos.get_all()
            if self.covers_whole_library or video.fingerprint in fingerprints
        ]

    def fetch_model_file(self, file: ModelFile) -> Path:
        """Return the local path of `file`, and download it first if the options allow that."""
        return fetch_model_file(file, self.observer, allow_download=self.options.allow_downloads)

    def ensure_large_model(self, model: ConvertibleModel, purpose: str, pending_work: str) -> bool:
        """Return whether `model` is available, and download it if the user has consented.

        Otherwise notify the observer that `purpose` needs the model, and that `pending_work` is deferred.
        """
        # Cluster workers use their own models. SigLIP is also needed locally, to embed queries.
        is_remote_only = bool(self.options.scheduler) and model is not SIGLIP
        if is_model_converted(model) or is_remote_only:
            return True
        megabytes = get_download_size(model) / 1e6
        has_consent = self.options.allow_large_downloads or model in self.options.approved_models
        deferral = f"{pending_work} will wait for it."
        if megabytes > CONSENT_THRESHOLD_MEGABYTES and not has_consent:
            message = f"{purpose} needs {model.title}, a download of {megabytes:,.0f} MB. {deferral}"
            self.observer.on_consent_required(message, model)
            return False
        try:
            for file in model.files:
                self.fetch_model_file(file)
        except ModelUnavailableError as error:
            self.observer.on_notice(f"{error} {deferral}")
            return False
        return True
