"""What the loop needs of a flow."""

from dataclasses import dataclass
from pathlib import Path
from typing import Protocol

from hermesbench_research.records import Outcome


@dataclass(frozen=True)
class Measurement:
    """`conflicting_lines` counts the lines that gave the metric, where they did not all agree."""

    metric: str
    value: float
    feedback: str = ""
    conflicting_lines: int = 0


class DiscardedError(Exception):
    """This version cannot be merged. `feedback` goes to the next proposer."""

    def __init__(self, outcome: Outcome, reason: str, feedback: str = "", value: float | None = None) -> None:
        super().__init__(reason)
        self.outcome, self.reason, self.feedback, self.value = outcome, reason, feedback, value


class Flow(Protocol):
    """Where `measured`, a value is compared with main's. Otherwise it rates the change, and having one is a pass."""

    measured: bool
    toolsets: str

    def brief(self) -> str:
        """What the proposer must know of this kind of work."""

    def evaluate(self, worktree: Path, base: str, seed: int) -> Measurement:
        """Of a clean checkout, which differs from the commit `base`. Raises DiscardedError."""
