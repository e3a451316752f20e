"""Whether a candidate is really better. Pure: it sees only two functions from a seed to a value."""

import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from statistics import fmean

from hermesbench_research.records import Outcome, Sample

Measure = Callable[[int], float]

# After this many pairs, a gain under this many standard errors is given up. Giving up cannot cause a false merge.
_GIVE_UP = {3: 0.0, 6: 1.0, 9: 1.75, 12: 2.5, 16: math.inf}
# Fewer pairs of a pass-or-fail metric agree too often by chance.
_FEWEST_TO_MERGE = 6
# One-sided, at each of the four looks that can merge. So at most 0.12 of 100 edits that change nothing get through.
_RISK = 0.0003
_EXACT_REPEATS = 2
# For one experiment: its first run, and then pairs of runs.
MOST_RUNS = 1 + 2 * max(_GIVE_UP)


@dataclass(frozen=True)
class Decision:
    """`samples` are the candidate's fresh runs, which never include the screening run that may have been lucky."""

    outcome: Outcome
    reason: str
    value: float
    samples: tuple[Sample, ...] = ()


def decide(
    main: Measure,
    candidate: Measure,
    baseline: Sequence[Sample],
    seeds: Iterator[int],
    *,
    sign: int = 1,
    min_gain: float = 0.0,
    noisy: bool = False,
) -> Decision:
    """`baseline` holds earlier runs of main, `seeds` yields fresh ones, and `sign` is -1 where lower is better.

    A measure that is known to be `noisy` is not taken for exact because a few of its runs happened to agree.
    """
    values = [each.value for each in baseline]
    known = baseline[next(seeds) % len(baseline)]
    value = candidate(known.seed)
    if same(value, known.value):
        return Decision("tie", "The same value as main.", value)
    # Against the mean too, so that one lucky run of main cannot hide a gain.
    gain = max(sign * (value - known.value), sign * (value - fmean(values)))
    if gain <= min_gain:
        if gain < -2 * _spread(values):
            return Decision("worse", f"Worse than main by {-gain:.4g}.", value)
        return Decision("inconclusive", "Its first run showed no gain worth confirming.", value)
    if not noisy and is_exact(baseline):
        repeats = tuple(Sample(seed, candidate(seed)) for seed in take(seeds, _EXACT_REPEATS))
        if all(same(each.value, value) for each in repeats):
            return Decision("merged", f"Better by {gain:.4g}, with no spread between runs.", value, repeats)
    return _confirm(main, candidate, seeds, sign, min_gain)


def _confirm(main: Measure, candidate: Measure, seeds: Iterator[int], sign: int, min_gain: float) -> Decision:
    samples: list[Sample] = []
    gains: list[float] = []
    for pairs, give_up in _GIVE_UP.items():
        for seed, old, new in paired(main, candidate, take(seeds, pairs - len(gains))):
            samples.append(Sample(seed, new))
            gains.append(sign * (new - old))
        gain, error, value = fmean(gains), standard_error(gains), fmean(each.value for each in samples)
        bound = gain - t_quantile(1 - _RISK, pairs - 1) * error
        if pairs >= _FEWEST_TO_MERGE and bound > min_gain:
            reason = f"Better by {gain:.4g} (at least {bound:.4g}) on {pairs} fresh pairs."
            return Decision("merged", reason, value, tuple(samples))
        if gain - min_gain <= give_up * error:
            break
    low, high = interval(gains)
    reason = f"A gain of {gain:.4g} (95% interval {low:.4g} to {high:.4g}) on {len(gains)} fresh pairs"
    if high < 0:
        return Decision("worse", f"{reason}.", value)
    return Decision("inconclusive", f"{reason} is not enough to merge.", value)


def paired(main: Measure, candidate: Measure, seeds: Sequence[int]) -> Iterator[tuple[int, float, float]]:
    """Each goes first in turn, so that drift favours neither."""
    for index, seed in enumerate(seeds):
        if index % 2:
            new, old = candidate(seed), main(seed)
        else:
            old, new = main(seed), candidate(seed)
        yield seed, old, new


def take(seeds: Iterator[int], count: int) -> list[int]:
    return [next(seeds) for _ in range(count)]


def same(one: float, other: float) -> bool:
    """Adding the same numbers in another order is no gain."""
    return abs(one - other) <= 4 * math.ulp(one)


def is_exact(samples: Sequence[Sample]) -> bool:
    return all(same(each.value, samples[0].value) for each in samples)


def _spread(values: Sequence[float]) -> float:
    """The sample standard deviation. The library's works in fractions, which is most of a simulation's time."""
    return math.dist(values, [fmean(values)] * len(values)) / math.sqrt(len(values) - 1)


def standard_error(values: Sequence[float]) -> float:
    return _spread(values) / math.sqrt(len(values))


def interval(values: Sequence[float]) -> tuple[float, float]:
    """Student's 95% interval of the mean."""
    half = t_quantile(0.975, len(values) - 1) * standard_error(values)
    return fmean(values) - half, fmean(values) + half


@cache
def t_quantile(probability: float, freedom: int) -> float:
    """With t = sqrt(freedom) tan(a), Student's density is proportional to cos(a) ** (freedom - 1): sum it up."""
    slices = 20_000
    width = math.pi / 2 / slices
    weights = [math.cos((index + 0.5) * width) ** (freedom - 1) for index in range(slices)]
    left, index = (2 * probability - 1) * math.fsum(weights), 0
    while left > weights[index]:
        left, index = left - weights[index], index + 1
    return math.sqrt(freedom) * math.tan((index + left / weights[index]) * width)
