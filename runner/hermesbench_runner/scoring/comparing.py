"""The one test of whether a gap is real. Ranges of ranks, the site's Compare and the `compare` command all use it."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from hermesbench_runner.records import PlannedCategory
from hermesbench_runner.scoring.statistics import LEVEL, Difference, mean, paired_difference, unpaired_difference

# A recipe and a seed. Repeats within a cell are averaged first, so that rerunning an easy one gains nothing.
Cell = tuple[str, int | None]
Scores = Mapping[Cell, Sequence[float]]


class Gap(NamedTuple):
    """`pairs` is 1 where the test is over the trials of a single recipe."""

    difference: Difference
    pairs: int


def gap_between(
    first: Scores, second: Scores, step: float, weights: Mapping[str, float] | None = None, level: float = LEVEL
) -> Gap:
    """First minus second, on the same recipes. `step` is their policy's. `weights` are by recipe, or else equal.

    It is a paired t-test over the cells, or over the recipes if the sides had different seeds. Where that leaves a
    single pair, it is Welch's test over the trials.
    """
    by_seed = first.keys() == second.keys()
    ours, theirs = (paired_scores(side, by_seed=by_seed) for side in (first, second))
    if len(ours) == 1:
        return Gap(unpaired_difference(trials_of(first), trials_of(second), step, level), 1)
    shares = pair_weights(ours, weights)
    return Gap(paired_difference(list(ours.values()), [theirs[pair] for pair in ours], shares, step, level), len(ours))


def paired_scores(scores: Scores, *, by_seed: bool) -> dict[Cell, float]:
    """One side's mean for each pair."""
    means: dict[Cell, list[float]] = defaultdict(list)
    for (recipe, seed), trials in scores.items():
        means[recipe, seed if by_seed else None].append(mean(trials))
    return {pair: mean(each) for pair, each in means.items()}


def pair_weights(pairs: Iterable[Cell], weights: Mapping[str, float] | None) -> list[float]:
    """The seeds of a recipe share its weight."""
    recipes = [recipe for recipe, _ in pairs]
    seeds = Counter(recipes)
    return [(weights[recipe] if weights else 1.0) / seeds[recipe] for recipe in recipes]


def recipe_weights(categories: Iterable[PlannedCategory]) -> dict[str, float]:
    """What each recipe weighs in an overall score."""
    return {recipe: category.weight / len(category.recipes) for category in categories for recipe in category.recipes}


def trials_of(scores: Scores) -> list[float]:
    return [score for trials in scores.values() for score in trials]
