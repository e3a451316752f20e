import random

import pytest

from hermesbench_runner.scoring import statistics


@pytest.mark.parametrize(("degrees", "value"), [(1, 12.706), (2, 4.303), (5, 2.571), (26, 2.056), (1000, 1.962)])
def test_critical_values_match_the_table(degrees, value):
    assert statistics.t_critical(degrees) == pytest.approx(value, abs=0.001)


def test_the_clustered_interval_covers_a_skewed_mean_about_95_times_in_100():
    rng, true_mean = random.Random(5), 0.85 * 88
    samples = ([rng.uniform(76, 100) if rng.random() < 0.85 else 0 for _ in range(27)] for _ in range(600))
    covered = sum(low <= true_mean <= high for low, high in map(statistics.clustered_interval, samples))
    assert 0.91 <= covered / 600 <= 0.98


def test_a_small_gap_under_large_swings_is_not_real():
    first = [78.2 + (15 if index % 2 else -15) for index in range(26)]
    assert not statistics.paired_difference(first, [78.0] * 26).is_real
    assert statistics.paired_difference([value + 2 for value in first], first).is_real


def test_pass_hat_k():
    assert statistics.pass_hat_k(3, 4, 2) == 0.5
    assert statistics.pass_hat_k(1, 1, 3) is None


@pytest.mark.parametrize(
    ("scores", "interval"), [([100] * 15, (79.61, 100)), ([0] * 3, (0, 56.15)), ([22] * 27, (19.26, 31.72))]
)
def test_scores_that_agree_leave_room_for_what_was_not_seen(scores, interval):
    assert statistics.t_interval(scores) == statistics.clustered_interval(scores) == interval
