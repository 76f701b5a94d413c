"""Reading tombstones: the locations of erased content, which indexing must not restore."""

from engine.domain.edit import MediaLocation, TombstoneKind
from engine.storage.edits import parse_location
from engine.storage.store import Store


class TombstoneStore(Store):
    """Queries on tombstones."""

    def get_video_fingerprints(self) -> set[str]:
        """Return the fingerprints of the removed videos."""
        rows = self._fetch_rows("SELECT fingerprint FROM erased WHERE kind = ?", TombstoneKind.VIDEO)
        return {fingerprint for (fingerprint,) in rows}

    def get_locations(self, kind: TombstoneKind, fingerprint: str) -> list[MediaLocation]:
        """Return the tombstones of `kind` in the video with `fingerprint`."""
        sql = "SELECT fingerprint, time, box, until FROM erased WHERE kind = ? AND fingerprint = ?"
        return [parse_location(*row) for row in self._fetch_rows(sql, kind, fingerprint)]
