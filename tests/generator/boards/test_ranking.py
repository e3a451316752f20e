import random

import pytest

from hermesbench_generator.boards.ranking import beaten_paired, beaten_welch
from hermesbench_runner.scoring.statistics import paired_difference, unpaired_difference


def rows_of(sizes, seed):
    """Noisy rows, rows without variance, twins, and gaps on either side of the rounding."""
    rng = random.Random(seed)
    noisy = [
        [round(rng.gauss(rng.uniform(50, 70) + at / 3, 3), 1) for _ in range(rng.choice(sizes))] for at in range(70)
    ]
    steady = [[level] * rng.choice(sizes) for level in (0, 0, 30, 30.004, 30.02, 100)]
    rows = noisy + steady + noisy[:3]
    rng.shuffle(rows)
    return rows


def by_definition(rows, difference):
    return [sum((gap := difference(other, row)).is_real and gap.mean > 0 for other in rows) for row in rows]


@pytest.mark.parametrize("cells", [2, 3, 27, 81])
def test_the_paired_blocks_agree_with_the_definition(cells):
    rows = rows_of([cells], cells)
    assert beaten_paired(rows).tolist() == by_definition(rows, paired_difference)


@pytest.mark.parametrize("sizes", [[1], [2], [3], [1, 2, 5, 12]])
def test_the_welch_blocks_agree_with_the_definition(sizes):
    rows = rows_of(sizes, 1)
    assert beaten_welch(rows).tolist() == by_definition(rows, unpaired_difference)


def test_welch_by_hand():
    # Variances of the means are 100/3 and 25/3, which gives 2.94 degrees: 4.303 * sqrt(125/3) = 27.77.
    assert unpaired_difference([70, 80, 90], [45, 50, 55]) == (30, (2.23, 57.77))
    assert unpaired_difference([90], [45, 50, 55]) == (40, None)
