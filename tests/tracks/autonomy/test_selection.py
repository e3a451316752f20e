from collections import Counter

import pytest

from hermesbench_tracks.autonomy import bank
from hermesbench_tracks.autonomy.selection import domains_named, levels_named, spread


@pytest.mark.parametrize("limit", [5, 30, 100])
def test_a_limit_is_even_over_domains_and_levels(limit):
    chosen = spread(bank.tasks(), limit)
    assert chosen == spread(bank.tasks()[::-1], limit)
    assert len({task.id for task in chosen}) == limit
    assert max(Counter(task.domain for task in chosen).values()) == -(-limit // 23)
    assert max(Counter(task.complexity for task in chosen).values()) <= -(-limit // 10) + 1
    assert {1, 10} <= {task.complexity for task in chosen}


def test_domains_and_levels_as_people_write_them():
    names = ["Life, Physical, and Social Science", "23-0000, office", "Computer and Mathematical Occupations"]
    assert domains_named(names) == {"science", "legal", "office", "computer"}
    assert levels_named("1-3, 8") == {1, 2, 3, 8}
