"""Values as people type them, brought to the shape of their record. What fits no reading is left for the schema."""

import re
from functools import cache
from typing import Any, TypeVar

from msgspec import inspect

Kind = TypeVar("Kind", bound=inspect.Type)

_TRUTH = dict.fromkeys(("true", "yes", "on"), True) | dict.fromkeys(("false", "no", "off"), False)
_NOTES = ("_", "x-", "x_", "$")
_GROUPED = re.compile(r"[1-9]\d{0,2}(?:[,_]\d{3}){1,4}")
_NUMBER = re.compile(r"(-?(?:\d{1,12}(?:[.,]\d*)?|\.\d+)) *(%?)")
_type_of = cache(inspect.type_info)


def as_meant(value: Any, record: Any) -> Any:
    """`id: 404` is text, `weight: 20%` a number, one skill a list, and `Initial Prompt` the field of that name."""
    return _fitted(value, _type_of(record))


def _fitted(value: Any, kind: inspect.Type) -> Any:
    sequence = _option(kind, inspect.VarTupleType) or _option(kind, inspect.ListType)
    if isinstance(value, list):
        return [_fitted(each, sequence.item_type) for each in value] if sequence else value
    if isinstance(value, dict):
        if record := _option(kind, inspect.StructType):
            return _fields(value, record)
        if mapping := _option(kind, inspect.DictType):
            return {name: _fitted(each, mapping.value_type) for name, each in value.items()}
        return value
    if sequence and not _option(kind, inspect.StrType):
        return [_fitted(value, sequence.item_type)]
    return _scalar(value, kind)


def _option(kind: inspect.Type, wanted: type[Kind]) -> Kind | None:
    if isinstance(kind, inspect.Metadata):
        return _option(kind.type, wanted)
    if isinstance(kind, inspect.UnionType):
        return next(filter(None, (_option(each, wanted) for each in kind.types)), None)
    return kind if isinstance(kind, wanted) else None


def _fields(value: dict[str, Any], record: inspect.StructType) -> dict[str, Any]:
    kinds = {field.encode_name: field.type for field in record.fields}
    names = {_squashed(name): name for name in kinds}
    meant: dict[str, Any] = {}
    for typed, each in value.items():
        if each is None or typed.startswith(_NOTES):
            continue
        name = names.get(_squashed(typed), typed)
        if name != typed and (name in value or name in meant):  # Two spellings of one field: neither may win silently.
            name = typed
        meant[name] = _fitted(each, kinds[name]) if name in kinds else each
    return meant


def _squashed(name: str) -> str:
    return re.sub(r"[\s_-]", "", name).lower()


def _scalar(value: Any, kind: inspect.Type) -> Any:
    text = "" if value is None else str(value).lower() if isinstance(value, bool) else str(value)
    if string := _option(kind, inspect.StrType):
        is_name = (string.pattern or "").startswith("^")  # An id, a hash or a file's name, not prose.
        return text.strip().replace("\\", "/").removeprefix("./") if is_name else text
    if choice := _option(kind, inspect.LiteralType):
        return next((each for each in choice.values if _squashed(str(each)) == _squashed(text)), value)
    if _option(kind, inspect.BoolType):
        return _TRUTH.get(text.strip().lower(), value)
    if not isinstance(value, str):
        return value
    # A comma sets thousands apart in a count. In any other number it is a decimal mark, unless it could be either.
    if _GROUPED.fullmatch(text.strip()):
        return int(re.sub(r"\D", "", text)) if _option(kind, inspect.IntType) else value
    if found := _NUMBER.fullmatch(text.strip()):
        number = float(found[1].replace(",", ".")) / (100 if found[2] else 1)
        return int(number) if number.is_integer() else number
    return value
