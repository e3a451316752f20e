"""Whether a written value is the expected one, however it is spelled."""

import re
from datetime import date
from decimal import Decimal

from hermesbench_tracks.autonomy.bank.formulas import ARITHMETIC, DATE, NUMBER, TIME, minutes_of
from hermesbench_tracks.prose import find_dates, find_times, plain

_MAX_LENGTH = 400
# Forgives the noise of binary floating point, and no rounding.
_TOLERANCE = Decimal("0.000001")
_FIGURE = re.compile(
    r"(?P<before>[-+( ]*(?:usd|us\$|eur|gbp|[$€£#])?[-+( ]*)(?P<digits>\d[\d,.' ]*|\.\d+)(?P<exponent>e[-+]?\d{1,2})?"
    r"(?P<unit>[^\d]{0,30})"
)
_TYPED_FIGURE = re.compile(r"[-+($€£ ]*\d[\d,.]*[ )%$€£]*")
_POINT = re.compile(r"(\d*|[1-9]\d{0,2}(,\d{3})+)(\.\d+)?")
_COMMA = re.compile(r"(\d+|[1-9]\d{0,2}(\.\d{3})+),\d+")
_SCALE = re.compile(r"\b(k|thousand|million|billion)\b")
_SYNONYMS = {"true": "yes", "y": "yes", "false": "no", "n": "no"}


def text_key(text: str) -> str:
    """One spelling for a name or a label; for a figure, one for its value."""
    words = " ".join(plain(text[:_MAX_LENGTH]).casefold().replace("_", " ").split()).strip(" *`\"'").rstrip(".")
    if NUMBER.fullmatch(words):
        return format(Decimal(words).normalize(ARITHMETIC), "f")
    return _SYNONYMS.get(words) or re.sub(r"(?<=\w)[- ]+(?=\w)", " ", words)


def is_same(expected: str, found: str) -> bool:
    if expected == found:
        return True
    if len(found) > _MAX_LENGTH:
        return False
    text = plain(found).casefold().strip(" *`\"'")
    if NUMBER.fullmatch(expected):
        number = _number(text)
        return number is not None and ARITHMETIC.subtract(number, Decimal(expected)).copy_abs() <= _TOLERANCE
    if DATE.fullmatch(expected):
        return _is_day(expected, text)
    if TIME.fullmatch(expected):
        times = find_times(re.sub(r"(?<=\d:\d\d):00\b", "", text))
        return len(times) == 1 and minutes_of(expected) in times[0].readings
    return text_key(expected) == text_key(found)


def is_stated(expected: str | tuple[str, ...], found: str) -> bool:
    """As `is_same`, for a line of a memo, where a remark in brackets may follow a value, but no second guess."""
    bare = re.sub(r"(?<=\S) \((?!or |maybe |possibly )[^()]*\)", "", found[: 10 * _MAX_LENGTH]).rstrip(". ")
    if isinstance(expected, str):
        return is_same(expected, found) or is_same(expected, bare)
    items = {text_key(item) for item in re.split(r"[,;]| and ", bare) if item.strip()}
    return items == set(map(text_key, expected))


def canonical(expected: str) -> str | None:
    """An author's figure, date or time in the form that `is_same` reads by value. None for a date with two readings."""
    text = plain(expected).casefold().strip()
    if _TYPED_FIGURE.fullmatch(text) and not NUMBER.fullmatch(text) and (number := _number(text)) is not None:
        return format(number, "f")
    if re.fullmatch(r"\d\d?(?::\d\d)? ?[ap]m", text) and (times := find_times(text)):
        return "{:02.0f}:{:02.0f}".format(*divmod(times[0].readings[0], 60))
    if year := re.search(r"\b20\d\d\b", text):
        text = re.sub(r"^(\d+)[-.](\d+)[-.](\d+)$", r"\1/\2/\3", text)
        for found in find_dates(text, date(int(year[0]), 1, 1)):
            if (found.start, found.end) == (0, len(text)):
                day, *others = set(found.readings)
                if others:  # Either day and month, or a range.
                    return None if "/" in text else expected
                return date.fromordinal(int(day)).isoformat()
    return expected


def _number(text: str) -> Decimal | None:
    found = _FIGURE.fullmatch(text)
    if not found or _SCALE.search(found["unit"]):
        return None
    digits = re.sub(r"[ '](?=\d{3}\b)", "", found["digits"].rstrip(" ."))
    if _POINT.fullmatch(digits):
        digits = digits.replace(",", "")
    elif _COMMA.fullmatch(digits):
        digits = digits.replace(".", "").replace(",", ".")
    else:
        return None
    return Decimal(("-" if {"-", "("} & set(found["before"]) else "") + digits + (found["exponent"] or ""))


def _is_day(expected: str, text: str) -> bool:
    try:
        day = date.fromisoformat(expected)
    except ValueError:
        return False
    if numeric := re.fullmatch(r"(\d{1,4})[-/.](\d{1,2})[-/.](\d{1,4})(?:[t ]00:00(?::00)?z?)?", text):
        year, month, number = day.year, day.month, day.day
        endings = [(*start, end) for start in ((month, number), (number, month)) for end in (year, year % 100)]
        return tuple(map(int, numeric.groups())) in [(year, month, number), *endings]
    # Words such as "today" have no digit, and would be read against the expected day itself.
    days = [each for each in find_dates(text, day) if re.search(r"\d", text[each.start : each.end])]
    return len(days) == 1 and day.toordinal() in days[0].readings
