"""sightings videos LIB"""

import argparse

from engine.api.library import Library, open_library
from engine.api.text import CellValue
from engine.cli.output import add_format_option, print_rows
from engine.domain.video import Video, VideoMetadata

COLUMNS = ("video", "seconds", "width", "height", "timecode", "date", "channel", "words", "state", "note")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """Add the arguments of `videos` to `parser`."""
    add_format_option(parser)


def run_verb(options: argparse.Namespace) -> None:
    """Print all videos with their metadata."""
    with open_library(options.library) as library, library.read_transaction():
        metadata = library.videos.get_metadata()
        print_rows(
            options,
            COLUMNS,
            [_build_row(library, video, metadata[video.id]) for video in library.videos.get_all().values()],
        )


def _build_row(library: Library, video: Video, metadata: VideoMetadata) -> tuple[CellValue, ...]:
    return (
        str(video.path),
        video.lead_in + video.duration,
        video.format.width,
        video.format.height,
        video.format.timecode,
        metadata.date.isoformat() if metadata.date else None,
        metadata.channel,
        video.transcript_source,
        "online" if library.footage.is_video_available(video) else "offline",
        video.warning,
    )
