"""On-screen text: the overlays that await OCR, the recognized text, and the name captions in it."""

from collections.abc import Callable, Iterable, Sequence

from engine.common.text import extract_terms
from engine.domain.arrays import IdArray
from engine.domain.box import Box
from engine.domain.name import Caption
from engine.domain.video import ScreenText
from engine.storage.store import (
    JSON_VALUES,
    Store,
    build_phrase_query,
    pack_array,
    to_json_array,
    unpack_array,
    unpack_box,
)
from engine.vision.overlays import Overlay


class ScreenTextStore(Store):
    """Queries on overlays, screen text and captions."""

    def add_overlays(self, video_id: int, overlays: Iterable[Overlay]) -> None:
        """Store a video's `overlays` for the text stage."""
        for overlay in overlays:
            self._insert_row(
                "overlays",
                video=video_id,
                start=overlay.start,
                band=pack_array(overlay.band),
                patches=pack_array(overlay.patches),
                jpeg=overlay.image,
            )

    def get_overlays(self, video_id: int) -> list[Overlay]:
        """Return a video's overlays in the order in which they were added."""
        rows = self._fetch_rows("SELECT start, band, jpeg, patches FROM overlays WHERE video = ? ORDER BY id", video_id)
        return [
            Overlay(start, unpack_box(band), jpeg, unpack_array(patches).reshape(-1, 5))
            for start, band, jpeg, patches in rows
        ]

    def delete_overlays(self, video_id: int) -> None:
        """Delete a video's overlays."""
        self._execute("DELETE FROM overlays WHERE video = ?", video_id)

    def add_text(self, text: ScreenText, box: Box) -> None:
        """Store `text`, which is displayed in `box`, and index its terms."""
        text_id = self._insert_row(
            "screen_text", video=text.video_id, start=text.start, end=text.end, text=text.text, box=pack_array(box)
        )
        self._insert_row("screen_terms", rowid=text_id, terms=" ".join(extract_terms(text.text)))

    def has_phrase(self, terms: Sequence[str], *, is_prefix: bool) -> bool:
        """Return whether any text contains the phrase `terms`."""
        query = build_phrase_query(terms, is_prefix=is_prefix)
        return bool(self._fetch_value("SELECT rowid FROM screen_terms(?) LIMIT 1", query))

    def find_text_ids(self, terms: Sequence[str], *, is_prefix: bool) -> IdArray:
        """Return the texts that contain the phrase `terms`."""
        return self._fetch_ids("rowid", "screen_terms(?)", build_phrase_query(terms, is_prefix=is_prefix))

    def get_texts(self, text_ids: Iterable[int]) -> list[ScreenText]:
        """Return the texts in the order of `text_ids`."""
        sql = "SELECT video, start, end, text FROM json_each(?) JOIN screen_text ON screen_text.id = value ORDER BY key"
        return [ScreenText(*row) for row in self._fetch_rows(sql, to_json_array(text_ids))]

    def get_first_text_ids(self) -> list[tuple[int, int]]:
        """Return a (first text id, video id) pair for each video that has text, sorted by text id."""
        first_id_sql = "(SELECT min(id) FROM screen_text WHERE video = videos.id)"
        return self._fetch_rows(f"SELECT {first_id_sql} AS text, id FROM videos WHERE text ORDER BY 1")

    def pop_texts(self, text_ids: Iterable[int]) -> list[tuple[ScreenText, Box]]:
        """Delete `text_ids`, and return each text with its box."""
        ids_json = to_json_array(text_ids)
        self._execute(f"DELETE FROM screen_terms WHERE rowid IN {JSON_VALUES}", ids_json)
        sql = f"DELETE FROM screen_text WHERE id IN {JSON_VALUES} RETURNING video, start, end, text, box"
        return [
            (ScreenText(video_id, float(start), float(end), text), unpack_box(box))
            for video_id, start, end, text, box in self._fetch_rows(sql, ids_json)
        ]

    def add_caption_image(self, video_id: int, jpeg: bytes) -> int:
        """Store the image of a caption, and return the image's id."""
        return self._insert_row("caption_images", video=video_id, jpeg=jpeg)

    def get_caption_image(self, image_id: int) -> bytes:
        """Return the image of a caption as JPEG, or empty bytes for an unknown image."""
        return self._fetch_value("SELECT jpeg FROM caption_images WHERE id = ?", image_id) or b""

    def add_caption(self, caption: Caption, name_key: str) -> None:
        """Store `caption` under the key of its name."""
        self._insert_row(
            "captions",
            face=caption.face_id,
            time=caption.time,
            name=caption.name,
            role=caption.role,
            probability=caption.probability,
            image=caption.image_id,
            key=name_key,
        )

    def get_captions(self, name_keys: Iterable[str]) -> list[Caption]:
        """Return the captions of `name_keys`, sorted by face and time."""
        sql = f"""SELECT face, time, name, role, probability, image FROM captions
                  WHERE key IN {JSON_VALUES} ORDER BY face, time"""
        return [Caption(*row) for row in self._fetch_rows(sql, to_json_array(name_keys))]

    def get_captioned_identities(self, name_keys: Iterable[str]) -> list[tuple[str, int]]:
        """Return the distinct (name key, identity id) pairs of the captions of `name_keys`."""
        sql = f"SELECT DISTINCT key, identity FROM captions JOIN faces ON faces.id = face WHERE key IN {JSON_VALUES}"
        return self._fetch_rows(sql, to_json_array(name_keys))

    def delete_captions(self, should_delete: Callable[[str], bool]) -> None:
        """Delete the captions whose name or role satisfies `should_delete`, and every image that has no caption."""
        rows = self._fetch_rows("SELECT DISTINCT image, name, role FROM captions")
        image_ids = {image_id for image_id, name, role in rows if should_delete(name) or should_delete(role)}
        self._execute(f"DELETE FROM captions WHERE image IN {JSON_VALUES}", to_json_array(image_ids))
        self._execute("DELETE FROM caption_images WHERE id NOT IN (SELECT image FROM captions)")
