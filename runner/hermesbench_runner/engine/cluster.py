"""Trials on a Dask cluster. Each worker builds its own player, from its own Hermes, keys and environment."""

import threading
import uuid
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from typing import Any, NamedTuple

from hermesbench_runner.engine import jobs
from hermesbench_runner.engine.player import Player, Slot
from hermesbench_runner.errors import HermesBenchError, UsageError
from hermesbench_runner.records import Fault, Run, Trial

_CONNECT_S = 15
_players: dict[str, Player] = {}
_building = threading.Lock()


class _Job(NamedTuple):
    """`head` is the run that a worker's player must describe too."""

    key: str
    make_player: Callable[[], Player]
    head: Run


@contextmanager
def connected(address: str, make_player: Callable[[], Player], head: Run) -> Iterator[jobs.Workers]:
    """Dask gives a lost worker's trial to another, and only a result that arrives is ever recorded."""
    try:
        import distributed
    except ImportError:
        raise UsageError("--cluster needs Dask. Install HermesBench with its `cluster` extra.") from None
    dask: Any = distributed
    try:
        client = dask.Client(address, timeout=_CONNECT_S, set_as_default=False)
    except (OSError, ValueError):
        raise UsageError("No Dask scheduler answers at the --cluster address, such as tcp://host:8786.") from None
    job = _Job(uuid.uuid4().hex, make_player, head)
    with client:
        workers = client.nthreads()
        if not workers:
            raise UsageError("The cluster has no workers. Start one with: dask worker ADDRESS")
        checks = {name: client.submit(_objection, job, workers=[name], pure=False) for name in workers}
        for name, objection in client.gather(checks).items():
            if objection:
                raise UsageError(f"The worker at {name} cannot take part: {objection}")
        try:
            yield jobs.Workers(partial(_attempt, job), client.get_executor(pure=False), sum(workers.values()))
        except dask.KilledWorker:
            raise UsageError("One trial brought down several workers in a row. Mend them, and --resume.") from None


def _objection(job: _Job) -> str | None:
    with _building:
        try:
            if job.key not in _players:
                player = job.make_player()
                jobs.require_same_run(job.head, player.describe())
                player.check()
                _players[job.key] = player
        except HermesBenchError as error:
            return str(error)
    return None


def _attempt(job: _Job, slot: Slot, earlier: Trial | None) -> list[Trial]:
    # A worker that joined after the start has not been checked yet.
    if objection := _objection(job):
        trial, *others = slot.all_unscored(Fault("setup", f"a worker cannot take part: {objection}"))
        return [jobs.after(earlier, trial), *others]
    return jobs.attempt(_players[job.key], slot, earlier)
