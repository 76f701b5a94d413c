"""sightings shots LIB"""

import argparse

from engine.api.library import open_library
from engine.cli.output import add_format_option, print_shots

add_arguments = add_format_option


def run_verb(options: argparse.Namespace) -> None:
    """Print all shots."""
    with open_library(options.library) as library, library.read_transaction():
        shots = (shot for video_id in library.videos.get_all() for shot in library.videos.list_shots(video_id))
        print_shots(options, library, shots)
