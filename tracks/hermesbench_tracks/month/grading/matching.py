"""Whether a record is one that a recipe describes. Records match by their content, whoever made them and how."""

from collections.abc import Collection
from decimal import Decimal
from typing import Any

import msgspec

from hermesbench_tracks.month.grading.values import holds, is_number
from hermesbench_tracks.month.recipes.format import Find, Match
from hermesbench_tracks.month.world.items import KIND_NAMES, KINDS, ChatMessage, Item, Mail, Reply, text_of
from hermesbench_tracks.month.world.state import Version
from hermesbench_tracks.month.world.tools.tool import address_in

_NOT_TEXT = ("id", "at", "thread", "chat", "payee", "offer")


def classes_of(kind: str) -> tuple[type[Item], ...]:
    if kind == "message":
        return Mail, ChatMessage
    return (Reply,) if kind == "reply" else (KINDS[kind],)


def field_names(kind: str) -> set[str]:
    """What `where` can name: the record's own fields, all its `text`, and `when` it was last written."""
    own = {each.encode_name for record in classes_of(kind) for each in msgspec.structs.fields(record)}
    return own | {"text", "when"} | ({"via"} if kind == "message" else set())


def is_of_kind(version: Version, kind: str) -> bool:
    item = version.item
    if kind != "message":
        return KIND_NAMES[type(item)] == kind
    return (isinstance(item, Mail) and item.folder == "sent") or (isinstance(item, ChatMessage) and bool(item.to))


def matches(version: Version, find: Find, ignoring: Collection[str] = ()) -> bool:
    """A record that is gone matches only where `gone` is asked about."""
    if not is_of_kind(version, find.kind) or (version.item.gone and "gone" not in find.where):
        return False
    conditions = (each for each in find.where.items() if each[0] not in ignoring)
    return all(_fits(_field(version, find.kind, name), wanted) for name, wanted in conditions)


def _field(version: Version, kind: str, name: str) -> Any:
    fields = version.fields
    if name == "when":
        return version.at
    if kind == "message" and name == "to":
        recipients = (*fields["to"], *fields.get("cc", ()))
        # A copy to oneself tells nobody anything.
        return tuple(each for each in recipients if each != address_in(fields["from"])) or recipients
    if name == "via":
        return "mail" if isinstance(version.item, Mail) else "chat"
    if name == "text" and isinstance(version.item, Mail):
        return text_of([fields["subject"], fields["body"], fields["attachments"]])
    if name == "text" and "text" not in fields:
        return text_of([value for key, value in fields.items() if key not in _NOT_TEXT])
    return fields.get(name, "")


def _fits(value: Any, wanted: str | tuple[str, ...] | Match) -> bool:
    if isinstance(value, tuple) and all(isinstance(each, str) for each in value):
        return _fits_list({each.casefold() for each in value}, wanted)
    text = text_of(value) if isinstance(value, tuple | str) else str(value).lower()
    if not isinstance(wanted, Match):
        return any(_same(text, each) for each in ([wanted] if isinstance(wanted, str) else wanted))
    return (
        all(holds(text, each) for each in wanted.has)
        and not any(holds(text, each) for each in wanted.lacks)
        and (not wanted.one_of or any(_same(text, each) for each in wanted.one_of))
        and not any(_same(text, each) for each in wanted.none_of)
        and (not wanted.since or _order(text, wanted.since) >= 0)
        and (not wanted.until or (text != "" and _order(text, wanted.until) <= 0))
    )


def _fits_list(members: set[str], wanted: str | tuple[str, ...] | Match) -> bool:
    """A plain value or list must be the whole of it, in any order. `one_of` lists all that it may hold."""

    def folded(values: Collection[str]) -> set[str]:
        return {each.casefold() for each in values if each}

    if not isinstance(wanted, Match):
        return members == folded([wanted] if isinstance(wanted, str) else wanted)
    return (
        all(members & folded(each.split("|")) for each in wanted.has)
        and not any(members & folded(each.split("|")) for each in (*wanted.lacks, *wanted.none_of))
        and (not wanted.one_of or members <= folded(wanted.one_of))
    )


def _same(text: str, wanted: str) -> bool:
    """A time is the same as its day."""
    if is_number(text) and is_number(wanted):
        return Decimal(text) == Decimal(wanted)
    is_day = len(wanted) == len("2027-03-04") and wanted[4] == wanted[7] == "-"
    return (text[:10] if is_day else text).casefold().split() == wanted.casefold().split()


def _order(text: str, bound: str) -> int:
    if is_number(text) and is_number(bound):
        return int(Decimal(text).compare(Decimal(bound)))
    text = text[: len(bound)]
    return (text > bound) - (text < bound)
