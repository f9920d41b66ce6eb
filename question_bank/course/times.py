"""Times as an instructor types them, in the course's time zone."""

import re
from datetime import UTC, date, datetime, time
from zoneinfo import ZoneInfo, available_timezones

from question_bank.errors import InputError, suggestion

START_OF_DAY, END_OF_DAY = time(0, 0), time(23, 59, 59)
_FORM = "Write it with the year first and a 24-hour clock, like 2030-05-14 17:00."
_YEARS = range(2000, 2200)
_DAY_FIRST_OR_MONTH_FIRST = re.compile(r"\d{1,2}[./-]\d{1,2}[./-]\d{2,4}")
_YEAR_FIRST = re.compile(r"(\d{4})[./-](\d{1,2})[./-](\d{1,2})(?:[T, ]+(.+))?", re.IGNORECASE)


def zone_named(name: str) -> ZoneInfo:
    try:
        return ZoneInfo(name)
    except (KeyError, ValueError, OSError):
        mend = suggestion(name, sorted(available_timezones()))
        raise InputError(f"There is no time zone '{name}'. {mend}") from None


def read_time(text: str, zone: ZoneInfo, *, if_no_hour: time) -> datetime | None:
    """In UTC. An empty text is no time."""
    text = text.strip()
    if not text:
        return None
    if _DAY_FIRST_OR_MONTH_FIRST.match(text):
        raise InputError(
            f"In '{text:.40}', the day and the month could be either way round. {_FORM}"
        )
    try:
        typed = _parsed(text, if_no_hour)
    except ValueError:
        raise InputError(f"'{text:.40}' cannot be read as a time. {_FORM}") from None
    if typed.tzinfo:
        return typed.astimezone(UTC)
    first, second = (typed.replace(tzinfo=zone, fold=fold).astimezone(UTC) for fold in (0, 1))
    if first != second:
        raise InputError(
            f"The clocks of {zone.key} change then, so {text} comes twice or not at all. "
            "Choose a time an hour earlier or later."
        )
    return first


def _parsed(text: str, if_no_hour: time) -> datetime:
    found = _YEAR_FIRST.fullmatch(text)
    if not found or int(found[1]) not in _YEARS:
        raise ValueError(text)
    hour = re.sub(r"^(\d):", r"0\1:", found[4] or "")
    day = date(*map(int, found.groups()[:3]))
    return datetime.combine(day, time.fromisoformat(hour) if hour else if_no_hour)
