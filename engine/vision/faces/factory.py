"""Selection of the neural face model if its files are installed, and of the classic model otherwise."""

from functools import cache
from pathlib import Path

from engine.models.registry import SFACE, YUNET
from engine.models.store import find_model_file
from engine.vision.faces.classic import ClassicFaceModel
from engine.vision.faces.model import FaceModel

type FaceModelFiles = tuple[Path, Path] | None  # The paths of YuNet and SFace.


def find_face_model_files() -> FaceModelFiles:
    """Return the paths of YuNet and SFace, or None if either is not installed."""
    yunet_path, sface_path = find_model_file(YUNET), find_model_file(SFACE)
    return (yunet_path, sface_path) if yunet_path and sface_path else None


@cache
def load_face_model(model_files: FaceModelFiles) -> FaceModel:
    """Return the process-wide neural model for `model_files`, or the classic model if `model_files` is None."""
    if model_files is None:
        return ClassicFaceModel()
    from engine.vision.faces.neural import NeuralFaceModel

    return NeuralFaceModel(*model_files)
