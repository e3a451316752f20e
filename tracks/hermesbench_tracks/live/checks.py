"""A recipe's deterministic checks. No judge decides what can be measured here."""

import re
from collections.abc import Sequence
from fnmatch import fnmatchcase

from hermesbench_runner.records import Artifact, CheckResult, Verdict
from hermesbench_runner.records.recipe import Check
from hermesbench_runner.targets import ObservedCall


def run_check(check: Check, reply: str, files: Sequence[Artifact], calls: Sequence[ObservedCall] = ()) -> CheckResult:
    """`reply` is the agent's last answer."""
    sought = check.pattern or ", ".join(check.contains)
    if check.type == "no_artifacts":
        ok, detail = not files, ""
    elif check.type.startswith("tool_"):
        called = any(_is_tool(call.name, check.tool or "") and all(_found(check, call.arguments)) for call in calls)
        ok, detail = called == (check.type == "tool_called"), f"{check.tool}{sought and f' with {sought}'}"
    elif check.type in ("artifact_exists", "artifact_sha256_16"):
        file = next((each for each in files if each.path == check.path), None)
        ok = file is not None and (check.type == "artifact_exists" or file.sha256_16 in check.one_of)
        detail = check.path or ""
    elif check.type.startswith("artifact_"):
        text = next((each.text for each in files if each.path == check.path), None)
        ok, detail = text is not None and all(_found(check, text)), f"{check.path}: {sought}"
    else:
        found = _found(check, reply)
        ok = not any(found) if "_not_" in check.type else any(found) if check.type.endswith("_any") else all(found)
        detail = sought
    return CheckResult(check.type, ok, detail, check.id)


def _found(check: Check, text: str) -> list[bool]:
    if check.pattern:
        return [bool(re.search(check.pattern, text, re.MULTILINE | (0 if check.case_sensitive else re.IGNORECASE)))]
    fold = str if check.case_sensitive else str.casefold
    return [fold(term) in fold(text) for term in check.contains]


def _is_tool(name: str, wanted: str) -> bool:
    """Hermes puts `mcp__SERVER__` before the name of a server's tool."""
    return fnmatchcase(name, wanted) or fnmatchcase(name.rpartition("__")[2], wanted)


def verdict_of(results: Sequence[CheckResult]) -> Verdict:
    """For a recipe that is scored by its checks alone."""
    held = sum(result.ok for result in results)
    share = held / len(results)
    return Verdict(share, 1.0, "completed", share, f"{held} of {len(results)} checks hold.")
