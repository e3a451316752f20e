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
