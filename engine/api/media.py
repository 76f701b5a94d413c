"""Access to footage for playback, and the file types that indexing accepts."""

from engine.media.files import VIDEO_SUFFIXES, is_file_available
from engine.media.frame_reader import FrameReader
from engine.transcripts.sidecars import TRANSCRIPT_SUFFIXES

__all__ = ["TRANSCRIPT_SUFFIXES", "VIDEO_SUFFIXES", "FrameReader", "is_file_available"]
