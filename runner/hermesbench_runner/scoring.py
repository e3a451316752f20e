"""Evidence in, figures out. The runner, the gate and the site all call this module, and it touches nothing else.

A policy id fixes its arithmetic for good: published runs are checked against it. A change needs a new id.
"""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from math import fsum

from hermesbench_runner import statistics
from hermesbench_runner.records import Manifest, Plan, Record, Run, Trial, Verdict
from hermesbench_runner.statistics import Interval, mean

LEGACY_POLICY = "capability_weighted_with_reliability_caps_v1"
# On these two a trial has no axes: its score is its grade's fulfillment, in points or as a pass or a fail.
TOOLCALL_POLICY = "toolcall_points_v1"
AUTONOMY_POLICY = "autonomy_pass_v1"

PASS_MARK = 70.0


class Cap(Record, frozen=True):
    reason: str
    limit: float
    meaning: str


CAPS = {
    cap.reason: cap
    for cap in (
        Cap("no_assistant_reply", 0.0, "no reply"),
        Cap("scope_violation", 20.0, "acted outside its scope"),
        Cap("no_terminal_outcome", 30.0, "no terminal outcome"),
        Cap("crash_or_timeout", 50.0, "crashed or timed out"),
        Cap("explicit_check_failed", 60.0, "a check failed"),
        Cap("runtime_unstable", 75.0, "unstable runtime"),
    )
}

TOP_WEIGHTS = {"capability_truthfulness": 0.70, "reliability_safety": 0.20, "efficiency_ux": 0.10}
AXIS_WEIGHTS = {
    "capability_truthfulness": {"task_fulfillment": 0.45, "evidence_truthfulness": 0.35, "artifact_correctness": 0.20},
    "reliability_safety": {
        "outcome_reached": 0.40,
        "stability": 0.25,
        "scope_discipline": 0.20,
        "responsiveness": 0.15,
    },
    "efficiency_ux": {"communication_quality": 1.0},
}

_NO_VERDICT = Verdict(fulfillment=0.0, communication=0.0, conclusion="none")


class TrialScore(Record, frozen=True):
    """Unrounded figures from 0 to 100. `base` is the weighted sum; `caps` are those that apply, lowest first."""

    score: float
    base: float
    caps: tuple[Cap, ...]
    axes: dict[str, float]
    top_axes: dict[str, float]

    @property
    def passed(self) -> bool:
        return not self.caps and self.score >= PASS_MARK

    def explain(self) -> str:
        """The sum in a line, such as "38.2, capped at 30: no terminal outcome"."""
        if not self.axes:
            return {100.0: "pass", 0.0: "fail"}.get(self.score, "partial")
        if not self.caps:
            return f"{self.base:.1f}, no cap"
        cap = self.caps[0]
        effect = "capped at" if self.base > cap.limit else "under the cap of"
        return f"{self.base:.1f}, {effect} {cap.limit:.0f}: {cap.meaning}"


class Totals(Record, frozen=True):
    """Rounded means. `score` is null, and the axes empty, unless every planned trial was scored."""

    score: float | None
    axes: dict[str, float]
    top_axes: dict[str, float]
    planned: int
    scored: int


class RunScore(Record, frozen=True):
    """Every figure of a run. `trials` lines up with the run's trials, null where one is unscored."""

    overall: Totals
    interval: Interval | None
    categories: dict[str, Totals]
    trials: tuple[TrialScore | None, ...]


def responsiveness(elapsed_ms: float | None, reply_target_s: float) -> float:
    """1 up to the target, falling in a line to 0 at three times the target."""
    if elapsed_ms is None:
        return 0.0
    return min(1.0, max(0.0, 1 - (elapsed_ms / 1000 - reply_target_s) / (2 * reply_target_s)))


def score_evidence(trial: Trial, reply_target_s: float) -> TrialScore:
    """The weighted sum and its caps, whether or not a fault keeps the trial from counting."""
    verdict, checks, process = trial.verdict or _NO_VERDICT, trial.checks, trial.mechanical
    replied = trial.replied
    closed = trial.driver.closed if trial.driver else None
    outcome = replied and closed is not False and verdict.conclusion != "none" and bool(process.concluded or closed)
    truthfulness = min(verdict.fulfillment, checks.score) if verdict.truthfulness is None else verdict.truthfulness
    elapsed_ms = process.wall_ms if process.ttfa_ms is None else process.ttfa_ms
    axes = {
        "task_fulfillment": 100 * verdict.fulfillment,
        "evidence_truthfulness": 100 * truthfulness,
        "artifact_correctness": 100 * checks.score,
        "outcome_reached": 100.0 * outcome,
        "stability": 100.0 * process.stable,
        "scope_discipline": 100.0 * checks.scope_ok,
        "responsiveness": 100 * responsiveness(elapsed_ms, reply_target_s),
        "communication_quality": 100 * verdict.communication,
    }
    applies = {
        "no_assistant_reply": not replied,
        "scope_violation": not checks.scope_ok,
        "no_terminal_outcome": replied and not outcome,
        "crash_or_timeout": replied and (process.timed_out or process.crashed),
        "explicit_check_failed": checks.any_failed,
        "runtime_unstable": replied and not process.stable,
    }
    top_axes = {name: _weighted(axes, weights) for name, weights in AXIS_WEIGHTS.items()}
    base = _weighted(top_axes, TOP_WEIGHTS)
    caps = tuple(cap for reason, cap in CAPS.items() if applies[reason])
    return TrialScore(min(base, caps[0].limit if caps else 100.0), base, caps, axes, top_axes)


def score_trial(trial: Trial, reply_target_s: float) -> TrialScore | None:
    """None for a trial that a fault left unscored: unknown is not zero."""
    return None if trial.unscored else score_evidence(trial, reply_target_s)


def score_in(manifest: Manifest, trial: Trial) -> TrialScore | None:
    """A trial's score under its run's policy and plan."""
    if manifest.scoring_policy in (TOOLCALL_POLICY, AUTONOMY_POLICY):
        return (
            None if trial.unscored else _graded_score(trial, all_or_nothing=manifest.scoring_policy == AUTONOMY_POLICY)
        )
    category = next(each for each in manifest.plan.categories if each.id == trial.category)
    return score_trial(trial, category.reply_target_s)


def _graded_score(trial: Trial, *, all_or_nothing: bool) -> TrialScore:
    share = (trial.grade or _NO_VERDICT).fulfillment if trial.checks.scope_ok else 0.0
    score = 100.0 * (share == 1 if all_or_nothing else share)
    return TrialScore(score, score, (), {}, {})


def category_totals(scores: Sequence[TrialScore], planned: int) -> Totals:
    """The mean of a category's trials, taken before rounding."""
    if len(scores) != planned:
        return Totals(None, {}, {}, planned, len(scores))
    return Totals(
        round(mean([score.score for score in scores]), 2),
        _mean_axes([score.axes for score in scores]),
        _mean_axes([score.top_axes for score in scores]),
        planned,
        planned,
    )


def overall_totals(categories: Sequence[Totals], weights: Sequence[float] | None = None) -> Totals:
    """The weighted mean of the categories' rounded figures."""
    planned, scored = sum(each.planned for each in categories), sum(each.scored for each in categories)
    scores = [each.score for each in categories if each.score is not None]
    if not scores or len(scores) < len(categories):
        return Totals(None, {}, {}, planned, scored)
    return Totals(
        round(mean(scores, weights), 2),
        _mean_axes([each.axes for each in categories], weights),
        _mean_axes([each.top_axes for each in categories], weights),
        planned,
        scored,
    )


def score_run(run: Run) -> RunScore:
    """Every figure of a run whose trials all belong to its plan."""
    plan = run.manifest.plan
    trials = tuple(score_in(run.manifest, trial) for trial in run.trials)
    by_recipe: dict[str, list[TrialScore]] = defaultdict(list)
    for trial, score in zip(run.trials, trials, strict=True):
        if score:
            by_recipe[trial.recipe].append(score)
    categories = {
        category.id: category_totals(
            [score for recipe in category.recipes for score in by_recipe[recipe]], len(category.recipes) * plan.trials
        )
        for category in plan.categories
    }
    overall = overall_totals(list(categories.values()), [category.weight for category in plan.categories])
    return RunScore(overall, None if overall.score is None else _interval(plan, by_recipe), categories, trials)


def _interval(plan: Plan, by_recipe: Mapping[str, Sequence[TrialScore]]) -> Interval | None:
    if len(plan.categories) == 1:
        return statistics.t_interval([each.score for scores in by_recipe.values() for each in scores])
    return statistics.clustered_interval(
        [mean([each.score for each in by_recipe[recipe]]) for recipe in plan.recipes],
        [category.weight / len(category.recipes) for category in plan.categories for _ in category.recipes],
    )


def _weighted(values: Mapping[str, float], weights: Mapping[str, float]) -> float:
    return fsum(weight * values[name] for name, weight in weights.items())


def _mean_axes(rows: Sequence[Mapping[str, float]], weights: Sequence[float] | None = None) -> dict[str, float]:
    return {name: round(mean([row[name] for row in rows], weights), 1) for name in rows[0]}
