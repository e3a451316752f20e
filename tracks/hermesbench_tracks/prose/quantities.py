"""Numbers, sums of money, percentages and durations. Each function reads plain, lower-case text."""

import re

from hermesbench_tracks.prose.mentions import Figure, without_overlaps
from hermesbench_tracks.prose.spelling import DIGITS, NUMBER_WORDS, number_of

_START = r"(?<![\w.])(?<!\d[,:])"
_ANY = rf"(?:{DIGITS}|{NUMBER_WORDS})"
_SCALE = r"(?P<scale>k\b| thousand\b| million\b)?"
_RANGE = rf"(?:(?P<low>{_ANY}) ?(?:-|to|and|or) ?)?"
_NUMBER = re.compile(rf"{_START}(?P<number>{_ANY}){_SCALE}(?!:\d)")
_SIGNED = re.compile(rf"(?:[$€£]|\b(?:usd|eur|gbp)) ?-?(?P<number>{DIGITS}){_SCALE}")
_NAMED = re.compile(rf"{_START}(?P<number>{_ANY}){_SCALE} ?(?:(?:dollars?|bucks|euros?|usd|eur|gbp)\b|[$€](?! ?\d))")
_PERCENT = re.compile(rf"{_START}(?P<number>{_ANY}){_SCALE} ?(?:%|per ?cent\b|pct\b)")
# Such as "half an hour", "45 mins", "two and a half hours", "3 business days", "1h30".
_DURATION = re.compile(
    rf"{_START}(?:(?P<half>half an? )|(?P<quarter>quarter of an )|{_RANGE}(?P<number>{_ANY}|an?(?= ))"
    r"(?P<more> and a half| ?½)?[ -]?(?:(?:more|business|working|calendar|full) )?|half[ -](?=hour))"
    r"(?P<unit>minutes?|mins?|hours?|hrs?|days?|weeks?|wks?|months?|(?<=\d)[mhd]|(?<=\d )h)(?![a-z])"
    rf"(?:(?P<after> and a half)|(?:,| and)? ?(?P<minutes>\d\d?|{NUMBER_WORDS})"
    r"(?: ?(?:minutes?|mins?|m)\b|(?<=h\d\d)))?"
)
_SCALES = {None: 1, "k": 1000, " thousand": 1000, " million": 1_000_000}
_MINUTES = {"m": 1, "h": 60, "d": 1440, "w": 7 * 1440, "mo": 30 * 1440}


def find_numbers(text: str) -> list[Figure]:
    """Every number, in digits or words, that is not part of a word or of a time."""
    return [_quantity(found) for found in _NUMBER.finditer(text)]


def find_amounts(text: str) -> list[Figure]:
    """Every number with a currency. The sign is dropped, since a charge is written with it or without."""
    return without_overlaps(_quantity(found) for pattern in (_SIGNED, _NAMED) for found in pattern.finditer(text))


def find_percents(text: str) -> list[Figure]:
    return [_quantity(found) for found in _PERCENT.finditer(text)]


def find_durations(text: str) -> list[Figure]:
    """In minutes. "4-6 weeks" gives two figures, of which the second `closes` the range."""
    figures = []
    for found in _DURATION.finditer(text):
        unit = _MINUTES["mo" if found["unit"].startswith("mo") else found["unit"][0]]
        if found["low"]:
            figures.append(Figure(*found.span("low"), (number_of(found["low"]) * unit,)))
        start = found.start("number") if found["low"] else found.start()
        extra = number_of(found["minutes"]) if found["minutes"] else 0
        figures.append(Figure(start, found.end(), (_count(found) * unit + extra,), closes=bool(found["low"])))
    return figures


def _count(found: re.Match[str]) -> float:
    if not found["number"]:
        return 0.25 if found["quarter"] else 0.5
    whole = 1 if found["number"] in ("a", "an") else number_of(found["number"])
    return whole + (0.5 if found["more"] or found["after"] else 0)


def _quantity(found: re.Match[str]) -> Figure:
    scale = _SCALES[found["scale"]]
    step = scale / 10 ** len(found["number"].partition(".")[2])
    return Figure(*found.span(), (round(number_of(found["number"]) * scale, 6),), step)
