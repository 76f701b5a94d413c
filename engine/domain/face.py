"""Face tracks."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from engine.domain.arrays import Descriptor
from engine.domain.box import Box
from engine.domain.video import Shot

# The values of `embedding_model`.
SFACE_MODEL_NAME = "sface"
CLASSIC_MODEL_NAME = "sift-grid"

DETECTION_INTERVAL_SECONDS = 0.75
STABLE_DETECTION_INTERVAL_SECONDS = 1.5
FULL_DETECTION_INTERVAL_SECONDS = 4.4

# A face can be on screen for this long before its first detection, and after its last.
MAX_DETECTION_GAP_SECONDS = FULL_DETECTION_INTERVAL_SECONDS + 0.1


@dataclass(frozen=True, slots=True)
class Face:
    """One face, tracked through one shot."""

    shot: Shot = field(compare=False)
    box: Box = field(compare=False)  # Its position at `time`.
    descriptor: Descriptor = field(compare=False)
    is_anchor: bool  # Whether it is classified as an anchor of its video.
    id: int
    start: float  # The time of the first detection.
    end: float  # The time of the last detection.
    time: float  # The time of the best view.
    quality: float  # The quality of the best view. Higher is better.
    prominence: float  # The degree to which it is the subject of its shot, from 0 to 1.
    track_cluster_id: int  # Shared by a video's faces of one person on one occasion.
    identity_id: int  # Shared by the library's faces that are presumed to be one person.
    embedding_model: str  # The source of `descriptor`. Descriptors from different models are not comparable.
    color_layout: bytes  # A summary of the shot's colors, for recognizing a repeated camera setup.

    def __hash__(self) -> int:
        return self.id

    @property
    def video_id(self) -> int:
        """The id of the video that contains the face."""
        return self.shot.video_id

    def is_visible_between(self, start: float, end: float) -> bool:
        """Return whether the face can be on screen between `start` and `end`, allowing for gaps in detection."""
        return self.start - MAX_DETECTION_GAP_SECONDS <= end and start <= self.end + MAX_DETECTION_GAP_SECONDS


def select_visible_faces(faces: Iterable[Face], time: float) -> list[Face]:
    """Return those of a shot's `faces` that are detected around `time` or, if none is, those that can be visible."""
    possible_faces = [face for face in faces if face.is_visible_between(time, time)]
    detected_faces = [
        face
        for face in possible_faces
        if face.start - DETECTION_INTERVAL_SECONDS <= time <= face.end + DETECTION_INTERVAL_SECONDS
    ]
    return detected_faces or possible_faces
