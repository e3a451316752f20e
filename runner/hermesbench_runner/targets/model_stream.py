"""Joining a streamed chat completion into the body that the server would have sent in one piece."""

import json
from collections.abc import Iterator
from typing import Any

from hermesbench_runner.targets.streamed_calls import Fragment, joined_calls

_TEXTS = ("content", "reasoning", "reasoning_content")
_DETAIL_TEXTS = {"reasoning.text": "text", "reasoning.summary": "summary"}


def joined(stream: bytes) -> dict[str, Any]:
    """An error event, or a stream that is cut short, gives a body with `error`. Raises ValueError if it is not JSON."""
    deltas, finish, usage, ended = [], None, None, False
    for event in _events(stream):
        if event is None:
            ended = True
            break
        if event.get("error"):
            return event
        usage = event.get("usage") or usage
        for choice in objects(event.get("choices"))[:1]:
            if choice.get("error"):
                return choice
            deltas += objects([choice.get("delta")])
            finish = choice.get("finish_reason") or finish
    if not (finish or (ended and deltas)):
        return {"error": {"message": "the stream ended before the answer did"}}
    sent = [name for name in _TEXTS if any(delta.get(name) is not None for delta in deltas)]
    message: dict[str, Any] = {name: "".join(text_of(delta.get(name)) for delta in deltas) for name in sent}
    message["tool_calls"] = joined_calls(_fragment(part) for each in deltas for part in objects(each.get("tool_calls")))
    message["reasoning_details"] = _details(
        [part for each in deltas for part in objects(each.get("reasoning_details"))]
    )
    return {"choices": [{"message": message, "finish_reason": finish}], "usage": usage}


def objects(value: object) -> list[dict[str, Any]]:
    """The objects in what a server should have sent as a list of them."""
    return [each for each in value if isinstance(each, dict)] if isinstance(value, list) else []


def text_of(content: object) -> str:
    """Content is text, null, or a list of parts."""
    return content if isinstance(content, str) else "".join(text_of(part.get("text")) for part in objects(content))


def _events(stream: bytes) -> Iterator[dict[str, Any] | None]:
    """None stands for `[DONE]`. Lines are split as bytes, since text has further line breaks that JSON may hold."""
    for line in stream.splitlines():
        field, _, data = line.decode("utf-8", "replace").partition(":")
        if field == "error":  # Older llama.cpp.
            yield {"error": json.loads(data)}
        elif field == "data" and data.strip():
            yield from [None] if data.strip() == "[DONE]" else objects([json.loads(data)])


def _fragment(part: dict[str, Any]) -> Fragment:
    function = next(iter(objects([part.get("function")])), {})
    index, arguments = part.get("index"), function.get("arguments")
    return Fragment(
        index=None if index is None else str(index),
        id=str(part.get("id") or "") or None,
        name=text_of(function.get("name")),
        arguments=arguments if isinstance(arguments, str) else "" if arguments is None else json.dumps(arguments),
        extra_content=part.get("extra_content"),
    )


def _details(parts: list[dict[str, Any]]) -> list[dict[str, Any]]:
    """A block of reasoning comes a few words at a time, and its signature last. It must go back whole."""
    blocks: list[dict[str, Any]] = []
    for part in parts:
        field = _DETAIL_TEXTS.get(str(part.get("type")))
        given = {name: value for name, value in part.items() if value not in (None, "")}
        alike = (each for each in reversed(blocks) if each.get("index") == part.get("index"))
        block: dict[str, Any] = next(alike, {})
        is_same = all(block.get(name) in (None, given.get(name, block.get(name))) for name in ("type", "id"))
        if block and field and is_same and not (block.get("signature") and field in given):
            block |= given | {field: text_of(block.get(field)) + text_of(part.get(field))}
        else:
            blocks.append(dict(part))
    return blocks
