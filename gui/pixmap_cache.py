"""The library's stored images as pixmaps, decoded on first use and cached within a memory limit."""

from collections.abc import Callable
from uuid import uuid4

from PySide6.QtCore import Qt
from PySide6.QtGui import QPainter, QPixmap, QPixmapCache

from engine.api.library import Library

PIXMAP_CACHE_LIMIT_KB = 128 * 1024


class PixmapCache:
    """The images of one library, for use on the GUI thread. An image that cannot be decoded is a null pixmap."""

    def __init__(self, library: Library) -> None:
        self._library = library
        self._key_prefix = uuid4().hex  # QPixmapCache is global, but an id is unique only within a library.
        QPixmapCache.setCacheLimit(PIXMAP_CACHE_LIMIT_KB)

    @staticmethod
    def clear() -> None:
        """Evict the pixmaps of every library."""
        QPixmapCache.clear()

    def get_keyframe(self, shot_id: int) -> QPixmap:
        """Return the keyframe of a shot."""
        return self._load_pixmap(self._library.videos.get_keyframe, shot_id)

    def get_portrait(self, face_id: int) -> QPixmap:
        """Return the portrait of a face."""
        return self._load_pixmap(self._library.videos.get_portrait, face_id)

    def get_face_thumbnail(self, face_id: int, is_round: bool) -> QPixmap:
        """Return the portrait of a face, cropped to a circle if `is_round` is True."""
        if not is_round:
            return self.get_portrait(face_id)
        key = f"{self._key_prefix} round {face_id}"
        thumbnail = QPixmap()
        if not QPixmapCache.find(key, thumbnail):
            portrait = self.get_portrait(face_id)
            if not portrait.isNull():
                thumbnail = _crop_to_circle(portrait)
                QPixmapCache.insert(key, thumbnail)
        return thumbnail

    def get_caption_image(self, image_id: int) -> QPixmap:
        """Return the cropped image of a name caption."""
        return self._load_pixmap(self._library.videos.get_caption_image, image_id)

    def _load_pixmap(self, read_image: Callable[[int], bytes], row_id: int) -> QPixmap:
        key = f"{self._key_prefix} {read_image.__name__} {row_id}"
        pixmap = QPixmap()
        if not QPixmapCache.find(key, pixmap) and pixmap.loadFromData(read_image(row_id)):
            QPixmapCache.insert(key, pixmap)
        return pixmap


def _crop_to_circle(pixmap: QPixmap) -> QPixmap:
    cropped_pixmap = QPixmap(pixmap.size())
    cropped_pixmap.fill(Qt.GlobalColor.transparent)
    with QPainter(cropped_pixmap) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(pixmap)
        painter.drawEllipse(cropped_pixmap.rect())
    return cropped_pixmap
