"""Progress reporting and cancellation for long operations."""

from dataclasses import dataclass
from pathlib import Path

from engine.domain.model import ConvertibleModel
from engine.domain.video_format import format_clock_time


@dataclass(frozen=True)
class Progress:
    """The state of a running operation. `str` formats it for the user."""

    activity: str  # A description of the current step.
    fraction: float | None = None  # The completed part, from 0 to 1, or None if it is unknown.
    remaining_seconds: float | None = None  # An estimate, or None if there is none yet.

    def __str__(self) -> str:
        if self.remaining_seconds is None:
            return self.activity
        return f"{self.activity}, {format_clock_time(self.remaining_seconds + 1)} left"


class ProgressObserver:
    """Receives the events of an operation, on the thread that runs it. This base class ignores them."""

    def on_progress(self, progress: Progress) -> None:
        """Handle an update of the progress."""

    def on_notice(self, message: str) -> None:
        """Handle a `message` for the user that does not report a failure."""

    def on_consent_required(self, message: str, model: ConvertibleModel) -> None:
        """Handle a stage that cannot run until the user agrees to download `model`."""

    def on_file_skipped(self, path: Path, cause: str) -> None:
        """Handle a file that could not be processed."""

    def is_cancelled(self) -> bool:
        """Return whether the operation should stop."""
        return False

    def is_paused(self) -> bool:
        """Return whether the operation should wait."""
        return False
