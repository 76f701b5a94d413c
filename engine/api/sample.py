"""The built-in sample footage."""

from importlib.resources import files
from pathlib import Path

from engine.common.settings import get_data_directory

SAMPLE_PERSON_NAME = "Grace Hopper"


def get_sample_footage_directory() -> Path:
    """Return the directory of the sample videos."""
    return Path(str(files("resources") / "sample"))


def get_sample_library_directory() -> Path:
    """Return the default directory of the sample's library."""
    return get_data_directory() / "Sample"
