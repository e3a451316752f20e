"""Reading arguments as models send them, and finding, filtering and paging items."""

import re
from collections.abc import Sequence
from datetime import date, timedelta
from typing import Any

from hermesbench_tracks.sample.life import Item
from hermesbench_tracks.sample.life.templates import WEEKDAYS
from hermesbench_tracks.sample.tools.tool import Arguments, LifeView, Result, Tool, ToolError

PAGE_SIZE = 10

_NEARBY_DAYS = {"yesterday": -1, "today": 0, "now": 0, "tonight": 0, "tomorrow": 1}
_FILLER = frozenset(
    ("a", "an", "and", "all", "at", "for", "from", "i", "in", "is", "me", "my", "of", "on", "or", "the", "to", "with")
)
_TRUTHS = {"true": True, "yes": True, "1": True, "false": False, "no": False, "0": False}


def tidy_arguments(tool: Tool, given: Arguments) -> dict[str, Any]:
    """The arguments that the tool knows, in their declared types. Nulls, blanks and other keys are dropped."""
    tidy = {}
    for name, declared in tool.input_schema["properties"].items():
        value = given.get(name)
        written = (", ".join(map(str, value)) if isinstance(value, list) else str(value)).strip()
        if written.lower() not in ("", "none", "null"):
            tidy[name] = _convert(name, written, declared["type"])
    if missing := [name for name in tool.input_schema.get("required", ()) if name not in tidy]:
        raise ToolError(f"Missing: {', '.join(missing)}.")
    return tidy


def _convert(name: str, written: str, kind: str) -> str | int | bool:
    if kind == "integer":
        if not re.fullmatch(r"[0-9]{1,6}(\.0*)?", written):
            raise ToolError(f"{name} must be a whole number, such as 2.")
        return int(float(written))
    if kind == "boolean":
        if written.lower() not in _TRUTHS:
            raise ToolError(f"{name} must be true or false.")
        return _TRUTHS[written.lower()]
    return written


def day(view: LifeView, written: str) -> str:
    """An ISO date. A weekday means the next one, counting today."""
    today, word = date.fromisoformat(view.today), written.lower().removeprefix("this ")
    offsets = _NEARBY_DAYS | {
        spelling.lower(): (index - today.weekday()) % 7
        for index, name in enumerate(WEEKDAYS)
        for spelling in (name, name[:3])
    }
    if word in offsets:
        return (today + timedelta(offsets[word])).isoformat()
    try:
        return date(*map(int, re.split("[-/]", written[:10]))).isoformat()
    except (ValueError, TypeError, OverflowError):
        raise ToolError(f"Write a date as YYYY-MM-DD. Today is {view.today}.") from None


def dated(view: LifeView, items: Sequence[Item], first: str | None, last: str | None) -> list[Item]:
    """Those from the first day to the last, both included. Either end may be open."""
    low, high = day(view, first) if first else "0", day(view, last) if last else "9"
    if low > high:
        raise ToolError("The end date is before the start date.")
    return [item for item in items if low <= item.fields["date"] <= high]


def search(items: Sequence[Item], query: str | None) -> list[Item]:
    """Those with any word of the query: most words first, and otherwise in the order given."""
    stems = {word.removesuffix("s") if len(word) > 3 else word for word in _words(query or "") if word not in _FILLER}
    if not stems:
        return list(items)
    scored = []
    for item in items:
        words = " " + " ".join(_words(f"{list(item.fields.values())} {item.tags}"))
        scored.append((sum(f" {stem}" in words for stem in stems), item))
    return [item for score, item in sorted(scored, key=lambda pair: -pair[0]) if score]


def named(items: Sequence[Item], field: str, wanted: str) -> list[Item]:
    """Those whose field is what was asked for or, failing that, holds it."""
    wanted = wanted.lower()
    exact = [item for item in items if str(item.fields[field]).lower() == wanted]
    return exact or [item for item in items if wanted in str(item.fields[field]).lower()]


def by_ids(items: Sequence[Item], ids: str, listed_by: str) -> list[Item]:
    known = {str(item.fields["id"]): item for item in items}
    wanted = _words(ids)
    if not wanted or any(each not in known for each in wanted):
        raise ToolError(f"No such id. Use one that {listed_by} gave.")
    return [known[each] for each in dict.fromkeys(wanted)]


def paged(
    view: LifeView, name: str, items: Sequence[Item], arguments: Arguments, without: Sequence[str] = ()
) -> Result:
    page, pages = max(1, arguments.get("page", 1)), max(1, -(-len(items) // PAGE_SIZE))
    if page > pages:
        raise ToolError(f"The last page is {pages}.")
    result: Result = {name: view.show(items[(page - 1) * PAGE_SIZE : page * PAGE_SIZE], without), "total": len(items)}
    if page < pages:
        result |= {"next_page": page + 1, "note": f"There is more. Repeat this call with page={page + 1}."}
    if not items:
        result["note"] = "Nothing matched. Try other words, or fewer filters."
    return result


def _words(written: str) -> list[str]:
    return re.findall(r"[a-z0-9]+", written.lower())
