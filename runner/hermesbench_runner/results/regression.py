"""The conditions under which a comparison fails a CI job."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from hermesbench_runner.errors import UsageError


class UnscoredError(UsageError):
    """A run has no score to compare. The command exits 1, as the run itself did."""


def why_unscored(run: dict[str, Any]) -> str | None:
    if run["overall_score"] is not None:
        return None
    coverage = run.get("coverage") or {}
    counts = f": {coverage['scored']} of {coverage['planned']} trials were scored" if coverage.get("planned") else ""
    reasons = (suite.get("error") or suite.get("skip_reason") for suite in run["suites"])
    reason = next(filter(None, reasons), None)
    return f"{run['run_id']} is unscored{counts}{f' ({reason})' if reason else ''}."


def require_scored(*runs: dict[str, Any]) -> None:
    for reason in filter(None, map(why_unscored, runs)):
        raise UnscoredError(f"{reason} Finish it with --resume, and compare again.")


@dataclass(frozen=True)
class Limits:
    fail_on_regression: bool = False
    max_drop: float | None = None
    min_score: float | None = None

    def __post_init__(self) -> None:
        for flag, value in (("--max-drop", self.max_drop), ("--min-score", self.min_score)):
            if value is not None and not (math.isfinite(value) and 0 <= value <= 100):
                raise UsageError(f"{flag} must be a number of points from 0 to 100.")

    def failures(self, comparison: dict[str, Any], runs: list[dict[str, Any]]) -> Iterator[str]:
        """Under any limit an unscored run fails, since its missing trials may be those that broke."""
        if self == Limits():
            return
        yield from filter(None, map(why_unscored, runs))
        if self.fail_on_regression and comparison["verdict"] == "worse":
            yield f"B is {-comparison['difference']:.1f} points worse, which is more than the noise."
        for each in comparison["categories"] if self.max_drop is not None else ():
            if -each["difference"] > (self.max_drop or 0):
                yield f"{each['id']} fell from {each['a']:.1f} to {each['b']:.1f}, by more than {self.max_drop:g}."
        score = comparison["scores"]["b"]
        if self.min_score is not None and score is not None and score < self.min_score:
            yield f"B scores {score:.2f}, which is below {self.min_score:g}."
