"""The face model that needs no download: OpenCV's published Viola-Jones cascade, and SIFT on a fixed grid."""

from importlib.resources import files
from typing import cast

import cv2
import numpy as np
from numpy.typing import NDArray

from engine.common.vectors import normalize_vector
from engine.domain.arrays import Descriptor, ImageArray
from engine.domain.box import Box
from engine.domain.face import CLASSIC_MODEL_NAME
from engine.vision.faces.model import FaceDetection, crop_portrait, suppress_overlapping_detections
from engine.vision.scaling import scale_image_to_fit

CASCADE_FILE_NAME = "haarcascade_frontalface_alt2.xml"
CASCADE_SCALE_FACTOR = 1.12
# The longer side of the cascade's input, in pixels.
CASCADE_FULL_SIZE = 480
CASCADE_FAST_SIZE = 192
# Counts of the overlapping windows that detect one face.
MIN_NEIGHBOR_COUNT = 3
FULL_CONFIDENCE_NEIGHBOR_COUNT = 16
# The grid covers the eyes, nose and mouth of a portrait. Finer grids did not improve recognition.
SIFT_GRID_COLUMNS = (46, 64, 82)
SIFT_GRID_ROWS = (48, 66, 84)
SIFT_KEYPOINT_SIZE = 4


class ClassicFaceModel:
    """A `FaceModel` that detects faces with a Haar cascade and computes dense SIFT descriptors."""

    name = CLASSIC_MODEL_NAME
    has_high_recall = False

    def __init__(self) -> None:
        from engine.vision.faces.cascade import parse_cascade

        self._cascade = parse_cascade((files("resources") / CASCADE_FILE_NAME).read_text(encoding="utf-8"))
        self._sift = cv2.SIFT.create()
        self._keypoints = [cv2.KeyPoint(x, y, SIFT_KEYPOINT_SIZE, 0) for x in SIFT_GRID_COLUMNS for y in SIFT_GRID_ROWS]

    def detect_faces(self, image: ImageArray, *, full_resolution: bool) -> list[FaceDetection]:
        """Return the frontal faces in `image`, scored by the number of windows that detect each one."""
        from engine.vision.faces.cascade import detect_objects

        input_size = CASCADE_FULL_SIZE if full_resolution else CASCADE_FAST_SIZE
        gray_image = scale_image_to_fit(cast("ImageArray", cv2.cvtColor(image, cv2.COLOR_BGR2GRAY)), input_size)
        detections = [
            FaceDetection(
                box=Box.from_pixels(face.left, face.top, face.width, face.height, gray_image.shape),
                score=min(1.0, face.window_count / FULL_CONFIDENCE_NEIGHBOR_COUNT),
            )
            for face in detect_objects(self._cascade, gray_image, CASCADE_SCALE_FACTOR, MIN_NEIGHBOR_COUNT)
        ]
        return suppress_overlapping_detections(sorted(detections, key=lambda detection: -detection.score))

    def align_face(self, image: ImageArray, detection: FaceDetection) -> ImageArray:
        """Return the grayscale portrait of `detection`. The cascade provides no landmarks to align."""
        return cast("ImageArray", cv2.cvtColor(crop_portrait(image, detection.box), cv2.COLOR_BGR2GRAY))

    def compute_descriptor(self, aligned_face: ImageArray) -> Descriptor:
        """Return the concatenated SIFT histograms of the grid, centered and normalized."""
        histograms = cast("NDArray[np.float32]", self._sift.compute(aligned_face, self._keypoints)[1])
        return normalize_vector((histograms - histograms.mean()).ravel())
