"""The indexing step that keeps the stored name assignments current. It runs in the writer, not in a worker."""

from engine.identification.update import update_assignments
from engine.indexing.status import IDENTIFICATION_STEP
from engine.storage.storage import Storage

IDENTIFICATION_VERSION = "1"


def update_identification(storage: Storage) -> bool:
    """Update the name assignments of outdated videos and people. Return whether any were outdated."""
    video_ids = storage.videos.find_outdated_ids(IDENTIFICATION_STEP, IDENTIFICATION_VERSION)
    if not (video_ids or storage.candidates.get_stale_people()):
        return False
    update_assignments(storage, video_ids)
    with storage.write_transaction():
        for video_id in video_ids:
            storage.videos.set_stage_version(video_id, IDENTIFICATION_STEP, IDENTIFICATION_VERSION)
    return True
