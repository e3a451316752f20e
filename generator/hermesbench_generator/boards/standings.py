"""A row's figures on one scope, pooled over the runs that cover it."""

from collections.abc import Iterator, Sequence

from hermesbench_generator.boards.rows import Row, Scope, cells_of, scores_of
from hermesbench_generator.boards.summary import Outcome, Summary
from hermesbench_runner.records import Record
from hermesbench_runner.scoring import TOP_WEIGHTS, Totals, overall_totals
from hermesbench_runner.scoring.comparing import Cell, gap_between
from hermesbench_runner.scoring.statistics import (
    Interval,
    clustered_interval,
    mean,
    median,
    pass_hat_k,
    pass_rate_interval,
    t_interval,
)
from hermesbench_tracks import registry

LARGEST_K = 3


class Claim(Record, frozen=True):
    """The submitter's own score beside a reproduction. `clearly_higher` is the verdict of the board's usual test.

    It is `withdrawn` once none of the runs behind it is published any more.
    """

    score: float
    clearly_higher: bool
    run: str
    withdrawn: bool


class Standing(Record, frozen=True, gc=False):
    """One line of a table. It has a rank and the range that comparisons leave open, or else `unranked` says why not.

    `coverage` counts the recipes whose trials were all scored, `latency_s` is the median time of a trial, and
    `cost_usd` the mean cost of one, null unless every trial's is known. So are its `tokens`. `harms` and
    `interruptions` are per run: those of one trial of each recipe, added up.
    """

    row: Row
    runs: tuple[Summary, ...]
    coverage: int
    planned: int
    scored: int
    k: int
    unranked: tuple[str, ...]
    rank: int | None = None
    rank_range: tuple[int, int] | None = None
    score: float | None = None
    interval: Interval | None = None
    top_axes: dict[str, float] = {}
    pass_hat_k: float | None = None
    latency_s: float | None = None
    cost_usd: float | None = None
    tokens: int | None = None
    harms: float | None = None
    interruptions: float | None = None
    claim: Claim | None = None

    @property
    def mark(self) -> str:
        return "reproduced" if all(run.reproduced for run in self.runs) else "self-reported"

    @property
    def unscored(self) -> int:
        return self.planned - self.scored

    @property
    def passed(self) -> int:
        """Over all the trials of its runs, whatever the scope."""
        return sum(each.passed for run in self.runs for trials in run.outcomes.values() for each in trials)

    @property
    def self_judged(self) -> bool:
        return any(run.self_judged for run in self.runs)

    @property
    def replay(self) -> str | None:
        """The weakest claim that holds for all of its runs."""
        marks = {run.replay for run in self.runs}
        return None if None in marks else "regraded" if "regraded" in marks else "replayed"


def standing_of(row: Row, scope: Scope) -> tuple[Standing, dict[Cell, list[Outcome]]] | None:
    """The standing, as yet without a rank, and the cells behind it. None where the row does not belong."""
    runs = row.covering(scope)
    if not runs:
        partial = _partial(row, scope)
        return (partial, {}) if partial else None
    cells = cells_of(runs, scope.recipes)
    outcomes = [outcome for cell in cells.values() for outcome in cell]
    totals, interval = _overall(runs, cells) if scope.kind == "overall" else _within(cells)
    if row.latest.track.policy.is_binomial:
        interval = pass_rate_interval([[o.score for run in runs for o in run.outcomes[each]] for each in scope.recipes])
    trials = sum(run.trials_per_recipe for run in runs)
    k = min(LARGEST_K, trials)
    passes = [sum(each.passed for run in runs for each in run.outcomes[recipe]) for recipe in scope.recipes]
    wall_ms = median([each.wall_ms for each in outcomes if each.wall_ms is not None])
    costs = [each.cost_usd for each in outcomes if each.cost_usd is not None]
    tokens = [each.tokens for each in outcomes if each.tokens is not None]
    standing = Standing(
        row=row,
        runs=tuple(runs),
        coverage=len(scope.recipes),
        planned=len(outcomes),
        scored=len(outcomes),
        k=k,
        unranked=tuple(_objections(row, runs, scope, cells)),
        score=totals.score,
        interval=interval,
        top_axes=totals.top_axes,
        pass_hat_k=round(mean([pass_hat_k(count, trials, k) or 0.0 for count in passes]), 4),
        latency_s=None if wall_ms is None else round(wall_ms / 1000, 3),
        cost_usd=round(mean(costs), 8) if len(costs) == len(outcomes) else None,
        tokens=round(mean(tokens)) if len(tokens) == len(outcomes) else None,
        harms=_per_run([each.harms for each in outcomes], trials),
        interruptions=_per_run([each.interruptions for each in outcomes], trials),
        claim=_claim(row, scope, cells) if runs[0].reproduced else None,
    )
    return standing, cells


def _claim(row: Row, scope: Scope, reproduced: dict[Cell, list[Outcome]]) -> Claim | None:
    if not (runs := row.claiming(scope)):
        return None
    cells = cells_of(runs, scope.recipes)
    totals, _ = _overall(runs, cells) if scope.kind == "overall" else _within(cells)
    gap = gap_between(scores_of(cells), scores_of(reproduced), row.latest.track.policy.step, scope.weights).difference
    return Claim(totals.score or 0.0, gap.is_real and gap.mean > 0, runs[-1].run_id, runs[-1] in row.withdrawn)


def _per_run(counts: Sequence[int | None], trials_per_recipe: int) -> float | None:
    return None if None in counts else round(sum(filter(None, counts)) / trials_per_recipe, 2)


def _partial(row: Row, scope: Scope) -> Standing | None:
    """Counts without figures: on the overall table always, elsewhere if the whole scope was at least planned."""
    runs = [run for run in row.runs if scope.kind == "overall" or run.outcomes.keys() >= set(scope.recipes)]
    if not runs:
        return None
    attempted = [(run, recipe) for run in runs for recipe in scope.recipes if recipe in run.outcomes]
    planned = sum(run.trials_per_recipe for run, _ in attempted)
    scored = sum(len(run.outcomes[recipe]) for run, recipe in attempted)
    coverage = len({recipe for run, recipe in attempted if run.covers([recipe])})
    noun = "recipe" if registry.track_of(row.latest.edition).catalogue else "task"
    counts = f"{planned} planned, {scored} scored, {planned - scored} unscored"
    reason = f"partial: no run covers {'every ' + noun if len(scope.recipes) > 1 else 'it'} in full ({counts})"
    k = min(LARGEST_K, sum(run.trials_per_recipe for run in runs))
    return Standing(row, tuple(runs), coverage, planned, scored, k, (reason,))


def _objections(row: Row, runs: Sequence[Summary], scope: Scope, cells: dict[Cell, list[Outcome]]) -> Iterator[str]:
    edition, target = row.latest.edition, row.latest.profile.capability_surface.target
    if row.yardstick:
        yield "a yardstick" if target.control is None else "a scripted control"
    if registry.track_of(edition).grader is None or target.control is not None:
        return
    if target.command_configured or target.ui == "command":
        yield "a command target, not Hermes itself"
    published = {(recipe, seed) for recipe in scope.recipes for seed in edition.seeds}
    if published and cells.keys() != published and not runs[0].reproduced:
        yield f"not run on exactly the published seeds ({', '.join(map(str, edition.seeds))})"
    if row.latest.load != edition.load:
        yield f"{row.latest.load} recipes to a month, not the published {edition.load}"
    if any(run.replay is None for run in runs):
        yield "not replayed"


def _overall(runs: Sequence[Summary], cells: dict[Cell, list[Outcome]]) -> tuple[Totals, Interval | None]:
    categories = runs[0].edition.categories
    totals = [_totals(*_weighted(cells_of(runs, category.recipes))) for category in categories]
    overall = overall_totals(totals, [category.weight for category in categories])
    if len(runs) == 1 and not runs[0].carried and _weighted(cells)[1] is None:
        return overall, runs[0].interval  # The same bootstrap, already paid for.
    recipes = [_weighted(cells_of(runs, (recipe,))) for category in categories for recipe in category.recipes]
    interval = clustered_interval(
        [mean([each.score for each in outcomes], weights) for outcomes, weights in recipes],
        [category.weight / len(category.recipes) for category in categories for _ in category.recipes],
    )
    return overall, interval


def _within(cells: dict[Cell, list[Outcome]]) -> tuple[Totals, Interval | None]:
    outcomes, weights = _weighted(cells)
    return _totals(outcomes, weights), t_interval([each.score for each in outcomes], weights)


def _weighted(cells: dict[Cell, list[Outcome]]) -> tuple[list[Outcome], list[float] | None]:
    """The trials, with weights that make each cell count once.

    Even cells get no weights, which makes the arithmetic that of `score_run` to the last bit.
    """
    outcomes = [outcome for cell in cells.values() for outcome in cell]
    if len({len(cell) for cell in cells.values()}) == 1:
        return outcomes, None
    return outcomes, [1 / len(cell) for cell in cells.values() for _ in cell]


def _totals(outcomes: Sequence[Outcome], weights: Sequence[float] | None) -> Totals:
    columns = zip(*(each.top_axes for each in outcomes), strict=True)
    top_axes = {name: round(mean(column, weights), 1) for name, column in zip(TOP_WEIGHTS, columns, strict=False)}
    score = round(mean([each.score for each in outcomes], weights), 2)
    return Totals(score, {}, top_axes, len(outcomes), len(outcomes))
