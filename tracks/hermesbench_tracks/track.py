"""All that the commands, the gate, the boards and the exports need to know about a track."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

from hermesbench_runner.documents.data_files import DataFiles
from hermesbench_runner.engine.limits import Limits
from hermesbench_runner.engine.player import Player, Privacy, Slot
from hermesbench_runner.errors import RefusedError
from hermesbench_runner.findings import Finding
from hermesbench_runner.records import Plan, Run, Trial
from hermesbench_runner.records.recipe import Category
from hermesbench_runner.results.causes import Reason
from hermesbench_runner.results.estimates import Workload
from hermesbench_runner.scoring import Policy
from hermesbench_runner.settings import Machine

# The bundled recipes by category, with those in the user's own files.
Catalogue = Callable[[Sequence[Path]], tuple[Category, ...]]
# What each scripted control writes in place of these trials, by its name.
Controls = Callable[[Sequence[Trial]], dict[str, list[str]]]
FileCheck = Callable[[Path], list[Finding]]
# Told of the seconds that a replay has cost, as they are estimated from counts, so that every machine agrees.
Spend = Callable[[float], None]
# A run whose replay would cost more is valid, but is not replayed.
MAX_REPLAY_S = 12.0


class BoardText(NamedTuple):
    """`command` measures a configuration for this board; it is None where no release can any more."""

    title: str
    meaning: str
    command: str | None


class Grader(NamedTuple):
    """Marks a trial on invented data from its record alone. The runner and the gate both use it, so they agree.

    `replay` returns the trial with the `grade` and `checks` that it earns, or raises ReplayError if it is not real.
    `invented` gives all the text that its task could have shown the agent. `proof` continues "The gate ...".
    Where trials share their evidence, `within` makes the `replay` for those of one run.
    `effort` is the most seconds that a trial's replay can take, as far as its record shows.
    """

    replay: Callable[[Trial], Trial]
    invented: Callable[[Trial], Collection[str]]
    proof: str = "repeated its tool calls and graded its replies again"
    within: Callable[[Run, Spend], Callable[[Trial], Trial]] | None = None
    effort: Callable[[Trial], float] = lambda _trial: 0.0

    def replayer(self, run: Run, spend: Spend = lambda _seconds: None) -> Callable[[Trial], Trial]:
        return self.within(run, spend) if self.within else self.replay


class UserFiles(NamedTuple):
    """A kind of file that users write. `recognises` is given a parsed file, whose YAML scalars are all text.

    `check` is given all such files at once, since their ids may clash.
    """

    recognises: Callable[[Any], bool]
    check: Callable[[Sequence[Path]], list[Finding]]


def no_figures(_run: Run) -> dict[str, float]:
    return {}


@dataclass(frozen=True, kw_only=True)
class Track:
    """One thing that is measured. Its editions are those of its `boards` in `data/editions/`."""

    name: str
    boards: Mapping[str, BoardText]
    # The title of each bundled task, by id.
    tasks: Callable[[], Mapping[str, str]]
    # Given the options of the track's command.
    player: Callable[[Any, Machine, Privacy], Player]
    # None where a judge marks the trials, so that they cannot be replayed.
    grader: Grader | None
    policy: Policy
    limits: Limits = Limits()  # noqa: RUF009  It is a tuple.
    # With a catalogue, the track is a `--world` of `hermesbench run`, and each recipe has a page and a board.
    # Without one, it has a command of its own name.
    catalogue: Catalogue | None = None
    # The catalogue for readers, where its texts are drawn from a seed. It takes longer to make.
    told: Catalogue | None = None
    # Gathers the open slots that are played together, each group as its first slot with the rest as its `others`.
    grouped: Callable[[Plan, list[Slot]], list[Slot]] = lambda _plan, slots: slots
    # What playing these slots will take. By default it is counted from the catalogue's turns.
    workload: Callable[[Any, Sequence[Slot]], Workload] | None = None
    # The definitions of the tools that its world gives Hermes.
    tools: Callable[[], list[dict[str, Any]]] = list
    # A trial of a run with its tool calls, where those are stored apart from it.
    with_calls: Callable[[Run, Trial], Trial] = lambda _run, trial: trial
    # What `run --control` takes in this world.
    control_names: Collection[str] = ()
    # With these the gate knows a control that is submitted under another name.
    controls: Controls | None = None
    # Where they use none, a trial with a call is an agent's own, though it chose the same few words.
    controls_use_tools: bool = True
    # Given a run and the user's own recipe files, it says why each failed trial failed.
    explainer: Callable[[Run, Sequence[Path]], Callable[[Trial], Reason]] | None = None
    task_noun: str = "recipe"
    # Whether a model is measured alone, so that a turn is one message with its calls, and not an agent's whole answer.
    bare_model: bool = False
    # Figures of its own, for tools that chart metrics.
    figures: Callable[[Run], dict[str, float]] = no_figures
    # For `hermesbench validate`: the check of each glob under `data/`, and the files that the track's users write.
    data_files: Mapping[str, FileCheck] = field(default_factory=dict)
    user_files: tuple[UserFiles, ...] = ()

    @property
    def command(self) -> str:
        return "run" if self.catalogue else self.name


def checks_of(*kinds: DataFiles[Any]) -> dict[str, FileCheck]:
    return {kind.glob: kind.check for kind in kinds}


def each_with(check: FileCheck) -> Callable[[Sequence[Path]], list[Finding]]:
    """For files that are checked one at a time."""
    return lambda paths: [finding for path in paths for finding in check(path)]


def refusals(load: Callable[[Any], object], source: object) -> list[Finding]:
    """The findings of a loader that raises them."""
    try:
        load(source)
    except RefusedError as error:
        return list(error.findings)
    return []


def titles(categories: Sequence[Category]) -> dict[str, str]:
    return {recipe.id: recipe.title for category in categories for recipe in category.recipes}
