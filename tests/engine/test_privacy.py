"""The files and connections that the program opens. strace also sees those of its workers and of native code."""

import os
import pickle
import shutil
import stat
import subprocess
import sys

import pytest

from engine.api.sample import get_sample_footage_directory
from engine.storage.storage import VECTOR_INDEX_PREFIX
from tests.bench.harness import CLI_COMMAND
from tests.support.shared_data import REAL_DATA_DIRECTORY, requires_shared_data
from tests.support.synthetic_media import generate_panning_frames, write_video

NETWORK_SYSCALLS = "connect,sendto,sendmsg,sendmmsg"
LOOPBACK_SCRIPT = """
import socket
server = socket.create_server(("127.0.0.1", 0))
socket.create_connection(server.getsockname())
"""

requires_strace = pytest.mark.skipif(not shutil.which("strace"), reason="strace is not installed")


def trace_syscalls(tmp_path, syscalls, *command):
    """Run `command` without the test suite's offline setting, and return its strace log."""
    trace_path = tmp_path / "trace"
    strace_command = ["strace", "--follow-forks", "--seccomp-bpf", f"--trace={syscalls}", "--output", trace_path]
    environment = {name: value for name, value in os.environ.items() if name != "HF_HUB_OFFLINE"}
    process = subprocess.run([*strace_command, *command], env=environment, capture_output=True, text=True)
    assert process.returncode in (0, 3), process.stderr
    return trace_path.read_text(errors="replace")


@requires_strace
@requires_shared_data
def test_commands_open_no_connection_once_models_are_installed(large_models, face_models, tmp_path, cli):
    library = tmp_path / "library"
    assert "AF_INET" in trace_syscalls(tmp_path, NETWORK_SYSCALLS, sys.executable, "-c", LOOPBACK_SCRIPT)
    video_paths = get_sample_footage_directory() / "computing.mp4", REAL_DATA_DIRECTORY / "footage" / "obama_rally.mp4"
    for verb, *arguments in (
        ("index", *video_paths),
        ("search", "Grace Hopper at a desk"),
        *(("export", "Grace Hopper", tmp_path / f"a.{suffix}") for suffix in ("xlsx", "pdf", "otio", "mp4")),
    ):
        assert "AF_INET" not in trace_syscalls(tmp_path, NETWORK_SYSCALLS, *CLI_COMMAND, verb, library, *arguments)
    assert "recognised speech" in {row["words"] for row in cli.get_rows("videos", library)}


@requires_strace
def test_index_does_not_follow_references_in_playlists_or_xml_entities(tmp_path):
    footage = tmp_path / "footage"
    footage.mkdir()
    secret_path = write_video(tmp_path / "secret.mp4", generate_panning_frames(1, 5))
    playlists = (
        f"#EXTM3U\n#EXT-X-TARGETDURATION:1\n#EXTINF:1,\n{secret_path}\n#EXT-X-ENDLIST\n",
        "ffconcat version 1.0\nfile ../secret.mp4\n",
        f'<MPD profiles="urn:mpeg:dash:profile:full:2011"><Period><BaseURL>{secret_path}</BaseURL></Period></MPD>',
    )
    for index, playlist in enumerate(playlists):
        (footage / f"list{index}.mp4").write_text(playlist)
    write_video(footage / "news.mp4", generate_panning_frames(2, 5))
    (footage / "news.xml").write_text(
        f'<!DOCTYPE tt [<!ENTITY x SYSTEM "{secret_path.as_uri()}">]>'
        '<tt xmlns="http://www.w3.org/ns/ttml"><body><div><p begin="0s" end="1s">&x;</p></div></body></tt>'
    )
    command = ["env", "HF_HUB_OFFLINE=1", *CLI_COMMAND, "index", tmp_path / "library", footage]
    trace = trace_syscalls(tmp_path, "%file", *command)
    assert "list2.mp4" in trace
    assert "news.xml" in trace
    assert "secret.mp4" not in trace


def test_search_never_unpickles_library_data(visual_library, cli, tmp_path):
    marker_path = tmp_path / "unpickled"

    class MarkerPayload:
        def __reduce__(self):
            return os.mkdir, (str(marker_path),)

    storage = visual_library.storage
    connection = storage.index_database.connection
    payload = pickle.dumps(MarkerPayload())
    (storage.directory / f"{VECTOR_INDEX_PREFIX}1").write_bytes(payload)
    assert cli.get_rows("search", storage.directory, "boat")
    blob_columns = connection.execute(
        "SELECT tables.name, columns.name FROM sqlite_schema AS tables, pragma_table_info(tables.name) AS columns "
        "WHERE columns.type = 'BLOB'"
    ).fetchall()
    assert blob_columns
    with storage.write_transaction():
        for table, column in blob_columns:
            if "_terms" not in table:  # The shadow tables of the full-text indexes.
                connection.execute(f"UPDATE {table} SET {column} = ?", [payload])
    for query in ("boat", "Tom Hoover", "said:evening", "concept:boat"):
        cli("search", storage.directory, query)
    assert not marker_path.exists()


@pytest.mark.skipif(sys.platform == "win32", reason="a Windows directory inherits its parent's permissions")
def test_new_library_is_accessible_only_to_its_owner(tmp_path, cli):
    library = tmp_path / "library"
    library.mkdir(mode=0o755)
    video_path = write_video(tmp_path / "a.mp4", generate_panning_frames(1, 5))
    assert cli("index", library, video_path, "--stages", "faces") == 0
    assert [stat.S_IMODE(path.stat().st_mode) for path in (library, *library.glob("*.db"))] == [0o700, 0o600, 0o600]
