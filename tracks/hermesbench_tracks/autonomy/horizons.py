"""The level at which success falls to a given rate, from a logistic fit on log2(level), after METR's time horizons."""

import math
from collections import Counter
from collections.abc import Sequence
from typing import TYPE_CHECKING

from hermesbench_runner.records import Record
from hermesbench_runner.scoring.statistics import BOOTSTRAP_FROM, Interval, expanded_tail, logistic_fit
from hermesbench_tracks.autonomy.bank import TaskInfo

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

DRAWS = 1000
# A nearly flat curve crosses a rate anywhere; this stands for "here or beyond".
FARTHEST = 100.0
# So much of a pass and of a failure, spread over the levels, keeps a clean cut from claiming a certain horizon.
_PRIOR = 0.75


class Horizon(Record, frozen=True, omit_defaults=False):
    """`extrapolated` says that the level lies outside those that were tested."""

    level: float
    interval: Interval
    extrapolated: bool


def horizons(results: Sequence[tuple[TaskInfo, bool]], rates: Sequence[float]) -> list[Horizon | None]:
    """None for all passes, all failures, a single level, or success that does not fall with the level."""
    levels = sorted({task.complexity for task, _ in results})
    if len(levels) < 2 or len({passed for _, passed in results}) < 2:
        return [None] * len(rates)
    import numpy as np

    x = np.log2(levels)
    passes, failures = _resampled(results, levels)
    intercept, slope = logistic_fit(x, passes, failures)
    if slope[0] > -1e-6:
        return [None] * len(rates)
    families = len({task.family for task, _ in results})
    tail = int(DRAWS * (expanded_tail(families) if families >= BOOTSTRAP_FROM else 0.025))
    found: list[Horizon | None] = []
    for rate in rates:
        # A draw that does not fall is read as flat: above the rate everywhere, or nowhere.
        lead = intercept + slope * x.mean() - math.log(rate / (1 - rate))
        crossing = 2 ** np.clip(x.mean() + lead / np.maximum(-slope, 1e-9), -20, math.log2(FARTHEST))
        level, draws = float(crossing[0]), np.sort(crossing[1:])
        interval = round(min(level, float(draws[tail])), 2), round(max(level, float(draws[-tail - 1])), 2)
        found.append(Horizon(round(level, 2), interval, not levels[0] <= level <= levels[-1]))
    return found


def _resampled(results: Sequence[tuple[TaskInfo, bool]], levels: list[int]) -> "NDArray[np.float64]":
    """Weighted passes and failures by level: first as observed, then in each draw of a Bayesian bootstrap.

    Many families carry all the noise between them. Few do not, so their tasks and trials are drawn as well.
    """
    import numpy as np

    counts = Counter((task.id, passed) for task, passed in results)
    tasks = sorted({task.id: task for task, _ in results}.values(), key=lambda task: task.id)
    _, family, sizes = np.unique([task.family for task in tasks], return_inverse=True, return_counts=True)
    observed = np.array([[counts[task.id, passed] for task in tasks] for passed in (True, False)], dtype=float)
    # Each task counts once however often it ran, and a large family less than its size.
    weights = 1 / (observed.sum(axis=0) * np.sqrt(sizes[family]))
    weights *= len(results) / (observed * weights).sum()
    at_level = np.equal.outer([task.complexity for task in tasks], levels) * weights[:, None]
    random = np.random.RandomState(0)  # The one generator whose stream NumPy keeps stable.

    def drawn(shape: "NDArray[np.float64]") -> "NDArray[np.float64]":
        """Its first row is the mean, and the others are gamma draws with that mean."""
        return np.concatenate([shape[None], random.standard_gamma(shape, (DRAWS, *shape.shape))])

    of_family = drawn(np.ones(len(sizes)))
    of_family /= of_family.mean(axis=1, keepdims=True)
    if len(sizes) >= BOOTSTRAP_FROM:
        totals = (of_family @ (np.equal.outer(range(len(sizes)), family) * observed[:, None] @ at_level)).swapaxes(0, 1)
    else:
        of_task = of_family[:, family] * (drawn(np.ones(len(tasks))) if len(results) > len(tasks) else 1)
        totals = np.tensordot(drawn(observed) * of_task[:, None], at_level, 1)
    smoothed: NDArray[np.float64] = totals + drawn(np.full((2, len(levels)), _PRIOR / len(levels)))
    return smoothed.swapaxes(0, 1)
