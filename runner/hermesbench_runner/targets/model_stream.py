"""Joining a streamed chat completion into the body that the server would have sent in one piece."""

import json
from collections.abc import Iterator
from typing import Any

_TEXTS = ("content", "reasoning", "reasoning_content")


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
    message: dict[str, Any] = {name: "".join(text_of(delta.get(name)) for delta in deltas) for name in _TEXTS}
    message["tool_calls"] = _calls([part for delta in deltas for part in objects(delta.get("tool_calls"))])
    message["reasoning_details"] = [part for delta in deltas for part in objects(delta.get("reasoning_details"))]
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


def _calls(parts: list[dict[str, Any]]) -> list[dict[str, Any]]:
    """Joined by index, but a new id is a new call: Ollama has sent parallel calls all at index 0."""
    calls: list[dict[str, Any]] = []
    latest: dict[str, dict[str, Any]] = {}
    for part in parts:
        index, function = str(part.get("index") or 0), next(iter(objects([part.get("function")])), {})
        name, arguments = text_of(function.get("name")), function.get("arguments")
        call = latest.get(index)
        if call is None or _starts_another(call, part.get("id"), name):
            call = latest[index] = {"id": None, "function": {"name": "", "arguments": ""}}
            calls.append(call)
        call["id"] = call["id"] or part.get("id")
        if name != call["function"]["name"]:  # Some servers repeat the name in every delta.
            call["function"]["name"] += name
        if arguments is not None:
            call["function"]["arguments"] += arguments if isinstance(arguments, str) else json.dumps(arguments)
    return calls


def _starts_another(call: dict[str, Any], call_id: object, name: str) -> bool:
    if call_id and call["id"]:
        return bool(call_id != call["id"])
    try:
        return bool(name) and isinstance(json.loads(call["function"]["arguments"]), dict)
    except ValueError:
        return False
