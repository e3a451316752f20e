"""Places inside a parsed value."""

import re
from collections.abc import Iterator
from typing import Any

FieldPath = tuple[str | int, ...]

_PLAIN = re.compile(r"[A-Za-z0-9_][A-Za-z0-9_.-]{0,47}")


def shown(name: object) -> str:
    """A submitted key or id for a message: itself when it is short and plain, since other text may be private."""
    return name if isinstance(name, str) and _PLAIN.fullmatch(name) else "(not shown)"


def field_name(path: FieldPath) -> str:
    """Such as `judge.reason` or `cases[2].id`."""
    return "".join(f"[{step}]" if isinstance(step, int) else f".{shown(step)}" for step in path).lstrip(".")


def walk(value: Any, path: FieldPath = ()) -> Iterator[tuple[FieldPath, Any]]:
    """Every value inside `value`, itself included, parents first."""
    yield path, value
    if isinstance(value, dict | list):
        for step, child in list(value.items() if isinstance(value, dict) else enumerate(value)):
            yield from walk(child, (*path, step))


def set_at(value: Any, path: FieldPath, new: Any) -> None:
    _parent(value, path)[path[-1]] = new


def delete_at(value: Any, path: FieldPath) -> None:
    del _parent(value, path)[path[-1]]


def _parent(value: Any, path: FieldPath) -> Any:
    for step in path[:-1]:
        value = value[step]
    return value


def without_nulls(value: Any) -> Any:
    """For files in which a null means the same as a field that is left out."""
    if isinstance(value, dict):
        return {str(key): without_nulls(each) for key, each in value.items() if each is not None}
    return [without_nulls(each) for each in value if each is not None] if isinstance(value, list) else value
