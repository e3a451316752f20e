"""The paired comparison of two reports, by recipe and seed. `compare` and `ablate` both take their figures from it."""

import math
from collections import Counter, defaultdict
from collections.abc import Callable
from typing import Any, NamedTuple

from hermesbench_runner.formats import editions
from hermesbench_runner.results.reports import case_results
from hermesbench_runner.scoring import LIVE_POLICY, MONTH_POLICY, POLICIES, statistics
from hermesbench_runner.scoring.comparing import Cell, pair_weights
from hermesbench_runner.scoring.statistics import LEVEL, mean

Measure = Callable[[dict[str, Any]], Any]


class Pairs(NamedTuple):
    """What each side measured in each cell that both have. An unscored trial counts on neither side."""

    a: dict[Cell, list[float]]
    b: dict[Cell, list[float]]

    @property
    def size(self) -> int:
        return len(self.a)

    @property
    def differences(self) -> list[float]:
        return [mean(self.b[cell]) - mean(self.a[cell]) for cell in self.a]

    @property
    def means(self) -> tuple[float, float]:
        return mean(list(map(mean, self.a.values()))), mean(list(map(mean, self.b.values())))


class Terms(NamedTuple):
    """What `gap_between` needs to know of a board."""

    step: float
    weights: dict[str, float] | None


def scores(before: dict[str, Any], after: dict[str, Any]) -> Pairs:
    """An early history kept only each category's score."""
    by_trial = bool(case_results(before) and case_results(after))
    return _paired(*(case_results(each) if by_trial else each["suites"] for each in (before, after)), measure=_score)


def _score(entry: dict[str, Any]) -> Any:
    return entry.get("score")


def _paired(*sides: list[dict[str, Any]], measure: Measure) -> Pairs:
    cells: list[dict[Cell, list[float]]] = [defaultdict(list) for _ in sides]
    for own, entries in zip(cells, sides, strict=True):
        for entry in entries:
            if isinstance(value := measure(entry), int | float):
                own[entry.get("case") or entry["id"], entry.get("seed")].append(value)
    shared = [cell for cell in cells[0] if cell in cells[1]]
    return Pairs(*({cell: own[cell] for cell in shared} for own in cells))


def terms(pairs: Pairs, report: dict[str, Any]) -> Terms:
    """Those of the report's board. Each category counts the same, except in the month."""
    if report.get("month"):
        return Terms(MONTH_POLICY.step, None)
    edition = next((each for each in editions.register() if each.name == report.get("edition")), None)
    policy = POLICIES.get(edition.scoring_policy if edition else "", LIVE_POLICY)
    known = {case.get("case"): case.get("suite_id") for case in case_results(report)}
    categories = {recipe: known.get(recipe) for recipe, _ in pairs.a}
    sizes = Counter(categories.values())
    return Terms(policy.step, {recipe: 1 / sizes[category] for recipe, category in categories.items()})


def amount_difference(
    before: dict[str, Any], after: dict[str, Any], measure: Measure, level: float = LEVEL
) -> dict[str, Any] | None:
    """The tokens or cost of a scored trial on each side, and B minus A. None unless both sides report it."""
    sides = [[case for case in case_results(each) if _score(case) is not None] for each in (before, after)]
    pairs = _paired(*sides, measure=measure)
    if not pairs.size:
        return None
    # The trials of one month have equal shares of what it took, so together they are one measurement.
    months = {(case["case"], case.get("seed")): case["month"]["recipes"][0] for case in sides[1] if case.get("month")}
    together: dict[Cell, list[float]] = defaultdict(list)
    for cell, difference in zip(pairs.a, pairs.differences, strict=True):
        together[months.get(cell, cell[0]), cell[1]].append(difference)
    (a, b), interval = pairs.means, None
    if len(together) > 1:
        error = math.sqrt(statistics.variance_of_mean(list(map(mean, together.values()))))
        margin = statistics.t_critical(len(together) - 1, level) * error
        interval = [round(b - a - margin, 8), round(b - a + margin, 8)]
    return {"a": round(a, 8), "b": round(b, 8), "difference": round(b - a, 8), "interval": interval}


def pairs_to_settle(pairs: Pairs, board: Terms, level: float = LEVEL) -> int | None:
    """How many pairs like these would put the interval clear of zero. None with no gap, or no spread to go by."""
    values, weights = pairs.differences, pair_weights(pairs.a, board.weights)
    if len(values) < 2 or abs(gap := mean(values, weights)) < 0.005:
        return None
    variance = statistics.variance_of_mean(values, weights) * len(values)
    count = max(len(values) + 1, math.ceil(variance * (statistics.z_critical(level) / gap) ** 2))

    def margin(count: int) -> float:
        least = statistics.least_variance(count, board.step)
        return statistics.t_critical(count - 1, level) * math.sqrt(max(variance / count, least))

    while margin(count) >= abs(gap):
        count += 1 + count // 100
    return count
