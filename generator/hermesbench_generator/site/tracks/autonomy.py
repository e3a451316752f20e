"""What the autonomy track adds to the site."""

from collections.abc import Iterable
from functools import cache
from typing import NamedTuple

from markupsafe import Markup

from hermesbench_generator.boards import Board, Scope, Standing, Summary
from hermesbench_generator.site import wording
from hermesbench_generator.site.markup import render
from hermesbench_generator.site.track_parts import USUAL_COLUMNS, Column, Rebuilt, TrackPart
from hermesbench_generator.site.tracks import autonomy_charts
from hermesbench_generator.submission import Submission
from hermesbench_runner.records import Trial
from hermesbench_runner.scoring.statistics import median
from hermesbench_tracks.autonomy import bank
from hermesbench_tracks.autonomy.bank import TaskInfo
from hermesbench_tracks.autonomy.frontier import (
    DEFAULT_THRESHOLD,
    Frontier,
    Result,
    by_domain,
    by_skill,
    frontier,
    results_of,
)
from hermesbench_tracks.autonomy.replay import bundled_task

# More lines than this cannot be told apart on one chart; the other limits keep the page small.
_DRAWN, _LISTED, _TREND, _TASKS = 4, 50, 12, 30
_LEVEL = Column(
    "level",
    "Autonomy",
    f"the highest level (a number of dependent steps) at which {DEFAULT_THRESHOLD:.0%} of its tasks passed. "
    "Where levels were not tested, only its bounds are known",
)


class Series(NamedTuple):
    """One configuration's, or one run's, frontiers."""

    name: str
    overall: Frontier
    domains: dict[str, Frontier | None]
    skills: dict[str, Frontier | None]


@cache
def _bundled() -> dict[str, TaskInfo]:
    return {task.id: task for task in bank.tasks()}


def run_panel(submission: Submission) -> Markup:
    series = _series(submission.info.configuration_name, results_of(submission.run), fit=True)
    return _panel("run", series=series, adaptive=submission.run.manifest.plan.adaptive) if series else Markup()


def board_panel(board: Board, root: str) -> Markup:
    rows = [
        (standing, overall)
        for standing in board.overall.standings[:_LISTED]
        if (overall := frontier(_results(standing.runs)))
    ]
    if not rows:
        return Markup()
    drawn = [standing for standing, _ in rows[:_DRAWN]]
    trends = [
        [(run, figures) for run in standing.row.runs[-_TREND:] if (figures := frontier(_results([run]), fit=False))]
        for standing in drawn
    ]
    series = [_series(standing.row.latest.name, _results(standing.runs), fit=False) for standing in drawn]
    return _panel("board", root=root, rows=rows, series=series, trends=trends, steps=_steps_side_by_side(drawn))


def level_of(standing: Standing, scope: Scope) -> str:
    results = _results(standing.runs)
    found = frontier([each for each in results if scope.kind == "overall" or each[0].domain == scope.id], fit=False)
    return found.autonomy_in_words if found else wording.NO_FIGURE


def rebuild(trial: Trial) -> Rebuilt:
    """A local task's files are its owner's, and are not shown."""
    try:
        task = bundled_task(trial.recipe, trial.seed or 0)
    except ValueError:
        return Rebuilt(trial)
    if not trial.turns or trial.turns[0].user != task.instruction:
        return Rebuilt(trial)
    return Rebuilt(trial, given=Markup(render("autonomy/given.html", inputs=task.inputs, answer=bank.solve(task))))


def row_data(standing: Standing) -> dict[str, object]:
    results = _results(standing.runs)
    overall = frontier(results, fit=False)
    return {
        "percent_passed": overall and overall.score,
        "autonomy": overall and overall.autonomy,
        "autonomy_below": overall and overall.below,
        "unbroken": overall and overall.unbroken,
        "threshold": DEFAULT_THRESHOLD,
        "domains": {name: each and each.autonomy for name, each in by_domain(results, fit=False).items()},
    }


def _panel(name: str, **values: object) -> Markup:
    shared = {"taxonomy": bank.taxonomy(), "threshold": DEFAULT_THRESHOLD, "plot": autonomy_charts}
    return Markup(render(f"autonomy/{name}.html", **shared, **values))


def _series(name: str, results: list[Result], *, fit: bool) -> Series | None:
    overall = frontier(results, fit=fit)
    return Series(name, overall, by_domain(results, fit=fit), by_skill(results, fit=False)) if overall else None


def _results(runs: Iterable[Summary]) -> list[Result]:
    return [
        (_info(task, category.id), outcome.passed)
        for run in runs
        for category in run.edition.categories
        for task in category.recipes
        for outcome in run.outcomes.get(task, ())
    ]


def _info(task: str, domain: str) -> TaskInfo:
    """A task that has left the bank still has its family and level in its id."""
    family, _, level = task.rpartition("-L")
    return _bundled().get(task) or TaskInfo(task, family, task, domain, (), int(level))


def _steps_side_by_side(standings: list[Standing]) -> list[tuple[TaskInfo, list[float | None]]]:
    """Median measured steps on the tasks that two configurations traced, those where they differ most first."""
    lines = []
    for category in standings[0].row.latest.edition.categories:
        for task in category.recipes:
            steps = [
                median([each.steps for run in standing.runs for each in run.outcomes.get(task, ()) if each.steps])
                for standing in standings
            ]
            if len(known := [each for each in steps if each is not None]) > 1:
                lines.append((max(known) - min(known), _info(task, category.id), steps))
    return [(task, steps) for _, task, steps in sorted(lines, key=lambda line: -line[0])[:_TASKS]]


PART = TrackPart(
    columns=(_LEVEL, *USUAL_COLUMNS),
    level=level_of,
    board_panel=board_panel,
    run_panel=run_panel,
    rebuild=rebuild,
    row_data=row_data,
)
