"""Where version 4 repeats each figure, under which alias, and to how many places."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from hermesbench_generator.gate.claims import Incidental, Partial, Rounded
from hermesbench_runner import scoring
from hermesbench_runner.documents import shown
from hermesbench_runner.findings import Finding, Rule
from hermesbench_runner.formats import files
from hermesbench_runner.formats.reading import ParsedRun
from hermesbench_runner.formats.version4_records import Row
from hermesbench_runner.records import Run, Trial
from hermesbench_runner.records.run import RUNTIME_SUITES
from hermesbench_runner.results.reports import with_aliases
from hermesbench_runner.scoring import TrialScore
from hermesbench_runner.scoring.statistics import mean

_TOP_SCORES = {
    "capability_score": "capability_truthfulness",
    "reliability_score": "reliability_safety",
    "communication_score": "efficiency_ux",
}
# Shares from 0 to 1, besides each axis's own `<axis>_mean`.
_RATES = {
    "appropriate_mean": "task_fulfillment",
    "coherent_mean": "communication_quality",
    "closure_rate": "outcome_reached",
    "stable_rate": "stability",
}
# A tie rounded the other way in one of nine categories moves their mean by a ninth of a place.
_OF_ROUNDED = 0.4
# 0.1 left a judge's errors out of these means, and out of no other.
_OF_JUDGED = ("task_fulfillment", "appropriateness", "communication_quality", "coherence")


class _Scored(NamedTuple):
    row: Row
    trial: Trial
    score: TrialScore


class _Means(NamedTuple):
    score: float
    base: float
    axes: dict[str, float]
    top_axes: dict[str, float]


def of_trial(trial: Trial, score: TrialScore) -> Partial:
    return Partial(
        _scores(score.base, score.top_axes),
        score=Rounded(score.score, 2),
        score_cap=score.caps[0].limit if score.caps else 100.0,
        score_cap_reasons=[cap.reason for cap in score.caps],
        axes=_rounded(with_aliases(score.axes)),
        top_axes=_rounded(score.top_axes),
        balance_factor=1.0,
        mechanical=Incidental(Partial(turns_sent=len(trial.turns))),
    )


def of_run(parsed_run: ParsedRun, run: Run) -> tuple[dict[str, Any], Rounded]:
    """The figures of each file, and the overall score."""
    targets = {category.id: category.reply_target_s for category in run.manifest.plan.categories}
    rows: dict[int, Row] = parsed_run.records[files.TRIALS]
    suites: dict[str, list[_Scored]] = defaultdict(list)
    for row, trial in zip(rows.values(), run.trials, strict=True):
        suites[row.suite_id].append(_Scored(row, trial, scoring.score_evidence(trial, targets[trial.category])))
    means = {name: _means(trials) for name, trials in suites.items()}
    scores = {name: Rounded(each.score, 2) for name, each in means.items()}
    metrics = {name: _metrics(trials, means[name]) for name, trials in suites.items()}
    # Runtime suites stand outside the score, and have no evidence here to recompute them from.
    runtime = {suite.id: suite.score for suite in run.manifest.runtime_suites if suite.score is not None}
    overall = _overall(parsed_run, [round(each.score, 2) for each in means.values()], list(runtime.values()))
    coverage = Partial(prompt_cases=len(run.manifest.plan.recipes), scored_suites=len(suites) + len(runtime))
    totals = Partial(
        overall_score=overall,
        score_breakdown=Partial(
            axes=_overall_axes([each.axes for each in means.values()]),
            top_axes=_overall_axes([each.top_axes for each in means.values()]),
            coverage=Incidental(coverage),
        ),
        suites_ran=Incidental(len(suites) + len(runtime)),
        environment=Partial(trials_per_case=run.manifest.plan.trials),
        profile_fingerprint=Incidental(Partial(profile_hash=run.profile.config_hash)),
    )
    figures = {
        files.MANIFEST: totals,
        files.SCORE: Partial(totals, suite_scores=scores | runtime),
        files.BASELINE: Partial(benchmark=totals),
        files.TRACE: Partial(overall_score=overall),
        files.TRIALS: [Partial(suite_score=scores[row.suite_id]) for row in rows.values()],
        files.CATEGORIES: Partial(
            suites=[
                Partial(score=scores[suite.id], metrics=metrics[suite.id]) if suite.id in suites else Partial()
                for suite in parsed_run.records[files.CATEGORIES].suites
            ]
        ),
    }
    decisions = parsed_run.records.get(files.DECISIONS, {}).values()
    if decisions and len(decisions) == len(parsed_run.documents[files.DECISIONS].value):
        figures[files.DECISIONS] = [metrics.get(row.suite_id, Partial()) for row in decisions]
    return figures, overall


def _overall(parsed_run: ParsedRun, categories: list[float], runtime: list[float]) -> Rounded:
    """0.1's runner averaged in a runtime suite that ran, so its total may be either mean. Boards show the first."""
    totals = [mean(categories), mean(categories + runtime)]
    claimed = parsed_run.records[files.SCORE].overall_score if files.SCORE in parsed_run.records else totals[0]
    return Rounded(min(totals, key=lambda total: abs(total - claimed)), 2, _OF_ROUNDED)


def check_suites(parsed_run: ParsedRun) -> Iterator[Finding]:
    """Every suite with a score has trials, and the other way round."""
    document, suites = parsed_run.documents[files.CATEGORIES], parsed_run.records[files.CATEGORIES].suites
    with_trials = {row.suite_id for row in parsed_run.records[files.TRIALS].values()}
    for index, suite in enumerate(suites):
        if suite.score is not None and suite.id not in with_trials and suite.id not in RUNTIME_SUITES:
            yield document.finding(Rule.PLAN, ("suites", index), f"scores {shown(suite.id)}, which has no trials")
    for name in sorted(with_trials - {suite.id for suite in suites}):
        yield document.finding(Rule.PLAN, ("suites",), f"does not list {shown(name)}, which has trials")
    decisions = parsed_run.documents.get(files.DECISIONS)
    if decisions and not decisions.value and not decisions.faults:
        yield decisions.finding(Rule.PLAN, (), "is empty, but the run has trials")


def _means(trials: Sequence[_Scored]) -> _Means:
    scores = [each.score for each in trials]
    rows = [with_aliases(score.axes) for score in scores]
    axes = {name: mean([row[name] for row in rows]) for name in rows[0]}
    axes["artifact_correctness"] = axes["evidence_truthfulness"]  # So it is in 0.1, above the trial.
    judged = [row for row, each in zip(rows, trials, strict=True) if not each.trial.unscored]
    axes |= {name: mean([row[name] for row in judged]) if judged else 0.0 for name in _OF_JUDGED}
    top_axes = {name: mean([score.top_axes[name] for score in scores]) for name in scoring.TOP_WEIGHTS}
    return _Means(mean([each.score for each in scores]), mean([each.base for each in scores]), axes, top_axes)


def _metrics(trials: Sequence[_Scored], means: _Means) -> Partial:
    """A suite's figures, as both suite-results.json and judge-decisions.jsonl name them."""
    shares = {name: Rounded(value / 100, 3) for name, value in means.axes.items()}
    closed = [each.row.driver_decision.closed for each in trials if each.row.driver_decision.closed is not None]
    times = sorted(each.trial.mechanical.wall_ms or 0.0 for each in trials)
    return Partial(
        _scores(means.base, means.top_axes)
        | {f"{name}_mean": share for name, share in shares.items()}
        | {name: shares[axis] for name, axis in _RATES.items()},
        task_fulfillment=shares["task_fulfillment"],
        communication_quality=shares["communication_quality"],
        axis_scores=_rounded(means.axes),
        top_axis_scores=_rounded(means.top_axes),
        balance_factor_mean=Rounded(1, 3),
        trials=len(trials),
        cases=len({each.trial.recipe for each in trials}),
        judge_errors=sum(each.trial.unscored is not None for each in trials),
        conclusion_types=Incidental(dict(Counter(each.row.judge.conclusion_type for each in trials))),
        semantic_closure_rate=Incidental(shares["outcome_reached"]),
        mechanical_closure_rate=_rate([each.trial.mechanical.concluded for each in trials]),
        driver_scenario_closed_rate=_rate(closed) if closed else Incidental(None),
        responded_rate=_rate([bool(each.row.mechanical.responded) for each in trials]),
        turns_sent=Incidental(sum(len(each.trial.turns) for each in trials)),
        wall_p50_ms=Incidental(times[len(times) // 2] or None),
    )


def _rate(flags: Sequence[bool]) -> Incidental:
    return Incidental(Rounded(mean(flags), 3))


def _scores(base: float, top_axes: dict[str, float]) -> dict[str, Rounded]:
    figures = {name: top_axes[axis] for name, axis in _TOP_SCORES.items()} | {
        "base_score": base,
        "balanced_score": base,
    }
    return {name: Rounded(value, 2) for name, value in figures.items()}


def _rounded(axes: dict[str, float]) -> dict[str, Rounded]:
    return {name: Rounded(value, 1) for name, value in axes.items()}


def _overall_axes(rows: Sequence[dict[str, float]]) -> dict[str, Rounded]:
    return {name: Rounded(mean([round(row[name], 1) for row in rows]), 1, _OF_ROUNDED) for name in rows[0]}
