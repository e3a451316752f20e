"""The estimators behind every interval and comparison. Intervals are 95% by default, and all results are repeatable."""

import math
import random
from collections.abc import Sequence
from functools import cache
from statistics import NormalDist
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

Interval = tuple[float, float]

LEVEL = 0.95
RESAMPLES = 8000
# With fewer clusters than this, a percentile bootstrap is too narrow.
BOOTSTRAP_FROM = 20
# Degrees of freedom are rounded down, and a whole number must not slip below itself on the way.
WHOLE_NUMBER_SLACK = 1e-9
# A few trials can agree by luck, so a comparison assumes at least the spread of one pair that is this far off the rest.
PASS_FAIL_STEP, GRADED_STEP = 100.0, 10.0
_Z = 1.959964


class Difference(NamedTuple):
    """The mean of paired differences. The interval is null for a single pair."""

    mean: float
    interval: Interval | None

    @property
    def is_real(self) -> bool:
        return self.interval is not None and (self.interval[0] > 0 or self.interval[1] < 0)


def mean(values: Sequence[float], weights: Sequence[float] | None = None) -> float:
    """Summed exactly, so that the order of the trials cannot change a rounded figure."""
    if weights is None:
        return math.fsum(values) / len(values)
    return math.fsum(value * weight for value, weight in zip(values, weights, strict=True)) / math.fsum(weights)


def median(values: Sequence[float]) -> float | None:
    ordered = sorted(values)
    return (ordered[(len(ordered) - 1) // 2] + ordered[len(ordered) // 2]) / 2 if ordered else None


def z_critical(level: float = LEVEL) -> float:
    return NormalDist().inv_cdf((1 + level) / 2)


@cache
def t_critical(degrees: int, level: float = LEVEL) -> float:
    """Student's two-sided critical value, by bisection of the closed-form distribution."""
    if degrees > 200 and level != LEVEL:
        z = z_critical(level)
        return z + (z**3 + z) / (4 * degrees)
    if degrees > 200:
        return _Z + 2.372272 / degrees + 2.822499 / degrees**2  # Cornish-Fisher; exact to five places here
    low, high = 0.0, math.pi / 2
    for _ in range(50):
        angle = (low + high) / 2
        low, high = (angle, high) if _t_mass(angle, degrees) < level else (low, angle)
    return math.sqrt(degrees) * math.tan(low)


def _t_mass(angle: float, degrees: int) -> float:
    """P(|T| < sqrt(degrees) tan(angle)); Abramowitz and Stegun 26.7.3 and 26.7.4."""
    cosine, odd = math.cos(angle), degrees % 2
    term, series = cosine if odd else 1.0, 0.0
    for step in range(odd, degrees - 1, 2):
        series += term
        term *= cosine**2 * (step + 1) / (step + 2)
    return 2 / math.pi * (angle + math.sin(angle) * series) if odd else math.sin(angle) * series


def t_interval(values: Sequence[float], weights: Sequence[float] | None = None) -> Interval | None:
    """Student's t interval for a mean score. Null for one value."""
    if len(values) < 2:
        return None
    centre, margin = mean(values, weights), t_critical(len(values) - 1) * math.sqrt(variance_of_mean(values, weights))
    return _allowing_for_the_unseen(centre - margin, centre + margin, values, weights)


def _allowing_for_the_unseen(
    low: float, high: float, values: Sequence[float], weights: Sequence[float] | None
) -> Interval:
    """Widens an interval for the outcome that so few values may have missed, and cuts it to the scale.

    Fifteen passes in a row leave room for a fifth of all trials to fail (Wilson's bound). So that share may score
    anything from 0 to 100, however well the values agree.
    """
    centre, unseen = mean(values, weights), _Z**2 / (len(values) + _Z**2)
    low, high = min(low, centre - unseen * centre), max(high, centre + unseen * (100 - centre))
    return round(max(0.0, low), 2), round(min(100.0, high), 2)


def clustered_interval(cluster_means: Sequence[float], weights: Sequence[float] | None = None) -> Interval | None:
    """Hesterberg's expanded percentile bootstrap over whole recipes; Student's t where there are too few of them.

    Scores pile up near 100 with a tail of zeros, which a symmetric interval would misplace.
    """
    if len(cluster_means) < BOOTSTRAP_FROM:
        return t_interval(cluster_means, weights)
    import numpy as np  # A tenth of a second that `--help` should not pay.

    # Sorted, so that the interval does not depend on the order in which recipes are listed.
    values, shares = np.array(sorted(zip(cluster_means, weights or [1.0] * len(cluster_means), strict=True))).T
    draws = _resamples(len(values))
    means = np.sort(draws @ (values * shares) / (draws @ shares))
    tail = int(RESAMPLES * expanded_tail(len(values)))
    return _allowing_for_the_unseen(float(means[tail]), float(means[-tail - 1]), cluster_means, weights)


def expanded_tail(clusters: int) -> float:
    """A bootstrap's plain 2.5% tails are too narrow for a few dozen clusters; these match the width of a t interval."""
    return math.erfc(t_critical(clusters - 1) * math.sqrt(clusters / (clusters - 1) / 2)) / 2


@cache
def _resamples(count: int) -> "NDArray[np.float64]":
    """How often each cluster is drawn in each resample. `random()` is the one stream that Python keeps stable."""
    import numpy as np

    draw = random.Random(count).random
    picks = [[int(draw() * count) for _ in range(count)] for _ in range(RESAMPLES)]
    return np.array([np.bincount(row, minlength=count) for row in picks], dtype=np.float64)


def paired_difference(
    first: Sequence[float],
    second: Sequence[float],
    weights: Sequence[float] | None = None,
    step: float = GRADED_STEP,
    level: float = LEVEL,
) -> Difference:
    """First minus second, with the paired t interval."""
    gaps = [a - b for a, b in zip(first, second, strict=True)]
    if len(gaps) < 2:
        return _difference(gaps[0], None)
    variance = max(variance_of_mean(gaps, weights), least_variance(len(gaps), step))
    return _difference(mean(gaps, weights), t_critical(len(gaps) - 1, level) * math.sqrt(variance))


def unpaired_difference(
    first: Sequence[float], second: Sequence[float], step: float = GRADED_STEP, level: float = LEVEL
) -> Difference:
    """First minus second, with Welch's interval. It is null unless each side has two values."""
    gap = mean(first) - mean(second)
    if min(len(first), len(second)) < 2:
        return _difference(gap, None)
    ours, theirs = (max(variance_of_mean(side), least_variance(len(side), step) / 2) for side in (first, second))
    spread = ours**2 / (len(first) - 1) + theirs**2 / (len(second) - 1)
    degrees = int((ours + theirs) ** 2 / spread + WHOLE_NUMBER_SLACK)
    return _difference(gap, t_critical(degrees, level) * math.sqrt(ours + theirs))


def _difference(gap: float, margin: float | None) -> Difference:
    if margin is None:
        return Difference(round(gap, 2), None)
    return Difference(round(gap, 2), (round(max(-100.0, gap - margin), 2), round(min(100.0, gap + margin), 2)))


def least_variance(count: int, step: float) -> float:
    """The variance of a mean of `count` values, if one of them were a `step` away from it."""
    return step**2 / (count * (count - 1))


def variance_of_mean(values: Sequence[float], weights: Sequence[float] | None = None) -> float:
    count, weights = len(values), weights or [1.0] * len(values)
    centre, total = mean(values, weights), math.fsum(weights)
    spread = math.fsum((weight / total * (value - centre)) ** 2 for value, weight in zip(values, weights, strict=True))
    return spread * count / (count - 1)


def pass_hat_k(passes: int, trials: int, k: int) -> float | None:
    """The chance that k trials all pass, estimated without bias as C(passes, k) / C(trials, k)."""
    return math.comb(passes, k) / math.comb(trials, k) if trials >= k else None


def pass_rate_interval(by_recipe: Sequence[Sequence[float]]) -> Interval | None:
    """Wilson's, for scores of 0 or 100. Repeats of a recipe go together, so among several each counts as one trial."""
    scores = by_recipe[0] if len(by_recipe) == 1 else [mean(each) for each in by_recipe]
    bounds = wilson_interval(sum(scores) / 100, len(scores)) if len(scores) > 1 else None
    return bounds and (round(100 * bounds[0], 2), round(100 * bounds[1], 2))


def wilson_interval(passes: float, trials: int) -> Interval | None:
    """Wilson's score interval for a rate, from 0 to 1. Null for no trials."""
    if not trials:
        return None
    centre, margin = passes + _Z**2 / 2, _Z * math.sqrt(passes * (trials - passes) / trials + _Z**2 / 4)
    return round(max(0.0, centre - margin) / (trials + _Z**2), 4), round((centre + margin) / (trials + _Z**2), 4)


def logistic_fit(
    x: "NDArray[np.float64]", passes: "NDArray[np.float64]", failures: "NDArray[np.float64]"
) -> tuple["NDArray[np.float64]", "NDArray[np.float64]"]:
    """The intercept and slope for each row of weighted counts at `x`, by Newton's method with a slight ridge."""
    import numpy as np

    ridge, centred = 1e-3, x - x.mean()
    powers = np.stack([np.ones_like(x), centred, centred**2])
    fitted, moving = np.zeros((2, len(passes))), np.arange(len(passes))
    wins, totals = passes.T, (passes + failures).T
    for _ in range(60):
        rate = 1 / (1 + np.exp(np.minimum(-powers[:2].T @ fitted[:, moving], 50)))
        expected = totals[:, moving] * rate
        pull = powers[:2] @ (wins[:, moving] - expected) - ridge * fitted[:, moving]
        a, b, c = powers @ (expected * (1 - rate)) + [[ridge], [0], [ridge]]
        step = np.stack([c * pull[0] - b * pull[1], a * pull[1] - b * pull[0]]) / (a * c - b * b)
        size = np.abs(step).max(axis=0)
        fitted[:, moving] += step / np.maximum(1, size / 4)  # A long step can overshoot where the counts separate.
        if not len(moving := moving[size > 1e-3]):
            break
    return fitted[0] - fitted[1] * x.mean(), fitted[1]
