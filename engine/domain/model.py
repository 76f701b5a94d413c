"""Descriptions of the downloadable models."""

from dataclasses import dataclass


@dataclass(frozen=True)
class ModelFile:
    """A published file of a model."""

    title: str  # The name that the user sees.
    repository: str  # Its repository on Hugging Face.
    file_name: str
    size_bytes: int
    sha256: str  # The expected hash, in hexadecimal.


@dataclass(frozen=True)
class ConvertibleModel:
    """A model whose published files are converted before use."""

    title: str  # The name that the user sees.
    name: str  # The name under which the converted model is stored.
    files: tuple[ModelFile, ...]  # The weights are first.
    converter_module: str  # The name of the module that converts it, which is slow to import.
