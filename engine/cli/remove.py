"""sightings remove LIB VIDEO…"""

import argparse

from engine.api.library import open_library
from engine.api.maintenance import describe_video_removal
from engine.cli.options import add_confirmation_option, confirm_erasure
from engine.cli.output import print_message


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """Add the arguments of `remove` to `parser`."""
    parser.add_argument("videos", nargs="+", metavar="VIDEO", help="its path or its name")
    add_confirmation_option(parser)


def run_verb(options: argparse.Namespace) -> None:
    """Remove the videos, after confirmation."""
    with open_library(options.library) as library:
        videos = [library.videos.resolve_video(reference) for reference in options.videos]
        confirm_erasure(options, describe_video_removal(videos))
        print_message(library.maintenance.remove_videos(videos))
