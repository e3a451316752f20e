"""Working out one formula. Recipes come from strangers, so the size of each value and the work in all are bounded."""

import ast
import re
from collections.abc import Callable, Mapping
from decimal import Decimal
from functools import cache
from typing import Any

from simpleeval import EvalWithCompoundTypes  # type: ignore[import-untyped]

# A step is about one value looked at.
_MAX_STEPS = 2_000_000
_CHARACTERS_PER_STEP = 20
_LONGEST_TEXT = 100_000
_LONGEST_RANGE = 1000
_LARGEST_NUMBER = 10**18
# The others change a value that formulas share, give a set, or can fill the memory.
_METHODS = {
    *("lower", "upper", "title", "capitalize", "casefold", "strip", "lstrip", "rstrip", "zfill", "ljust", "rjust"),
    *("split", "rsplit", "splitlines", "partition", "rpartition", "join", "replace", "removeprefix", "removesuffix"),
    *("startswith", "endswith", "find", "index", "count", "get", "keys", "values", "items"),
}


class Evaluator(EvalWithCompoundTypes):  # type: ignore[misc]
    """It serves one file."""

    def __init__(self, names: dict[str, Any], functions: Mapping[str, Callable[..., Any]]) -> None:
        self._steps = 0
        plain: dict[str, Callable[..., Any]] = {each.__name__: each for each in (abs, int, len, max, min, sorted, sum)}
        plain["range"], plain["round"] = _range, _round
        offered = plain | dict(functions)
        super().__init__(functions={name: self._counted(each) for name, each in offered.items()}, names=names)
        self.operators |= {ast.Div: lambda above, below: Decimal(above) / below, ast.Pow: _power, ast.Mod: _remainder}
        # A set's order differs from one process to the next.
        del self.nodes[ast.Set], self.functions["set"]

    def value_of(self, formula: str) -> Any:
        return self.eval(formula, _parsed(formula))

    def spend(self, value: Any, steps: int = 1) -> Any:
        """Counts a value and all that it holds as work done, and returns it."""
        self._steps += steps
        if self._steps > _MAX_STEPS:
            raise ValueError("the file's formulas take too much work; use shorter lists, or fewer")
        if isinstance(value, str):
            if len(value) > _LONGEST_TEXT:
                raise ValueError(f"a text holds {_LONGEST_TEXT:,} characters at most")
            self._steps += len(value.encode()) // _CHARACTERS_PER_STEP  # Encoding refuses half a surrogate pair.
        elif isinstance(value, int | Decimal):
            if not -_LARGEST_NUMBER <= value <= _LARGEST_NUMBER:
                raise ValueError("that number is too large")
        elif isinstance(value, list | tuple | dict):
            for each in value.items() if isinstance(value, dict) else value:
                self.spend(each)
        elif isinstance(value, float | complex | bytes):
            raise ValueError(f"a formula cannot use a {type(value).__name__}")
        return value

    def _eval(self, node: ast.AST) -> Any:
        if type(node) not in self.nodes:
            raise ValueError(f"a formula cannot hold a {type(node).__name__}")
        return self.spend(self.nodes[type(node)](node), steps=5)

    def _eval_subscript(self, node: ast.Subscript) -> Any:
        """Taking one entry from a named list is no work on the others."""
        whole = self.nodes[ast.Name](node.value) if isinstance(node.value, ast.Name) else self._eval(node.value)
        return whole[self._eval(node.slice)]

    def _eval_attribute(self, node: ast.Attribute) -> Any:
        found = super()._eval_attribute(node)
        if not callable(found):
            return found
        if node.attr not in _METHODS:
            raise ValueError(f"a formula cannot call `.{node.attr}`")

        def method(*arguments: Any) -> Any:
            if node.attr in ("join", "replace", "zfill", "ljust", "rjust"):
                growth = max(each if isinstance(each, int) else len(each) for each in arguments)
                if growth * (1 + len(found.__self__)) > 100 * _LONGEST_TEXT:
                    raise ValueError("that text would be too long")
            result = found(*arguments)
            return list(result) if node.attr in ("keys", "values", "items") else result

        return self._counted(method)

    def _counted(self, function: Callable[..., Any]) -> Callable[..., Any]:
        """Even when it is called as the `key` of another."""
        return lambda *arguments, **keywords: self.spend(function(*arguments, **keywords))


@cache
def _parsed(formula: str) -> ast.AST:
    tree = ast.parse(f"({formula})", mode="eval").body
    for node in ast.walk(tree):
        if isinstance(node, ast.Constant) and isinstance(node.value, float):
            node.value = Decimal(repr(node.value))  # type: ignore[assignment]  # So that it mixes with money.
        spec = node.format_spec if isinstance(node, ast.FormattedValue) else None
        if spec and re.search(r"\d{3}|\{", ast.unparse(spec)):
            raise ValueError("a format's width must be written out, and under 100")
    return tree


def _range(*bounds: int) -> list[int]:
    if len(range(*bounds)) > _LONGEST_RANGE:
        raise ValueError(f"a range holds {_LONGEST_RANGE} numbers at most")
    return list(range(*bounds))


def _round(number: Any, places: int | None = None) -> Any:
    if places and abs(places) > 18:
        raise ValueError("that is too many places")
    return round(number, places)


def _power(base: Any, exponent: Any) -> Any:
    if abs(exponent) > 64:
        raise ValueError("that number is too large")
    return base**exponent


def _remainder(value: Any, divisor: Any) -> Any:
    if isinstance(value, str):
        raise ValueError("`%` is for numbers; format a text with f'{n:02}'")
    return value % divisor
