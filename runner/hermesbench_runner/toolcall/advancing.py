"""Several models' runs, advanced scenario by scenario, so that all meet the same hour's network and load."""

from collections.abc import Callable, Sequence
from contextlib import ExitStack
from typing import NamedTuple

from msgspec.structs import replace

from hermesbench_runner.execution import engine
from hermesbench_runner.execution.journal import Journal
from hermesbench_runner.execution.player import Slot
from hermesbench_runner.records import Fault, Trial
from hermesbench_runner.toolcall.player import ToolcallPlayer


class Entrant(NamedTuple):
    """One model's run."""

    player: ToolcallPlayer
    journal: Journal

    @property
    def model(self) -> str:
        return self.player.options.model


def advance(entrants: Sequence[Entrant], on_trial: Callable[[str, Trial], None]) -> None:
    """Plays every open trial, one at a time: models that share a machine would slow each other down.

    `on_trial` gets the model and the trial once that is on disk. If it raises, the runs stop and can be resumed.
    """
    waiting = [(slot, entrant) for entrant in entrants for slot in entrant.journal.open_slots()]
    waiting.sort(key=lambda each: (each[0].number, each[1].journal.head.manifest.plan.recipes.index(each[0].recipe)))
    faults: dict[Journal, list[Fault]] = {entrant.journal: [] for entrant in entrants}
    answered: set[Journal] = set()
    with ExitStack() as stack:
        for entrant in entrants:
            stack.enter_context(entrant.journal.locked())
            stack.callback(entrant.journal.save)
        for slot, entrant in waiting:
            player, journal = entrant
            trial = _next_trial(entrant, slot, faults[journal])
            journal.add(trial)
            faults[journal] = [*faults[journal], trial.unscored] if trial.unscored else []
            if not trial.unscored and journal not in answered:
                # Ollama and LM Studio load a model on its first request, and only then know its window.
                answered.add(journal)
                journal.head = replace(journal.head, profile=player.profile())
            on_trial(entrant.model, trial)


def _next_trial(entrant: Entrant, slot: Slot, faults_in_a_row: Sequence[Fault]) -> Trial:
    earlier = entrant.journal.trials.get((slot.recipe, slot.number))
    if len(faults_in_a_row) < engine.GIVE_UP_AFTER:
        return engine.attempt(entrant.player, slot, earlier)
    return earlier or slot.unscored(Fault("setup", f"not started, because {faults_in_a_row[0].reason}"))
