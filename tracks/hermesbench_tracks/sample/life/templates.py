"""The placeholders of `data/world/`: `<name>`, `<name+30-other>` and `<name:style>`.

Every answer is text, and its shape says how it adds up: `14:30` in minutes, `2026-04-14` in days, `12.50` in
dollars and `12` in units. Nothing here depends on the locale or on a time zone database.
"""

import re
from collections.abc import Callable, Mapping
from datetime import date
from typing import Any

WEEKDAYS = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday")
_MONTHS = (
    *("January", "February", "March", "April", "May", "June"),
    *("July", "August", "September", "October", "November", "December"),
)

_PLACEHOLDER = re.compile(r"<([a-z][\w.]*)((?:[+-][\w.]+)*)(?::(\w+))?>")
_TERM = re.compile(r"([+-])([\w.]+)")


def to_units(value: str) -> int:
    """Minutes, days, cents or units, by the value's shape."""
    if ":" in value:
        hours, minutes = value.split(":")
        return int(hours) * 60 + int(minutes)
    if value.count("-") == 2:
        return date.fromisoformat(value).toordinal()
    return int(value.replace(".", ""))


def from_units(units: int, like: str) -> str:
    """The inverse of `to_units`, in the shape of `like`."""
    if ":" in like:
        return f"{units // 60:02}:{units % 60:02}"
    if like.count("-") == 2:
        return date.fromordinal(units).isoformat()
    return f"{units / 100:.2f}" if "." in like else str(units)


def weekday(day: str) -> str:
    return WEEKDAYS[date.fromisoformat(day).weekday()]


def _long_date(day: str) -> str:
    return f"{weekday(day)}, {_MONTHS[int(day[5:7]) - 1]} {int(day[8:])}"


def _am_pm(time: str) -> str:
    hours, minutes = divmod(to_units(time), 60)
    return f"{(hours - 1) % 12 + 1}:{minutes:02} {'am' if hours < 12 else 'pm'}"


_STYLES: dict[str, Callable[[str], str]] = {
    "weekday": weekday,
    "long": _long_date,
    "ampm": _am_pm,
    "year": lambda day: day[:4],
    "slug": lambda text: re.sub(r"[^a-z0-9]+", "-", text.lower()),
}


def fill(template: Any, answers: Mapping[str, str]) -> Any:
    """Text, or nested lists and mappings of it, with every placeholder replaced."""
    if isinstance(template, str):
        return _PLACEHOLDER.sub(lambda found: _evaluate(found, answers), template) if "<" in template else template
    if isinstance(template, list | tuple):
        return [fill(each, answers) for each in template]
    return {key: fill(each, answers) for key, each in template.items()}


def _evaluate(placeholder: re.Match[str], answers: Mapping[str, str]) -> str:
    name, terms, style = placeholder.groups()
    value = answers[name]
    if terms:
        change = sum(int(f"{sign}1") * to_units(answers.get(term, term)) for sign, term in _TERM.findall(terms))
        value = from_units(to_units(value) + change, value)
    return _STYLES[style](value) if style else value
