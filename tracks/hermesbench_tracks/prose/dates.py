"""Dates, as the ordinals of `datetime.date`."""

import re
from collections.abc import Iterator
from contextlib import suppress
from datetime import date

from hermesbench_tracks.prose.mentions import Figure, without_overlaps
from hermesbench_tracks.prose.spelling import NUMBER_WORDS, number_of

_MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
_WEEKDAYS = ("mon", "tue", "wed", "thu", "fri", "sat", "sun")
_MONTH = (
    r"(?:jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|sep(?:t|tember)?|oct(?:ober)?"
    r"|nov(?:ember)?|dec(?:ember)?)\b"
)
_WEEKDAY = r"(?:(?:mon|tues|wednes|thurs|fri|satur|sun)day|mon|tues?|weds?|thu(?:rs?)?|fri|sat|sun)\b"
_TH = r"(?:st|nd|rd|th)"
_NO_CLOCK = r"\b(?![:.]\d| ?[ap]\.?m\b|%)"
_THROUGH = r" ?(?:-|to|and|&|through) ?"
_YEAR = r"(?:,? (?P<year>20\d\d)\b)?"
# Such as "2026-04-14", "april 14th, 2026", "apr 14-16", "14th of april".
_WRITTEN = tuple(
    re.compile(pattern)
    for pattern in (
        r"\b(?P<year>\d{4})[-/](?P<month>\d\d)[-/](?P<day>\d\d)(?!\d)",
        rf"\b(?P<month>{_MONTH})\.? (?:the )?(?P<day>\d\d?){_TH}?{_NO_CLOCK}"
        rf"(?:{_THROUGH}(?P<last>\d\d?){_TH}?{_NO_CLOCK}(?! (?:day|week|min|hour)))?{_YEAR}",
        rf"\b(?<![:.$#])(?P<day>\d\d?){_TH}?(?:{_THROUGH}(?P<last>\d\d?){_TH}?)?(?: of |[ -])?(?P<month>{_MONTH})"
        rf"(?! \d\d?{_NO_CLOCK}| be\b){_YEAR}",
    )
)
_SLASHED = re.compile(r"(?<![\w/.])(\d\d?)/(\d\d?)(?:/(20\d\d|\d\d))?(?![\w/])")
# Such as "next friday", "tomorrow", "the 14th", "in 3 days", "two days ago".
_RELATIVE = re.compile(
    rf"\b(?:(?:(?P<which>next|last) )?(?P<weekday>{_WEEKDAY})"
    r"|(?P<near>day after tomorrow|today|tonight|this (?:morning|afternoon|evening)|eod|tomorrow|yesterday|last night)"
    rf"|(?:the|(?<=day)) (?P<day>\d\d?){_TH}|in (?P<ahead>\d{{1,3}}|{NUMBER_WORDS}) days"
    rf"|(?P<count>\d{{1,3}}|{NUMBER_WORDS}) (?:more )?days? "
    r"(?P<way>ago|left|remain(?:ing)?|to go|to return|from (?:now|today)))\b"
)
_OFFSETS = {"day after tomorrow": 2, "tomorrow": 1, "yesterday": -1, "last night": -1}
_BESIDE = re.compile(r"[.,]? \(?(?:the )?")
_NOT_A_DAY = re.compile(r"\b(?:the|of|some|full|in|i|we|you|it|has|have) $")


def find_dates(text: str, today: date) -> list[Figure]:
    """Every date in plain, lower-case text. A weekday is the last one or the next, unless a date stands beside it."""
    kept: list[Figure] = []
    for found in without_overlaps([*_written(text, today), *_slashed(text, today), *_relative(text, today)]):
        previous = kept[-1] if kept else None
        if previous and previous.loose and not found.loose and _BESIDE.fullmatch(text, previous.end, found.start):
            kept[-1] = Figure(previous.start, found.end, found.readings)
        else:
            kept.append(found)
    return kept


def _nearest(today: date, month: int, day: int, year: str | None = None) -> tuple[float, ...]:
    """The date in that year, or else in the year that brings it nearest. Empty if there is no such day."""
    days = []
    for each in [2000 + int(year) % 100] if year and len(year) == 2 else [int(year)] if year else _years(today):
        with suppress(ValueError):
            days.append(date(each, month, day).toordinal())
    return tuple(sorted(days, key=lambda ordinal: abs(ordinal - today.toordinal()))[:1])


def _years(today: date) -> list[int]:
    return [today.year, today.year + 1, today.year - 1]


def _written(text: str, today: date) -> Iterator[Figure]:
    for pattern in _WRITTEN:
        for found in pattern.finditer(text):
            name = found["month"]
            month = int(name) if name.isdigit() else _MONTHS.index(name[:3]) + 1
            days = [day for day in (found["day"], found.groupdict().get("last")) if day]
            if readings := tuple(each for day in days for each in _nearest(today, month, int(day), found["year"])):
                yield Figure(*found.span(), readings)


def _slashed(text: str, today: date) -> Iterator[Figure]:
    for found in _SLASHED.finditer(text):
        first, second = int(found[1]), int(found[2])
        readings = _nearest(today, first, second, found[3]) + _nearest(today, second, first, found[3])
        # Without a year, a far-off "3/5" or "24/7" is a score or an idiom.
        if near := tuple(each for each in readings if found[3] or abs(each - today.toordinal()) <= 60):
            yield Figure(*found.span(), near)


def _relative(text: str, today: date) -> Iterator[Figure]:
    for found in _RELATIVE.finditer(text):
        if found["day"]:
            months = ((today.month + step - 1) % 12 + 1 for step in (-1, 0, 1))
            days = tuple(each for month in months for each in _nearest(today, month, int(found["day"])))
            yield Figure(*found.span(), days)
        elif not (found[0] in ("sun", "sat") and _follows_article(text, found)):
            yield Figure(*found.span(), tuple(today.toordinal() + each for each in _offsets(found, today)), loose=True)


def _follows_article(text: str, found: re.Match[str]) -> bool:
    return bool(_NOT_A_DAY.search(text, max(0, found.start() - 6), found.start()))


def _offsets(found: re.Match[str], today: date) -> tuple[float, ...]:
    if found["near"]:
        return (_OFFSETS.get(found["near"], 0),)
    if not found["weekday"]:
        return (number_of(found["ahead"] or found["count"]) * (-1 if found["way"] == "ago" else 1),)
    ahead = (_WEEKDAYS.index(found["weekday"][:3]) - today.weekday()) % 7
    if found["which"] == "next":
        return (ahead or 7, ahead + 7)
    if found["which"] == "last":
        return (ahead - 7, ahead - 14)
    return (ahead, ahead - 7) if ahead else (0, 7, -7)
