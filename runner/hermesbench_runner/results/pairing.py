"""The paired comparison of two reports, by recipe and seed. `compare` and `ablate` both take their figures from it."""

import math
from collections import defaultdict
from collections.abc import Callable
from typing import Any, NamedTuple

from hermesbench_runner.results.reports import case_results
from hermesbench_runner.scoring import statistics
from hermesbench_runner.scoring.statistics import LEVEL, Difference, Interval, mean

Cell = tuple[str, int | None]
Measure = Callable[[dict[str, Any]], Any]

_ANY_SIZE = (-math.inf, math.inf)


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


def scores(before: dict[str, Any], after: dict[str, Any]) -> Pairs:
    """An early history kept only each category's score."""
    by_trial = bool(case_results(before) and case_results(after))
    return _paired(*(case_results(each) if by_trial else each["suites"] for each in (before, after)), measure=_score)


def amounts(before: dict[str, Any], after: dict[str, Any], measure: Measure) -> Pairs:
    """Tokens or cost, over the scored trials that report it."""
    sides = ([case for case in case_results(each) if _score(case) is not None] for each in (before, after))
    return _paired(*sides, measure=measure)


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


def score_difference(pairs: Pairs, *, pass_or_fail: bool, level: float = LEVEL) -> Difference:
    """B minus A. With one cell, its trials are compared instead."""
    if pairs.size == 1:
        return statistics.unpaired_difference(*pairs.b.values(), *pairs.a.values(), level=level)
    values = pairs.differences
    if pass_or_fail:
        return Difference(round(mean(values), 2), _rate_interval(values, level))
    return Difference(round(mean(values), 2), statistics.t_interval(values, bounds=(-100.0, 100.0), level=level))


def _rate_interval(differences: list[float], level: float) -> Interval:
    """Bonett and Price's, which adds a pair that went each way. Two lucky passes would otherwise look certain."""
    values = [*differences, 100.0, -100.0]
    centre = mean(values)
    margin = statistics.z_critical(level) * math.sqrt(mean([(each - centre) ** 2 for each in values]) / len(values))
    return round(max(-100.0, centre - margin), 2), round(min(100.0, centre + margin), 2)


def amount_difference(pairs: Pairs, level: float = LEVEL) -> dict[str, Any] | None:
    """The mean of a trial on each side, and B minus A. None unless both sides report it."""
    if not pairs.size:
        return None
    (a, b), scale = pairs.means, 1e6  # An interval is rounded to hundredths, and a trial may cost less than a cent.
    interval = statistics.t_interval([scale * each for each in pairs.differences], bounds=_ANY_SIZE, level=level)
    figures = {"a": round(a, 8), "b": round(b, 8), "difference": round(b - a, 8)}
    return figures | {"interval": interval and [round(each / scale, 8) for each in interval]}


def pairs_to_settle(pairs: Pairs, *, pass_or_fail: bool, level: float = LEVEL) -> int | None:
    """How many pairs like these would put the interval clear of zero. None with no gap, or no spread to go by."""
    values = pairs.differences
    if len(values) < 2 or abs(gap := mean(values)) < 0.005:
        return None
    variance = statistics.variance_of_mean(values) * len(values)
    count = max(len(values) + 1, math.ceil(variance * (statistics.z_critical(level) / gap) ** 2))

    def margin(count: int) -> float:
        if pass_or_fail:
            return statistics.z_critical(level) * math.sqrt(count * variance + 2 * 100**2) / count
        return statistics.t_critical(count - 1, level) * math.sqrt(variance / count)

    while margin(count) >= abs(gap):
        count += 1 + count // 100
    return count
