"""Filters that apply tombstones to analysis results, so that indexing a video again restores no erased data."""

from bisect import bisect_left
from collections.abc import Sequence
from dataclasses import replace

import numpy as np
from numpy.typing import NDArray

from engine.annotations.locations import MIN_FACE_OVERLAP
from engine.domain.box import Box
from engine.domain.cue import Cue
from engine.domain.edit import MediaLocation
from engine.names.redaction import REDACTION_MARKER
from engine.vision.analysis import AnalyzedShot
from engine.vision.faces.tracking import FaceTrack, interpolate_box
from engine.vision.jpeg import decode_jpeg, encode_jpeg
from engine.vision.ocr import OcrLine

WORD_TIME_TOLERANCE_SECONDS = 0.02
MIN_TEXT_OVERLAP = 0.5  # Intersection over union.
REDACTION_GRAY_LEVEL = 128

# The margins are fractions of a box's width and height, added on each side.
FACE_MARGIN = 0.4
TEXT_MARGIN = 0.1


def redact_keyframe(keyframe: bytes, trajectories: Sequence[NDArray[np.float32]], text_boxes: Sequence[Box]) -> bytes:
    """Return the JPEG `keyframe` with every face box in `trajectories`, and `text_boxes`, filled with gray."""
    image = decode_jpeg(keyframe)
    regions = [_pad_box(Box(*box), FACE_MARGIN) for trajectory in trajectories for box in trajectory[:, 1:].tolist()]
    regions += [_pad_box(box, TEXT_MARGIN) for box in text_boxes]
    for region in regions:
        image[region.to_slices(image.shape)] = REDACTION_GRAY_LEVEL
    return encode_jpeg(image)


def filter_shot(
    shot: AnalyzedShot, erased_faces: Sequence[MediaLocation], erased_texts: Sequence[MediaLocation]
) -> AnalyzedShot:
    """Return `shot` without the tracks of `erased_faces`, and with the erased regions of its keyframe redacted."""
    timed_boxes = [(face.time, face.box) for face in erased_faces if face.box and shot.start <= face.time < shot.end]
    text_boxes = [text.box for text in erased_texts if text.box and _overlaps_interval(text, shot.start, shot.end)]
    if not (timed_boxes or text_boxes):
        return shot
    remaining_tracks = []
    trajectories = [np.array([(time, *box)], np.float32) for time, box in timed_boxes]
    for track in shot.tracks:
        if _is_track_erased(track, timed_boxes):
            trajectories.append(track.trajectory)
        else:
            remaining_tracks.append(track)
    return replace(shot, keyframe=redact_keyframe(shot.keyframe, trajectories, text_boxes), tracks=remaining_tracks)


def is_line_erased(line: OcrLine, erased_texts: Sequence[MediaLocation]) -> bool:
    """Return whether `line` overlaps one of `erased_texts` in both position and time."""
    return any(
        text.box
        and text.box.compute_iou(line.box) > MIN_TEXT_OVERLAP
        and _overlaps_interval(text, line.start, line.end)
        for text in erased_texts
    )


def filter_cues(cues: Sequence[Cue], erased_words: Sequence[MediaLocation]) -> list[Cue]:
    """Return `cues` with each word that starts at the time of one of `erased_words` replaced by the marker."""
    erased_times = [*sorted(word.time for word in erased_words), np.inf]

    def redact_word(time: float, word: str) -> str:
        next_erased_time = erased_times[bisect_left(erased_times, time - WORD_TIME_TOLERANCE_SECONDS)]
        return REDACTION_MARKER if next_erased_time <= time + WORD_TIME_TOLERANCE_SECONDS else word

    return [
        replace(cue, text=" ".join(redact_word(time, word) for time, word in cue.get_timed_words())) for cue in cues
    ]


def _pad_box(box: Box, margin: float) -> Box:
    x_padding = margin * box.width
    y_padding = margin * box.height
    return Box(box.left - x_padding, box.top - y_padding, box.width + 2 * x_padding, box.height + 2 * y_padding)


def _is_track_erased(track: FaceTrack, timed_boxes: Sequence[tuple[float, Box]]) -> bool:
    return any(
        box.compute_iou(interpolate_box(track.trajectory, time)) >= MIN_FACE_OVERLAP for time, box in timed_boxes
    )


def _overlaps_interval(location: MediaLocation, start: float, end: float) -> bool:
    return location.time < end and start < (location.end_time or location.time)
