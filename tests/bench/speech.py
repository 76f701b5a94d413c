"""Compare the speech stage with faster-whisper's defaults on the same weights: speed, word error rate and surnames.

Usage: uv run python -m tests.bench.speech DIRECTORY [--videos 6] [--model base] [--no-baseline]

DIRECTORY holds spoken bulletins in footage/, and their truth.json. The text stage does not run, so no name is
corrected from a caption.
"""

import argparse
import json
import tempfile
import time
from pathlib import Path

import numpy as np
from rapidfuzz.distance import Levenshtein

from engine.common.text import extract_terms
from engine.media.audio import AudioReader, AudioTrack
from engine.models.conversion import ensure_model_converted
from engine.models.registry import WHISPER_MODELS
from tests.bench.harness import measure_duration, print_result, run_cli


def transcribe_with_sightings(video_paths, model_name):
    """Return the duration of the speech stage, and each video's transcript."""
    with tempfile.TemporaryDirectory() as library_directory:
        index_arguments = "index", library_directory, *video_paths
        run_cli(*index_arguments, "--stages", "faces")
        duration = measure_duration(run_cli, *index_arguments, "--stages", "speech", "--speech-model", model_name)
        rows = json.loads(run_cli("transcript", library_directory, "--format", "json"))
    return duration, [" ".join(row["text"] for row in rows if row["video"] == str(path)) for path in video_paths]


def transcribe_with_baseline(video_paths, model_name):
    """Return the duration of faster-whisper with its default options, and each video's transcript."""
    import engine.transcripts.speech  # noqa: F401  (disables telemetry)

    from faster_whisper import WhisperModel  # isort: skip

    start_time = time.perf_counter()
    model = WhisperModel(str(ensure_model_converted(WHISPER_MODELS[model_name])), compute_type="int8")
    transcripts = []
    for path in video_paths:
        with AudioReader(path, 0) as reader:
            samples = np.concatenate(list(reader.read_track(AudioTrack(reader.list_streams()[0]))))
        segments, _ = model.transcribe(samples)
        transcripts.append(" ".join(segment.text for segment in segments))
    return time.perf_counter() - start_time, transcripts


def score_transcripts(truth, video_paths, duration, transcripts):
    surnames = {extract_terms(name)[-1] for name in truth["queries"]}
    footage_duration = word_count = error_count = surname_count = recognized_surname_count = 0
    for path, transcript in zip(video_paths, transcripts, strict=True):
        truth_shots = truth["videos"][path.name]
        reference = extract_terms(" ".join(shot["line"] for shot in truth_shots))
        hypothesis = extract_terms(transcript)
        footage_duration += truth_shots[-1]["end"]
        word_count += len(reference)
        error_count += Levenshtein.distance(reference, hypothesis)
        surname_count += sum(map(reference.count, surnames))
        recognized_surname_count += sum(min(reference.count(name), hypothesis.count(name)) for name in surnames)
    return {
        "seconds": round(duration, 1),
        "real_time_factor": round(footage_duration / duration, 1),
        "word_error_rate": round(error_count / word_count, 3),
        "surname_recall": round(recognized_surname_count / surname_count, 3),
    }


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("directory", type=Path)
    parser.add_argument("--videos", type=int, default=6)
    parser.add_argument("--model", default="base")
    parser.add_argument("--no-baseline", action="store_true", help="do not run faster-whisper")
    arguments = parser.parse_args()

    truth = json.loads((arguments.directory / "truth.json").read_bytes())
    video_names = list(truth["videos"])[: arguments.videos]
    video_paths = [(arguments.directory / "footage" / name).resolve() for name in video_names]
    transcribers = {"sightings": transcribe_with_sightings}
    if not arguments.no_baseline:
        transcribers["baseline"] = transcribe_with_baseline
    for name, transcribe in transcribers.items():
        print_result(name, score_transcripts(truth, video_paths, *transcribe(video_paths, arguments.model)))


if __name__ == "__main__":
    main()
