"""The boards whose runs rest on invented data, and can therefore be replayed."""

from collections.abc import Collection
from importlib import import_module
from typing import Protocol, cast

from hermesbench_runner.records import Trial

_REPLAYERS = {"sample": "hermesbench_runner.world.replay"}


class Replayer(Protocol):
    """A module with these functions. It is imported only when one of its runs is met."""

    def grader_digest(self) -> str: ...

    def invented(self, trial: Trial) -> Collection[str]:
        """All the text that the trial's task could have shown the agent."""

    def replay(self, trial: Trial) -> Trial:
        """The trial with the `grade` and `checks` that today's grader gives. Raises ReplayError if it is not real."""


def replayer(board: str) -> Replayer | None:
    return cast(Replayer, import_module(_REPLAYERS[board])) if board in _REPLAYERS else None
