"""Comparing what a file claims with what the evidence gives."""

import json
from collections.abc import Iterator
from typing import Any, NamedTuple

from hermesbench_runner.documents import Document, FieldPath, shown
from hermesbench_runner.findings import Finding, Rule


class Rounded(NamedTuple):
    """An exact value that the file gives to some places. A tie may have been rounded either way.

    `slack`, in units of the last place, is for a mean of figures that were themselves rounded.
    """

    value: float
    places: int
    slack: float = 0.001


class Incidental(NamedTuple):
    """A figure that enters no score, so a difference is only a warning."""

    value: Any


class Partial(dict[str, Any]):
    """An object of which only the keys that both sides have are compared. A plain dict must match key for key."""


def compare(
    document: Document, claimed: Any, computed: Any, path: FieldPath = (), rule: Rule = Rule.SCORE_MISMATCH
) -> Iterator[Finding]:
    if isinstance(computed, Incidental):
        yield from compare(document, claimed, computed.value, path, Rule.STALE_FIGURE)
    elif isinstance(computed, dict) and isinstance(claimed, dict):
        keys = computed if isinstance(computed, Partial) else {**computed, **claimed}
        for key in keys:
            if key not in claimed or key not in computed:
                if not isinstance(computed, Partial):
                    problem = "is missing" if key in computed else "is claimed, but the evidence gives no such figure"
                    yield document.finding(rule, (*path, key), problem)
            elif not _agree(claimed[key], computed[key]):
                yield from compare(document, claimed[key], computed[key], (*path, key), rule)
    elif _same_length(claimed, computed) and any(isinstance(item, dict) for item in computed):
        for index, (item, expected) in enumerate(zip(claimed, computed, strict=True)):
            yield from compare(document, item, expected, (*path, index), rule)
    elif not _agree(claimed, computed):
        yield document.finding(rule, path, f"is {_spelled(claimed)}, but the evidence gives {_spelled(computed)}")


def _same_length(claimed: Any, computed: Any) -> bool:
    return isinstance(claimed, list) and isinstance(computed, list) and len(claimed) == len(computed)


def _agree(claimed: Any, computed: Any) -> bool:
    if type(computed) is not Rounded:
        return bool(claimed == computed)
    if type(claimed) not in (float, int) or not -1e15 < claimed < 1e15:
        return False
    return bool(abs(claimed - computed.value) * 10**computed.places <= 0.5 + computed.slack)


def _spelled(value: Any) -> str:
    if isinstance(value, Rounded):
        return f"{value.value:.{value.places}f}"
    if isinstance(value, list):
        return f"[{', '.join(map(_spelled, value[:6]))}]"
    if isinstance(value, dict):
        return "an object"
    return shown(value) if isinstance(value, str) else json.dumps(value)[:24]
