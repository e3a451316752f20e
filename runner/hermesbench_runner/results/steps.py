"""Measured complexity: the steps that a trace of tool calls falls into, on any track."""

from collections.abc import Sequence
from typing import NamedTuple

from hermesbench_runner.records import ToolCall

_KINDS = {
    "read_file": "read",
    "search_files": "read",
    "write_file": "write",
    "patch": "write",
    "terminal": "run",
    "execute_code": "run",
    "process": "run",
}
# Notes to oneself do no part of the job.
_BOOKKEEPING = frozenset({"todo", "skills_list", "skill_view"})
_TARGET_FIELDS = frozenset({"file", "files", "id", "name", "path", "query", "url", "urls"})


class CallGroup(NamedTuple):
    """The calls from index `start` up to, and not including, `stop`. `ok` is whether the last try worked."""

    kind: str
    start: int
    stop: int
    ok: bool


def induce_steps(calls: Sequence[ToolCall]) -> list[CallGroup]:
    """A step ends where the turn, the kind of tool or its target changes. A retry after a failure is the same step.

    The steps cover every call once and in order, unless there is nothing but bookkeeping.
    """
    steps: list[CallGroup] = []
    turn, target = 0, ""
    for index, call in enumerate(calls):
        if call.name in _BOOKKEEPING:
            if steps:
                steps[-1] = steps[-1]._replace(stop=index + 1)
            continue
        kind, aim, ok = _kind(call.name), _target(call), call.status in ("ok", None)
        last = steps[-1] if steps else None
        if last and (kind, call.turn) == (last.kind, turn) and (aim == target or not last.ok):
            steps[-1] = last._replace(stop=index + 1, ok=ok)
        else:
            steps.append(CallGroup(kind, index if last else 0, index + 1, ok))
        turn, target = call.turn, aim
    return steps


def measured_complexity(calls: Sequence[ToolCall]) -> int | None:
    """None without a trace: an agent may have worked where the harness cannot see."""
    return len(induce_steps(calls)) or None


def _kind(name: str) -> str:
    return "browse" if name.startswith("browser_") else _KINDS.get(name, name)


def _target(call: ToolCall) -> str:
    arguments = call.arguments or {}
    named = [(name, arguments[name]) for name in sorted(arguments) if name in _TARGET_FIELDS or name.endswith("_id")]
    return repr(named)
