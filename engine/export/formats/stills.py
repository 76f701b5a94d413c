"""Still images: the most representative frame of a row, at its full display size."""

from pathlib import Path

import cv2

from engine.domain.arrays import ImageArray
from engine.export.rows import ExportBatch
from engine.media.frame_reader import FrameReader
from engine.vision.jpeg import encode_jpeg

STILL_JPEG_QUALITY = 95


def write_jpeg(path: Path, batch: ExportBatch) -> None:
    """Write the still of the single row of `batch` as JPEG."""
    path.write_bytes(encode_jpeg(_read_still(batch), STILL_JPEG_QUALITY))


def write_png(path: Path, batch: ExportBatch) -> None:
    """Write the still of the single row of `batch` as PNG."""
    _, encoded_image = cv2.imencode(".png", _read_still(batch))
    path.write_bytes(encoded_image.tobytes())


def _read_still(batch: ExportBatch) -> ImageArray:
    (row,) = batch
    with FrameReader(row.video.path, row.video.timestamp_origins, deinterlace=True) as reader:
        return reader.read_frame(row.still_time).to_image(max(row.format.width, row.format.height))
