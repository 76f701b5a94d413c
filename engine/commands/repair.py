"""Checking a library for damage, repairing it, and restoring its edits from a backup."""

from dataclasses import dataclass, replace
from pathlib import Path
from tempfile import TemporaryDirectory

from engine.commands.transcripts import refresh_transcript
from engine.common.errors import SightingsError
from engine.common.text import format_count
from engine.domain.edit import EditKind
from engine.indexing.lock import acquire_indexing_lock
from engine.indexing.status import is_video_available
from engine.storage.backups import list_backups, restore_backup
from engine.storage.database import EDITS_FILE, INDEX_FILE, check_schema_version, find_corruption, overwrite_database
from engine.storage.migrations import EDITS_MIGRATIONS, INDEX_MIGRATIONS
from engine.storage.sources import SOURCES_FILE, SourceStore
from engine.storage.storage import SCRUB_MARKER_FILE, VECTOR_INDEX_PREFIX, Storage, is_library

_REMEDIES = {
    EDITS_FILE: "Repair restores your edits from the newest backup.",
    INDEX_FILE: "Repair keeps your edits and analyses the footage again, so plug in its drives.",
    SOURCES_FILE: "Repair rebuilds the list of the videos' folders, and none is then watched.",
}


@dataclass(frozen=True)
class DamageReport:
    """The problem in each file of a library, or None where it is intact. The report is true if a repair is needed."""

    edits_problem: str | None
    index_problem: str | None
    sources_problem: str | None
    has_pending_scrub: bool  # An erasure was interrupted before its traces were removed.

    def __bool__(self) -> bool:
        return bool(self.edits_problem or self.index_problem or self.sources_problem or self.has_pending_scrub)

    def __str__(self) -> str:
        """Describe each problem, and what a repair would do about it."""
        problems = {EDITS_FILE: self.edits_problem, INDEX_FILE: self.index_problem, SOURCES_FILE: self.sources_problem}
        findings = [f"{name} is damaged: {problem}. {_REMEDIES[name]}" for name, problem in problems.items() if problem]
        if self.has_pending_scrub:
            findings.append("An erasure was interrupted.")
        return " ".join(findings) or "The library is sound."


def check_library(directory: Path) -> DamageReport:
    """Read every page of the library in `directory` without changing it, and return the damage."""
    if not is_library(directory):
        raise SightingsError(f"There is no library at {directory}.")
    edits_problem = find_corruption(directory / EDITS_FILE)
    index_problem = find_corruption(directory / INDEX_FILE)
    if not edits_problem:
        check_schema_version(directory / EDITS_FILE, EDITS_MIGRATIONS)
    if not index_problem:
        check_schema_version(directory / INDEX_FILE, INDEX_MIGRATIONS)
    return DamageReport(
        edits_problem=edits_problem,
        index_problem=index_problem,
        sources_problem=_find_sources_problem(directory),
        has_pending_scrub=(directory / SCRUB_MARKER_FILE).exists(),
    )


def request_rebuild(storage: Storage, damage: DamageReport) -> DamageReport:
    """Return `damage` with the index flagged for rebuilding. Raise SightingsError if that would lose offline videos."""
    if offline_count := sum(not is_video_available(storage, video) for video in storage.videos.get_all()):
        raise SightingsError(f"Rebuilding would lose {format_count(offline_count, 'offline video')}. Relink first.")
    return replace(damage, index_problem="a rebuild was requested")


def repair_library(directory: Path, damage: DamageReport) -> list[str]:
    """Repair `damage`, and return messages for the user. A damaged index is emptied, so the caller must index again."""
    messages = []
    with acquire_indexing_lock(directory):
        if damage.edits_problem:
            backup_path = _restore_newest_backup(directory)
            messages.append(f"Restored the edits from {backup_path.name}. Any that were made since are not in it.")
        if damage.index_problem:
            _reset_index(directory)
            messages.append("The index is being rebuilt from the footage. Your edits are untouched.")
        with Storage(directory) as storage:
            storage.scrub_erased_data()
            if damage.sources_problem:
                (directory / SOURCES_FILE).unlink()
                storage.sources.add(video.path.parent for video in storage.videos.get_all())
    return messages


def restore_edits(storage: Storage, backup_path: Path) -> str:
    """Replace the edits with those in the backup at `backup_path`, and return a message."""
    previous_fingerprints = _get_edited_transcript_fingerprints(storage)
    restore_backup(storage.directory, backup_path)
    for fingerprint in previous_fingerprints | _get_edited_transcript_fingerprints(storage):
        refresh_transcript(storage, fingerprint)
    return f"Restored the edits from {backup_path.name}. Those that it replaced are now a backup too."


def _find_sources_problem(directory: Path) -> str | None:
    try:
        SourceStore(directory).get_all()
    except SightingsError:
        return "it cannot be read"
    return None


def _restore_newest_backup(directory: Path) -> Path:
    """Restore the newest intact backup of the edits, and return its path."""
    backups = list_backups(directory)
    if not backups:
        raise SightingsError(
            f"{EDITS_FILE} has no backup. Replace it with your own copy, or remove it to start with no edits."
        )
    restore_backup(directory, backups[0].path)
    return backups[0].path


def _reset_index(directory: Path) -> None:
    with TemporaryDirectory() as temporary_directory, Storage(Path(temporary_directory), create=True) as empty_storage:
        overwrite_database(directory / INDEX_FILE, empty_storage.directory / INDEX_FILE)
    for cache_path in directory.glob(f"{VECTOR_INDEX_PREFIX}*"):
        cache_path.unlink()


def _get_edited_transcript_fingerprints(storage: Storage) -> set[str]:
    edits = storage.edits.get_active(EditKind.ATTACH, EditKind.CORRECT_LINE)
    return {edit.location.fingerprint for edit in edits if edit.location}
