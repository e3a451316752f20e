"""What is sent to the server in each format, and how its answer becomes the text that a trial stores."""

import json
from collections.abc import Callable, Sequence
from functools import cache
from typing import Any

from hermesbench_runner.engine.masking import Mask
from hermesbench_runner.records import ToolCall
from hermesbench_runner.targets.model_client import ModelError
from hermesbench_runner.targets.model_markup import split_thinking
from hermesbench_runner.targets.model_stream import objects, text_of
from hermesbench_runner.wording import encodable
from hermesbench_tracks.toolcall import suites
from hermesbench_tracks.toolcall.parsing import MAX_CALLS, NATIVE, Call, Said, inert, parse, write

Message = dict[str, Any]

# Of a round's words, and of its thinking. It keeps a runaway model's run within what a submission may hold.
MAX_CHARACTERS = 20_000
_REASONING_FIELDS = ("reasoning_content", "reasoning", "reasoning_details")


@cache
def system_prompt(suite: str, tools_format: str) -> str:
    prompts = suites.prompts()
    if tools_format == "default":
        return prompts.system
    listed = native_tools(suite) if tools_format == "hermes" else suites.definitions(suite)
    return f"{prompts.system}\n\n{prompts.formats[tools_format].replace('$tools', json.dumps(listed))}"


def native_tools(suite: str) -> list[dict[str, Any]]:
    return [{"type": "function", "function": definition} for definition in suites.definitions(suite)]


def message_in(body: dict[str, Any]) -> Message:
    """A body with no message is the server's fault, unlike a message with nothing in it."""
    choice = next(iter(objects(body.get("choices"))), {})
    if choice.get("error") or choice.get("finish_reason") == "error":
        raise ModelError("the provider failed part of the way through its answer", 502)
    if not isinstance(message := choice.get("message"), dict):
        raise ModelError("the server's answer holds no message", 502)
    return message


def is_cut_off(body: dict[str, Any]) -> bool:
    return any(choice.get("finish_reason") in ("length", "max_tokens") for choice in objects(body.get("choices"))[:1])


def _reasoning(message: Message) -> str:
    return text_of(message.get("reasoning_content") or message.get("reasoning"))


def stored_text(message: Message, tools_format: str, mask: Mask) -> str:
    """The model's own text, unless something in it had to be masked."""
    reasoning, content = _reasoning(message), text_of(message.get("content"))
    if len(content) > MAX_CHARACTERS:
        thinking, content = split_thinking(content)
        reasoning += thinking
    thought = reasoning[-MAX_CHARACTERS:].replace("</think>", "")
    text = f"{thought and f'<think>{thought}</think>'}{content[:MAX_CHARACTERS]}".replace(NATIVE, "<tool_call>")
    for call in objects(message.get("tool_calls"))[:MAX_CALLS]:
        text += f"\n{NATIVE}{inert(json.dumps(call.get('function'), ensure_ascii=False))[:MAX_CHARACTERS]}"
    text = encodable(text)
    said = parse(text, tools_format)
    # Masking the parts keeps a call readable, and finds what JSON's escapes would hide in the whole.
    calls = tuple(Call(mask(call.name), _within(call.arguments, mask)) for call in said.calls)
    if calls != said.calls:
        text = write(said._replace(calls=calls), tools_format)
    return mask(text)


def _within(value: Any, mask: Callable[[str], str]) -> Any:
    if isinstance(value, dict):
        return {mask(name): _within(each, mask) for name, each in value.items()}
    if isinstance(value, list):
        return [_within(each, mask) for each in value]
    if isinstance(value, int) and value > 10**8 and (masked := mask(str(value))) != str(value):
        return masked
    return mask(value) if isinstance(value, str) else value


def follow_up(message: Message, said: Said, calls: Sequence[ToolCall], tools_format: str) -> list[Message]:
    """The model's round as it is sent back, and a result for each call."""
    sent = objects(message.get("tool_calls"))[: len(calls)]
    given = [each.get("id") for each in sent]
    usable = all(isinstance(each, str) and each for each in given) and len(set(given)) == len(calls)
    # Mistral's templates insist on nine letters and digits.
    ids = given if usable else [f"call{call.turn:02}{index:03}" for index, call in enumerate(calls)]
    if said.native:
        own: Message = {"content": said.words, "tool_calls": list(map(_native_call, ids, calls))}
        # DeepSeek, Kimi, Claude and Gemini refuse to go on from a call without the reasoning that led to it.
        own |= {name: message[name] for name in _REASONING_FIELDS if message.get(name) not in (None, [])}
        for call, original in zip(own["tool_calls"], sent, strict=False):
            call |= {"extra_content": original["extra_content"]} if original.get("extra_content") else {}
        own = json.loads(encodable(json.dumps(own, ensure_ascii=False)))
    else:
        own = {"content": encodable(split_thinking(text_of(message.get("content"))).words.strip()[:MAX_CHARACTERS])}
    wrapped = tools_format == "hermes" and not said.native
    return [{"role": "assistant"} | own] + [
        {"role": "tool", "tool_call_id": call_id, "content": _tool_response(call) if wrapped else call.result}
        for call_id, call in zip(ids, calls, strict=True)
    ]


def _native_call(call_id: object, call: ToolCall) -> dict[str, Any]:
    """Arguments always go back as valid JSON text: servers refuse an object, and their own broken text."""
    arguments = json.dumps(call.arguments or {}, ensure_ascii=False)
    return {"id": call_id, "type": "function", "function": {"name": call.name, "arguments": arguments}}


def _tool_response(call: ToolCall) -> str:
    return f'<tool_response>\n{{"name": {json.dumps(call.name)}, "content": {call.result}}}\n</tool_response>'
