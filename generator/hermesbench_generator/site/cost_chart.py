"""Score against cost. Costs differ a hundredfold, so their scale is logarithmic."""

import math
from typing import NamedTuple

from hermesbench_generator.boards import Standing, Table

MOST_POINTS, MOST_NAMES = 120, 8
_NAME_HEIGHT = 6  # In percent of the chart.
# Where a row that cost nothing is drawn, in dollars a trial.
_LEAST_COST = 1e-4


class Point(NamedTuple):
    """`x` and `y` are percentages of the plot, from its top left corner. A named point has its name at `name_y`."""

    standing: Standing
    x: float
    y: float
    frontier: bool
    name_y: float | None


class Chart(NamedTuple):
    """`points` go from the cheapest up. `costs` and `scores` are the ticks of the axes."""

    points: list[Point]
    priced: int
    costs: list[tuple[float, str]]
    scores: list[tuple[float, int]]


class _Priced(NamedTuple):
    cost: float
    score: float
    standing: Standing


def chart_of(table: Table) -> Chart | None:
    """For the rows whose cost is known: all that nothing cheaper outscores, and then the best of the rest."""
    priced = [
        _Priced(max(each.cost_usd, _LEAST_COST), each.score, each)
        for each in table.standings
        if each.cost_usd is not None and each.score is not None and not each.row.yardstick
    ]
    if not priced:
        return None
    frontier = _frontier(priced)
    leading = {each.standing.row.configuration for each in frontier}
    shown = sorted(priced, key=lambda each: each.standing.row.configuration not in leading)[:MOST_POINTS]
    first = math.floor(math.log10(min(each.cost for each in shown)))
    last = max(first + 1, math.ceil(math.log10(max(each.cost for each in shown))))
    floor = min(80, int(min(each.score for each in shown) // 20) * 20)

    def across(cost: float) -> float:
        return round(100 * (math.log10(cost) - first) / (last - first), 1)

    def down(score: float) -> float:
        return round(100 * (100 - score) / (100 - floor), 1)

    named = _worth_naming(frontier)[::-1]
    heights = _spread([down(each.score) for each in named])
    names = {each.standing.row.configuration: y for each, y in zip(named, heights, strict=True)}
    return Chart(
        points=[
            Point(each, across(cost), down(score), each.row.configuration in leading, names.get(each.row.configuration))
            for cost, score, each in sorted(shown, key=lambda each: each.cost)
        ],
        priced=len(priced),
        costs=[(across(10.0**power), f"${10.0**power:g}") for power in range(first, last + 1)],
        scores=[(down(score), score) for score in range(floor, 101, 20 if floor < 60 else 10)],
    )


def _frontier(priced: list[_Priced]) -> list[_Priced]:
    """The ranked rows that nothing cheaper outscores, the cheapest first."""
    frontier: list[_Priced] = []
    for each in sorted(priced, key=lambda each: (each.cost, -each.score)):
        if each.standing.rank and (not frontier or each.score > frontier[-1].score):
            frontier.append(each)
    return frontier


def _worth_naming(frontier: list[_Priced]) -> list[_Priced]:
    """The cheapest, the best, and between them those that gain most over the one before."""
    between = sorted(range(1, len(frontier) - 1), key=lambda at: frontier[at - 1].score - frontier[at].score)
    passed_over = set(between[MOST_NAMES - 2 :])
    return [each for at, each in enumerate(frontier) if at not in passed_over]


def _spread(heights: list[float]) -> list[float]:
    """From the top down, each a little under its point and clear of the one before, and all inside the plot."""
    spread: list[float] = []
    for at, height in enumerate(heights):
        lowest = 100 - _NAME_HEIGHT * (len(heights) - at - 0.6)
        spread.append(round(min(lowest, max(height + 4, spread[-1] + _NAME_HEIGHT if spread else 0)), 1))
    return spread
