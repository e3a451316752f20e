import math
import random

import pytest

from hermesbench_runner.scoring.statistics import wilson_interval
from hermesbench_tracks.autonomy.bank import TaskInfo
from hermesbench_tracks.autonomy.frontier import by_domain, failure_is_clear, frontier


def results(passes_by_level, families=5):
    return [
        (TaskInfo(f"f{family}-L{level}", f"f{family}", "", "legal", (), level), family < passes)
        for level, passes in passes_by_level.items()
        for family in range(families)
    ]


def test_a_lucky_level_sets_the_literal_frontier_but_not_the_unbroken_one():
    found = frontier(results({1: 5, 3: 4, 4: 3, 7: 5, 8: 0}))
    assert (found.autonomy, found.unbroken, found.score) == (7, 3, 68.0)
    assert (found.levels[1].n, found.levels[1].rate, found.levels[1].interval) == (0, None, None)
    assert frontier(results({1: 5, 3: 4, 4: 3}), 0.6).autonomy == 4


def test_untested_is_unknown_and_failure_is_zero():
    domains = by_domain(results({1: 0, 2: 1}))
    assert (domains["legal"].autonomy, domains["computer"]) == (0, None)


def test_wilson_matches_the_textbook():
    assert (wilson_interval(8, 10), wilson_interval(16, 16)) == ((0.4902, 0.9433), (0.8064, 1.0))


@pytest.mark.parametrize("passes", [{1: 5, 5: 5}, {1: 0, 5: 0}, {3: 2}, {1: 1, 5: 4}, {1: 3, 5: 3}])
def test_no_horizon_without_a_falling_curve(passes):
    assert frontier(results(passes)).horizon_50 is None


def test_the_order_of_trials_changes_nothing():
    trials = results({1: 5, 2: 4, 4: 2, 8: 1})
    assert frontier(trials) == frontier(trials[::-1])


@pytest.mark.parametrize("families", [4, 30])
def test_intervals_cover_an_agent_of_known_ability(families):
    draw, covered, widths = random.Random(1).random, 0, []
    for _ in range(60):
        tasks = [task for task, _ in results(dict.fromkeys(range(1, 11), 0), families)]
        found = frontier([(task, draw() < 1 / (1 + math.exp(2 * math.log2(task.complexity / 5)))) for task in tasks])
        low, high = found.horizon_50.interval
        covered += low <= 5 <= high
        widths.append(high / low)
    assert covered >= 53
    assert sorted(widths)[30] < 1 + 4 / math.sqrt(families)


def test_one_slip_is_not_a_clear_failure():
    assert not failure_is_clear(results({1: 1, 2: 0}, families=1), 0.8)
    assert not failure_is_clear(results({1: 5, 2: 3}), 0.8)
    assert failure_is_clear(results({1: 5, 2: 1}), 0.8)


@pytest.mark.parametrize(
    ("passed", "failed", "autonomy", "unbroken"),
    [
        ([1], [], "at least 1", "at least 1"),
        ([], [7], "below 7", "below 7"),
        ([], [1, 2], "0", "0"),
        ([3], [7], "3 to 6", "3 to 6"),
        ([5], [6], "5", "5"),
        ([10], [4], "10 or more", "below 4"),
    ],
)
def test_a_level_says_no_more_than_was_tested(passed, failed, autonomy, unbroken):
    found = frontier([(TaskInfo("t", "f", "T", "legal", (), level), level in passed) for level in passed + failed])
    assert (found.autonomy_in_words, found.unbroken_in_words) == (autonomy, unbroken)
