"""What differs between the configurations of two runs."""

import re
from collections.abc import Callable
from typing import Any

from hermesbench_runner.documents import walk
from hermesbench_runner.records.snapshot import Snapshot
from hermesbench_runner.results.snapshots import changed_files, differing

Mask = Callable[[str], str]

# What a run observed of its configuration, and not what the user set.
_OBSERVED = ("prompt", "loaded", "exercised")
_DIGEST = re.compile("[0-9a-f]{64}")


def changes(reports: list[dict[str, Any]], snapshots: list[Snapshot | None], mask: Mask) -> dict[str, Any]:
    """Without a private snapshot of each, only the published settings can be compared, and `files` is None."""
    first, second = snapshots
    settings = [_published(each) for each in reports]
    found: dict[str, Any] = {"files": None, "memory": [], "not_measured": [], "changed_but_not_measured": []}
    if first and second:
        settings = [first.settings | settings[0], second.settings | settings[1]]
        found = {
            "files": list(changed_files(first, second, mask)),
            "memory": differing(first.memory, second.memory),
            "not_measured": sorted({*first.not_measured, *second.not_measured}),
            "changed_but_not_measured": differing(first.not_measured, second.not_measured),
        }
    elif providers := {each.get("memory_not_measured") for each in reports} - {None}:
        found["not_measured"] = sorted(f"the memory provider {each}" for each in providers)
    differences = [
        {"setting": name, "a": _masked(settings[0].get(name), mask), "b": _masked(settings[1].get(name), mask)}
        for name in differing(*settings)
    ]
    return found | {"configuration": differences}


def _masked(value: Any, mask: Mask) -> Any:
    if isinstance(value, dict):
        return {name: _masked(each, mask) for name, each in value.items()}
    if isinstance(value, list):
        return [_masked(each, mask) for each in value]
    return mask(value) if isinstance(value, str) and not _DIGEST.fullmatch(value) else value


def _published(report: dict[str, Any]) -> dict[str, Any]:
    profile = report.get("harness", report).get("profile_snapshot") or {}
    workers = [{k: v for k, v in each.items() if k not in _OBSERVED} for each in profile.get("workers") or ()]
    return {
        ".".join(map(str, path)): value
        for path, value in walk(profile | ({"workers": workers} if workers else {}))
        if not isinstance(value, dict) and not any(isinstance(step, int) or step in _OBSERVED for step in path)
    }
