"""An agent that keeps one home through many conversations, on a simulated clock.

Times are naive: they are the user's local time, in a zone with no daylight saving.
"""

from contextlib import AbstractContextManager
from datetime import datetime
from typing import Protocol

from hermesbench_runner.targets.seam import Exchange, Session, Stage, Target


class LastingAgent(Protocol):
    """It starts with no memories. Nothing carries between conversations but what its own configuration keeps."""

    def conversation(self, now: datetime) -> Session:
        """A new conversation. Each `send` returns once the agent is idle."""

    def next_job_at(self) -> datetime | None:
        """When its own scheduler next has something to run. None if it has nothing, or no scheduler."""

    def run_due_jobs(self, now: datetime, timeout_s: float) -> Exchange:
        """The turn's `user` is the jobs' own prompts, and its `assistant` what they delivered: nothing if silent."""

    def kept(self) -> dict[str, str]:
        """What it has written for itself so far, by a name such as `memory/USER.md`, `skill/NAME` or `job/NAME`."""


class LastingTarget(Target, Protocol):
    def lasting(self, stage: Stage) -> AbstractContextManager[LastingAgent]:
        """The agent in one home, for as long as the stage lasts."""


class WithoutScheduler:
    """The part of a LastingAgent that has no jobs of its own."""

    def next_job_at(self) -> datetime | None:
        return None

    def run_due_jobs(self, now: datetime, timeout_s: float) -> Exchange:
        raise AssertionError("No job is ever due.")
