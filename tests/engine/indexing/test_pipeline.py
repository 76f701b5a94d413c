from dataclasses import replace
from graphlib import CycleError
from pathlib import Path

import pytest

from engine.api.sample import get_sample_footage_directory
from engine.commands.index import index_footage
from engine.domain.indexing_options import IndexingOptions, StageName
from engine.domain.progress import ProgressObserver
from engine.indexing.context import FootageFile, IndexingContext
from engine.indexing.executors.local import LocalExecutor
from engine.indexing.pipeline import STAGES, run_pipeline, sort_stages
from engine.indexing.stages.concepts import CONCEPTS_STAGE
from engine.indexing.stages.faces import FACES_STAGE
from engine.indexing.stages.speech import SPEECH_STAGE
from engine.indexing.stages.stage import Job
from engine.indexing.stages.text import TEXT_STAGE
from engine.indexing.status import is_indexing_unfinished
from engine.storage.storage import Storage
from tests.support.indexing import RecordingObserver, index_faces, write_footage
from tests.support.library_builder import ShotSpec


class DryRunExecutor(LocalExecutor):
    """Creates each task, and runs none."""

    def run_tasks(self, tasks, *_):
        list(tasks)
        return []


def dry_run_pipeline(storage, options, fingerprints=()):
    """Run the pipeline as if files with `fingerprints` had been scanned, and return its notices."""
    files = [FootageFile(Path(f"{fingerprint}.mp4"), fingerprint, 1) for fingerprint in fingerprints]
    observer = RecordingObserver()
    run_pipeline(IndexingContext(storage, observer, options, files=files), DryRunExecutor(1))
    return observer.notices


def list_sorted_names(stages):
    return [stage.name for stage in sort_stages(stages)]


def test_sort_stages_orders_builtin_stages_cheapest_first():
    assert list_sorted_names(STAGES) == ["faces", "text", "speech", "concepts"]


def test_sort_stages_puts_dependencies_first():
    text_stage = replace(TEXT_STAGE, dependencies=(StageName.CONCEPTS,))
    stages = [text_stage, CONCEPTS_STAGE, SPEECH_STAGE, FACES_STAGE]
    assert list_sorted_names(stages) == ["faces", "concepts", "speech", "text"]


def test_sort_stages_rejects_cycle():
    with pytest.raises(CycleError):
        sort_stages([replace(FACES_STAGE, dependencies=(StageName.TEXT,)), TEXT_STAGE])


def test_pipeline_passes_only_videos_with_completed_dependencies(library_builder, monkeypatch):
    storage = library_builder.storage
    library_builder.add_video("complete", [ShotSpec()])
    incomplete_video = library_builder.add_video("incomplete", [ShotSpec()])
    with storage.write_transaction():
        storage.videos.set_stage_version(incomplete_video.id, StageName.TEXT, None)
    planned_fingerprints = []

    def plan_jobs(context, videos):
        planned_fingerprints.extend(video.fingerprint for video in videos)
        return []

    speech_stage = replace(SPEECH_STAGE, plan_jobs=plan_jobs, dependencies=(StageName.FACES, StageName.TEXT))
    monkeypatch.setattr("engine.indexing.pipeline.STAGES", (FACES_STAGE, TEXT_STAGE, speech_stage))
    notices = dry_run_pipeline(storage, IndexingOptions(["speech"]), ["complete", "incomplete"])
    assert planned_fingerprints == ["complete"]
    assert notices == ["1 video must go through the text stage first."]


@pytest.mark.parametrize(
    ("stages", "fingerprints", "expected_notices"),
    [
        (["text", "speech"], ["indexed", "new", "newer"], ["2 videos must go through the faces stage first."]),
        (["text"], ["indexed"], []),
        (["faces", "text"], ["indexed", "new"], []),
    ],
)
def test_pipeline_reports_only_unselected_dependencies(library_builder, stages, fingerprints, expected_notices):
    library_builder.add_video("indexed", [ShotSpec()])
    notices = dry_run_pipeline(library_builder.storage, IndexingOptions(stages), fingerprints)
    assert [notice for notice in notices if "must go through" in notice] == expected_notices


@pytest.mark.parametrize(
    ("stage", "scheduler", "expected_thread_counts"),
    [(FACES_STAGE, None, [2, 4, 8]), (TEXT_STAGE, None, [2, 2, 2]), (FACES_STAGE, "cluster", [1, 1, 1])],
    ids=["varying", "uniform", "cluster"],
)
def test_pipeline_starts_largest_job_first_and_allocates_threads(
    storage, monkeypatch, stage, scheduler, expected_thread_counts
):
    thread_counts_by_size = {}

    def create_job(size):
        def record_thread_count(thread_count):
            thread_counts_by_size[size] = thread_count

        return Job(path=Path(), size=size, create_task=record_thread_count, store_result=int)

    stage = replace(stage, dependencies=(), plan_jobs=lambda *_: [create_job(size) for size in (20, 10, 30)])
    monkeypatch.setattr("engine.indexing.pipeline.STAGES", (stage,))
    dry_run_pipeline(storage, IndexingOptions([stage.name], worker_count=8, scheduler=scheduler))
    assert list(thread_counts_by_size) == [30, 20, 10]
    assert list(thread_counts_by_size.values()) == expected_thread_counts


def test_pipeline_resumes_after_cancellation(storage, tmp_path):
    class CancelAfterFirstVideo(ProgressObserver):
        def is_cancelled(self):
            return bool(storage.videos.get_all())

    assert index_faces(storage, write_footage(tmp_path), observer=CancelAfterFirstVideo()).was_cancelled
    assert len(storage.videos.get_all()) == 1
    assert is_indexing_unfinished(storage)
    assert index_faces(storage).analyzed_count == 2
    index_footage(storage, [], ProgressObserver(), IndexingOptions())
    assert storage.shots.count() == 6
    assert not is_indexing_unfinished(storage)


def test_pipeline_result_is_independent_of_thread_count(tmp_path):
    def index_with_cores(core_count):
        with Storage(tmp_path / str(core_count), create=True) as storage:
            options = IndexingOptions(("faces", "text"), worker_count=core_count)
            index_footage(storage, [get_sample_footage_directory() / "computing.mp4"], ProgressObserver(), options)
            (video,) = storage.videos.get_all()
            faces = [(face, face.descriptor.tolist()) for face in storage.faces.get_by_video(video.id)]
            return storage.shots.get_by_video(video.id), faces, storage.screen_text.get_texts(range(100))

    single_core_result = index_with_cores(1)
    assert all(single_core_result)
    assert index_with_cores(3) == single_core_result
