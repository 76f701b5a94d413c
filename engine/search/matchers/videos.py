"""Matching whole videos by file name, channel, date or catalogue field."""

import calendar
import fnmatch
import re
from collections.abc import Callable
from datetime import date

from engine.annotations.metadata import get_video_metadata
from engine.common.errors import SightingsError
from engine.common.text import extract_terms
from engine.domain.query import Field, Term
from engine.domain.video import Video, VideoMetadata
from engine.media.dates import parse_unambiguous_date
from engine.storage.lookups import get_videos
from engine.storage.storage import Storage

VIDEO_FIELDS = frozenset({Field.VIDEO, Field.DATE, Field.CATALOGUE})
_YEAR_OR_MONTH_PATTERN = re.compile(r"(?P<year>[12]\d{3})(?:[-/.](?P<month>0?[1-9]|1[0-2]))?", re.ASCII)

type _VideoPredicate = Callable[[Video, VideoMetadata], bool]


def match_videos(storage: Storage, term: Term) -> set[int]:
    """Return the ids of the videos that match `term`, whose field is one of VIDEO_FIELDS."""
    match term.field:
        case Field.DATE:
            predicate = _build_date_predicate(term.value)
        case Field.CATALOGUE:
            predicate = _build_catalogue_predicate(term.value)
        case _:
            predicate = _build_name_predicate(term.value)
    metadata_by_video = get_video_metadata(storage)
    return {video.id for video in get_videos(storage).values() if predicate(video, metadata_by_video[video.id])}


def _build_date_predicate(text: str) -> _VideoPredicate:
    first_day, last_day = parse_date_range(text)
    return lambda _, metadata: metadata.date is not None and first_day <= metadata.date <= last_day


def _build_catalogue_predicate(text: str) -> _VideoPredicate:
    """Match a phrase in a field's name followed by its value. A final "*" makes the last word a prefix."""
    phrase = _join_terms(text)
    substring = f" {phrase}" if text.endswith("*") else f" {phrase} "
    return lambda _, metadata: any(
        substring in f" {_join_terms(f'{name} {value}')} " for name, value in metadata.fields.items()
    )


def _join_terms(text: str) -> str:
    return " ".join(extract_terms(text))


def _build_name_predicate(text: str) -> _VideoPredicate:
    """Match the file name or the channel against a glob or, if `text` has no wildcard, a substring."""
    glob = text.casefold().replace("[", "[[]")
    if "*" not in glob and "?" not in glob:
        glob = f"*{glob}*"
    pattern = re.compile(fnmatch.translate(glob))
    return lambda video, metadata: bool(
        pattern.match(video.path.name.casefold()) or pattern.match(metadata.channel.casefold())
    )


def parse_date_range(text: str) -> tuple[date, date]:
    """Return the first and last day of a year, month or day, or of a range `A..B` in which one end may be omitted."""
    start_text, separator, end_text = text.partition("..")
    if not separator:
        return _parse_period(text)
    first_day = date.min if end_text and not start_text else _parse_period(start_text)[0]
    last_day = _parse_period(end_text)[1] if end_text else date.max
    if last_day < first_day:
        raise SightingsError(f"“{text}” ends before it starts.")
    return first_day, last_day


def _parse_period(text: str) -> tuple[date, date]:
    if day := parse_unambiguous_date(text):
        return day, day
    match = _YEAR_OR_MONTH_PATTERN.fullmatch(text.strip())
    if match is None:
        raise SightingsError(f"“{text}” is not clearly a date. Write 2003, 2003-03, 2003-03-21 or 2003-03..2003-06.")
    year = int(match["year"])
    first_month = int(match["month"] or 1)
    last_month = int(match["month"] or 12)
    _, day_count = calendar.monthrange(year, last_month)
    return date(year, first_month, 1), date(year, last_month, day_count)
