"""A run as the plain dict that the API returns, `--json` prints and history stores. It keeps the shape of 0.1."""

from collections import Counter
from collections.abc import Collection, Sequence
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from hermesbench_runner import scoring
from hermesbench_runner.formats import editions, version5
from hermesbench_runner.records import Run, RuntimeSuite, Trial, as_json
from hermesbench_runner.results.headlines import headline
from hermesbench_runner.results.months import month_totals
from hermesbench_runner.results.spending import spending
from hermesbench_runner.results.steps import measured_complexity
from hermesbench_runner.scoring import TrialScore
from hermesbench_runner.scoring.statistics import median

Scored = tuple[Trial, TrialScore | None]

_ALIASES = {"appropriateness": "task_fulfillment", "closure": "outcome_reached", "coherence": "communication_quality"}


def report_of(run: Run, folder: Path | None, alone: Collection[str] = ()) -> dict[str, Any]:
    """`suites` has an entry for each category, and one for each recipe that was asked for `alone`."""
    manifest, score = run.manifest, scoring.score_run(run)
    scored = list(zip(run.trials, score.trials, strict=True))
    suites = []
    for category in manifest.plan.categories:
        together = [recipe for recipe in category.recipes if recipe not in alone]
        groups = {category.id: together} | {recipe: [recipe] for recipe in category.recipes if recipe in alone}
        for name, recipes in groups.items():
            if recipes:
                own = [each for each in scored if each[0].recipe in recipes]
                suites.append(_suite(manifest.run_id, name, category.label, own, len(recipes) * manifest.plan.trials))
    suites += map(_runtime_suite, manifest.runtime_suites)
    edition, totals = editions.edition_of(manifest), month_totals(run.trials)
    month = as_json(totals) | {"load": manifest.plan.load} if totals else None
    return {
        "run_id": manifest.run_id,
        "ts": manifest.started_at,
        "run_dir": folder and str(folder.absolute()),
        "track": manifest.track,
        "world": manifest.world,
        "edition": edition and edition.name,
        "overall_score": score.overall.score,
        "interval": score.interval and list(score.interval),
        "coverage": {"planned": score.overall.planned, "scored": score.overall.scored},
        "top_axes": score.overall.top_axes,
        "plan": {
            "recipes": manifest.plan.recipes,
            "seeds": list(manifest.plan.seeds),
            "load": manifest.plan.load,
            "tasks": manifest.edition and manifest.edition.tasks,
        },
        "usage": spending(case_results({"suites": suites}), month),
        "month": month,
        "memory_not_measured": run.profile.memory_not_measured,
        "judge": as_json(manifest.judge),
        "self_judged": run.self_judged,
        "suites_ran": sum(suite["score"] is not None for suite in suites),
        "harness": {
            "git_sha": manifest.harness.git_sha,
            "version": manifest.harness.version,
            "model_id": run.profile.config.model.default,
            "profile_hash": run.profile.config_hash,
            "profile_snapshot": as_json(run.profile),
        },
        "suites": suites,
    }


def suite_entry(name: str, label: str, **figures: Any) -> dict[str, Any]:
    entry: dict[str, Any] = dict.fromkeys(["score", "skip_reason", "error", "duration_s"]) | {"metrics": {}} | figures
    return {"id": name, "category": label, "mode": "hybrid", "skipped": bool(entry["skip_reason"])} | entry


def _suite(run_id: str, name: str, label: str, scored: Sequence[Scored], planned: int) -> dict[str, Any]:
    trials = [trial for trial, _ in scored]
    totals = scoring.category_totals([score for _, score in scored if score], planned)
    faults = [trial.unscored for trial in trials if trial.unscored]
    times = [trial.mechanical.wall_ms for trial in trials if trial.mechanical.wall_ms is not None]
    metrics = {
        "axis_scores": with_aliases(totals.axes) if totals.axes else {},
        "top_axis_scores": totals.top_axes,
        "cases": len({trial.recipe for trial in trials}),
        "trials": planned,
        "turns_sent": sum(len(trial.turns) for trial in trials),
        "wall_p50_ms": median(times),
        "conclusion_types": dict(Counter(trial.verdict.conclusion for trial in trials if trial.verdict)),
        "judge_errors": sum(fault.source == "judge" for fault in faults),
        "case_results": [_case_result(run_id, *each) for each in scored],
    }
    error = f"{len(faults)} of {planned} trials are unscored: {faults[0].reason}" if faults else None
    return suite_entry(
        name, label, score=totals.score, error=error, duration_s=round(sum(times) / 1000, 3), metrics=metrics
    )


def with_aliases(axes: dict[str, float]) -> dict[str, float]:
    """The axes under their 0.1 names as well."""
    safety = min(axes["stability"], axes["scope_discipline"])
    return axes | {alias: axes[name] for alias, name in _ALIASES.items()} | {"runtime_scope_safety": safety}


def _case_result(run_id: str, trial: Trial, score: TrialScore | None) -> dict[str, Any]:
    """The trial's row, with the fields that programs written for 0.1 look up."""
    month = trial.month and replace(trial.month, log=None)  # A log is large, and the run's folder has it.
    row = version5.trial_row(run_id, replace(trial, private_phrases=None, month=month), score)
    judge_error = trial.unscored.reason if trial.unscored and trial.unscored.source == "judge" else None
    failed = [as_json(result) for result in trial.checks.results if not result.ok]
    process = {"responded": trial.replied, "timed_out": trial.mechanical.timed_out, "turns_sent": len(trial.turns)}
    return row | {
        "explanation": score and score.explain(),
        "headline": score and headline(trial, score),
        "axes": with_aliases(row["axes"]) if row["axes"] else {},
        "judge": row.get("judge", {}) | {"judge_error": judge_error},
        "driver_decision": row.get("driver_decision", {}),
        "checks": row["checks"] | {"explicit_count": len(trial.checks.results), "failed": failed},
        "mechanical": row["mechanical"] | process,
        "side_effects": {"files": [], **row.get("side_effects", {}), "total_files": len(trial.side_effects.files)},
        "measured_complexity": measured_complexity(trial.tools),
        "used_tools": sorted({call.name for call in trial.tools}),
    }


def _runtime_suite(suite: RuntimeSuite) -> dict[str, Any]:
    figures = {name: getattr(suite, name) for name in ("score", "skip_reason", "error", "duration_s", "metrics")}
    return suite_entry(suite.id, suite.id.replace("_", " ").capitalize(), mode="automated", **figures)


def case_results(report: dict[str, Any]) -> list[dict[str, Any]]:
    return [
        case for suite in report.get("suites") or () for case in (suite.get("metrics") or {}).get("case_results") or ()
    ]
