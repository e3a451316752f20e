"""The report of an autonomy run: every track's report, and the frontiers."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from hermesbench_runner.records import Run, as_json
from hermesbench_runner.results import reports
from hermesbench_tracks.autonomy.bank import taxonomy
from hermesbench_tracks.autonomy.frontier import DEFAULT_THRESHOLD, Result, by_domain, by_skill, frontier, results_of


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


def flat_figures(results: Sequence[Result], threshold: float = DEFAULT_THRESHOLD) -> dict[str, float]:
    """The frontiers as a flat list of numbers. A level, domain or skill that was not tested is left out."""
    if (overall := frontier(results, threshold, fit=False)) is None:
        return {}
    groups = {"domain": by_domain(results, threshold, fit=False), "skill": by_skill(results, threshold, fit=False)}
    return {
        "autonomy": overall.autonomy,
        **({} if overall.below is None else {"autonomy_below": overall.below}),
        "unbroken": overall.unbroken,
        "threshold": threshold,
        **{f"success_rate/level_{each.level}": each.rate for each in overall.levels if each.rate is not None},
        **{f"{kind}_autonomy/{name}": each.autonomy for kind in groups for name, each in groups[kind].items() if each},
    }
