"""Ranks, and the ranges that `gap_between` leaves open: the same test over all pairs, a block of rows at a time."""

from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence

import numpy as np
from numpy.typing import NDArray

from hermesbench_runner.scoring.comparing import Cell, Scores, pair_weights, paired_scores, trials_of
from hermesbench_runner.scoring.statistics import (
    WHOLE_NUMBER_SLACK,
    least_variance,
    mean,
    t_critical,
    variance_of_mean,
)

Floats = NDArray[np.float64]
Flags = NDArray[np.bool_]
# For each row, how many others really beat it, and how many it really beats.
Tally = NDArray[np.int64]

# An interval is rounded to two places before it is asked whether it excludes zero.
_ROUNDING = 0.005
_BLOCK = 64


def ranks(totals: Sequence[float | None], costs: Sequence[float | None]) -> dict[int, int]:
    """Each row's rank, in order of score and then of cost, an unknown cost last. Equal scores share a rank."""
    if not totals:
        return {}
    import pandas as pd  # Half a second and 66 MB that only a board should cost.

    table = pd.DataFrame({"score": totals, "cost": costs}, dtype=float)
    table = table.sort_values(["score", "cost"], ascending=[False, True], kind="stable")
    return dict(zip(table.index, table["score"].rank(method="min", ascending=False).astype(int).tolist(), strict=True))


def rank_ranges(
    rows: Sequence[Scores], step: float, weights: Mapping[str, float] | None = None
) -> list[tuple[int, int]]:
    """Each row's best and worst rank: below all that really beat it, and above all that it really beats."""
    same_seeds: dict[frozenset[Cell], list[int]] = defaultdict(list)
    for at, row in enumerate(rows):
        same_seeds[frozenset(row)].append(at)
    if len(same_seeds) == 1:
        tally = _tally(rows, step, weights, by_seed=True)
    else:
        # Rows of different seeds meet recipe by recipe. Among those of the same seeds, that verdict is replaced.
        tally = _tally(rows, step, weights, by_seed=False)
        for members in same_seeds.values():
            if len(members) > 1:
                group = [rows[at] for at in members]
                tally[members] -= _tally(group, step, weights, by_seed=False)
                tally[members] += _tally(group, step, weights, by_seed=True)
    return [(1 + better, len(rows) - worse) for better, worse in tally.tolist()]


def _tally(rows: Sequence[Scores], step: float, weights: Mapping[str, float] | None, *, by_seed: bool) -> Tally:
    pairs = list(paired_scores(rows[0], by_seed=by_seed))
    if len(pairs) == 1:
        return _welch([trials_of(row) for row in rows], step)
    sides = (paired_scores(row, by_seed=by_seed) for row in rows)
    shares = np.array(pair_weights(pairs, weights))
    return _paired(np.array([[side[pair] for pair in pairs] for side in sides]), shares / shares.sum(), step)


def _paired(scores: Floats, shares: Floats, step: float) -> Tally:
    """With m a row's mean and z its centred, weighted scores, a gap is real when (m_i - m_j)^2 > c |z_i - z_j|^2.

    Multiplied out, that is the product of one vector from each row, so a block of pairs is one matrix product.
    """
    order = np.argsort(-scores @ shares, kind="stable")
    scores, count = scores[order], len(shares)
    means = scores @ shares
    centred, lowered, ones = (scores - means[:, None]) * shares, means - _ROUNDING, np.ones_like(means)
    c = t_critical(count - 1) ** 2 * count / (count - 1)
    spread = c * (centred**2).sum(axis=1)
    lower = np.column_stack([ones, means**2 - spread, means, centred])
    upper = np.vstack([lowered**2 - spread, ones, -2 * lowered, 2 * c * centred.T])
    least_margin = t_critical(count - 1) * least_variance(count, step) ** 0.5

    def beaten(block: slice) -> Flags:
        above = slice(block.stop)
        wide_enough = lowered[above] > means[block, None] + least_margin
        return np.asarray(wide_enough & (lower[block] @ upper[:, above] > 0))

    return _count(order, len(order), beaten)


def _welch(trials: Sequence[Sequence[float]], step: float) -> Tally:
    """A row with a single trial neither beats another nor is beaten."""
    order = sorted((at for at, row in enumerate(trials) if len(row) > 1), key=lambda at: -mean(trials[at]))
    rows = [trials[at] for at in order]
    means = np.array([mean(row) for row in rows])
    variances = np.array([max(variance_of_mean(row), least_variance(len(row), step) / 2) for row in rows])
    spreads = variances**2 / np.array([len(row) - 1 for row in rows])
    critical = np.array([t_critical(max(1, degrees)) for degrees in range(2 * max(map(len, trials)))])

    def beaten(block: slice) -> Flags:
        above = slice(block.stop)
        variance = variances[block, None] + variances[above]
        degrees = (variance**2 / (spreads[block, None] + spreads[above]) + WHOLE_NUMBER_SLACK).astype(np.intp)
        return np.asarray(means[above] - _ROUNDING - means[block, None] > critical[degrees] * np.sqrt(variance))

    return _count(np.array(order, dtype=np.intp), len(trials), beaten)


def _count(order: NDArray[np.intp], rows: int, beaten: Callable[[slice], Flags]) -> Tally:
    """`order` has the highest mean first. Only the rows before a row can beat it, so half of the pairs are skipped."""
    tally = np.zeros((rows, 2), dtype=np.int64)
    for start in range(0, len(order), _BLOCK):
        block = slice(start, start + _BLOCK)
        verdicts = beaten(block)
        tally[order[block], 0] = verdicts.sum(axis=1, dtype=np.int32)
        tally[order[: block.stop], 1] += verdicts.sum(axis=0, dtype=np.uint8)
    return tally
