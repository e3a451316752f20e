import random

import pytest

from hermesbench_runner.scoring.comparing import gap_between


def side(scores, seeds=(1,)):
    return {(f"r{at}", seed): [score] for at, score in enumerate(scores) for seed in seeds}


def test_welch_by_hand():
    # Variances of the means are 100/3 and 25/3, which gives 2.94 degrees: 4.303 * sqrt(125/3) = 27.77.
    assert gap_between({("r", 1): [70, 80, 90]}, {("r", 1): [45, 50, 55]}, 10) == ((30, (2.23, 57.77)), 1)
    assert gap_between({("r", 1): [90]}, {("r", 1): [45, 50, 55]}, 10) == ((40, None), 1)


@pytest.mark.parametrize(("count", "real"), [(2, False), (3, False), (4, True)])
def test_it_takes_four_passes_against_four_failures(count, real):
    assert gap_between(side([100] * count), side([0] * count), 100).difference.is_real == real
    assert gap_between({("r", 1): [100] * count}, {("r", 1): [0] * count}, 100).difference.is_real == real


def test_sides_that_agree_on_everything_still_leave_a_gap_open():
    assert gap_between(side([100] * 15), side([100] * 15), 100).difference == (0, (-14.8, 14.8))


def test_sides_on_different_seeds_meet_recipe_by_recipe_with_the_weights_of_the_score():
    gap = gap_between(side([90, 60], (1, 2)), side([50, 60], (3,)), 10, {"r0": 3, "r1": 1})
    assert (gap.pairs, gap.difference.mean) == (2, 30)


@pytest.mark.parametrize("recipes", [3, 7, 15, 60])
def test_two_plays_of_one_agent_are_seldom_told_apart(recipes):
    rng = random.Random(recipes)
    plays = (side([100 * (rng.random() < 0.6) for _ in range(recipes)]) for _ in range(3000))
    assert sum(gap_between(first, next(plays), 100).difference.is_real for first in plays) / 1500 < 0.07
