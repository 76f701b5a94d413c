"""Create a small library in the current format, which all later versions must open. Run this once for each format.

uv run python scripts/make_fixture_library.py FORMAT_VERSION
"""

import os
import shutil
import sqlite3
import sys
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from engine.api.sample import get_sample_footage_directory
from engine.cli.app import run_command
from engine.storage.database import EDITS_FILE, INDEX_FILE
from engine.storage.sources import SOURCES_FILE

FIXTURES_DIRECTORY = Path(__file__).parents[1] / "tests" / "libraries"
PLACEHOLDER_FOOTAGE_DIRECTORY = "/footage"  # Replaces the path of the sample footage on this computer.
EDIT_COMMANDS = (
    ("mark", "Grace Hopper", "correct", "1"),
    ("edit", "Grace Hopper", "--alias", "Amazing Grace"),
    ("tag", "Lift-off", "add", "spaceflight@1"),
    ("transcript", "computing", "--correct", "0.2", "A corrected line about zeppelins."),
    ("edit", "Eileen Collins", "--hide"),
    ("undo",),
)


def build_library(library_directory: Path) -> None:
    """Index the sample footage and apply `EDIT_COMMANDS`. Exit if a command fails."""
    # One command for each file makes the ids deterministic: face 1 is Grace Hopper.
    video_paths = sorted(get_sample_footage_directory().glob("*.mp4"))
    index_commands = [("index", str(path), "--stages", "faces,text") for path in video_paths]
    for verb, *arguments in (*index_commands, *EDIT_COMMANDS):
        if exit_status := run_command([verb, str(library_directory), *arguments]):
            sys.exit(exit_status)


def replace_footage_paths(library_directory: Path) -> None:
    """Replace the sample footage's directory with `PLACEHOLDER_FOOTAGE_DIRECTORY` throughout the library."""
    directories = str(get_sample_footage_directory()), PLACEHOLDER_FOOTAGE_DIRECTORY
    with closing(sqlite3.connect(library_directory / INDEX_FILE, autocommit=True)) as connection:
        for table, column in (("videos", "path"), ("files", "path"), ("stages", "stage_version")):
            connection.execute(f"UPDATE {table} SET {column} = replace({column}, ?, ?)", directories)
        connection.execute("VACUUM")
    sources_path = library_directory / SOURCES_FILE
    sources_path.write_text(sources_path.read_text("utf-8").replace(*directories), "utf-8")


def create_fixture(output_directory: Path) -> None:
    """Write the fixture library to `output_directory`, which must not exist."""
    with TemporaryDirectory() as temporary_directory:
        os.environ.update(SIGHTINGS_HOME=temporary_directory, LOGNAME="archivist", HF_HUB_OFFLINE="1")
        library_directory = Path(temporary_directory, "library")
        build_library(library_directory)
        replace_footage_paths(library_directory)
        output_directory.mkdir(parents=True)
        for file_name in (INDEX_FILE, EDITS_FILE, SOURCES_FILE):
            shutil.copy(library_directory / file_name, output_directory)


if __name__ == "__main__":
    create_fixture(FIXTURES_DIRECTORY / sys.argv[1])
