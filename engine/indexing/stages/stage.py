"""The interface between the pipeline and a stage."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from engine.domain.indexing_options import StageName
from engine.domain.video import Video
from engine.indexing.context import IndexingContext
from engine.indexing.executors.tasks import Task


@dataclass(frozen=True, kw_only=True)
class Job:
    """One stage's work on one video. The pipeline calls both store functions inside a write transaction."""

    path: Path
    size: float  # The amount of work, relative to the stage's other jobs.
    create_task: Callable[[int], Task]  # Takes a thread count. It is called only when a worker is free.
    store_result: Callable[[Any], int]  # Takes the task's result, and returns the video's id.
    store_partial_result: Callable[[Any], None] | None = None  # For a task that reports partial results.


@dataclass(frozen=True, kw_only=True)
class Stage:
    """One kind of analysis, with everything that the pipeline needs to schedule it."""

    name: StageName
    activity: str  # Shown to the user while the stage runs.
    # Takes the run's videos that have completed `dependencies`, and returns the outstanding jobs in any order.
    plan_jobs: Callable[[IndexingContext, Sequence[Video]], list[Job]]
    dependencies: tuple[StageName, ...] = ()
    affects_identification: bool = True  # Storing a result invalidates the video's name assignments.
    # The last jobs to start get the cores that the earlier ones free. This does not suit a stage whose workers
    # would load their model again for each new thread count.
    can_vary_thread_count: bool = False
    heartbeat_timeout_seconds: float = 900  # A task that reports no progress for this long has hung.
    get_device: Callable[[], str] | None = None  # Returns the local device of a stage that can use a GPU.
