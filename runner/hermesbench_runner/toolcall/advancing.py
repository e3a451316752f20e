"""Several models' runs, advanced scenario by scenario, so that all meet the same hour's network and load."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from msgspec.structs import replace

from hermesbench_runner.execution import engine
from hermesbench_runner.execution.engine import Workers
from hermesbench_runner.execution.journal import Journal
from hermesbench_runner.records import Trial
from hermesbench_runner.toolcall.player import ToolcallPlayer


class Entrant(NamedTuple):
    """One model's run."""

    player: ToolcallPlayer
    journal: Journal

    @property
    def model(self) -> str:
        return self.player.options.model


def advance(
    entrants: Sequence[Entrant], on_trial: Callable[[str, Trial], None], workers: Sequence[Workers] = ()
) -> None:
    """Plays every open trial, one at a time unless `workers` are a cluster's: models on one machine slow each other.

    `on_trial` gets the model and the trial once that is on disk. If it raises, the runs stop and can be resumed.
    """
    if not entrants:
        return
    workers = workers or [Workers(partial(engine.attempt, entrant.player)) for entrant in entrants]
    jobs = [
        engine.Job(entrant.journal, own.work, slot)
        for entrant, own in zip(entrants, workers, strict=True)
        for slot in entrant.journal.open_slots()
    ]
    jobs.sort(key=lambda job: (job.slot.number, job.journal.head.manifest.plan.recipes.index(job.slot.recipe)))
    players = {entrant.journal: entrant.player for entrant in entrants}
    answered: set[Journal] = set()

    def record(journal: Journal, trial: Trial) -> None:
        if not trial.unscored and journal not in answered:
            # Ollama and LM Studio load a model on its first request, and only then know its window.
            answered.add(journal)
            journal.head = replace(journal.head, profile=players[journal].profile())
        on_trial(players[journal].options.model, trial)

    engine.run_jobs(list(players), jobs, record, concurrency=workers[0].threads or 1, executor=workers[0].executor)
