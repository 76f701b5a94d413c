"""Discovery of a video's sidecar transcript files, by the common naming conventions."""

import re
import unicodedata
from collections import defaultdict
from pathlib import Path

from engine.media.files import VIDEO_SUFFIXES

# In order of preference: authored subtitles, speech recognition output, untimed text.
TRANSCRIPT_SUFFIXES = (
    ".srt",
    ".vtt",
    ".ttml",
    ".dfxp",
    ".stl",
    ".scc",
    ".ass",
    ".ssa",
    ".smi",
    ".sami",
    ".xml",
    ".json",
    ".ctm",
    ".txt",
)
SIDECAR_DIRECTORY_NAMES = frozenset({"subs", "subtitles", "captions", "transcripts"})
# Any label may follow the video's stem after a dot (x.en.srt, x.cc1.srt). Only these may follow another separator.
_LABEL_PATTERN = re.compile(r"[-_ ](?:transcript|captions?|subtitles?|subs|cc\d?|asr|en|eng|fr|de|es|it|nl|pt)$")
_PARTIAL_TRACK_PATTERN = re.compile(r"\.(?:forced|chapters|thumbnails)\.")


class SidecarLocator:
    """Finds sidecar files. It caches the listing of each directory, so it does not detect later changes."""

    def __init__(self) -> None:
        self._sidecars_by_directory: dict[Path, dict[str, list[Path]]] = {}

    def find_sidecars(self, video_path: Path) -> list[Path]:
        """Return the transcript files of the video at `video_path`, in order of preference."""
        directory = video_path.parent
        if directory not in self._sidecars_by_directory:
            self._sidecars_by_directory[directory] = _group_sidecars_by_video_stem(directory)
        paths = self._sidecars_by_directory[directory].get(_normalize_stem(video_path), [])
        return sorted(paths, key=lambda path: (TRANSCRIPT_SUFFIXES.index(path.suffix.lower()), len(path.name), path))


def _group_sidecars_by_video_stem(directory: Path) -> dict[str, list[Path]]:
    entries = _list_directory(directory)
    video_stems = {_normalize_stem(entry) for entry in entries if entry.suffix.lower() in VIDEO_SUFFIXES}
    nested_entries = [
        path for entry in entries if entry.name.lower() in SIDECAR_DIRECTORY_NAMES for path in _list_directory(entry)
    ]
    sidecars_by_stem = defaultdict(list)
    for path in [*entries, *nested_entries]:
        if path.suffix.lower() in TRANSCRIPT_SUFFIXES and not _PARTIAL_TRACK_PATTERN.search(path.name.lower()):
            sidecars_by_stem[_match_video_stem(_normalize_stem(path), video_stems)].append(path)
    return sidecars_by_stem


def _match_video_stem(sidecar_stem: str, video_stems: set[str]) -> str:
    """Remove labels from `sidecar_stem` until it is in `video_stems`. Return it unchanged if it never is.

    The longest match takes precedence, so news.2.srt belongs to news.2.mp4, not to news.mp4.
    """
    stem = sidecar_stem
    while stem not in video_stems:
        shorter_stem = _LABEL_PATTERN.sub("", stem)
        if shorter_stem == stem:
            shorter_stem, _, label = stem.rpartition(".")
            if not shorter_stem or label.isdigit():
                return sidecar_stem
        stem = shorter_stem
    return stem


def _list_directory(directory: Path) -> list[Path]:
    """Return the entries of `directory` that are not hidden, or an empty list if it is unreadable."""
    try:
        return [entry for entry in directory.iterdir() if not entry.name.startswith(".")]
    except OSError:
        return []


def _normalize_stem(path: Path) -> str:
    return unicodedata.normalize("NFC", path.stem).casefold()
