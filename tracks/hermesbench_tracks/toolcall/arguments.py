"""A call's arguments as its tool takes them. The mock and the grader both read these, so they cannot disagree."""

import ast
import json
import warnings
from contextlib import suppress
from typing import Any

from hermesbench_tracks.toolcall.suites import Tool

# Each stands in the place of a value that the tool refuses.
WRONG_TYPE, WRONG_ITEMS = object(), object()


def as_taken(tool: Tool | None, arguments: dict[str, Any] | None) -> dict[str, Any] | None:
    """Like real tools, these take a number, a list or an object written as text, and one text for a list."""
    if tool is None or arguments is None:
        return arguments
    schemas = tool.schema["properties"]
    return {name: _taken(schemas[name], value) if name in schemas else value for name, value in arguments.items()}


def _taken(schema: dict[str, Any], value: Any) -> Any:
    kind = schema["type"]
    if value is None or value == "":
        return value
    match kind, _decoded(value) if isinstance(value, str) and kind != "string" else value:
        case "boolean", bool() as decoded:
            return decoded
        case _, bool():
            return WRONG_TYPE
        case "string", str() | int() | float():
            return value
        case "integer", int() | float() as number if number % 1 == 0:
            return int(number)
        case ("number", int() | float() as decoded) | ("object", dict() as decoded):
            return decoded
        case "array", list() | tuple() as items:
            taken = [_taken(schema["items"], each) for each in items] if "items" in schema else list(items)
            return WRONG_ITEMS if WRONG_TYPE in taken else taken
        case "array", str() | int() | float() if isinstance(value, str):
            return [value]
    return None if value in ([], {}) else WRONG_TYPE


def _decoded(text: str) -> Any:
    with suppress(ValueError, RecursionError):
        return json.loads(text)
    with (
        suppress(ValueError, SyntaxError, TypeError, RecursionError, MemoryError),
        warnings.catch_warnings(action="ignore"),
    ):
        return ast.literal_eval(text.strip())
    return text
