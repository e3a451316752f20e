"""Finding a seeded value in a text, whole and however it is spelt: `100` does not hold `10`."""

import re
import unicodedata
from collections.abc import Iterator
from datetime import date
from decimal import Decimal

from hermesbench_tracks.month.world.items import CLOCK_PATTERN, MONTHS, WEEKDAYS, is_day

_NUMBER = re.compile(r"[0-9]+(?:\.[0-9]+)?")
_FIGURES = re.compile(r"[0-9]+(?:[.,][0-9]+)*")
# 2027-03-04, 04/03/2027 and 15:30 hold no amount.
_DAYS_AND_TIMES = re.compile(r"(?<!\d)(?:\d{4}-\d\d-\d\d|\d\d?/\d\d?/\d{2,4}|\d\d?(?::\d\d){1,2})(?!\d)")
_TYPOGRAPHY = str.maketrans("‐–−’", "---'")
_ORDINAL = "(?:st|nd|rd|th)"


def holds(text: str, value: str) -> bool:
    """`a|b` takes either."""
    plain = _plain(text)
    return any(_holds(plain, each.strip()) for each in _plain(value).split("|") if each.strip())


def is_number(value: str) -> bool:
    return bool(_NUMBER.fullmatch(value))


def _plain(text: str) -> str:
    """In lower case, with ordinary spaces, hyphens and apostrophes, and no `T` between a day and its time."""
    folded = unicodedata.normalize("NFKC", text).casefold().translate(_TYPOGRAPHY)
    return re.sub(r"(?<=-\d\d)t(?=\d\d:)", " ", folded)


def _holds(text: str, value: str) -> bool:
    if is_number(number := value.removeprefix("£")):
        if Decimal(number) in _numbers_in(text):
            return True
        if not re.fullmatch(r"\d{8,}", number):
            return False
        spellings = ["[ -]?".join(number)]  # An account's number, as 1234 5678.
    elif is_day(value):
        spellings = _day_spellings(date.fromisoformat(value))
    elif re.fullmatch(CLOCK_PATTERN, value):
        spellings = _clock_spellings(int(value[:2]), value[3:])
    else:
        spellings = [r"[\s_-]*".join(map(re.escape, re.findall(r"[^\s_-]+", value) or [value]))]
    return bool(re.search(rf"(?<![^\W_])(?:{'|'.join(spellings)})(?![^\W_])", text))


def _numbers_in(text: str) -> Iterator[Decimal]:
    """`1,234.50` and `1.234,50` are the same, and in a line of CSV such as `Ann,12,40` there are two numbers."""
    text = _DAYS_AND_TIMES.sub("#", text)
    for match in _FIGURES.finditer(text):
        figure, readings = match[0], []
        if re.fullmatch(r"\d{1,3}(,\d{3})*(\.\d+)?", figure):
            readings.append(figure.replace(",", ""))
        if re.fullmatch(r"(\d+|\d{1,3}(\.\d{3})+),\d\d", figure):
            readings.append(figure.replace(".", "").replace(",", "."))
        is_in_csv = text.endswith(",", 0, match.start()) or re.match(r",\w", text[match.end() : match.end() + 2])
        if is_in_csv or not readings:
            readings += filter(is_number, figure.split(","))
        yield from map(Decimal, readings)


def _named(name: str) -> str:
    """`September`, `Sept` or `Sep.`"""
    return rf"(?:{name}|{name[:5]}|{name[:4]}|{name[:3]})\b\.?".lower()


def _day_spellings(day: date) -> list[str]:
    """`Thursday` or `the 4th` is enough, unless the text goes on to name another day."""
    number, month, weekday = f"0?{day.day}", _named(MONTHS[day.month - 1]), WEEKDAYS[day.weekday()]
    any_month = f"(?:{'|'.join(map(_named, MONTHS))})"
    other_months = [each.lower() for each in MONTHS if each != MONTHS[day.month - 1]]
    not_after_another_month = "".join(f"(?<!{each} )" for each in other_months)
    any_day = rf"\d\d?(?:{_ORDINAL}|/|\.? {any_month})|{any_month} \d|\d{{4}}-"
    return [
        day.isoformat(),
        rf"{not_after_another_month}{number}{_ORDINAL}(?! (?:of )?{any_month})",  # 4th
        rf"{number}(?:{_ORDINAL}|\.)? (?:of |de )?{month}",  # 4 March, 4th of Mar
        rf"{month} {number}(?!:\d)",  # March 4
        rf"(?<![£/.]){number}[./]0?{day.month}",  # 4/3, 04.03.
        rf"{weekday.lower()}(?!,? \(?(?:the )?(?:{any_day}))",
        rf"{_named(weekday)},? {number}(?![:./]\d| {any_month}| ?[ap]m)",  # Thu 4
    ]


def _clock_spellings(hours: int, minutes: str) -> list[str]:
    short = hours % 12 or 12
    half, other_half = (r" ?a\.?m", r" ?p\.?m\b") if hours < 12 else (r" ?p\.?m", r" ?a\.?m\b")
    spellings = [rf"(?:0?{hours}[:.h]|0?{short}[:.]){minutes}(?!{other_half})(?:{half})?"]  # 15:30, 3.30pm
    if minutes == "00":
        # 3pm, 3 o'clock, 15h, and the start of 3-4pm
        spellings += [rf"{short}(?:{half}| o.clock)", rf"{hours} ?(?:h|uhr)", rf"{short} ?- ?[\d:.]+ ?[ap]m"]
    if (hours, minutes) == (12, "00"):
        spellings.append("noon|midday")
    # Neither an amount, nor the minutes of another time.
    return [rf"(?<!£)(?<!\d[:.])(?:{each})" for each in spellings]
