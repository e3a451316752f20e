"""The boards whose runs rest on invented data, and can therefore be replayed."""

from collections.abc import Collection
from importlib import import_module
from typing import Protocol, cast

from hermesbench_runner.editions import Edition
from hermesbench_runner.records import Trial

_PACKAGES = {"recipes": "world", "toolcall": "toolcall", "autonomy": "autonomy"}


class Replayer(Protocol):
    """The `replay` module of a track's package. It is imported only when one of its runs is met."""

    def grader_digest(self) -> str: ...

    def invented(self, trial: Trial) -> Collection[str]:
        """All the text that the trial's task could have shown the agent."""

    def replay(self, trial: Trial) -> Trial:
        """The trial with the `grade` and `checks` that today's grader gives. Raises ReplayError if it is not real."""


def replayer(edition: Edition) -> Replayer | None:
    """None for live data, and for tasks that this release no longer has."""
    if edition.world == "live" or edition.archived:
        return None
    return cast(Replayer, import_module(f"hermesbench_runner.{_PACKAGES[edition.track]}.replay"))
