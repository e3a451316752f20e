import random

import pytest

from hermesbench_generator.boards.ranking import rank_ranges, ranks
from hermesbench_runner.scoring.comparing import gap_between


def rows_of(recipes, seeds, sizes):
    """Noisy rows, rows that pass or fail, rows without variance, and twins."""
    rng = random.Random(recipes)

    def row(draw):
        own_seeds, size = rng.choice(seeds), rng.choice(sizes)
        return {(f"r{at}", seed): [draw() for _ in range(size)] for at in range(recipes) for seed in own_seeds}

    rows = [row(lambda at=at: round(rng.gauss(40 + at, 6), 1)) for at in range(40)]
    rows += [row(lambda at=at: 100.0 * (rng.random() < at / 20)) for at in range(21)]
    rows += [row(lambda level=level: level) for level in (0, 0, 30, 30.004, 31, 100)]
    rows += rows[:3]
    rng.shuffle(rows)
    return rows


@pytest.mark.parametrize(
    ("recipes", "seeds", "sizes"),
    [
        (1, [[None]], [1]),
        (1, [[None]], [1, 2, 5, 12]),
        (1, [[1, 2, 3], [4, 5]], [1, 2]),
        (3, [[1, 2, 3], [1, 2, 3], [7], [8, 9]], [1]),
        (2, [[None]], [1, 3]),
        (12, [[1, 2]], [1]),
    ],
)
def test_the_ranges_are_those_of_comparing_every_pair(recipes, seeds, sizes):
    rows, weights = rows_of(recipes, seeds, sizes), {f"r{at}": 1 + at % 3 for at in range(recipes)}
    expected, step = [], 100 if len(seeds) > 1 else 10
    for row in rows:
        real = [gap.mean for other in rows if (gap := gap_between(other, row, step, weights).difference).is_real]
        expected.append((1 + sum(gap > 0 for gap in real), len(rows) - sum(gap < 0 for gap in real)))
    assert rank_ranges(rows, step, weights) == expected


def test_equal_scores_share_a_rank_and_the_cheaper_stands_first():
    places = ranks([80, 90, 80, 80, 70], [None, 5, 2, 1, 0])
    assert list(places.items()) == [(1, 1), (3, 2), (2, 2), (0, 2), (4, 5)]
