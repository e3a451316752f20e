"""Several models' runs, advanced scenario by scenario, so that all meet the same hour's network and load."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from msgspec.structs import replace

from hermesbench_runner.engine import jobs
from hermesbench_runner.engine.jobs import Workers
from hermesbench_runner.engine.journal import Journal
from hermesbench_runner.records import Trial
from hermesbench_tracks.toolcall.player import ToolcallPlayer


class ModelRun(NamedTuple):
    """One model's run."""

    player: ToolcallPlayer
    journal: Journal

    @property
    def model(self) -> str:
        return self.player.options.model


def advance(
    model_runs: Sequence[ModelRun], on_trial: Callable[[str, Trial], None], workers: Sequence[Workers] = ()
) -> None:
    """Plays every open trial, one at a time unless `workers` are a cluster's: models on one machine slow each other.

    `on_trial` gets the model and the trial once that is on disk. If it raises, the runs stop and can be resumed.
    """
    if not model_runs:
        return
    workers = workers or [Workers(partial(jobs.attempt, model_run.player)) for model_run in model_runs]
    waiting = [
        jobs.Job(model_run.journal, own.work, slot)
        for model_run, own in zip(model_runs, workers, strict=True)
        for slot in model_run.journal.open_slots()
    ]
    waiting.sort(key=lambda job: (job.slot.number, job.journal.head.manifest.plan.recipes.index(job.slot.recipe)))
    players = {model_run.journal: model_run.player for model_run in model_runs}
    answered: set[Journal] = set()

    def record(journal: Journal, trial: Trial) -> None:
        if not trial.unscored and journal not in answered:
            # Ollama and LM Studio load a model on its first request, and only then know its window.
            answered.add(journal)
            journal.head = replace(journal.head, profile=players[journal].profile())
        on_trial(players[journal].options.model, trial)

    jobs.run_jobs(list(players), waiting, record, concurrency=workers[0].threads or 1, executor=workers[0].executor)
