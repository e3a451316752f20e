"""All that the page shows, as one value that is replaced and never changed. A model is known by its place."""

from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from hermesbench_runner.engine.journal import Journal
from hermesbench_runner.records import Record, Run, Trial
from hermesbench_tracks.toolcall import Sampling, ToolcallOptions, scenarios_of
from hermesbench_tracks.toolcall.options import DEFAULT_TIMEOUT_S


class Settings(Record, frozen=True, forbid_unknown_fields=True):
    """What the dialog sets. It cannot name a model, so the page chooses neither where requests go nor who pays."""

    suite: str = "general"
    tools_format: str = "default"
    sampling: Sampling = Sampling()
    stream: bool = False
    timeout_s: float = DEFAULT_TIMEOUT_S

    def options(self, model: str) -> ToolcallOptions:
        return ToolcallOptions(model, self.suite, self.tools_format, 1, self.sampling, self.stream, self.timeout_s)


class Cell(NamedTuple):
    place: int
    scenario: str


class Activity(Record, frozen=True):
    """What a model is being asked: a scenario, or with None whether it is there. `since` is by the monotonic clock."""

    scenario: str | None
    since: float
    attempt: int = 1
    last_failure: str | None = None


class Comparison(Record, frozen=True):
    """One press of Run: a run and its folder for each model, or None while its server has not answered."""

    settings: Settings
    runs: tuple[Run | None, ...]
    folders: tuple[Path | None, ...]

    def with_run(self, place: int, opened: Journal) -> "Comparison":
        runs, folders = list(self.runs), list(self.folders)
        runs[place], folders[place] = opened.run, opened.folder
        return replace(self, runs=tuple(runs), folders=tuple(folders))

    def trials(self, place: int) -> tuple[Trial, ...]:
        return run.trials if (run := self.runs[place]) else ()

    def trial(self, cell: Cell) -> Trial | None:
        return next((trial for trial in self.trials(cell.place) if trial.recipe == cell.scenario), None)

    @property
    def scored(self) -> int:
        return sum(not trial.unscored for run in self.runs if run for trial in run.trials)

    @property
    def planned(self) -> int:
        return len(self.runs) * len(scenarios_of(self.settings.suite))


class Scratch(Record, frozen=True):
    """A rerun. It belongs to no run, and is written nowhere."""

    cell: Cell
    settings: Settings
    trial: Trial


class State(Record, frozen=True):
    """`comparisons` has each suite's latest. `problems` says why a model's part in the last job ended early."""

    models: tuple[str, ...]
    settings: Settings = Settings()
    comparisons: dict[str, Comparison] = {}
    scratches: tuple[Scratch, ...] = ()
    job: str | None = None
    stopping: bool = False
    activities: dict[int, Activity] = {}
    problems: dict[int, str] = {}

    @property
    def comparison(self) -> Comparison | None:
        return self.comparisons.get(self.settings.suite)

    def trial(self, cell: Cell) -> Trial | None:
        return self.comparison.trial(cell) if self.comparison else None

    def scratches_of(self, cell: Cell) -> list[Scratch]:
        """Newest first."""
        return [each for each in reversed(self.scratches) if each.cell == cell]
