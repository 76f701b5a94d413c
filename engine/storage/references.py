"""References to videos and shots in files and commands, such as `nightly` and `nightly@61.5`."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable
from pathlib import PurePosixPath
from urllib.parse import quote, unquote

from engine.common.errors import SightingsError
from engine.domain.video import Shot, Video
from engine.media.files import VIDEO_SUFFIXES
from engine.storage.shots import ShotStore

_TIME_REFERENCE_PATTERN = re.compile(r"(.+)@(\d+(?:[.,]\d+)?)")
_NUMBER_REFERENCE_PATTERN = re.compile(r"(.+)_(\d{1,6})")  # Shot numbers start at 1, as in TRECVID's shot12_34.


def escape_separators(text: str) -> str:
    """Percent-encode the characters of `text` that could separate the columns of a file."""
    return re.sub(r'[\s%,;|"]', lambda match: quote(match[0]), text)


def _fold_case(text: str) -> str:
    return unicodedata.normalize("NFC", text).casefold()


class ReferenceResolver:
    """Parses and formats references.

    A video reference is any unique ending of the video's path, in any case, with or without the extension.
    """

    def __init__(self, videos: Iterable[Video]) -> None:
        self._videos_by_stem: defaultdict[str, list[Video]] = defaultdict(list)
        for video in videos:
            self._videos_by_stem[_fold_case(video.path.stem)].append(video)

    def find_video(self, reference: str) -> Video | None:
        """Return the one video that matches `reference`, which may be a path on another computer, or else None."""
        path = PurePosixPath(_fold_case(reference).replace("\\", "/").strip())
        videos = self._find_by_file_name(path)
        for depth in range(2, len(path.parts) + 1):
            if len(videos) > 1:
                videos = [
                    video
                    for video in videos
                    if _fold_case("".join(video.path.parts[-depth : 1 - depth])) == path.parts[-depth]
                ]
        if len(videos) > 1:
            videos = [video for video in videos if video.path.suffix.lower() == path.suffix]
        return videos[0] if len(videos) == 1 else None

    def resolve_video(self, reference: str) -> Video:
        """Return the video that `reference` identifies. Raise SightingsError if there is none, or several."""
        if video := self.find_video(reference):
            return video
        if len(self._videos_by_stem.get(PurePosixPath(_fold_case(reference)).stem, [])) > 1:
            raise SightingsError(f"This library has several videos called {reference}. Give its path.")
        raise SightingsError(f"This library has no video called {reference}.")

    def find_shot(self, shots: ShotStore, reference: str) -> Shot | None:
        """Return the shot that `reference` identifies by time (`nightly@61.5`) or number (`nightly_12`), or None."""
        time_match = _TIME_REFERENCE_PATTERN.fullmatch(reference.strip())
        if time_match and (video := self.find_video(unquote(time_match[1]))):
            time = float(time_match[2].replace(",", "."))
            return shots.get_at_time(video.id, time) if time <= video.duration else None
        if number_match := _NUMBER_REFERENCE_PATTERN.fullmatch(reference.strip()):
            video_reference = unquote(number_match[1])
            if video := self.find_video(video_reference) or self.find_video(video_reference.removeprefix("shot")):
                return next(iter(shots.get_by_positions(video.id, [int(number_match[2]) - 1])), None)
        return None

    def resolve_shot(self, shots: ShotStore, reference: str) -> Shot:
        """Return the shot that `reference` identifies. Raise SightingsError if there is none."""
        if shot := self.find_shot(shots, reference):
            return shot
        raise SightingsError(f"This library has no shot “{reference}”. Write a video's name and a second: nightly@61.5")

    def format_video_reference(self, video: Video) -> str:
        """Return the shortest reference that identifies `video`."""
        stem, parts = video.path.stem, video.path.parts
        if len(self._videos_by_stem[_fold_case(stem)]) == 1 and self.find_video(stem) == video:
            return stem
        endings = ("/".join(parts[-depth:]) for depth in range(1, len(parts)))
        return next((ending for ending in endings if self.find_video(ending) == video), video.path.as_posix())

    def format_shot_reference(self, video: Video, shot: Shot) -> str:
        """Return a reference without separators. It gives the midpoint of `shot`, to stay valid after reindexing."""
        return f"{escape_separators(self.format_video_reference(video))}@{(shot.start + shot.end) / 2:.2f}"

    def _find_by_file_name(self, path: PurePosixPath) -> list[Video]:
        """Return the videos that match the last part of `path`, in which a dot may or may not start an extension."""
        if path.suffix in VIDEO_SUFFIXES:
            return self._videos_by_stem.get(path.stem, [])
        if path.name in self._videos_by_stem:
            return self._videos_by_stem[path.name]
        return [video for video in self._videos_by_stem.get(path.stem, []) if _fold_case(video.path.name) == path.name]
