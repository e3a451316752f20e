"""What a run of the bank plans: its seed, its time limit and its categories."""

from collections.abc import Sequence

from hermesbench_runner.records import PlannedCategory
from hermesbench_tracks.autonomy import bank
from hermesbench_tracks.autonomy.bank import TaskInfo

SEED = 1
# How long a turn may take unless `--timeout` says otherwise. Time earns no marks on this track.
TURN_S = 600.0


def categories_of(tasks: Sequence[TaskInfo]) -> tuple[PlannedCategory, ...]:
    """A category for each domain, as heavy as its number of tasks, so that the score is the percent passed."""
    ordered = sorted(tasks, key=lambda task: (task.family, task.complexity, task.id))
    return tuple(
        PlannedCategory(domain.id, domain.name, TURN_S, ids, float(len(ids)))
        for domain in bank.taxonomy().domains
        if (ids := tuple(task.id for task in ordered if task.domain == domain.id))
    )
