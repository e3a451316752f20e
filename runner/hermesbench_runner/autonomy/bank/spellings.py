"""Task files and defaults as people type them: each field in its own name, and each value in its field's type."""

import re
from typing import Any

_NUMBERS = {"weight", "complexity", "min_words", "max_words"}
_NUMBERS |= {"limit", "threshold", "trials", "max_minutes", "max_tokens", "concurrency", "timeout"}
_SWITCHES = ("adaptive", "full_bundle")
_TRUTH = dict.fromkeys(("true", "yes", "on"), True) | dict.fromkeys(("false", "no", "off"), False)
_LISTS = ("skill", "skills", "outputs", "contains", "contains_any", "excludes", "columns")
# The names inside these are the user's own, not fields.
_VERBATIM = ("inputs", "tables", "facts", "rows")
_GROUPED = re.compile(r" *[1-9]\d{0,2}(?:[,_]\d{3})+ *")


def as_meant(value: Any, key: str = "") -> Any:
    """`id: 404` is text, `weight: 20%` a number, one skill a list."""
    if key in _VERBATIM:
        return _as_text(value)
    if isinstance(value, dict):
        fields = {
            re.sub("[ -]", "_", str(name).strip().lower()): each for name, each in value.items() if each is not None
        }
        meant = {name: as_meant(each, name) for name, each in fields.items() if not name.startswith(("_", "x_", "$"))}
        if "do" in meant and isinstance(meant.get("skills"), list):
            meant["skills"] = " ".join(map(str, meant["skills"]))
        return meant
    if isinstance(value, list):
        return [as_meant(each) for each in value]
    if key in _NUMBERS:
        return _as_number(value, grouped=key in ("max_tokens", "min_words", "max_words"))
    if key in _SWITCHES:
        return _TRUTH.get(str(value).strip().lower(), value)
    text = _as_text(value)
    if key in ("id", "file", "type") and isinstance(text, str):
        return text.strip().lower() if key == "type" else text.strip().replace("\\", "/").removeprefix("./")
    return [text] if key in _LISTS else text


def _as_number(value: Any, *, grouped: bool) -> Any:
    """A comma sets thousands apart in a count that may be `grouped`, and decimals anywhere else."""
    if isinstance(value, str) and _GROUPED.fullmatch(value):
        return int(re.sub(r"\D", "", value)) if grouped else value
    found = re.fullmatch(r" *(-?(?:\d{1,12}(?:[.,]\d*)?|\.\d+)) *(%?) *", value) if isinstance(value, str) else None
    if not found:
        return value
    number = float(found[1].replace(",", ".")) / (100 if found[2] else 1)
    return int(number) if number.is_integer() else number


def _as_text(value: Any) -> Any:
    if isinstance(value, dict):
        return {name: _as_text(each) for name, each in value.items()}
    if isinstance(value, list):
        return [_as_text(each) for each in value]
    return "" if value is None else str(value)
