"""sightings models"""

import argparse

from engine.api.settings import DEFAULT_WHISPER_SIZE, Settings, describe_devices, download_models, list_model_statuses
from engine.cli.output import add_format_option, print_message, print_rows
from engine.cli.terminal import TerminalObserver


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """Add the arguments of `models` to `parser`."""
    parser.add_argument("--download", action="store_true", help="fetch and prepare those that are missing")
    add_format_option(parser)


def run_verb(options: argparse.Namespace) -> None:
    """Print the status of the models, after downloading them if requested."""
    speech_model = Settings.load().speech_model or DEFAULT_WHISPER_SIZE
    if options.download:
        with TerminalObserver() as observer:
            download_models(speech_model, observer)
    print_rows(options, ("model", "megabytes", "state"), list_model_statuses(speech_model))
    print_message(describe_devices())
