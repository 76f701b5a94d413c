"""sightings transcript LIB [VIDEO]"""

import argparse
from pathlib import Path

from engine.api.errors import SightingsError
from engine.api.library import Library, open_library
from engine.cli.options import parse_seconds
from engine.cli.output import add_format_option, print_action, print_message, print_rows
from engine.domain.video import TranscriptLine, Video

START_TOLERANCE_SECONDS = 1


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """Add the arguments of `transcript` to `parser`."""
    parser.add_argument(
        "video", type=Path, nargs="?", metavar="VIDEO", help="its path or its name (default: every video)"
    )
    operation_group = parser.add_mutually_exclusive_group()
    operation_group.add_argument("--attach", type=Path, metavar="FILE", help="use this file as the video's transcript")
    operation_group.add_argument("--detach", action="store_true", help="stop using the attached transcript")
    operation_group.add_argument(
        "--correct", nargs=2, metavar=("START", "TEXT"), help="replace the line that starts at that second"
    )
    operation_group.add_argument("--export", type=Path, metavar="FILE", help="write it as .srt, .vtt or .txt")
    parser.add_argument("--overwrite", action="store_true", help="let --export replace a file")
    add_format_option(parser)


def run_verb(options: argparse.Namespace) -> None:
    """Print, export or edit a transcript."""
    with open_library(options.library) as library:
        if options.export:
            video = _resolve_video(library, options.video)
            print_message(library.exports.export_transcript(video, options.export, overwrite=options.overwrite))
        elif options.attach:
            print_action(library.transcripts.attach(_resolve_video(library, options.video), options.attach))
        elif options.detach:
            print_action(library.transcripts.detach(_resolve_video(library, options.video)))
        elif options.correct:
            start_text, text = options.correct
            line = _find_line(library, _resolve_video(library, options.video), start_text)
            print_action(library.transcripts.correct_line(line, text))
        else:
            _print_lines(options, library)


def _print_lines(options: argparse.Namespace, library: Library) -> None:
    with library.read_transaction():
        videos = [_resolve_video(library, options.video)] if options.video else library.videos.get_all().values()
        rows = [
            (str(video.path), line.cue.start, line.cue.end, line.cue.text)
            for video in videos
            for line in library.transcripts.list_lines(video.id)
        ]
    print_rows(options, ("video", "start", "end", "text"), rows)


def _find_line(library: Library, video: Video, start_text: str) -> TranscriptLine:
    try:
        start = parse_seconds(start_text)
    except ValueError, argparse.ArgumentTypeError:
        raise SightingsError("After --correct, give the line's start in seconds, and then its words.") from None
    line = min(library.transcripts.list_lines(video.id), key=lambda line: abs(line.cue.start - start), default=None)
    if line is None or abs(line.cue.start - start) > START_TOLERANCE_SECONDS:
        raise SightingsError(f"No line of {video.path.name} starts at {start:g} seconds.")
    return line


def _resolve_video(library: Library, reference: Path | None) -> Video:
    if reference is None:
        raise SightingsError("Name the video after the library.")
    return library.videos.resolve_video(str(reference.expanduser().resolve() if reference.exists() else reference))
