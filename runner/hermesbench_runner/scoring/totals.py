"""The figures of a category and of a whole run."""

from collections import defaultdict
from collections.abc import Mapping, Sequence

from hermesbench_runner.records import Manifest, Record, Run
from hermesbench_runner.scoring import statistics
from hermesbench_runner.scoring.policies import policy_of, score_in
from hermesbench_runner.scoring.statistics import Interval, mean
from hermesbench_runner.scoring.trials import TrialScore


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
    return RunScore(overall, None if overall.score is None else _interval(run.manifest, by_recipe), categories, trials)


def _interval(manifest: Manifest, by_recipe: Mapping[str, Sequence[TrialScore]]) -> Interval | None:
    plan = manifest.plan
    if policy_of(manifest).is_binomial:
        return statistics.pass_rate_interval([[each.score for each in scores] for scores in by_recipe.values()])
    if len(plan.categories) == 1:
        return statistics.t_interval([each.score for scores in by_recipe.values() for each in scores])
    return statistics.clustered_interval(
        [mean([each.score for each in by_recipe[recipe]]) for recipe in plan.recipes],
        [category.weight / len(category.recipes) for category in plan.categories for _ in category.recipes],
    )


def _mean_axes(rows: Sequence[Mapping[str, float]], weights: Sequence[float] | None = None) -> dict[str, float]:
    return {name: round(mean([row[name] for row in rows], weights), 1) for name in rows[0]}
