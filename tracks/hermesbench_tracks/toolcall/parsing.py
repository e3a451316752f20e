"""Reading one round's text as thinking, words and calls, and writing it back. Nothing here is ever evaluated."""

import ast
import json
import keyword
import math
import re
import warnings
from collections.abc import Iterator
from contextlib import suppress
from typing import Any, NamedTuple

from hermesbench_runner.targets.model_markup import FAMILIES, THINK, holds_a_marked_call, split_thinking
from hermesbench_runner.wording import encodable

FORMATS = ("default", "hermes", "lfm")
MAX_CALLS = 16
UNREADABLE = "(unreadable)"
# Calls that the server returned in `tool_calls` are stored after the text, one a line.
NATIVE = "<|native_call|>"

_MAX_DEPTH = 12
_NOT_DATA = (ValueError, SyntaxError, TypeError, RecursionError, MemoryError)
_JSON = json.JSONDecoder(strict=False)
_JSON_WORDS = {"true": True, "false": False, "null": None}
_TAGS = {"hermes": ("<tool_call>", "</tool_call>"), "lfm": ("<|tool_call_start|>", "<|tool_call_end|>")}
_LEAD = re.compile(r"\s*(?:```\w*\s*)?")
_BARE_LIST = re.compile(r'\s*\[\s*(?:\w+\((?:\s*\w+\s*=|\))|\{\s*"name")')


class Call(NamedTuple):
    """`arguments` is None for a broken call."""

    name: str
    arguments: dict[str, Any] | None


class Said(NamedTuple):
    """One round. `native` says that the server returned the calls, rather than leaving them in the text."""

    thinking: str
    words: str
    calls: tuple[Call, ...]
    native: bool = False


def parse(text: str, tools_format: str, *, as_first_released: bool = False) -> Said:
    """The first release knew one way of thinking, and ran a call that was only thought or spoken of."""
    content, *native = text.split(NATIVE)
    thinking, words = split_thinking(content, [THINK._replace(frames="")] if as_first_released else FAMILIES)
    if native:
        calls = [call for line in native[:MAX_CALLS] for call in _calls_in(line.strip())]
    elif tools_format in _TAGS and (as_first_released or holds_a_marked_call(words) or _BARE_LIST.match(words)):
        words, calls = _tagged(words, tools_format)
    else:
        calls = []
    return Said(thinking.strip(), words.strip(), tuple(calls[:MAX_CALLS]), bool(native))


def write(said: Said, tools_format: str) -> str:
    """The text that `parse` reads as this."""
    thinking = [f"<think>{said.thinking}</think>"] if said.thinking else []
    if said.native or tools_format not in _TAGS:
        calls = [NATIVE + _as_json(call) for call in said.calls]
    elif tools_format == "hermes":
        calls = [f"<tool_call>\n{_as_json(call)}\n</tool_call>" for call in said.calls]
    else:
        calls = ["{1}[{0}]{2}".format(", ".join(map(_as_python, said.calls)), *_TAGS["lfm"])] if said.calls else []
    return "\n".join(filter(None, [*thinking, said.words, *calls]))


def _tagged(text: str, tools_format: str) -> tuple[str, list[Call]]:
    opener, closer = _TAGS[tools_format]
    if tools_format == "lfm" and opener not in text and _BARE_LIST.match(text):
        # The markers are special tokens, which a server may leave out of the text.
        end = next((at for at in _list_ends(text) if _is_readable(text[:at])), len(text))
        return text[end:].replace(closer, ""), _calls_in(text[:end])
    words, calls = [], list[Call]()
    while len(calls) < MAX_CALLS and opener in text:
        before, _, text = text.partition(opener)
        end = _end_of_body(text, opener, closer)
        words.append(before)
        calls += _calls_in(text[:end])
        text = text[end:].removeprefix(closer)
    return "".join([*words, text.partition(opener)[0]]), calls


def _list_ends(text: str) -> list[int]:
    return [found.end() for found in re.finditer(r"[)}]\s*,?\s*\]", text)][:MAX_CALLS]


def _is_readable(body: str) -> bool:
    return all(call.arguments is not None for call in _calls_in(body))


def _end_of_body(text: str, opener: str, closer: str) -> int:
    """The first tag that is not inside one of the call's own strings. The last closer may be missing."""
    tags = [found.start() for found in re.finditer(f"{re.escape(opener)}|{re.escape(closer)}|$", text)][:4]
    return next((at for at in tags if _is_readable(text[:at])), tags[0])


def _calls_in(body: str) -> list[Call]:
    """Never empty: what cannot be read is one broken call."""
    body = _LEAD.sub("", body, count=1).rstrip().removesuffix("```").rstrip()
    for reader in (_json_calls, _python_calls):
        with suppress(*_NOT_DATA):
            if calls := list(reader(body)):
                return calls
    return [Call(UNREADABLE, None)]


def _json_calls(body: str) -> Iterator[Call]:
    while body:
        value, end = _JSON.raw_decode(body)
        yield from map(_call_of, value if isinstance(value, list) else [value])
        body = body[end:].lstrip(", \r\n")


def _python_calls(body: str) -> Iterator[Call]:
    """`[f(a="x"), g()]`, or JSON in single quotes."""
    tree = _expression(body)
    for node in tree.elts if isinstance(tree, ast.List | ast.Tuple) else [tree]:
        if not (isinstance(node, ast.Call) and isinstance(node.func, ast.Name)):
            yield _call_of(_literal(node))
            continue
        arguments = None
        with suppress(*_NOT_DATA):
            if not node.args and len({each.arg for each in node.keywords}) == len(node.keywords):
                arguments = _storable({each.arg: _literal(each.value) for each in node.keywords})
        yield Call(node.func.id[:100], arguments)


def _call_of(value: Any) -> Call:
    if isinstance(value, dict) and isinstance(value.get("function"), dict):
        value = value["function"]
    if not isinstance(value, dict) or not isinstance(name := value.get("name"), str) or not name.strip():
        return Call(UNREADABLE, None)
    name, arguments = encodable(name.strip()[:100]), value.get("arguments", value.get("parameters"))
    with suppress(*_NOT_DATA):
        for _ in range(2):  # Arguments arrive as an object or as its JSON, which some servers encode once more.
            if isinstance(arguments, str):
                arguments = _JSON.decode(arguments.strip() or "{}")
        if arguments is None or isinstance(arguments, dict):
            return Call(name, _storable(arguments or {}))
    return Call(name, None)


def _expression(text: str) -> ast.expr:
    with warnings.catch_warnings(action="ignore"):
        return ast.parse(text, mode="eval").body


def _literal(node: ast.expr | None) -> Any:
    """`ast.literal_eval`, but with JSON's three words."""
    if isinstance(node, ast.Name) and node.id in _JSON_WORDS:
        return _JSON_WORDS[node.id]
    if isinstance(node, ast.List | ast.Tuple):
        return [_literal(each) for each in node.elts]
    if isinstance(node, ast.Dict):
        return {_literal(key): _literal(each) for key, each in zip(node.keys, node.values, strict=True)}
    if node is None:
        raise ValueError("unpacking is not data")
    return ast.literal_eval(node)


def _storable(value: Any, depth: int = 0) -> Any:
    """The value as it will read back from a run's files."""
    if isinstance(value, str):
        return encodable(value)
    if isinstance(value, int):
        return value if abs(value) < 2**53 else str(value)
    if value is None or (isinstance(value, float) and math.isfinite(value)):
        return value
    if isinstance(value, list) and depth < _MAX_DEPTH:
        return [_storable(each, depth + 1) for each in value]
    if isinstance(value, dict) and depth < _MAX_DEPTH and all(isinstance(key, str) for key in value):
        return {encodable(key): _storable(each, depth + 1) for key, each in value.items()}
    raise ValueError("not JSON")


def _as_json(call: Call) -> str:
    arguments = UNREADABLE if call.arguments is None else call.arguments
    return inert(json.dumps({"name": call.name, "arguments": arguments}, ensure_ascii=False))


def _as_python(call: Call) -> str:
    names = [call.name, *(call.arguments or ())]
    if call.arguments is None or not all(map(_is_python_name, names)):
        return _as_json(call)
    return inert(f"{call.name}({', '.join(f'{name}={value!r}' for name, value in call.arguments.items())})")


def _is_python_name(name: str) -> bool:
    return name.isascii() and name.isidentifier() and not keyword.iskeyword(name)


def inert(encoded: str) -> str:
    """Within encoded strings, the tags that give a round its structure are escaped."""
    return re.sub(r"<(?=\||/?[\w:]+\|?>)", r"\\u003c", encoded)
