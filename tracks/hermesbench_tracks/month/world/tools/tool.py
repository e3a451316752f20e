"""A tool is a plain function over the world. Its signature gives its schema, and its docstring its description."""

import inspect
import re
from collections.abc import Callable, Collection, Mapping, Sequence
from decimal import Decimal
from functools import cached_property
from typing import Annotated, Any

import msgspec
from msgspec import Meta

from hermesbench_tracks.month.world.items import CLOCK_PATTERN, DAY_PATTERN, Item, fields_of, is_day
from hermesbench_tracks.month.world.state import ServiceError, World

PAGE_SIZE = 20

Result = dict[str, Any]
Query = Annotated[str, Meta(max_length=300, description="Words that must all occur. Leave it out to list everything.")]
PageNumber = Annotated[int, Meta(ge=1, description="Which page of results, from 1.")]
DayText = Annotated[str, Meta(description="YYYY-MM-DD")]
TimeText = Annotated[str, Meta(description="YYYY-MM-DD HH:MM")]
Addresses = Annotated[list[str], Meta(description="Email addresses.")]
Pounds = Annotated[float, Meta(gt=0, le=1_000_000, description="In pounds, such as 12.50.")]


class Tool:
    def __init__(self, function: Callable[..., Result]) -> None:
        self.name, self.description = function.__name__, " ".join((function.__doc__ or "").split())
        self._function = function

    @cached_property
    def _arguments(self) -> type[msgspec.Struct]:
        _world, *parameters = inspect.signature(self._function).parameters.values()
        fields: list[Any] = [
            (each.name, each.annotation) if each.default is each.empty else (each.name, each.annotation, each.default)
            for each in parameters
        ]
        return msgspec.defstruct(self.name, fields, forbid_unknown_fields=True)

    @cached_property
    def definition(self) -> dict[str, Any]:
        _, definitions = msgspec.json.schema_components([self._arguments])
        schema = _plain(definitions[self.name], definitions)
        return {"name": self.name, "description": self.description, "input_schema": schema}

    def call(self, world: World, arguments: Mapping[str, Any]) -> Result:
        # Models send null for what they mean to leave out, and numbers as text.
        given = {name: value for name, value in arguments.items() if value is not None}
        try:
            checked = msgspec.convert(given, self._arguments, strict=False)
        except msgspec.ValidationError as error:
            takes = ", ".join(self._arguments.__struct_fields__) or "no arguments"
            raise ServiceError(f"{error}. {self.name} takes {takes}.") from None
        return self._function(world, **msgspec.structs.asdict(checked))


def _plain(schema: Any, definitions: Mapping[str, Any]) -> Any:
    """Without references, unions with null and untyped enums, each of which some provider refuses."""
    if not isinstance(schema, dict):
        return schema
    if "$ref" in schema:
        return _plain(definitions[schema["$ref"].rpartition("/")[2]], definitions)
    if "anyOf" in schema:
        return _plain(next(each for each in schema["anyOf"] if each.get("type") != "null"), definitions)
    plain = {key: value for key, value in schema.items() if key != "title" and (value or key == "properties")}
    if "properties" in plain:
        plain["properties"] = {name: _plain(each, definitions) for name, each in plain["properties"].items()}
    if "items" in plain:
        plain["items"] = _plain(plain["items"], definitions)
    return {"type": "string"} | plain


def shown(item: Item, without: Collection[str] = ("at",)) -> Result:
    """Empty fields are left out."""
    fields = fields_of(item).items()
    return {name: value for name, value in fields if name not in without and value not in ("", (), False, "0.00")}


def paged(found: Sequence[Any], page: int, show: Callable[[Any], Result] = shown, size: int = PAGE_SIZE) -> Result:
    pages = max(1, -(-len(found) // size))
    results = [show(each) for each in found[(page - 1) * size : page * size]]
    return {"results": results, "total": len(found), "page": page, "pages": pages}


def given(**values: Any) -> dict[str, Any]:
    """The changes that a call asks for."""
    return {name: value for name, value in values.items() if value is not None}


def as_time(name: str, text: str) -> str:
    """Seconds and a zone of UTC are allowed, and dropped."""
    match = re.fullmatch(rf"(?P<day>{DAY_PATTERN})[ T](?P<clock>{CLOCK_PATTERN})(:\d\d)?(Z|\+00:00)?", text, re.ASCII)
    if not match:
        raise ServiceError(f"`{name}` must be a local time such as 2027-03-04 15:30.")
    return f"{as_day(name, match['day'])} {match['clock']}"


def as_day(name: str, text: str) -> str:
    if not is_day(text):
        raise ServiceError(f"`{name}` must be a day such as 2027-03-04.")
    return text


def between(time: str, since: str, until: str) -> bool:
    """Whether a day or a time falls on these days or between them. Either may be left out."""
    return (not since or time[:10] >= as_day("since", since)) and (not until or time[:10] <= as_day("until", until))


def as_money(pounds: float) -> Decimal:
    amount = Decimal(repr(pounds))
    if amount != round(amount, 2):
        raise ServiceError("An amount has two decimal places at most.")
    return amount


def as_addresses(texts: Sequence[str] | None) -> tuple[str, ...]:
    addresses = [address_in(text) for text in texts or ()]
    if wrong := [each for each in addresses if not re.fullmatch(r"[^@\s,]+@[^@\s,]+\.[^@\s,]+", each)]:
        raise ServiceError(f"{wrong[0][:80]} is not an email address.")
    return tuple(dict.fromkeys(addresses))


def address_in(mailbox: str) -> str:
    """`Ann Lee <ann@a.example>` gives `ann@a.example`."""
    return mailbox.rpartition("<")[2].removesuffix(">").strip().casefold()
