"""Whether the gap between two rows is real. `ranking` and the site's compare page both follow this definition."""

from hermesbench_generator.boards.rows import Row, Scope, cells_of
from hermesbench_runner.scoring.statistics import Difference, mean, paired_difference, unpaired_difference


def compare(first: Row, second: Row, scope: Scope) -> Difference | None:
    """First minus second: paired over the cells that both have, or Welch's over trials if that is a single cell."""
    ours, theirs = (cells_of(row.covering(scope), scope.recipes) for row in (first, second))
    shared = [cell for cell in ours if cell in theirs]
    if not shared:
        return None
    left, right = ([[each.score for each in cells[cell]] for cell in shared] for cells in (ours, theirs))
    if len(shared) == 1:
        return unpaired_difference(left[0], right[0])
    return paired_difference([mean(cell) for cell in left], [mean(cell) for cell in right])
