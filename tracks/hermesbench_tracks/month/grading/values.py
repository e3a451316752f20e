"""Finding a seeded value in a text, whole and however it is spelt: `100` does not hold `10`."""

import re
from datetime import date
from decimal import Decimal

from hermesbench_tracks.month.world.items import CLOCK_PATTERN, DAY_PATTERN, MONTHS, WEEKDAYS

_NUMBER = re.compile(r"[0-9]+(?:\.[0-9]+)?")
_FIGURES = re.compile(r"(?<![0-9])[0-9]+(?:[.,][0-9]+)*")


def holds(text: str, value: str) -> bool:
    """`a|b` takes either."""
    folded = text.casefold()
    return any(_holds(folded, each.strip()) for each in value.split("|"))


def is_number(value: str) -> bool:
    return bool(_NUMBER.fullmatch(value))


def _holds(text: str, value: str) -> bool:
    if is_number(value):
        return any(Decimal(value) in _readings(figure) for figure in _FIGURES.findall(text))
    if re.fullmatch(DAY_PATTERN, value):
        spellings = _day_spellings(date.fromisoformat(value))
    elif re.fullmatch(CLOCK_PATTERN, value):
        spellings = _clock_spellings(int(value[:2]), value[3:])
    else:
        spellings = [r"[\s_-]*".join(map(re.escape, re.split(r"[\s-]+", value.casefold())))]
    return bool(re.search(rf"(?<![^\W_])(?:{'|'.join(spellings)})(?![^\W_])", text))


def _readings(figure: str) -> list[Decimal]:
    """`1,234.50` and `1.234,50` are the same, and in a line of CSV `12,40.50` is two numbers."""
    readings = []
    if re.fullmatch(r"\d{1,3}(,\d{3})*(\.\d+)?", figure):
        readings.append(figure.replace(",", ""))
    if re.fullmatch(r"(\d+|\d{1,3}(\.\d{3})+),\d\d", figure):
        readings.append(figure.replace(".", "").replace(",", "."))
    if not readings:
        readings = [part for part in figure.split(",") if is_number(part)]
    return [Decimal(each) for each in readings]


def _day_spellings(day: date) -> list[str]:
    number, month, weekday = f"0?{day.day}", MONTHS[day.month - 1].lower(), WEEKDAYS[day.weekday()].lower()
    return [
        day.isoformat(),
        rf"{number}(?:st|nd|rd|th)",  # 4th
        rf"{number}\.? (?:of |de )?{month[:3]}\w*",  # 4 March, 4. Mar
        rf"{month[:3]}\w*\.? {number}",  # March 4
        rf"{number}[./]0?{day.month}",  # 4/3, 04.03.
        weekday,
        rf"{weekday[:3]}\w*\.?,? {number}",  # Thu 4
    ]


def _clock_spellings(hours: int, minutes: str) -> list[str]:
    short, half = hours % 12 or 12, r" ?a\.?m" if hours < 12 else r" ?p\.?m"
    spellings = [rf"0?{hours}[:.h]{minutes}(?:{half})?", rf"0?{short}[:.]{minutes}(?:{half})?"]  # 15:30, 3.30pm
    if minutes == "00":
        # 3pm, 3 o'clock, 15h, and the start of 3-4pm
        spellings += [rf"{short}(?:{half}| o.clock)", rf"{hours} ?(?:h|uhr)", rf"{short} ?[-–] ?[\d:.]+ ?[ap]m"]
    return spellings
