"""The progress of one stage, and an estimate of its remaining time."""

import time
from collections.abc import Sequence

from engine.domain.progress import Progress

MIN_ESTIMATE_ELAPSED_SECONDS = 3.0


class ProgressMeter:
    """Tracks jobs of known sizes, and extrapolates the remaining time from the mean rate since its creation."""

    def __init__(self, activity: str, job_sizes: Sequence[float]) -> None:
        self._activity = activity
        self._job_sizes = job_sizes
        self._total_size = sum(job_sizes) or 1
        self._partial_sizes: dict[int, float] = {}  # The completed part of each running job, by job index.
        self._finished_count = 0
        self._finished_size = 0.0
        self._start_time = time.monotonic()

    def update_job(self, job_index: int, fraction: float) -> None:
        """Record that `fraction` of a running job is complete."""
        self._partial_sizes[job_index] = min(1.0, fraction) * self._job_sizes[job_index]

    def finish_job(self, job_index: int) -> None:
        """Record that a job has succeeded or failed."""
        self._partial_sizes.pop(job_index, None)
        self._finished_count += 1
        self._finished_size += self._job_sizes[job_index]

    def get_progress(self) -> Progress:
        """Return the progress over all jobs, weighted by their sizes."""
        fraction = (self._finished_size + sum(self._partial_sizes.values())) / self._total_size
        elapsed_seconds = time.monotonic() - self._start_time
        can_estimate = fraction and elapsed_seconds > MIN_ESTIMATE_ELAPSED_SECONDS
        remaining_seconds = elapsed_seconds * (1 - fraction) / fraction if can_estimate else None
        activity = f"{self._activity}: {self._finished_count} of {len(self._job_sizes)} videos"
        return Progress(activity, fraction, remaining_seconds)
