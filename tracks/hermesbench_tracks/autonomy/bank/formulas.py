"""The formulas in a family: Python's expression syntax over one row's columns, with exact decimal arithmetic."""

import ast
import re
from collections.abc import Callable
from datetime import date, timedelta
from decimal import ROUND_CEILING, ROUND_FLOOR, ROUND_HALF_UP, Context, Decimal
from typing import Any

# A number is a Decimal. Dates (2026-03-02) and times (08:30) stay text, which sorts them correctly.
Value = Any
Row = dict[str, Value]
Formula = Callable[[Row], Value]

ARITHMETIC = Context(prec=28)
ZERO = Decimal(0)
NUMBER = re.compile(r"-?(0|[1-9][0-9]*)(\.[0-9]+)?")
DATE = re.compile(r"[0-9]{4}-[0-9]{2}-[0-9]{2}")
TIME = re.compile(r"[0-9]{2}:[0-9]{2}")


class FamilyError(ValueError):
    """A family is wrongly declared."""


class UnfitDrawError(ArithmeticError):
    """These inputs would make a poor task, so others are drawn."""


def value_of(text: str) -> Value:
    return Decimal(text) if NUMBER.fullmatch(text) else text


def written(value: Value) -> str:
    # Adding zero turns -0.00 into 0.00.
    return format(ARITHMETIC.add(value, ZERO), "f") if isinstance(value, Decimal) else str(value)


def rounded(number: Decimal, places: Decimal | int = 0) -> Decimal:
    return number.quantize(Decimal(1).scaleb(-places), ROUND_HALF_UP)


def minutes_of(time: str) -> int:
    return int(time[:2]) * 60 + int(time[3:])


def later(start: Value, amount: Decimal | int) -> Value:
    """So many days after a date, minutes after a time, or more than a number."""
    if isinstance(start, Decimal):
        return start + amount
    if amount % 1:
        raise UnfitDrawError("a date or a time moves by a fraction of a day or a minute")
    if ":" not in start:
        return (date.fromisoformat(start) + timedelta(int(amount))).isoformat()
    hour, minute = divmod(minutes_of(start) + int(amount), 60)
    if not 0 <= hour < 24:
        raise UnfitDrawError("a time falls on another day")
    return f"{hour:02}:{minute:02}"


def gap(start: str, end: str) -> Decimal:
    """Days between two dates, or minutes between two times."""
    if ":" in start:
        return Decimal(minutes_of(end) - minutes_of(start))
    return Decimal((date.fromisoformat(end) - date.fromisoformat(start)).days)


def _weekday(day: str) -> str:
    return ("Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun")[date.fromisoformat(day).weekday()]


def _workday(day: str) -> Value:
    return later(day, {"Sat": 2, "Sun": 1}.get(_weekday(day), 0))


FUNCTIONS: dict[str, Callable[..., Value]] = {
    "abs": abs,
    "ceil": lambda number: number.to_integral_value(ROUND_CEILING),
    "floor": lambda number: number.to_integral_value(ROUND_FLOOR),
    "gap": gap,
    "later": later,
    "lower": str.lower,
    "max": max,
    "min": min,
    "part": lambda text, separator, position: value_of(text.split(separator)[int(position) - 1]),
    "round": rounded,
    "text": lambda *parts: "".join(map(written, parts)),
    "weekday": _weekday,
    "workday": _workday,
}
_SYNTAX = (
    *(ast.BinOp, ast.Add, ast.Sub, ast.Mult, ast.Div, ast.Mod, ast.UnaryOp, ast.USub, ast.Not),
    *(ast.BoolOp, ast.And, ast.Or, ast.IfExp, ast.Compare, ast.cmpop, ast.Tuple, ast.Load),
)


def parsed(source: str) -> ast.stmt:
    try:
        (statement,) = ast.parse(source.strip()).body
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        raise FamilyError("is not one well-formed formula or step") from None
    return statement


def columns_in(node: ast.AST) -> list[str]:
    """The columns that a formula reads, from left to right."""
    if isinstance(node, ast.Name):
        return [node.id]
    children = [*node.args, *node.keywords] if isinstance(node, ast.Call) else ast.iter_child_nodes(node)
    return [name for child in children for name in columns_in(child)]


def compiled(node: ast.expr) -> Formula:
    """The node is rebuilt from allowed parts only, so a formula can reach nothing but its row and `FUNCTIONS`."""
    scope: dict[str, Any] = {"__builtins__": {}, **FUNCTIONS}
    formula: Formula = eval(f"lambda row: {ast.unparse(_rebuilt(node, scope))}", scope)
    return formula


def _rebuilt(node: Any, scope: dict[str, Any]) -> Any:
    match node:
        case list():
            return [_rebuilt(each, scope) for each in node]
        case ast.Name(id=name):
            return ast.Subscript(ast.Name("row"), ast.Constant(name))
        case ast.Constant(value=str(text)):
            return ast.Constant(text)
        case ast.Constant(value=int(number) | float(number)) if not isinstance(number, bool):
            name = f"number_{len(scope)}"
            scope[name] = Decimal(repr(number))
            return ast.Name(name)
        case ast.Call(func=ast.Name(id=name), keywords=[]) if name in FUNCTIONS:
            return ast.Call(ast.Name(name), _rebuilt(node.args, scope), [])
    if isinstance(node, _SYNTAX):
        return type(node)(**{field: _rebuilt(value, scope) for field, value in ast.iter_fields(node)})
    raise FamilyError(f"uses something other than columns, arithmetic, comparisons and {', '.join(FUNCTIONS)}")
