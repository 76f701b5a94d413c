"""The user's settings, and the models and languages that they select."""

from engine.common.settings import Settings, get_config_directory
from engine.domain.progress import ProgressObserver
from engine.models.conversion import ensure_model_converted, is_model_converted, list_model_statuses
from engine.models.device import describe_devices
from engine.models.registry import DEFAULT_WHISPER_SIZE, SFACE, SIGLIP, WHISPER_MODELS, YUNET
from engine.models.store import fetch_model_file
from engine.transcripts.languages import list_languages, parse_language_code

__all__ = [
    "DEFAULT_WHISPER_SIZE",
    "WHISPER_MODELS",
    "Settings",
    "describe_devices",
    "download_models",
    "get_config_directory",
    "list_languages",
    "list_model_statuses",
    "parse_language_code",
]


def download_models(speech_model: str, observer: ProgressObserver) -> None:
    """Download and convert the missing models, with the Whisper size `speech_model`."""
    for model_file in (YUNET, SFACE):
        fetch_model_file(model_file, observer)
    for model in (WHISPER_MODELS[speech_model], SIGLIP):
        if not is_model_converted(model):
            for model_file in model.files:
                fetch_model_file(model_file, observer)
        ensure_model_converted(model)
