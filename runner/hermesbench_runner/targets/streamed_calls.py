"""Joining the fragments of streamed tool calls.

Servers give every call the same index or none, or each fragment an index or an id of its own; they repeat the name, or
send all the arguments again. So an index and an id only say which call a fragment may belong to, and its text decides.
"""

import json
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any


@dataclass(frozen=True)
class Fragment:
    """`extra_content` is where Gemini signs a call."""

    index: str | None
    id: str | None
    name: str
    arguments: str
    extra_content: Any = None


@dataclass
class _Call:
    name: str = ""
    arguments: str = ""
    indices: set[str] = field(default_factory=set)
    ids: list[str] = field(default_factory=list)
    extra_content: Any = None

    @property
    def awaits_a_value(self) -> bool:
        return self.arguments.rstrip().endswith((":", "[", ","))

    @property
    def is_whole(self) -> bool:
        try:
            return self.arguments.rstrip().endswith("}") and isinstance(json.loads(self.arguments), dict)
        except (ValueError, RecursionError):
            return False


def joined_calls(fragments: Iterable[Fragment]) -> list[dict[str, Any]]:
    calls: list[_Call] = []
    for part in fragments:
        call = max(reversed(calls), key=lambda each: (part.id in each.ids, part.index in each.indices), default=None)
        if call is None or _starts_another(call, part):
            # A repeated name with no arguments yet may have been taken for the end of the call before.
            call = _Call(call.name if call and part.arguments and not part.name else "")
            calls.append(call)
        _add(call, part)
    return [
        {"id": next(iter(call.ids), None), "function": {"name": call.name, "arguments": call.arguments}}
        | ({"extra_content": call.extra_content} if call.extra_content else {})
        for call in calls
        if call.name or call.arguments
    ]


def _starts_another(call: _Call, part: Fragment) -> bool:
    new_index = part.index is not None and part.index not in call.indices
    new_id = bool(part.id and call.ids and part.id not in call.ids)
    if part.name and call.name and part.name != call.name:  # Or else it is more of a name that comes in pieces.
        return new_index or new_id or bool(call.arguments)
    if part.arguments.lstrip().startswith("{") and call.is_whole:
        is_sent_again = part.id in call.ids and call.arguments in ("{}", part.arguments)
        is_placeholder = "{}" in (call.arguments, part.arguments) and not part.name
        return new_index or new_id or not (is_sent_again or is_placeholder)
    if part.arguments:
        follows_a_broken_call = part.arguments.startswith("{") and call.arguments and not call.awaits_a_value
        return bool(part.name and new_index and new_id and follows_a_broken_call)
    if part.name:
        return (
            bool(call.name)
            and (new_index or new_id)
            and (call.is_whole or not call.arguments or (new_index and new_id))
        )
    return new_index and new_id and call.is_whole


def _add(call: _Call, part: Fragment) -> None:
    if part.name != call.name:
        call.name = part.name if part.name.startswith(call.name) else call.name + part.name
    opens = part.arguments.lstrip().startswith("{")
    if opens and call.is_whole:
        call.arguments = call.arguments if part.arguments == "{}" else part.arguments
    elif opens and part.arguments.startswith(call.arguments) and not call.awaits_a_value:
        call.arguments = part.arguments  # All that has come so far, once more.
    else:
        call.arguments += part.arguments
    call.indices |= {part.index} if part.index is not None else set()
    call.ids += [part.id] if part.id else []
    call.extra_content = call.extra_content or part.extra_content
