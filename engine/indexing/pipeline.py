"""The indexing pipeline. It runs the stages in dependency order: workers analyze, and the calling thread writes."""

import time
from collections.abc import Iterable, Sequence
from graphlib import TopologicalSorter
from pathlib import Path

from threadpoolctl import threadpool_limits

from engine.common.text import format_count
from engine.concepts.vector_index import update_vector_index
from engine.domain.indexing_options import StageName
from engine.domain.progress import Progress
from engine.domain.reports import IndexingReport
from engine.domain.video import Video
from engine.indexing.context import IndexingContext
from engine.indexing.executors.dask import DaskExecutor
from engine.indexing.executors.local import LocalExecutor
from engine.indexing.executors.tasks import TaskFailure, TaskProgress, TaskSuccess
from engine.indexing.identification import update_identification
from engine.indexing.progress import ProgressMeter
from engine.indexing.stages.concepts import CONCEPTS_STAGE
from engine.indexing.stages.faces import FACES_STAGE
from engine.indexing.stages.speech import SPEECH_STAGE
from engine.indexing.stages.stage import Job, Stage
from engine.indexing.stages.text import TEXT_STAGE
from engine.indexing.status import IDENTIFICATION_STEP
from engine.indexing.transcript_selection import import_sidecars
from engine.models.device import CPU_DEVICE
from engine.transcripts.sidecars import SidecarLocator

type Executor = LocalExecutor | DaskExecutor

STAGES = (FACES_STAGE, TEXT_STAGE, SPEECH_STAGE, CONCEPTS_STAGE)  # Cheapest first.
MAX_GPU_WORKER_COUNT = 2  # Each worker loads its own copy of the model onto the GPU.
IDENTIFICATION_DUTY_CYCLE = 0.015  # The fraction of the writer's time spent on identification while a stage runs.


def run_pipeline(context: IndexingContext, executor: Executor) -> IndexingReport:
    """Run the selected stages on the scanned files in `context`. The caller holds the indexing lock."""
    storage = context.storage
    observer = context.observer
    runner = _StageRunner(context, executor)
    with threadpool_limits(1):  # Idle BLAS threads spin, which takes CPU time from the workers.
        for stage in sort_stages(STAGES):
            if stage.name in context.options.stages and not observer.is_cancelled():
                runner.run_stage(stage)
            if not observer.is_cancelled():
                runner.import_all_sidecars()
    if not observer.is_cancelled():
        observer.on_progress(Progress("Naming people"))
        update_identification(storage)
    storage.scrub_erased_data()
    update_vector_index(storage)
    storage.release_free_space()
    _report_unmet_dependencies(context)
    return IndexingReport(
        video_count=len(context.files) or len(context.list_videos()),
        analyzed_count=len(runner.analyzed_paths),
        skipped_files=context.skipped_files,
        was_cancelled=observer.is_cancelled(),
    )


def sort_stages(stages: Iterable[Stage]) -> list[Stage]:
    """Return `stages` with each after its dependencies. Stages that become ready together keep their given order."""
    stages_by_name = {stage.name: stage for stage in stages}
    sorter = TopologicalSorter({name: stage.dependencies for name, stage in stages_by_name.items()})
    sorter.prepare()
    sorted_stages = []
    while sorter.is_active():
        ready_names = sorter.get_ready()
        sorted_stages += [stage for name, stage in stages_by_name.items() if name in ready_names]
        sorter.done(*ready_names)
    return sorted_stages


class _StageRunner:
    """Submits each stage's jobs to the executor and stores their results. It is the run's only writer."""

    def __init__(self, context: IndexingContext, executor: Executor) -> None:
        self._context = context
        self._executor = executor
        self._sidecar_locator = SidecarLocator()
        self._next_identification_time: float | None = None  # None until the current stage has updated it once.
        self.analyzed_paths: set[Path] = set()

    def run_stage(self, stage: Stage) -> None:
        """Run the outstanding jobs of `stage` on the videos that have completed its dependencies."""
        context = self._context
        jobs = stage.plan_jobs(context, _list_completed_videos(context, stage.dependencies))
        jobs.sort(key=lambda job: -job.size)  # Largest first, so that the stage does not end with one long job.
        thread_counts = _allocate_threads(context, stage, len(jobs))
        tasks = (job.create_task(thread_count) for job, thread_count in zip(jobs, thread_counts, strict=True))
        meter = ProgressMeter(stage.activity + self._select_device(stage, jobs), [job.size for job in jobs])
        self._next_identification_time = None
        for job_index, event in self._executor.run_tasks(tasks, context.observer, stage.heartbeat_timeout_seconds):
            job = jobs[job_index]
            if isinstance(event, TaskProgress) or self._next_identification_time is None:
                self._update_identification_if_due()  # This overlaps with the workers' analysis.
            match event:
                case TaskProgress(fraction, partial_result):
                    meter.update_job(job_index, fraction)
                    if job.store_partial_result and partial_result is not None:
                        with context.storage.write_transaction():
                            job.store_partial_result(partial_result)
                case TaskFailure(cause):
                    meter.finish_job(job_index)
                    context.skip_file(job.path, cause)
                case TaskSuccess(result):
                    meter.finish_job(job_index)
                    self._store_result(stage, job, result)
            context.observer.on_progress(meter.get_progress())

    def import_all_sidecars(self) -> None:
        """Import the new and changed transcript files of all the run's videos."""
        changed_videos = import_sidecars(self._context, self._context.list_videos(), self._sidecar_locator)
        self.analyzed_paths.update(video.path for video in changed_videos)

    def _select_device(self, stage: Stage, jobs: Sequence[Job]) -> str:
        """Limit the worker count if `jobs` will run on a GPU. Return an activity suffix that names the device."""
        if isinstance(self._executor, DaskExecutor):
            return " on the cluster"
        device = stage.get_device() if jobs and stage.get_device else CPU_DEVICE
        if device == CPU_DEVICE:
            return ""
        self._executor.limit_worker_count(MAX_GPU_WORKER_COUNT)
        return f" with {device}"

    def _store_result(self, stage: Stage, job: Job, result: object) -> None:
        context = self._context
        storage = context.storage
        with storage.write_transaction():
            video = storage.videos.get_by_id(job.store_result(result))
            if stage.affects_identification:
                storage.videos.set_stage_version(video.id, IDENTIFICATION_STEP, None)
            context.clear_failure(job.path)
        if video.warning and video.path not in self.analyzed_paths:
            context.observer.on_notice(f"{video.path.name}: {video.warning}.")
        self.analyzed_paths.add(video.path)
        import_sidecars(context, [video], self._sidecar_locator)

    def _update_identification_if_due(self) -> None:
        start_time = time.monotonic()
        is_due = self._next_identification_time is None or start_time >= self._next_identification_time
        if is_due and update_identification(self._context.storage):
            elapsed_seconds = time.monotonic() - start_time
            self._next_identification_time = start_time + elapsed_seconds / IDENTIFICATION_DUTY_CYCLE


def _list_completed_videos(context: IndexingContext, stage_names: Iterable[StageName]) -> list[Video]:
    """Return the run's videos that have completed every stage in `stage_names`."""
    videos = context.list_videos()
    for stage_name in stage_names:
        versions = context.storage.videos.get_stage_versions(stage_name)
        videos = [video for video in videos if video.id in versions]
    return videos


def _allocate_threads(context: IndexingContext, stage: Stage, job_count: int) -> list[int]:
    """Return the thread count of each job, in starting order. With fewer jobs than cores, each gets several."""
    core_count = 1 if context.options.scheduler else context.core_count  # A cluster has one worker for each core.
    return [
        max(1, core_count // (remaining_count if stage.can_vary_thread_count else job_count))
        for remaining_count in range(job_count, 0, -1)
    ]


def _report_unmet_dependencies(context: IndexingContext) -> None:
    """Notify the observer of scanned files that lack a stage which is not selected, but which a selected one needs."""
    selected_names = context.options.stages
    required_names = {name for stage in STAGES if stage.name in selected_names for name in stage.dependencies}
    scanned_fingerprints = {file.fingerprint for file in context.files}
    for stage_name in sorted(required_names.difference(selected_names)):
        completed_fingerprints = {video.fingerprint for video in _list_completed_videos(context, [stage_name])}
        if blocked_count := len(scanned_fingerprints - completed_fingerprints):
            context.observer.on_notice(
                f"{format_count(blocked_count, 'video')} must go through the {stage_name} stage first."
            )
