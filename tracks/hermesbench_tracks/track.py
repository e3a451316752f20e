"""All that the commands, the gate, the boards and the exports need to know about a track."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

from hermesbench_runner.engine.player import Player, Privacy
from hermesbench_runner.records import Run, Trial
from hermesbench_runner.records.recipe import Category
from hermesbench_runner.scoring import Policy
from hermesbench_runner.settings import Machine

# The bundled recipes by category, with those in the user's own files.
Catalogue = Callable[[Sequence[Path]], tuple[Category, ...]]


class BoardText(NamedTuple):
    """`command` measures a configuration for this board; it is None where no release can any more."""

    title: str
    meaning: str
    command: str | None


class Grader(NamedTuple):
    """Marks a trial on invented data from its record alone. The runner and the gate both use it, so they agree.

    `replay` returns the trial with the `grade` and `checks` that it earns, or raises ReplayError if it is not real.
    `invented` gives all the text that its task could have shown the agent. `proof` continues "The gate ...".
    """

    replay: Callable[[Trial], Trial]
    invented: Callable[[Trial], Collection[str]]
    proof: str = "repeated its tool calls and graded its replies again"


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
    # With a catalogue, the track is a `--world` of `hermesbench run`, and each recipe has a page and a board.
    # Without one, it has a command of its own name.
    catalogue: Catalogue | None = None
    task_noun: str = "recipe"
    # Whether a model is measured alone, so that a turn is one message with its calls, and not an agent's whole answer.
    bare_model: bool = False
    # Figures of its own, for tools that chart metrics.
    figures: Callable[[Run], dict[str, float]] = no_figures

    @property
    def command(self) -> str:
        return "run" if self.catalogue else self.name


def titles(categories: Sequence[Category]) -> dict[str, str]:
    return {recipe.id: recipe.title for category in categories for recipe in category.recipes}
