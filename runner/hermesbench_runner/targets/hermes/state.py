"""What Hermes recorded in `state.db`. Its standard output mixes replies with notices, so it is never the source."""

import json
import sqlite3
from collections.abc import Iterable, Sequence
from contextlib import closing
from pathlib import Path
from typing import Any, Literal

from hermesbench_runner.errors import TrialFaultError
from hermesbench_runner.records import Usage
from hermesbench_runner.targets.hermes.guard.policy import BLOCK_PREFIX
from hermesbench_runner.targets.hermes.trees import Tree, at
from hermesbench_runner.targets.hermes.versions import calls_behind, is_failure_notice
from hermesbench_runner.targets.seam import ObservedCall

_SILENCE = "(empty)"


def rows(database: Path, table: str, query: str = "", *values: object) -> list[Tree]:
    """None where Hermes has not got as far as making the table."""
    if not database.exists():
        return []
    try:
        with closing(sqlite3.connect(database, timeout=30)) as connection:
            connection.row_factory = sqlite3.Row
            connection.text_factory = lambda data: data.decode(errors="replace")
            if not connection.execute("SELECT 1 FROM sqlite_master WHERE name = ?", (table,)).fetchone():
                return []
            return [dict(row) for row in connection.execute(f"SELECT * FROM {table} {query}", values)]
    except sqlite3.Error as error:
        raise TrialFaultError("harness", f"Hermes's {database.name} could not be read: {error}.") from None


def reply_in(messages: Sequence[Tree]) -> str:
    """Text that came with a tool call is a remark on the way, which a headless user never sees."""
    if not messages or messages[-1]["role"] != "assistant" or _parsed(messages[-1]["tool_calls"]):
        return ""
    if is_failure_notice(messages[-1]):
        return ""
    text = _text(messages[-1]["content"])
    # Hermes asks a model that ran out of tokens to go on, and shows the user the parts joined.
    for part in reversed([each for each in messages[:-1] if each["role"] != "user"]):
        if part.get("finish_reason") != "length":
            break
        text = _text(part["content"]) + text
    text = text.strip()
    return "" if text == _SILENCE else text


def calls_in(messages: Sequence[Tree], started_at: float, earlier: Sequence[Tree]) -> list[ObservedCall]:
    # Compressing a conversation stores its last messages again.
    compressed = any(not each.get("active", 1) for each in (*earlier, *messages))
    compressed |= any(each["timestamp"] < started_at for each in messages)
    seen = [call for each in earlier for call in _parsed(each["tool_calls"]) or ()]
    calls = []
    for index, message in enumerate(messages):
        for call in _parsed(message["tool_calls"]) or ():
            if compressed and call in seen:
                continue
            seen.append(call)
            key = (message["session_id"], call.get("id"))
            answers = (each for each in messages[index:] if (each["session_id"], each["tool_call_id"]) == key)
            result = next((_text(each["content"]) for each in answers), None)
            offset_ms = round(max(0.0, message["timestamp"] - started_at) * 1000, 3)
            for name, given in calls_behind(str(at(call, "function", "name")), at(call, "function", "arguments") or ""):
                arguments = given if isinstance(given, str) else json.dumps(given)
                calls.append(ObservedCall(name[:200], arguments, result or "", _status(result), offset_ms))
    return calls


def usage_between(before: Iterable[Tree], after: Iterable[Tree]) -> Usage:
    """Sessions keep running totals. The cost is unknown if any session that worked meanwhile has no price."""
    earlier = {each["id"]: _totals(each) for each in before}
    tokens_in, tokens_out, cost, priced = 0, 0, 0.0, True
    for session in after:
        now, then = _totals(session), earlier.get(session["id"], (0, 0, 0.0))
        if now != then:
            tokens_in, tokens_out = tokens_in + max(0, now[0] - then[0]), tokens_out + max(0, now[1] - then[1])
            cost += max(0.0, now[2] - then[2])
            priced &= session.get("cost_status") not in (None, "unknown")
    return Usage(tokens_in, tokens_out, round(cost, 8) if priced else None) if tokens_in or tokens_out else Usage()


def _totals(session: Tree) -> tuple[int, int, float]:
    read = sum(session.get(name) or 0 for name in ("input_tokens", "cache_read_tokens", "cache_write_tokens"))
    cost = session.get("actual_cost_usd") or session.get("estimated_cost_usd") or 0.0
    return read, session.get("output_tokens") or 0, cost


def _status(result: str | None) -> Literal["ok", "error", "blocked"] | None:
    if result is None:
        return None
    # Hermes may wrap a result in a warning, or add a hint after it.
    start = result.find("{") if result.startswith("<") else 0
    try:
        fields = json.JSONDecoder().raw_decode(result, max(0, start))[0]
    except (ValueError, RecursionError):
        return "error" if result.startswith("Error") else "ok"
    if str(at(fields, "error")).startswith(BLOCK_PREFIX):
        return "blocked"
    return "error" if at(fields, "error") or at(fields, "exit_code") or at(fields, "success") is False else "ok"


def _text(content: str | None) -> str:
    if content and content.startswith("\0json:"):  # A message in several parts.
        parts = _parsed(content.removeprefix("\0json:"))
        return "\n".join(str(at(part, "text") or "") for part in (parts if isinstance(parts, list) else [parts]))
    return content or ""


def _parsed(text: Any) -> Any:
    try:
        return json.loads(text)
    except (TypeError, ValueError, RecursionError):
        return None
