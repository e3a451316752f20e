"""Fields that hold a raw transcript or a tool's arguments or results. The gate refuses them; `submit` drops them."""

import re
from functools import cache
from typing import Any

import jsonschema_rs

from hermesbench_runner.documents import FieldPath, walk

_RAW_KEY = (
    "^(raw_.*|(tool_)?(args|arguments|input|result|output)|transcript|conversations?|content|reply|driver_reply"
    "|reasoning|system_prompt|stdout|stderr|controller_(output|stdout|stderr))$"
)
# 0.1 keeps such keys in its retention notes, with a value that says that the content was left out.
_HARMLESS = {"maxItems": 0, "maxProperties": 0, "pattern": "^(omitted[a-z_]{0,40})?$"}


def raw_fields(value: Any) -> list[FieldPath]:
    """The outermost raw fields in a value."""
    if _has_none().is_valid(value):
        return []
    found: dict[FieldPath, None] = {}
    for path, content in walk(value):
        is_raw = path and re.match(_RAW_KEY, str(path[-1])) and not _is_harmless().is_valid(content)
        if is_raw and not any(path[:end] in found for end in range(len(path))):
            found[path] = None
    return list(found)


@cache
def _has_none() -> jsonschema_rs.Validator:
    """A schema walks a sound run many times faster than Python does."""
    anywhere = {"$ref": "#"}
    schema = {"patternProperties": {_RAW_KEY: _HARMLESS}, "additionalProperties": anywhere, "items": anywhere}
    return jsonschema_rs.validator_for(schema)


@cache
def _is_harmless() -> jsonschema_rs.Validator:
    return jsonschema_rs.validator_for(_HARMLESS)
