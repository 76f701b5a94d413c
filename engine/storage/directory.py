"""Checking and creating the directory of a library."""

from functools import cache
from pathlib import Path

import psutil

from engine.common.errors import SightingsError

# SQLite's WAL index is shared memory, which two computers cannot share, and these file systems lock unreliably.
NETWORK_FILE_SYSTEMS = (
    "nfs",
    "cifs",
    "smb",
    "afpfs",
    "webdav",
    "davfs",
    "ceph",
    "glusterfs",
    "sshfs",
    "rclone",
    "gvfs",
)


def create_library_directory(directory: Path, *, is_allowed: bool) -> None:
    """Create `directory`, private to the user. Raise SightingsError if it has other content, or unless `is_allowed`."""
    if not is_allowed:
        if directory.is_dir():
            list(directory.iterdir())  # An unreadable directory raises OSError, and is not reported as missing.
        raise SightingsError(f"There is no library at {directory}. Indexing footage into that folder makes one.")
    if directory.is_file():
        raise SightingsError(f"{directory} is a file, and a library is a folder.")
    if directory.is_dir() and any(not entry.name.startswith(".") for entry in directory.iterdir()):
        raise SightingsError(f"{directory} holds other files. Choose a new or empty folder for the library.")
    directory.mkdir(mode=0o700, parents=True, exist_ok=True)
    directory.chmod(0o700)


@cache
def check_local_file_system(directory: Path) -> None:
    """Raise SightingsError if `directory` is on a network file system."""
    if _is_on_network_mount(directory) or directory.drive.startswith("\\\\"):
        raise SightingsError(
            f"{directory} is on a network share, where a library's databases can be corrupted. "
            "Keep the library on this computer. The footage may stay on the share."
        )


def _is_on_network_mount(directory: Path) -> bool:
    mounts = [mount for mount in psutil.disk_partitions(all=True) if directory.is_relative_to(mount.mountpoint)]
    if not mounts:
        return False
    # The innermost mount applies and, among several at one mount point, the last.
    effective_mount = max(reversed(mounts), key=lambda mount: len(mount.mountpoint))
    file_system = effective_mount.fstype.lower().removeprefix("fuse.")
    return file_system.startswith(NETWORK_FILE_SYSTEMS) or "remote" in effective_mount.opts.split(",")
