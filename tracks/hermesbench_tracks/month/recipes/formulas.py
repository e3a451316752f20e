"""Filling in a file: its `{formulas}`, its `if` and `for_each`, and its `@references`."""

import re
from collections.abc import Callable, Iterator, Mapping
from decimal import Decimal
from typing import Any

from hermesbench_runner.documents import FieldPath
from hermesbench_tracks.month.recipes.evaluator import Evaluator
from hermesbench_tracks.month.recipes.values import Clock
from hermesbench_tracks.month.world.state import opaque_id

_FORMULA = re.compile(r"\{\{|\}\}|\{([^{}]+)\}")
_REFERENCE = re.compile(r"@[\w-]+")


class RecipeError(Exception):
    """`problem` continues the name of the field at `path`."""

    def __init__(self, path: FieldPath, problem: str) -> None:
        super().__init__(problem)
        self.path, self.problem = path, problem


def as_text(value: Any) -> str:
    """Money has two places, and a list its commas."""
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, list | tuple):
        return ", ".join(map(as_text, value))
    if callable(value) or isinstance(value, dict):
        raise TypeError("that is not something that can be written")
    return f"{value:.2f}" if isinstance(value, Decimal) else str(value)


_FUNCTIONS: dict[str, Callable[..., Any]] = {
    "text": as_text,
    "lines": lambda values: "\n".join(map(as_text, values)),
    "time": Clock.at,
}
# What filling in one field counts as, beside its formulas.
_STEPS_PER_FIELD = 20


class Filler:
    """`names` grows with each draw. `references` notes where each `@name` was first used."""

    def __init__(self, seed: str, names: Mapping[str, Any], functions: Mapping[str, Callable[..., Any]]) -> None:
        self.names: dict[str, Any] = {"true": True, "false": False, **names}
        self.references: dict[str, FieldPath] = {}
        self._seed = seed
        self._evaluator = Evaluator(self.names, _FUNCTIONS | dict(functions))

    def id_of(self, name: str) -> str:
        return opaque_id(self._seed, name.removeprefix("@"))

    def draw(self, entries: Mapping[str, Any]) -> None:
        """A text is a formula. A list or a mapping is data, which may hold formulas."""
        for name, entry in entries.items():
            path = ("draw", name)
            self.names[name] = self.value(entry, path) if isinstance(entry, str) else self.filled(entry, path)

    def value(self, formula: str, path: FieldPath) -> Any:
        try:
            return self._evaluator.value_of(formula)
        except Exception as error:  # A formula can go wrong in any way that Python can.
            raise RecipeError(path, f"cannot be worked out: {str(error).rstrip('.') or 'no such value'}") from None

    def filled(self, value: Any, path: FieldPath) -> Any:
        try:
            self._evaluator.spend(value if isinstance(value, str) else None, _STEPS_PER_FIELD)
        except ValueError as error:
            raise RecipeError(path, f"cannot be filled in: {error}") from None
        if isinstance(value, dict):
            return {key: self.filled(each, (*path, key)) for key, each in value.items()}
        if isinstance(value, list | tuple):
            return [member for each, _ in self.entries(value, path) for member in _members(each)]
        return self._text(value, path) if isinstance(value, str) else value

    def entries(self, entries: Any, path: FieldPath) -> Iterator[tuple[Any, FieldPath]]:
        """Each entry of a list as often as it applies, with its place in the file."""
        for index, entry in enumerate(entries):
            place = (*path, index)
            if not isinstance(entry, dict):
                yield self.filled(entry, place), place
                continue
            body = {key: each for key, each in entry.items() if key not in ("if", "for_each")}
            for _ in self._repeats(entry.get("for_each"), (*place, "for_each")):
                if not entry.get("if") or self.value(entry["if"], (*place, "if")):
                    yield self.filled(body, place), place

    def _repeats(self, formula: str | None, path: FieldPath) -> Iterator[None]:
        if not formula:
            yield
            return
        values, outer = self.value(formula, path), {name: self.names.get(name) for name in ("it", "n")}
        if not isinstance(values, list | tuple):
            raise RecipeError(path, "must give a list")
        for number, value in enumerate(values, 1):
            self.names.update(it=value, n=number)
            yield
        self.names.update(outer)

    def _text(self, text: str, path: FieldPath) -> Any:
        """A text that is one formula and nothing else may give a list."""
        whole = _FORMULA.fullmatch(text)
        try:
            if whole and whole[1]:
                value = self.value(whole[1], path)
                if isinstance(value, list | tuple):
                    return [self._resolved(as_text(each), path) for each in value]
                return self._resolved(as_text(value), path)
            text = _FORMULA.sub(lambda each: as_text(self.value(each[1], path)) if each[1] else each[0][0], text)
        except TypeError as error:
            raise RecipeError(path, f"cannot be filled in: {error}") from None
        return self._resolved(text, path)

    def _resolved(self, text: str, path: FieldPath) -> str:
        if not _REFERENCE.fullmatch(text):
            return text
        self.references.setdefault(text[1:], path)
        return self.id_of(text)


def _members(entry: Any) -> list[Any]:
    """A list within a list is spread out in it."""
    return entry if isinstance(entry, list) else [entry]
