"""The report of an autonomy run: every track's report, and the frontiers."""

from pathlib import Path
from typing import Any

from hermesbench_runner import reports
from hermesbench_runner.autonomy.bank import taxonomy
from hermesbench_runner.autonomy.frontier import DEFAULT_THRESHOLD, by_domain, by_skill, frontier, results_of
from hermesbench_runner.records import Run, as_json


def report_of(run: Run, folder: Path | None, threshold: float = DEFAULT_THRESHOLD) -> dict[str, Any]:
    """The frontiers rest on the trials scored so far. A domain or a skill with none is null."""
    results = results_of(run)
    overall = frontier(results, threshold)
    figures = {
        "autonomy": overall and overall.autonomy,
        "threshold": threshold,
        "adaptive": run.manifest.plan.adaptive,
        "overall": overall,
        "domains": by_domain(results, threshold),
        "skills": by_skill(results, threshold),
        "attribution": taxonomy().attribution,
    }
    return reports.report_of(run, folder) | dict(as_json(figures))
