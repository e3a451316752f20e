"""Seeded input tables from a family's column generators. Only `Random.random` is used, which never changes."""

import ast
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from decimal import Decimal
from functools import cache
from random import Random
from typing import TypeVar

from hermesbench_tracks.autonomy.bank import formulas
from hermesbench_tracks.autonomy.bank.formulas import FamilyError, Row, Value, value_of

Item = TypeVar("Item")
MAX_ROWS = 200
OPTIONS = ("rows", "repeat", "format")
_REPEATS = 3
_GIVEN = "Ada Bram Chidi Dara Elif Femi Gita Hugo Ines Jun Kofi Lena Mateo Nia Omar Pia Ravi Sana Teo Uma Wen Yara"
_SURNAMES = "Abara Brandt Costa Duval Eze Falk Gomez Haddad Ito Joshi Kerr Lund Mensah Novak Okafor Petrov Quist Rao"
_PEOPLE = [f"{given} {surname}" for given in _GIVEN.split() for surname in _SURNAMES.split()]


@dataclass
class Draw:
    """One set of inputs. A table is drawn when it is first asked for, so tables may refer to each other."""

    declared: dict[str, dict[str, str]]
    random: Random
    drawn: dict[str, list[Row] | None] = field(default_factory=dict)

    def table(self, name: str) -> list[Row]:
        if name not in self.declared:
            raise FamilyError(f"refers to `{name}`, which is not one of the tables")
        if name not in self.drawn:
            self.drawn[name] = None
            self.drawn[name] = _table(self, self.declared[name])
        if (rows := self.drawn[name]) is None:
            raise FamilyError(f"draws `{name}` from itself")
        return rows

    def below(self, limit: int) -> int:
        return int(self.random.random() * limit)

    def sample(self, items: Sequence[Item], count: int) -> list[Item]:
        if count > len(items):
            raise FamilyError(f"asks for {count} different values out of {len(items)}")
        left = list(items)
        return [left.pop(self.below(len(left))) for _ in range(count)]


# Gives a column's values, for rows that hold the columns before it.
Generator = Callable[[Draw, list[Row]], list[Value]]


def _table(draw: Draw, declared: dict[str, str]) -> list[Row]:
    columns = {name: spec for name, spec in declared.items() if name not in OPTIONS}
    rows: list[Row] = [{} for _ in range(_size(draw, declared))]
    _fill(draw, rows, columns)
    if changing := declared.get("repeat", "").split():
        repeats = [dict(row) for row in draw.sample(rows, _REPEATS)]
        _fill(draw, repeats, {name: columns[name] for name in changing})
        for row in repeats:
            rows.insert(draw.below(len(rows) + 1), row)
    shown = [name for name in columns if not name.startswith("_")]
    return [{name: row[name] for name in shown} for row in rows]


def _fill(draw: Draw, rows: list[Row], columns: dict[str, str]) -> None:
    for name, spec in columns.items():
        values = generator(spec)(draw, rows)
        if len(values) != len(rows):
            raise FamilyError(f"gives `{name}` {len(values)} values for {len(rows)} rows")
        for row, value in zip(rows, values, strict=True):
            row[name] = value


def _size(draw: Draw, declared: dict[str, str]) -> int:
    first = next((spec for name, spec in declared.items() if name not in OPTIONS), "")
    match declared.get("rows"), first.split(maxsplit=1):
        case str(rows), _ if rows.isdecimal() and 0 < int(rows) <= MAX_ROWS:
            return int(rows)
        case None, ["each", source] if source.startswith("from "):
            return len(_distinct(draw.table(source.removeprefix("from "))))
        case None, ["each", values]:
            return values.count("|") + 1
    raise FamilyError(f"has a table with neither `rows` (1 to {MAX_ROWS}) nor a first column of `each ...`")


@cache
def generator(spec: str) -> Generator:
    """What a column's declaration means. The manual lists the forms."""
    match spec.split():
        case ["=", *_] if isinstance(statement := formulas.parsed(spec.strip()[1:]), ast.Expr):
            formula = formulas.compiled(statement.value)
            return lambda _, rows: list(map(formula, rows))
        case ["id", prefix]:
            return lambda draw, rows: _ids(draw, prefix, len(rows))
        case ["person"]:
            return lambda draw, rows: draw.sample(_PEOPLE, len(rows))
        case ["earlier"]:
            return _earlier
        case ["from", table] | ["each" | "some", "from", table]:
            return lambda draw, rows: _referring(draw, rows, table, spec.split()[0])
        case ["each", *_]:
            return _listed(_choices(spec.split(maxsplit=1)[1]))
        case ["some", *_]:
            return _sampled(_choices(spec.split(maxsplit=1)[1]))
        case [span] | [span, "by", _] if ".." in span:
            first, _, last = span.partition("..")
            return _range(first, last, spec.partition(" by ")[2].strip())
    if "|" not in spec:
        raise FamilyError("is not a column generator, such as `a|b|c`, `10..90 by 5`, `id PO-` or `from vendors`")
    choices = _choices(spec)
    return lambda draw, rows: [choices[draw.below(len(choices))] for _ in rows]


def _choices(text: str) -> list[Value]:
    return [value_of(each.strip()) for each in text.split("|")]


def _listed(values: list[Value]) -> Generator:
    return lambda _draw, _rows: values


def _sampled(values: list[Value]) -> Generator:
    return lambda draw, rows: draw.sample(values, len(rows))


def _range(first: str, last: str, by: str) -> Generator:
    low, high = value_of(first), value_of(last)
    try:
        is_number = isinstance(low, Decimal)
        step = Decimal(by) if by else Decimal(1).scaleb(low.as_tuple().exponent if is_number else 0)
        count = int((high - low if is_number else formulas.gap(low, high)) / step) + 1
    except (ArithmeticError, TypeError, ValueError):
        count = 0
    if count < 1:
        raise FamilyError("is not a rising range of numbers, dates or times")
    return lambda draw, rows: [formulas.later(low, step * draw.below(count)) for _ in rows]


def _ids(draw: Draw, prefix: str, count: int) -> list[Value]:
    first = 100 + draw.below(700)
    return [f"{prefix}{first + 7 * index + draw.below(7)}" for index in range(count)]


def _earlier(draw: Draw, rows: list[Row]) -> list[Value]:
    keys = [key_of(row) for row in rows]
    return [keys[draw.below(index)] if index > 1 else "none" for index in range(len(rows))]


def _referring(draw: Draw, rows: list[Row], table: str, how: str) -> list[Value]:
    parents = _distinct(draw.table(table))
    if how == "some":
        parents = draw.sample(parents, len(rows))
    elif how == "from":
        parents = [parents[draw.below(len(parents))] for _ in rows]
    # Later formulas may read the parent's columns, so that a payment can resemble its invoice.
    for row, parent in zip(rows, parents, strict=False):
        row.update(parent | row)
    return [key_of(parent) for parent in parents]


def _distinct(rows: list[Row]) -> list[Row]:
    return list({key_of(row): row for row in rows}.values())


def key_of(row: Row) -> Value:
    return next(iter(row.values()))
