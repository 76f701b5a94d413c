"""Parsing broadcast dates and channels from file paths and catalogue fields."""

import re
from datetime import date
from functools import lru_cache
from pathlib import Path

TWO_DIGIT_YEAR_PIVOT = 35  # Two-digit years from this value up are in the twentieth century.

_MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
_YEAR = r"(?P<year>(?:19|20)\d\d)"
_MONTH_NAME = rf"(?<![a-z])(?P<month>{'|'.join(_MONTHS)})[a-z]*"
_DAY = r"(?P<day>\d\d?)(?:st|nd|rd|th)?"
_UNAMBIGUOUS_DATE_PATTERNS = [
    re.compile(rf"(?<!\d){pattern}", re.IGNORECASE)
    for pattern in (
        rf"{_YEAR}(?P<month>\d\d)(?P<day>\d\d)(?=\D|$|\d{{4}}(?:\d\d)?(?!\d))",  # 20030321, 200303211830
        rf"{_YEAR}(?P<separator>[-_. /])(?P<month>\d\d?)(?P=separator)(?P<day>\d\d?)(?!\d)",  # 2003-03-21
        rf"{_DAY}[-_. ]*{_MONTH_NAME}[-_., ]*{_YEAR}(?!\d)",  # 21 March 2003
        rf"^{_DAY}-{_MONTH_NAME}-(?P<year>\d\d)$",  # 21-Mar-03
        rf"{_MONTH_NAME}[-_. ]*{_DAY}[-_., ]+{_YEAR}(?!\d)",  # Mar 21, 2003
    )
]
_AMBIGUOUS_DATE_PATTERN = re.compile(r"(?<!\d)(\d\d?)[-_./](\d\d?)[-_./]((?:19|20)\d\d(?!\d)|\d\d$)")  # 03-04-2003


def parse_date_candidates(text: str) -> tuple[date | None, date | None]:
    """Return the day-first and the month-first interpretation of the date in `text`. Most formats have only one."""
    for pattern in _UNAMBIGUOUS_DATE_PATTERNS:
        for match in pattern.finditer(text):
            if parsed_date := _create_date(int(match["year"]), _parse_month(match["month"]), int(match["day"])):
                return parsed_date, parsed_date
    if ambiguous_match := _AMBIGUOUS_DATE_PATTERN.search(text):
        first, second, year = map(int, ambiguous_match.groups())
        return _create_date(year, month=second, day=first), _create_date(year, month=first, day=second)
    return None, None


def parse_unambiguous_date(text: str) -> date | None:
    """Return the date in `text`, or None if it is missing or ambiguous, as 03-04-2003 is."""
    candidates = set(parse_date_candidates(text)) - {None}
    return candidates.pop() if len(candidates) == 1 else None


@lru_cache(maxsize=1 << 16)
def parse_date_from_path(path: Path) -> date | None:
    """Return the date in the file name, or else in the names of the three nearest parent directories."""
    return parse_unambiguous_date(path.name) or parse_unambiguous_date("/".join([*path.parts[-4:-1], "."]))


def parse_channel_from_path(path: Path) -> str:
    """Return the word before the date in the file name, where recorders put the channel, or an empty string."""
    match = re.match(r"([^\W\d_]\w*?)[-_ .]+(?=\d)", path.stem)
    return match[1] if match and parse_unambiguous_date(path.name[match.end() :]) else ""


def _parse_month(text: str) -> int:
    return int(text) if text.isdigit() else _MONTHS.index(text.lower()) + 1


def _create_date(year: int, month: int, day: int) -> date | None:
    """Return the date, or None if it is invalid. `year` may have two digits."""
    if year < 100:
        year += 1900 if year >= TWO_DIGIT_YEAR_PIVOT else 2000
    try:
        return date(year, month, day)
    except ValueError:
        return None
