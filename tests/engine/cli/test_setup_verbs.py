import configparser
import shlex
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest
from packaging.requirements import Requirement

from engine.api.sample import get_sample_footage_directory

REPOSITORY_ROOT = Path(__file__).parents[3]
requires_linux = pytest.mark.skipif(sys.platform != "linux", reason="requires Linux")


@requires_linux
def test_desktop_installs_and_removes_entry(cli, tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))
    monkeypatch.setattr(sys, "executable", "/home/Zoë Smith/bin/python")
    assert cli("desktop") == 0
    (entry := configparser.ConfigParser(interpolation=None)).read(tmp_path / "applications/sightings.desktop", "utf-8")
    assert shlex.split(entry["Desktop Entry"]["Exec"]) == [sys.executable, "-P", "-m", "main", "open", "%f"]
    assert cli("desktop", "--remove") == 0
    assert not list(tmp_path.rglob("sightings.*"))


@requires_linux
@pytest.mark.parametrize(
    ("command_line", "expected_completion"), [("sightings peo", "people"), ("sightings index --sch", "--scheduler")]
)
def test_completion_completes_verbs_and_options_in_bash(cli, command_line, expected_completion):
    assert cli("completion", "bash") == 0
    completion_request = (
        f"COMP_WORDS=({command_line}); COMP_CWORD={command_line.count(' ')};"
        f"COMP_LINE='{command_line}'; COMP_POINT={len(command_line)};"
        '_shtab_sightings; echo "${COMPREPLY[@]}"'
    )
    bash = subprocess.run(["bash"], input=cli.out + completion_request, text=True, capture_output=True, check=True)
    assert bash.stdout.split() == [expected_completion]


def test_models_lists_status_and_fails_download_offline(isolated_home, cli):
    assert [row["state"] for row in cli.get_rows("models")] == ["not on this computer"] * 4
    assert cli("models", "--download") == 1


def test_watch_indexes_existing_files_until_interrupted(storage, cli, monkeypatch, tmp_path):
    def interrupt_when_indexed(_):
        if storage.videos.get_all():
            raise KeyboardInterrupt

    (footage_directory := tmp_path / "drop").mkdir()
    (footage_directory / "a.mp4").write_bytes((get_sample_footage_directory() / "computing.mp4").read_bytes())
    monkeypatch.setattr("engine.cli.watch.time", type("Clock", (), {"sleep": interrupt_when_indexed}))
    assert cli("watch", storage.directory, footage_directory, "--settle", "0.1") == 130
    assert storage.sources.get_watched() == [footage_directory]
    assert cli("watch", storage.directory, footage_directory, "--stop") == 0
    assert storage.sources.get_watched() == []


def test_licence_table_lists_every_dependency():
    project = tomllib.loads((REPOSITORY_ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    requirements = [
        requirement
        for group in (project["dependencies"], *project["optional-dependencies"].values())
        for requirement in group
    ]
    listed_words = (REPOSITORY_ROOT / "docs" / "licences.md").read_text("utf-8").replace(",", " ").split()
    assert {Requirement(requirement).name for requirement in requirements} - set(listed_words) == set()
