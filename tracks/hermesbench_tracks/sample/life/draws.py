"""The `draw` section of a life's file: each entry names one or more answers, and says how the seed chooses them.

| Entry | Gives |
|---|---|
| `a: text` | the text, filled in |
| `a b: {pick: [...]}` | different options; `Title\\|key\\|key` also sets `a.keys`, and a mapping sets `a.field` |
| `a b: {between: [low, high], step: n}` | a time, date, amount or number each |
| `a b: {hex: n}` | n hexadecimal digits each, with a letter and a digit among them |
"""

from collections.abc import Mapping
from typing import Any

from hermesbench_tracks.sample.life.records import Draw
from hermesbench_tracks.sample.life.templates import fill, from_units, to_units
from hermesbench_tracks.worlds.draws import digest


def draw(seed: int, entries: Mapping[str, str | Draw], answers: dict[str, str]) -> None:
    """Adds the entries to `answers` in order, so that each may use those before it."""
    for key, rule in entries.items():
        names = key.split()
        if isinstance(rule, str):
            _define(key, fill(rule, answers), answers)
        elif rule.pick:
            order = sorted(range(len(rule.pick)), key=lambda index: digest(seed, f"{names[0]}/{index}"))
            for name, index in zip(names, order[: len(names)], strict=True):
                _define(name, fill(rule.pick[index], answers), answers)
        elif rule.between:
            low, high = fill(rule.between, answers)
            options = range(to_units(low), to_units(high) + 1, rule.step)
            for name in names:
                answers[name] = from_units(options[int(digest(seed, name), 16) % len(options)], low)
        else:
            for name in names:
                digits = digest(seed, name)
                # The fixed shape keeps an id from reading as a number or as a word.
                head = f"{'abcdf'[int(digits[-1], 16) % 5]}{int(digits[-2], 16) % 10}"
                answers[name] = head + digits[: rule.hex - 2]


def _define(name: str, value: str | Mapping[str, Any], answers: dict[str, str]) -> None:
    if isinstance(value, str):
        answers[name], _, keys = value.partition("|")
        if keys:
            answers[f"{name}.keys"] = keys
    else:
        for field, each in value.items():
            _define(f"{name}.{field}", each, answers)
