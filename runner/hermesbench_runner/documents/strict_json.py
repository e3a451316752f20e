"""JSON without the leniencies that let two readers see different things: NaN, repeated keys, half characters."""

import json
import re
from collections.abc import Iterator
from itertools import accumulate
from typing import Any

import msgspec

from hermesbench_runner.documents.limits import MAX_CONTAINERS, MAX_DEPTH, ParseError, too_deep
from hermesbench_runner.documents.paths import FieldPath, shown
from hermesbench_runner.findings import Rule

_NOT_STRUCTURE = bytes(set(range(256)) - set(b'"[]{}:'))
_DEPTH_CHANGE = {ord("["): 1, ord("{"): 1, ord("]"): -1, ord("}"): -1}
_TOKEN = re.compile(r'"[^"\\\n]*+(?:\\.[^"\\\n]*+)*+"|[\[\]{},:\n]|[^\s"\[\]{},:]++')


def load(text: str) -> Any:
    data = text.encode()
    structure = _structure(data)
    if max(accumulate(map(_DEPTH_CHANGE.__getitem__, structure.replace(b":", b""))), default=0) > MAX_DEPTH:
        raise too_deep(None)
    try:
        value = msgspec.json.decode(data)
    except msgspec.DecodeError:
        raise _explain(text) from None
    # A repeated key is lost in decoding, and its colon with it. Counting is far cheaper than a hook per object.
    kept = msgspec.json.encode(value)
    if b"\\u003" not in data and data.count(b":") == kept.count(b":"):  # An escape could spell one more colon.
        return value
    if structure.count(b":") != _structure(kept).count(b":"):
        raise _repeated_key(text)
    return value


def has_too_many_containers(text: str) -> bool:
    if text.count("{") + text.count("[") <= MAX_CONTAINERS:
        return False
    structure = _structure(text.encode())
    return structure.count(b"{") + structure.count(b"[") > MAX_CONTAINERS


def places(text: str) -> Iterator[tuple[FieldPath, int]]:
    """The line of each key and each list item of valid JSON."""
    path: list[str | int] = []
    line, previous = 1, ""
    for match in _TOKEN.finditer(text):
        token = match[0]
        if token == "\n":
            line += 1
            continue
        if token in ("]", "}"):
            path.pop()
        elif previous in ("{", "[", ","):
            path[-1] = path[-1] + 1 if isinstance(path[-1], int) else json.loads(token)
            yield tuple(path), line
        if token in ("[", "{"):
            path.append(-1 if token == "[" else "")
        previous = token


def _structure(data: bytes) -> bytes:
    """The brackets and colons outside strings."""
    marks = data.replace(b"\\\\", b"").replace(b'\\"', b"").translate(None, _NOT_STRUCTURE)
    return b"".join(marks.replace(b'""', b"").split(b'"')[::2])


def _repeated_key(text: str) -> ParseError:
    seen: set[FieldPath] = set()
    for path, line in places(text):
        if path in seen:
            return ParseError(Rule.DUPLICATE_KEY, line, f"the key `{shown(path[-1])}` appears twice in one object")
        seen.add(path)
    return ParseError(Rule.DUPLICATE_KEY, None, "a key appears twice in one object")


def _explain(text: str) -> ParseError:
    try:
        json.loads(text, parse_int=str)
    except json.JSONDecodeError as error:
        if not text.strip():
            return ParseError(Rule.SYNTAX, 1, "the file is empty", "Restore the file.")
        if error.pos >= len(text.rstrip()) or error.msg.startswith("Unterminated"):
            return ParseError(Rule.SYNTAX, error.lineno, "the JSON is cut short", "Restore the rest of it.")
        problem = error.msg.removesuffix(" at").lower()
        fix = "Mend that place. JSON has double quotes, no comments, and no comma before a closing bracket."
        return ParseError(Rule.SYNTAX, error.lineno, f"not valid JSON at column {error.colno}: {problem}", fix)
    # What is left is what Python's own parser lets through.
    token = next((match for match in _TOKEN.finditer(text) if not _is_sound(match[0])), None)
    line = text.count("\n", 0, token.start()) + 1 if token else None
    if token and token[0].startswith('"'):
        return ParseError(Rule.SYNTAX, line, "a \\u escape is half of a character", "Remove that escape.")
    return ParseError(Rule.SYNTAX, line, "a number is NaN, infinite or too large", "Use a finite number, or null.")


def _is_sound(token: str) -> bool:
    try:
        msgspec.json.decode(token)
    except msgspec.DecodeError:
        return token in "[]{},:\n"
    return True
