"""Compare the speed and output of the keyframe encoder with `transformers` in float32, on the same cores.

Usage: uv run python -m tests.bench.embedding LIBRARY PYTHON

PYTHON is an interpreter that has torch and transformers.
"""

import sys
import tempfile
import time
from functools import partial
from pathlib import Path

import numpy as np

from engine.common.vectors import normalize_rows
from engine.domain.progress import ProgressObserver
from engine.indexing.executors.local import LocalExecutor, get_core_count
from engine.indexing.executors.tasks import TaskSuccess
from engine.models.siglip import get_image_encoder
from engine.storage.storage import Storage
from engine.vision.jpeg import decode_jpeg
from tests.bench.harness import capture_output, print_result

IMAGE_COUNT = 64
REFERENCE_SCRIPT = """
import itertools, pathlib, sys, time, numpy, torch
from PIL import Image
from transformers import AutoModel, SiglipImageProcessorPil
model_name = "google/siglip2-base-patch16-224"
model = AutoModel.from_pretrained(model_name).vision_model.eval()
processor = SiglipImageProcessorPil.from_pretrained(model_name)
def embed_images(paths):
    return model(**processor([Image.open(path) for path in paths], return_tensors="pt")).pooler_output
directory = pathlib.Path(sys.argv[1])
batches = list(itertools.batched(sorted(directory.glob("*.jpg")), 8))
with torch.inference_mode():
    embed_images(batches[0])
    start_time = time.perf_counter()
    vectors = torch.cat([embed_images(batch) for batch in batches])
    print(time.perf_counter() - start_time)
numpy.save(directory / "vectors.npy", vectors.numpy())
"""


def sample_keyframes(library_directory):
    with Storage(library_directory) as storage:
        shot_ids = np.linspace(1, storage.shots.count(), IMAGE_COUNT).astype(int).tolist()
        return [storage.shots.get_keyframe(shot_id) for shot_id in shot_ids]


def measure_reference(python, keyframes):
    """Return the seconds that `transformers` takes to embed `keyframes`, and its unit vectors."""
    with tempfile.TemporaryDirectory() as directory:
        for index, keyframe in enumerate(keyframes):
            Path(directory, f"{index:03}.jpg").write_bytes(keyframe)
        duration = float(capture_output(python, "-c", REFERENCE_SCRIPT, directory))
        return duration, normalize_rows(np.load(Path(directory, "vectors.npy")))


def embed_jpegs(jpegs, _report_progress):
    return [get_image_encoder()(decode_jpeg(jpeg)) for jpeg in jpegs]


def embed_in_workers(executor, keyframes):
    from tests.bench.embedding import embed_jpegs  # A worker cannot import a function from `__main__`.

    chunks = np.array_split(np.array(keyframes, object), executor.worker_count)
    events = executor.run_tasks([partial(embed_jpegs, chunk) for chunk in chunks], ProgressObserver())
    vectors_by_task = {task_index: event.result for task_index, event in events if isinstance(event, TaskSuccess)}
    return np.vstack([vectors_by_task[task_index] for task_index in sorted(vectors_by_task)])


def measure_encoder(keyframes):
    """Return the seconds that the workers take to embed `keyframes` once the model is loaded, and their vectors."""
    with LocalExecutor(get_core_count()) as executor:
        embed_in_workers(executor, keyframes[: 2 * executor.worker_count])
        start_time = time.perf_counter()
        vectors = embed_in_workers(executor, keyframes)
        return time.perf_counter() - start_time, vectors


def main(library_directory, python):
    keyframes = sample_keyframes(library_directory)
    reference_duration, reference_vectors = measure_reference(python, keyframes)
    duration, vectors = measure_encoder(keyframes)
    cosines = (vectors * reference_vectors).sum(axis=1)
    results = {
        "transformers_ms": 1000 * reference_duration / IMAGE_COUNT,
        "sightings_ms": 1000 * duration / IMAGE_COUNT,
        "speedup": reference_duration / duration,
        "mean_cosine": cosines.mean(),
        "min_cosine": cosines.min(),
    }
    print_result("embedding", {name: round(float(value), 4) for name, value in results.items()})


if __name__ == "__main__":
    main(Path(sys.argv[1]), sys.argv[2])
