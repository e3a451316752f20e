"""Whether the gap between two rows is real."""

from hermesbench_generator.boards.rows import Row, Scope, cells_of, scores_of
from hermesbench_runner.scoring.comparing import gap_between
from hermesbench_runner.scoring.statistics import Difference


def compare(first: Row, second: Row, scope: Scope) -> Difference | None:
    """First minus second, over the very trials that make their scores. None unless both have a score."""
    ours, theirs = (scores_of(cells_of(row.covering(scope), scope.recipes)) for row in (first, second))
    if not (ours and theirs):
        return None
    return gap_between(ours, theirs, first.latest.track.policy.step, scope.weights).difference
