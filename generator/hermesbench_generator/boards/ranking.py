"""For each row, how many others are better: `comparison.compare` over all pairs, a block of rows at a time."""

from collections.abc import Callable, Sequence

import numpy as np
from numpy.typing import NDArray

from hermesbench_runner.scoring.statistics import WHOLE_NUMBER_SLACK, mean, t_critical, variance_of_mean

Floats = NDArray[np.float64]
Counts = NDArray[np.int64]

# An interval is rounded to two places before it is asked whether it excludes zero.
_ROUNDING = 0.005
_BLOCK = 32


def shared_ranks(totals: Sequence[float | None], scores: Sequence[Sequence[Sequence[float]]]) -> dict[int, int]:
    """Each row's rank, best first: 1 plus the rows that are better, and never better than a higher total's rank.

    `scores` is by row, cell and trial.
    """
    if not totals:
        return {}
    import pandas as pd  # Half a second and 66 MB that only a board should cost.

    if len(scores[0]) == 1:
        beaten = beaten_welch([cells[0] for cells in scores])
    else:
        beaten = beaten_paired([[mean(cell) for cell in cells] for cells in scores])
    table = pd.DataFrame({"score": totals, "rank": beaten + 1})
    worst_above = table.groupby("score")["rank"].max().iloc[::-1].cummax().shift(fill_value=1)
    table["rank"] = table["rank"].clip(lower=table["score"].map(worst_above))
    table = table.sort_values(["score", "rank"], ascending=[False, True], kind="stable")
    return dict(zip(table.index, table["rank"].tolist(), strict=True))


def beaten_paired(cell_means: Sequence[Sequence[float]]) -> Counts:
    """Rows of the same two or more cells.

    With m a row's mean and z its centred cells, a gap is real when (m_i - m_j)^2 > c |z_i - z_j|^2. Multiplied out,
    that is the product of one vector from each row, so a block of pairs is one matrix product.
    """
    cells = np.array(cell_means)
    order = np.argsort(-cells.mean(axis=1), kind="stable")
    cells, count = cells[order], cells.shape[1]
    means = cells.mean(axis=1)
    centred, lowered, ones = cells - means[:, None], means - _ROUNDING, np.ones_like(means)
    c = t_critical(count - 1) ** 2 / (count * (count - 1))
    spread = c * (centred**2).sum(axis=1)
    lower = np.column_stack([ones, means**2 - spread, means, centred])
    upper = np.vstack([lowered**2 - spread, ones, -2 * lowered, 2 * c * centred.T])

    beaten = np.empty(len(order), dtype=np.int64)
    beaten[order] = _count(means, lambda block, reach: lower[block] @ upper[:, :reach] > 0)
    return beaten


def beaten_welch(trials: Sequence[Sequence[float]]) -> Counts:
    """Rows of one cell. A row with a single trial neither beats another nor is beaten."""
    beaten = np.zeros(len(trials), dtype=np.int64)
    order = sorted((at for at, row in enumerate(trials) if len(row) > 1), key=lambda at: -mean(trials[at]))
    if not order:
        return beaten
    means, variances, sizes = np.array(
        [(mean(trials[at]), variance_of_mean(trials[at]), len(trials[at])) for at in order]
    ).T.copy()
    spreads = variances**2 / (sizes - 1) + np.finfo(np.float64).tiny
    critical = np.array([t_critical(max(1, degrees)) ** 2 for degrees in range(2 * int(sizes.max()))])

    def differs(block: slice, reach: int) -> NDArray[np.bool_]:
        variance = variances[block, None] + variances[:reach]
        degrees = (variance**2 / (spreads[block, None] + spreads[:reach]) + WHOLE_NUMBER_SLACK).astype(np.intp)
        gaps: Floats = means[:reach] - _ROUNDING - means[block, None]
        return np.asarray(gaps**2 > critical[degrees] * variance)

    beaten[order] = _count(means, differs)
    return beaten


def _count(means: Floats, differs: Callable[[slice, int], NDArray[np.bool_]]) -> list[int]:
    """With `means` falling, only the rows before a row can beat it, so half of the pairs are never formed."""
    ahead = np.searchsorted(_ROUNDING - means, -means).tolist()
    counts: list[int] = []
    for start in range(0, len(means), _BLOCK):
        block = slice(start, start + _BLOCK)
        verdicts = differs(block, ahead[block][-1])
        counts += (int(np.count_nonzero(line[:reach])) for line, reach in zip(verdicts, ahead[block], strict=True))
    return counts
