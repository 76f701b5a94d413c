"""The user's settings, which apply to all libraries, in both the window and the command line."""

import json
import os
from dataclasses import asdict, dataclass, fields
from pathlib import Path
from typing import Self

from platformdirs import user_config_path, user_data_path

from engine.common.files import write_atomically

SETTINGS_FILE = "settings.json"


def get_data_directory() -> Path:
    """Return the directory of the downloaded models, the sample library and the log."""
    return Path(os.environ.get("SIGHTINGS_HOME") or user_data_path("sightings", appauthor=False))


def get_config_directory() -> Path:
    """Return the directory of the settings file."""
    return Path(os.environ.get("SIGHTINGS_HOME") or user_config_path("sightings", appauthor=False))


@dataclass(frozen=True)
class Settings:
    """The content of the settings file, whose keys are these field names. An empty string selects the default."""

    models_folder: str = ""  # Searched for model files before downloading. The name is a key of the settings file.
    theme: str = ""
    speech_model: str = ""
    language: str = ""  # The language of speech recognition.
    scheduler: str = ""  # The address of a Dask scheduler.

    @classmethod
    def load(cls) -> Self:
        """Read the settings file. Return the defaults if it is missing or is not valid JSON."""
        try:
            values = json.loads((get_config_directory() / SETTINGS_FILE).read_bytes())
        except OSError, ValueError:
            return cls()
        return cls(**{field.name: values[field.name] for field in fields(cls) if field.name in values})

    def save(self) -> None:
        """Write the settings file."""
        directory = get_config_directory()
        directory.mkdir(parents=True, exist_ok=True)
        with write_atomically(directory / SETTINGS_FILE) as temporary_path:
            temporary_path.write_text(json.dumps(asdict(self), indent=1), encoding="utf-8")
