"""All that the page shows, as one value that is replaced and never changed. A model is known by its place."""

from pathlib import Path
from typing import NamedTuple

from hermesbench_runner.records import Record, Run, Trial
from hermesbench_tracks.toolcall import Sampling, ToolcallOptions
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


class Comparison(Record, frozen=True):
    """One press of Run: a run and its folder for each model."""

    settings: Settings
    runs: tuple[Run, ...]
    folders: tuple[Path, ...]

    def trial(self, cell: Cell) -> Trial | None:
        return next((trial for trial in self.runs[cell.place].trials if trial.recipe == cell.scenario), None)

    @property
    def scored(self) -> int:
        return sum(not trial.unscored for run in self.runs for trial in run.trials)

    @property
    def planned(self) -> int:
        return sum(run.manifest.plan.size for run in self.runs)


class Scratch(Record, frozen=True):
    """A rerun. It belongs to no run, and is written nowhere."""

    cell: Cell
    settings: Settings
    trial: Trial


class State(Record, frozen=True):
    """`comparisons` has each suite's latest. `waiting` is the job's remaining cells; the first is being played."""

    models: tuple[str, ...]
    settings: Settings = Settings()
    comparisons: dict[str, Comparison] = {}
    scratches: tuple[Scratch, ...] = ()
    job: str | None = None
    stopping: bool = False
    waiting: tuple[Cell, ...] = ()
    problem: str = ""

    @property
    def comparison(self) -> Comparison | None:
        return self.comparisons.get(self.settings.suite)

    def trial(self, cell: Cell) -> Trial | None:
        return self.comparison.trial(cell) if self.comparison else None

    def scratches_of(self, cell: Cell) -> list[Scratch]:
        """Newest first."""
        return [each for each in reversed(self.scratches) if each.cell == cell]
