"""How often the research loop's own decision rule merges luck, and how often a real gain. Seeded."""

import random
import sys
from collections.abc import Callable
from itertools import count

from hermesbench_research.decision import decide, take
from hermesbench_research.records import Sample

Noise = Callable[[random.Random], float]

EDITS = 100
# Each has a standard deviation of 1, and is independent between runs: pairing by seed is no help.
NOISES: dict[str, Noise] = {
    "Gaussian": lambda draws: draws.gauss(0, 1),
    "skewed": lambda draws: draws.expovariate(1),
    "pass or fail": lambda draws: 2.0 * draws.getrandbits(1),
}


def simulate(noise: Noise, gain: float, edits: int, seed: int) -> tuple[int, int]:
    """The merges and the evaluations of one run, in which each edit is truly better by `gain`."""
    draws, seeds, evaluations, merges = random.Random(seed), count(), count(), 0

    def measure(level: float) -> Callable[[int], float]:
        def value(_seed: int) -> float:
            next(evaluations)
            return level + noise(draws)

        return value

    baseline = tuple(Sample(each, noise(draws)) for each in take(seeds, 5))
    for _ in range(edits):
        made = decide(measure(merges * gain), measure((merges + 1) * gain), baseline, seeds)
        if made.outcome == "merged":
            merges, baseline = merges + 1, made.samples
    return merges, next(evaluations)


def merges_keeping_any_improvement(seed: int) -> int:
    draws = random.Random(seed)
    values = [draws.gauss(0, 1) for _ in range(EDITS + 1)]
    return sum(values[index] > max(values[:index]) for index in range(1, len(values)))


def main(runs: int = 1000) -> None:
    naive = sum(map(merges_keeping_any_improvement, range(runs))) / runs
    print(f"Keeping any improvement: {naive:.2f} merges in {EDITS} edits that change nothing.")
    missed = False
    for name, noise in NOISES.items():
        merges, cost = map(sum, zip(*(simulate(noise, 0, EDITS, seed) for seed in range(runs)), strict=True))
        print(f"{name}: {merges / runs:.3f} merges (target: under 0.2), {cost / runs / EDITS:.1f} evaluations an edit.")
        missed |= merges / runs >= 0.2
        for gain in (1, 2, 3):
            merges, cost = map(sum, zip(*(simulate(noise, gain, 1, seed) for seed in range(runs)), strict=True))
            print(f"  A true gain of {gain} SD: {merges / runs:.1%} merged, {cost / runs:.1f} evaluations.")
        missed |= merges / runs < 0.9
    sys.exit(missed)


if __name__ == "__main__":
    main()
