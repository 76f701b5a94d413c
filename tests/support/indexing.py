"""Helpers for tests that index small synthetic videos."""

from pathlib import Path

from engine.commands.index import index_footage
from engine.domain.indexing_options import IndexingOptions
from engine.domain.progress import ProgressObserver
from tests.support.synthetic_media import generate_panning_frames, write_video

FACES_ONLY = IndexingOptions(stages=("faces",), worker_count=1)


class RecordingObserver(ProgressObserver):
    def __init__(self):
        self.notices = []
        self.progress_reports = []

    def on_notice(self, message):
        self.notices.append(message)

    def on_progress(self, progress):
        self.progress_reports.append(progress)


def index_faces(storage, *paths, observer=None):
    """Run only the faces stage, in one worker, and return the report."""
    return index_footage(storage, paths, observer or ProgressObserver(), FACES_ONLY)


def write_subtitles(path, text):
    """Write an SRT file with one cue, in the first second."""
    path.write_text(f"1\n00:00:00,100 --> 00:00:00,900\n{text}\n")
    return path


def write_footage(parent_directory):
    """Write 0.mp4, 1.mp4 and 2.mp4, each with two shots, and return their directory."""
    directory = parent_directory / "fôotage: 1" / "nested"
    directory.mkdir(parents=True)
    for seed in range(3):
        write_video(directory / f"{seed}.mp4", generate_panning_frames(seed, 30) + generate_panning_frames(9, 30))
    return directory


def create_indexed_drive(storage, parent_directory):
    """Write and index "March/tape 1.mp4", which has a sidecar, and "March/tape 2.mp4". Return the root directory."""
    drive = parent_directory / "Bänder 1"
    (drive / "March").mkdir(parents=True)
    for number in (1, 2):
        write_video(drive / "March" / f"tape {number}.mp4", generate_panning_frames(number, 30))
    write_subtitles(drive / "March" / "tape 1.srt", "A flood.")
    assert index_faces(storage, drive).skipped_files == {}
    return drive


def list_transcript_texts(storage):
    """Return the text of every transcript line in the library."""
    return [line.cue.text for video in storage.videos.get_all() for line in storage.transcripts.get_by_video(video.id)]


def get_video_states(cli, library_directory):
    """Return each video's state, such as "offline", by file name."""
    return {Path(row["video"]).name: row["state"] for row in cli.get_rows("videos", library_directory)}


def list_marked_shots(cli, library_directory, name):
    """Return the video and start time of each shot that is marked correct for the person called `name`."""
    return [(row["video"], row["start"]) for row in cli.get_rows("person", library_directory, name) if row["mark"]]
