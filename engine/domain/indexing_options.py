"""The stages and options of indexing."""

from collections.abc import Collection
from dataclasses import dataclass
from enum import StrEnum

from engine.domain.model import ConvertibleModel


class StageName(StrEnum):
    """The indexing stages, cheapest first."""

    FACES = "faces"
    TEXT = "text"
    SPEECH = "speech"
    CONCEPTS = "concepts"


@dataclass(frozen=True)
class IndexingOptions:
    """The options of one indexing run. An empty value selects the user's setting, or else the default."""

    stages: Collection[str] = ()  # Values of `StageName`. The default is all.
    worker_count: int = 0  # The default is one for each core.
    allow_downloads: bool = True  # Whether missing models may be downloaded at all.
    allow_large_downloads: bool = False  # Consent to download any model over 200 MB.
    approved_models: tuple[ConvertibleModel, ...] = ()  # Consent to download these.
    speech_model: str = ""  # The size of the Whisper model.
    language: str = ""  # The language of speech recognition.
    scheduler: str | None = None  # The address of a Dask scheduler. An empty string overrides the setting.
    is_unattended: bool = False  # The paths come from a watched directory, and so do not restore removed videos.
