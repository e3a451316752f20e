"""The dashboard's work: one job at a time, with a thread for each model, whether or not a tab is open."""

import threading
import time
from collections.abc import Callable
from contextvars import copy_context
from functools import partial
from typing import Any, NamedTuple

from msgspec.structs import replace

from hermesbench_generator.dashboard.state import Activity, Cell, Comparison, Scratch, Settings, State
from hermesbench_generator.dashboard.turns import Turns
from hermesbench_runner.engine import jobs, journal
from hermesbench_runner.engine.journal import Journal
from hermesbench_runner.engine.player import Slot
from hermesbench_runner.errors import HermesBenchError, UsageError
from hermesbench_runner.records import Trial
from hermesbench_runner.targets.connections import WatchedLine
from hermesbench_runner.targets.processes import StoppedError
from hermesbench_tracks.toolcall import ModelRun, ToolcallOptions, ToolcallPlayer, advance, scenarios_of

_CLOSING_WAIT_S = 3

# Checks the model at a place, and starts its run.
Enter = Callable[[int, ToolcallOptions], ModelRun]


class RunHooks(NamedTuple):
    """What the API hands in, so that hosts and keys stay with it. `begin` chooses where a comparison's runs go."""

    player: Callable[[ToolcallOptions], ToolcallPlayer]
    begin: Callable[[], Enter]
    store: Callable[[Journal], object]


class _Lane(NamedTuple):
    """One model's part in a job."""

    place: int
    model: str
    line: WatchedLine
    turns: Turns


class Bench:
    def __init__(self, models: list[str], track: RunHooks) -> None:
        self.state, self.closed = State(tuple(models)), False
        self._track, self._changed = track, threading.Condition()
        self._lanes: list[_Lane] = []
        self._entrances: dict[str, Enter] = {}  # Of each suite's comparison, for a model that joins it late.

    def next_state(self, seen: State | None, timeout_s: float) -> State:
        """The same state again if nothing happens in that time."""
        with self._changed:
            self._changed.wait_for(lambda: self.state is not seen or self.closed, timeout_s)
            return self.state

    def configure(self, settings: Settings) -> None:
        with self._changed:
            self._require_idle()
            self._update(settings=settings)

    def run(self) -> None:
        with self._changed:
            self._require_idle()
            self._begin("run", partial(self._run, self.state.settings, self._track.begin()))

    def finish(self) -> None:
        with self._changed:
            self._require_idle()
            if not (comparison := self.state.comparison):
                raise UsageError("There is no run to finish. Press Run.")
            settings = replace(comparison.settings, timeout_s=self.state.settings.timeout_s)
            self._begin("run", partial(self._run, settings, self._entrances[settings.suite]))

    def rerun(self, scenario: str) -> None:
        with self._changed:
            self._require_idle()
            found = next((each for each in scenarios_of(self.state.settings.suite) if each.id == scenario), None)
            if not found:
                raise UsageError("This suite has no such scenario. Reload the page.")
            self._begin("rerun", partial(self._rerun, Slot(found.id, found.category, 1, None)))

    def stop(self) -> None:
        """At once. Finished trials are kept, and those under way are dropped."""
        with self._changed:
            self._update(stopping=bool(self.state.job))
            for lane in self._lanes:
                lane.line.cut()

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

    def _begin(self, job: str, work: Callable[[_Lane], None]) -> None:
        turns = Turns(len(self.state.models))
        self._lanes = [
            _Lane(place, model, WatchedLine(partial(self._attempting, place)), turns)
            for place, model in enumerate(self.state.models)
        ]
        self._update(job=job, problems={})
        for lane in self._lanes:
            threading.Thread(target=self._work, args=(work, lane), daemon=True).start()

    def _work(self, work: Callable[[_Lane], None], lane: _Lane) -> None:
        problem = {}
        try:
            with lane.line.carrying_requests():
                work(lane)
        except StoppedError:
            pass
        except Exception as error:  # Whatever went wrong, the page must not stay busy for ever.
            known = isinstance(error, HermesBenchError)
            problem[lane.place] = str(error) if known else f"{type(error).__name__}: {error}"
        lane.turns.leave(lane.place)
        with self._changed:
            self._lanes = [each for each in self._lanes if each is not lane]
            self._show(lane.place, None)
            self._update(problems=self.state.problems | problem)
            if not self._lanes:
                self._update(job=None, stopping=False)

    def _run(self, settings: Settings, enter: Enter, lane: _Lane) -> None:
        self._show(lane.place, Activity(None, time.monotonic()))
        options, begun = settings.options(lane.model), self._comparison_of(settings, enter)
        if folder := begun.folders[lane.place]:
            # Read afresh: `toolcall --resume` may have scored trials meanwhile, and they must stand.
            model_run = ModelRun(self._track.player(options), journal.reopen(folder))
        else:
            model_run = enter(lane.place, options)
        self._show(lane.place, None)
        publish = partial(self._publish, settings, enter, lane.place, model_run.journal)
        publish()
        # The engine plays each trial in a thread of its own, which needs this one's line.
        context = copy_context()

        def work(slot: Slot, earlier: Trial | None) -> list[Trial]:
            return context.run(self._play, lane, model_run.player, slot, earlier)

        try:
            advance([model_run], lambda _model, _trial: publish(), [jobs.Workers(work)])
        finally:
            publish()
        self._track.store(model_run.journal)

    def _rerun(self, slot: Slot, lane: _Lane) -> None:
        settings = self.state.settings
        (trial,) = self._play(lane, self._track.player(settings.options(lane.model)), slot, None)
        with self._changed:
            self._update(scratches=(*self.state.scratches, Scratch(Cell(lane.place, slot.recipe), settings, trial)))

    def _play(self, lane: _Lane, player: ToolcallPlayer, slot: Slot, earlier: Trial | None) -> list[Trial]:
        lane.turns.wait_for(lane.place, partial(lane.line.pause, 0))
        self._show(lane.place, Activity(slot.recipe, time.monotonic()))
        trials = jobs.attempt(player, slot, earlier)
        self._show(lane.place, None)
        if trials[0].unscored:
            lane.turns.leave(lane.place)
        else:
            lane.turns.go_to_the_back(lane.place, (trials[0].mechanical.wall_ms or 0) / 1000)
        return trials

    def _comparison_of(self, settings: Settings, enter: Enter) -> Comparison:
        """A new one takes the place of the suite's last only once one of its runs has begun."""
        with self._changed:
            if self._entrances.get(settings.suite) is enter:
                return self.state.comparisons[settings.suite]
            return Comparison(settings, (None,) * len(self.state.models), (None,) * len(self.state.models))

    def _publish(self, settings: Settings, enter: Enter, place: int, opened: Journal) -> None:
        with self._changed:
            comparison, suite = self._comparison_of(settings, enter).with_run(place, opened), settings.suite
            if self._entrances.get(suite) is not enter:
                self._entrances[suite] = enter
                self._update(scratches=tuple(each for each in self.state.scratches if each.settings.suite != suite))
            self._update(comparisons=self.state.comparisons | {suite: comparison})

    def _attempting(self, place: int, attempt: int, last_failure: str | None) -> None:
        if activity := self.state.activities.get(place):
            self._show(place, replace(activity, attempt=attempt, last_failure=last_failure))

    def _show(self, place: int, activity: Activity | None) -> None:
        with self._changed:
            others = {each: shown for each, shown in self.state.activities.items() if each != place}
            self._update(activities=others | ({place: activity} if activity else {}))
