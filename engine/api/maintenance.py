"""Erasure, backups, merging a colleague's marks, and repair. Repair takes a directory, whose library may not open."""

from engine.api.service import Service, expose_command, expose_query
from engine.commands.erase import describe_person_erasure, describe_video_removal, erase_person, remove_videos
from engine.commands.merge import merge_marks
from engine.commands.repair import DamageReport, check_library, repair_library, request_rebuild, restore_edits
from engine.domain.edit import Backup
from engine.storage.backups import list_backups

__all__ = ["DamageReport", "MaintenanceService", "check_library", "describe_video_removal", "repair_library"]


class MaintenanceService(Service):
    """`Library.maintenance`."""

    describe_person_erasure = expose_query(describe_person_erasure)
    request_rebuild = expose_query(request_rebuild)
    erase_person = expose_command(erase_person)
    remove_videos = expose_command(remove_videos)
    merge_marks = expose_command(merge_marks)
    restore_edits = expose_command(restore_edits)

    def list_backups(self) -> list[Backup]:
        """Return the intact backups of the edits, newest first."""
        return list_backups(self._storage.directory)
