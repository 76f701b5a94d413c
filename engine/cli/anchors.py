"""sightings anchors LIB"""

import argparse

from engine.api.library import open_library
from engine.cli.output import add_format_option, print_shots

add_arguments = add_format_option


def run_verb(options: argparse.Namespace) -> None:
    """Print the shots that show an anchor."""
    with open_library(options.library) as library, library.read_transaction():
        print_shots(options, library, library.videos.list_anchor_shots())
