"""Optical character recognition of overlay crops, using RapidOCR."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from importlib.resources import files
from typing import cast

import cv2
import numpy as np

from engine.common.text import extract_terms
from engine.domain.arrays import ImageArray
from engine.domain.box import Box
from engine.media.frame import resize_image
from engine.vision.jpeg import decode_jpeg, encode_jpeg
from engine.vision.overlays import Overlay
from engine.vision.scaling import scale_image

DETECTOR_MODEL_FILE = "PP-OCRv6_det_small.onnx"
RECOGNIZER_MODEL_FILE = "PP-OCRv6_rec_small.onnx"

# Line detection scales the frame's longer side to this many pixels. Recognition uses the crop's stored resolution.
TEXT_DETECTION_SIZE = 768
OCR_LINE_HEIGHT_PIXELS = 48  # The input height of the recognition model.
INPUT_SIZE_STEP_PIXELS = 64  # The runtime reinitializes for each input size, so inputs are padded to a few sizes.
PADDING_COLOR = (127, 127, 127)

MIN_LINE_ASPECT_RATIO = 1.3
MIN_PATCH_OVERLAP_FRACTION = 0.4  # The intersection of a line and a patch, as a fraction of the smaller area.
MIN_OCR_CONFIDENCE = 0.75
MIN_ALPHANUMERIC_COUNT = 2

MAX_FLICKER_GAP_SECONDS = 1.0
MIN_REPEATED_LINE_IOU = 0.3

EVIDENCE_WIDTH_PIXELS = 480
EVIDENCE_MARGIN = 0.01  # A fraction of the frame size.


@dataclass(frozen=True)
class OcrLine:
    """A line of on-screen text, with its display interval and its box in the frame."""

    text: str
    start: float
    end: float
    box: Box


class OcrReader:
    """Detects and recognizes lines of text with the models that are bundled with RapidOCR."""

    def __init__(self, thread_count: int = 1) -> None:
        from rapidocr import EngineType, RapidOCR

        import engine.models.runtime  # noqa: F401  (imports OpenVINO without telemetry, before RapidOCR imports it)

        # Explicit model paths prevent RapidOCR from trying to download the models.
        model_directory = files("rapidocr") / "models"
        self._ocr = RapidOCR(
            params={
                "Global.log_level": "critical",
                "Global.use_cls": False,
                "Global.use_preprocess_img": False,
                "Global.use_vertical_padding": False,
                "EngineConfig.openvino.inference_num_threads": thread_count,
                "EngineConfig.openvino.enable_cpu_pinning": False,
                "Det.engine_type": EngineType.OPENVINO,
                "Det.model_path": str(model_directory / DETECTOR_MODEL_FILE),
                "Det.limit_side_len": 32,
                "Rec.engine_type": EngineType.OPENVINO,
                "Rec.model_path": str(model_directory / RECOGNIZER_MODEL_FILE),
                "Rec.rec_img_shape": [3, OCR_LINE_HEIGHT_PIXELS, OCR_LINE_HEIGHT_PIXELS],
            }
        )

    def read_lines(self, overlay: Overlay) -> list[OcrLine]:
        """Return the lines that overlap a patch of `overlay`. Each line ends with the patch that it overlaps most."""
        band = overlay.band
        band_image = decode_jpeg(overlay.image)
        height, width = band_image.shape[:2]
        patches = [(float(end), Box(*box)) for end, *box in overlay.patches.tolist()]
        lines = []
        for band_box in self._detect_lines(band_image, TEXT_DETECTION_SIZE / max(width, height / band.height)):
            frame_box = band_box._replace(
                top=band.top + band_box.top * band.height, height=band_box.height * band.height
            )
            end = _find_line_end(frame_box, patches)
            if end is not None and (text := self._recognize_line(band_image[band_box.to_slices(band_image.shape)])):
                lines.append(OcrLine(text, overlay.start, end, frame_box))
        return lines

    def _detect_lines(self, band_image: ImageArray, scale: float) -> list[Box]:
        scaled_image = scale_image(band_image, scale)
        polygons = self._ocr(_pad_image(scaled_image, INPUT_SIZE_STEP_PIXELS // 2), use_det=True, use_rec=False).boxes
        if polygons is None:
            return []
        rectangles = [cv2.boundingRect(np.asarray(polygon, np.float32)) for polygon in polygons]
        return [
            Box.from_pixels(left, top, width, height, scaled_image.shape)
            for left, top, width, height in rectangles
            if width > MIN_LINE_ASPECT_RATIO * height
        ]

    def _recognize_line(self, line_image: ImageArray) -> str:
        """Return the text in `line_image`, or an empty string if the result is unreliable or too short."""
        if not line_image.size:
            return ""
        height, width = line_image.shape[:2]
        scaled_width = max(1, round(width * OCR_LINE_HEIGHT_PIXELS / height))
        scaled_image = resize_image(line_image, (scaled_width, OCR_LINE_HEIGHT_PIXELS))
        result = self._ocr(_pad_image(scaled_image, OCR_LINE_HEIGHT_PIXELS), use_det=False, use_rec=True)
        if not result.txts or result.scores[0] < MIN_OCR_CONFIDENCE:
            return ""
        text = " ".join(result.txts[0].split())
        return text if sum(map(str.isalnum, text)) >= MIN_ALPHANUMERIC_COUNT else ""


def _find_line_end(line_box: Box, patches: list[tuple[float, Box]]) -> float | None:
    """Return the end time of the patch that overlaps `line_box` most, or None if no patch overlaps it enough."""
    overlaps = []
    for end, patch_box in patches:
        area = patch_box.compute_intersection_area(line_box)
        if area > MIN_PATCH_OVERLAP_FRACTION * min(patch_box.area, line_box.area):
            overlaps.append((area, end))
    return max(overlaps)[1] if overlaps else None


def _pad_image(image: ImageArray, height_step: int) -> ImageArray:
    """Pad the height of `image` to a multiple of `height_step`, and its width to one of `INPUT_SIZE_STEP_PIXELS`."""
    height, width = image.shape[:2]
    bottom, right = -height % height_step, -width % INPUT_SIZE_STEP_PIXELS
    return cast("ImageArray", cv2.copyMakeBorder(image, 0, bottom, 0, right, cv2.BORDER_CONSTANT, value=PADDING_COLOR))


def merge_repeated_lines(lines: Sequence[OcrLine]) -> list[OcrLine]:
    """Merge the repetitions of a line that flickered, or that remained on screen while adjacent lines changed."""
    merged_lines: list[OcrLine] = []
    last_index_by_text: dict[str, int] = {}
    for line in sorted(lines, key=lambda line: line.start):
        normalized_text = "".join(extract_terms(line.text))
        index = last_index_by_text.get(normalized_text)
        if index is not None and _is_continuation(line, merged_lines[index]):
            merged_lines[index] = replace(merged_lines[index], end=max(line.end, merged_lines[index].end))
        else:
            last_index_by_text[normalized_text] = len(merged_lines)
            merged_lines.append(line)
    return merged_lines


def _is_continuation(line: OcrLine, previous_line: OcrLine) -> bool:
    return (
        line.start <= previous_line.end + MAX_FLICKER_GAP_SECONDS
        and line.box.compute_iou(previous_line.box) > MIN_REPEATED_LINE_IOU
    )


def crop_line_image(overlays: Sequence[Overlay], line: OcrLine, box: Box) -> bytes:
    """Return a small JPEG of `box`, cropped from the overlay in which `line` was recognized."""
    candidates = (overlay for overlay in overlays if overlay.start == line.start)
    overlay = max(candidates, key=lambda candidate: candidate.band.compute_intersection_area(line.box))
    band_image = decode_jpeg(overlay.image)
    band_box = Box(
        left=box.left - EVIDENCE_MARGIN,
        top=(box.top - EVIDENCE_MARGIN - overlay.band.top) / overlay.band.height,
        width=box.width + 2 * EVIDENCE_MARGIN,
        height=(box.height + 2 * EVIDENCE_MARGIN) / overlay.band.height,
    )
    image = band_image[band_box.to_slices(band_image.shape)]
    return encode_jpeg(scale_image(image, min(1.0, EVIDENCE_WIDTH_PIXELS / image.shape[1])))
