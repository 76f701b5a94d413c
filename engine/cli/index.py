"""sightings index LIB PATH…"""

import argparse
from pathlib import Path

from engine.api.errors import SightingsError
from engine.api.library import Library, is_library, open_library
from engine.api.settings import DEFAULT_WHISPER_SIZE, WHISPER_MODELS, parse_language_code
from engine.cli.options import parse_count
from engine.cli.terminal import TerminalObserver
from engine.domain.indexing_options import IndexingOptions, StageName

EXIT_FILES_SKIPPED = 3


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """Add the arguments of `index` to `parser`."""
    parser.add_argument(
        "paths", type=Path, nargs="*", metavar="PATH", help="videos or folders (default: all added before)"
    )
    parser.add_argument("--stages", type=_parse_stages, default=(), help=f"any of {','.join(StageName)} (default: all)")
    parser.add_argument(
        "--workers", type=parse_count, default=0, metavar="N", help="processes (default: one for each core)"
    )
    parser.add_argument("--scheduler", metavar="ADDRESS", help="analyse on a Dask cluster, such as tcp://host:8786")
    parser.add_argument("--download", action="store_true", help="agree to download models over 200 MB")
    parser.add_argument(
        "--speech-model",
        type=str.lower,
        choices=WHISPER_MODELS,
        default="",
        help=f"Whisper's size (default: {DEFAULT_WHISPER_SIZE})",
    )
    parser.add_argument(
        "--language", type=_parse_language, default="", help="of the speech, such as fr or French (default: detected)"
    )


def _parse_stages(text: str) -> tuple[str, ...]:
    names = tuple(text.lower().replace(",", " ").split())
    if not names or not set(names) <= set(StageName):
        raise argparse.ArgumentTypeError(f"the stages are {', '.join(StageName)}")
    return names


def _parse_language(text: str) -> str:
    if (code := parse_language_code(text)) is None:
        raise argparse.ArgumentTypeError(f"Whisper knows no language called “{text}”")
    return code


def run_verb(options: argparse.Namespace) -> int:
    """Index the paths, and return the exit status."""
    paths = [path.expanduser() for path in options.paths]
    if paths and not any(path.exists() for path in paths):
        raise SightingsError(f"There is no file or folder at {paths[0]}.")
    indexing_options = IndexingOptions(
        stages=options.stages,
        worker_count=options.workers,
        allow_large_downloads=options.download or bool(options.stages),  # Naming a stage is consent to its model.
        speech_model=options.speech_model,
        language=options.language,
        scheduler=options.scheduler,
    )
    with open_library(options.library, create=bool(paths) or is_library(options.library)) as library:
        return index_and_report(library, paths, indexing_options)


def index_and_report(library: Library, paths: list[Path], indexing_options: IndexingOptions) -> int:
    """Index `paths` with progress on the terminal, and return the exit status."""
    with TerminalObserver() as observer:
        report = library.index(paths, indexing_options, observer)
        observer.on_notice(str(report))
    if report.was_cancelled:
        raise KeyboardInterrupt
    return EXIT_FILES_SKIPPED if report.skipped_files else 0
