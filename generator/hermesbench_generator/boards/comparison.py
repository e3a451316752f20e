"""Whether the gap between two rows is real. `ranking` and the site's compare page both follow this definition."""

import math
from collections.abc import Sequence

from hermesbench_generator.boards.rows import Row, Scope, cells_of
from hermesbench_runner.statistics import Difference, mean, paired_difference, t_critical

# Degrees of freedom are rounded down, and a whole number must not slip below itself on the way.
WHOLE_NUMBER_SLACK = 1e-9


def compare(first: Row, second: Row, scope: Scope) -> Difference | None:
    """First minus second: paired over the cells that both have, or Welch's over trials if that is a single cell."""
    ours, theirs = (cells_of(row.covering(scope), scope.recipes) for row in (first, second))
    shared = [cell for cell in ours if cell in theirs]
    if not shared:
        return None
    left, right = ([[each.score for each in cells[cell]] for cell in shared] for cells in (ours, theirs))
    if len(shared) == 1:
        return welch_difference(left[0], right[0])
    return paired_difference([mean(cell) for cell in left], [mean(cell) for cell in right])


def welch_difference(first: Sequence[float], second: Sequence[float]) -> Difference:
    """Welch's unpaired t interval. Null unless both sides have two trials or more."""
    gap = mean(first) - mean(second)
    if min(len(first), len(second)) < 2:
        return Difference(round(gap, 2), None)
    ours, theirs = variance_of_mean(first), variance_of_mean(second)
    margin = 0.0
    if spread := ours**2 / (len(first) - 1) + theirs**2 / (len(second) - 1):
        margin = t_critical(int((ours + theirs) ** 2 / spread + WHOLE_NUMBER_SLACK)) * math.sqrt(ours + theirs)
    return Difference(round(gap, 2), (round(max(-100.0, gap - margin), 2), round(min(100.0, gap + margin), 2)))


def variance_of_mean(values: Sequence[float]) -> float:
    centre = mean(values)
    return math.fsum((value - centre) ** 2 for value in values) / (len(values) * (len(values) - 1))
