"""The dashboard's work: one job at a time, in a thread of its own, whether or not a tab is open."""

import threading
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, NamedTuple

from msgspec.structs import replace

from hermesbench_generator.dashboard.state import Cell, Comparison, Scratch, Settings, State
from hermesbench_runner.engine import jobs, journal
from hermesbench_runner.engine.journal import Journal
from hermesbench_runner.engine.player import Slot
from hermesbench_runner.errors import HermesBenchError, UsageError
from hermesbench_runner.records import Trial
from hermesbench_runner.targets.processes import StoppedError
from hermesbench_tracks.toolcall import ModelRun, ToolcallOptions, ToolcallPlayer, advance, checked, scenarios_of

_CLOSING_WAIT_S = 3


class RunHooks(NamedTuple):
    """What the API hands in, so that hosts and keys stay with it. `enter` starts a run for each model."""

    player: Callable[[ToolcallOptions], ToolcallPlayer]
    enter: Callable[[Sequence[ToolcallOptions]], list[ModelRun]]
    store: Callable[[Journal], object]


class Bench:
    def __init__(self, models: Sequence[str], track: RunHooks) -> None:
        self.state, self.closed = State(tuple(models)), False
        self._track, self._changed = track, threading.Condition()

    def next_state(self, seen: State | None, timeout_s: float) -> State:
        """The same state again if nothing happens in that time."""
        with self._changed:
            self._changed.wait_for(lambda: self.state is not seen or self.closed, timeout_s)
            return self.state

    def configure(self, settings: Settings) -> None:
        with self._changed:
            self._require_idle()
            checked(settings.options(self.state.models[0]))
            self._update(settings=settings)

    def run(self) -> None:
        self._begin("run", self._run)

    def finish(self) -> None:
        self._begin("run", self._finish)

    def rerun(self, scenario: str) -> None:
        with self._changed:
            found = next((each for each in scenarios_of(self.state.settings.suite) if each.id == scenario), None)
            if not found:
                raise UsageError("This suite has no such scenario. Reload the page.")
            self._begin("rerun", partial(self._rerun, Slot(found.id, found.category, 1, None)))

    def stop(self) -> None:
        """After the trial that is under way, which is kept."""
        with self._changed:
            self._update(stopping=bool(self.state.job))

    def close(self) -> None:
        with self._changed:
            self.closed = True
            self.stop()
            self._changed.wait_for(lambda: not self.state.job, _CLOSING_WAIT_S)

    def _update(self, **changes: Any) -> None:
        with self._changed:
            self.state = replace(self.state, **changes)
            self._changed.notify_all()

    def _require_idle(self) -> None:
        if not self.state.models:
            raise UsageError("There is no model to test. Start the dashboard again with --model PROVIDER:MODEL.")
        if self.state.job:
            raise UsageError("The models are busy. Wait for them, or press Stop.")

    def _begin(self, job: str, work: Callable[[], None]) -> None:
        with self._changed:
            self._require_idle()
            self._update(job=job, problem="")
        threading.Thread(target=self._work, args=(work,), daemon=True).start()

    def _work(self, work: Callable[[], None]) -> None:
        problem = ""
        try:
            work()
        except StoppedError:
            pass
        except Exception as error:  # Whatever went wrong, the page must not stay busy for ever.
            problem = str(error) if isinstance(error, HermesBenchError) else f"{type(error).__name__}: {error}"
        self._update(job=None, stopping=False, waiting=(), problem=problem)

    def _run(self) -> None:
        settings = self.state.settings
        model_runs = self._track.enter([settings.options(model) for model in self.state.models])
        self._update(scratches=tuple(each for each in self.state.scratches if each.settings.suite != settings.suite))
        self._advance(settings, model_runs)

    def _finish(self) -> None:
        if not (comparison := self.state.comparison):
            raise UsageError("There is no run to finish. Press Run.")
        settings, model_runs = replace(comparison.settings, timeout_s=self.state.settings.timeout_s), []
        for model, folder in zip(self.state.models, comparison.folders, strict=True):
            # Read afresh: `toolcall --resume` may have scored trials meanwhile, and they must stand.
            model_runs.append(ModelRun(self._track.player(settings.options(model)), journal.reopen(folder)))
        self._advance(settings, model_runs)

    def _advance(self, settings: Settings, model_runs: Sequence[ModelRun]) -> None:
        journals = [model_run.journal for model_run in model_runs]
        order = journals[0].head.manifest.plan.recipes
        waiting = [Cell(place, slot.recipe) for place, each in enumerate(journals) for slot in each.open_slots()]
        waiting.sort(key=lambda cell: order.index(cell.scenario))

        def publish() -> None:
            comparison = Comparison(settings, tuple(j.run for j in journals), tuple(j.folder for j in journals))
            self._update(comparisons=self.state.comparisons | {settings.suite: comparison}, waiting=tuple(waiting))
            if self.state.stopping and waiting:
                raise StoppedError

        def played(model: str, trial: Trial) -> None:
            waiting.remove(Cell(self.state.models.index(model), trial.recipe))
            publish()

        publish()
        advance(model_runs, played)
        for each in journals:
            self._track.store(each)

    def _rerun(self, slot: Slot) -> None:
        settings = self.state.settings
        cells = tuple(Cell(place, slot.recipe) for place in range(len(self.state.models)))
        for cell, model in zip(cells, self.state.models, strict=True):
            if self.state.stopping:
                return
            self._update(waiting=cells[cell.place :])
            trial = jobs.attempt(self._track.player(settings.options(model)), slot, None)[0]
            self._update(scratches=(*self.state.scratches, Scratch(cell, settings, trial)))
