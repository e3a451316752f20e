"""The track's entry in the register of editions, written from the bank.

After changing the bank or its grader, run `python -m hermesbench_tracks.autonomy.edition`. With `--replace`, it
overwrites the last entry, which is right only while no run of that entry has been published.
"""

import sys
from collections.abc import Iterable, Sequence
from pathlib import Path

import msgspec
import yaml
from msgspec.structs import replace

from hermesbench_runner import scoring
from hermesbench_runner.documents import write_atomically
from hermesbench_runner.formats import editions
from hermesbench_runner.formats.editions import Edition
from hermesbench_runner.records import PlannedCategory, as_json, digest
from hermesbench_runner.resources import bundled
from hermesbench_tracks.autonomy import bank, replay
from hermesbench_tracks.autonomy.bank import Task, TaskInfo

SEED = 1
# How long a turn may take unless `--timeout` says otherwise. Time earns no marks on this track.
TURN_S = 600.0

_HEADING = "# Written by `python -m hermesbench_tracks.autonomy.edition`. Published runs depend on these entries.\n"


def categories_of(tasks: Sequence[TaskInfo]) -> tuple[PlannedCategory, ...]:
    """A category for each domain, as heavy as its number of tasks, so that the score is the percent passed."""
    ordered = sorted(tasks, key=lambda task: (task.family, task.complexity, task.id))
    return tuple(
        PlannedCategory(domain.id, domain.name, TURN_S, ids, float(len(ids)))
        for domain in bank.taxonomy().domains
        if (ids := tuple(task.id for task in ordered if task.domain == domain.id))
    )


def tasks_digest(tasks: Iterable[Task]) -> str:
    """What the agent is shown, and where each task stands in the matrix."""
    return digest({task.id: [task.domain, replay.declared(task), task.instruction, task.inputs] for task in tasks})


def from_bank(name: str) -> Edition:
    return Edition(
        name=name,
        board="autonomy",
        track="autonomy",
        world="sample",
        scoring_policy=scoring.AUTONOMY_POLICY.id,
        categories=categories_of(bank.tasks()),
        tasks=tasks_digest(replay.bundled_task(task.id, SEED) for task in bank.tasks()),
        graders=editions.current("autonomy").graders[-1:],
        seeds=(SEED,),
        weigh_by_size=True,
    )


def write_edition(path: Path, *, replace_last: bool = False) -> Edition:
    """New tasks add an edition, and a new grader adds its digest to the last one."""
    released = msgspec.yaml.decode(path.read_bytes(), type=list[Edition]) if path.exists() else []
    released = released[:-1] if replace_last else released
    edition = from_bank(f"autonomy-{len(released) + 1}")
    if released and released[-1].tasks == edition.tasks:
        last = released.pop()
        edition = replace(last, graders=(*(g for g in last.graders if g not in edition.graders), *edition.graders))
    entries = as_json([*released, edition])
    text = yaml.safe_dump(entries, sort_keys=False, default_flow_style=None, width=116)
    write_atomically(path, (_HEADING + text).encode())
    return edition


if __name__ == "__main__":
    written = write_edition(bundled("data", "editions") / "autonomy.yaml", replace_last="--replace" in sys.argv)
    print(f"{written.name}: {len(written.recipes)} tasks in {len(written.categories)} domains")
