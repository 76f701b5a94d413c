"""Showing progress on a terminal, with Ctrl+C as cancellation."""

import signal
import sys
import time
from pathlib import Path
from typing import Self, override

from tqdm import tqdm

from engine.cli.output import print_message
from engine.domain.model import ConvertibleModel
from engine.domain.progress import Progress, ProgressObserver

LOG_INTERVAL_SECONDS = 10  # Between progress lines, when standard error is not a terminal.


class TerminalObserver(ProgressObserver):
    """A context manager that shows progress on standard error, and treats Ctrl+C as a cancellation request."""

    def __enter__(self) -> Self:
        self._progress_bar = tqdm(
            total=1, bar_format="{percentage:3.0f}% |{bar:24}| {desc}", leave=False, disable=None, miniters=0
        )
        self._last_log_time = time.monotonic()
        self._is_cancelled = False
        self._previous_handler = signal.signal(signal.SIGINT, self._handle_interrupt)
        return self

    def __exit__(self, *_: object) -> None:
        signal.signal(signal.SIGINT, self._previous_handler)
        self._progress_bar.close()

    def _handle_interrupt(self, *_: object) -> None:
        self._is_cancelled = True
        signal.signal(signal.SIGINT, self._previous_handler)  # A second Ctrl+C interrupts immediately.

    @override
    def is_cancelled(self) -> bool:
        return self._is_cancelled

    @override
    def on_progress(self, progress: Progress) -> None:
        if sys.stderr.isatty():
            self._progress_bar.n = progress.fraction or 0
            self._progress_bar.set_description_str(str(progress), refresh=False)
            self._progress_bar.update(0)  # Redraws at most ten times a second.
        elif time.monotonic() - self._last_log_time > LOG_INTERVAL_SECONDS:
            self._last_log_time = time.monotonic()
            print_message(str(progress))

    @override
    def on_notice(self, message: str) -> None:
        with tqdm.external_write_mode(sys.stderr):
            print_message(message)

    @override
    def on_consent_required(self, message: str, model: ConvertibleModel) -> None:
        self.on_notice(f"{message} `sightings index --download` fetches {model.title}.")

    @override
    def on_file_skipped(self, path: Path, cause: str) -> None:
        self.on_notice(f"Skipped {path}: {cause}.")
