"""What a track brings to the engine."""

from collections.abc import Callable, Collection, Sequence
from datetime import UTC, datetime
from importlib import metadata
from typing import NamedTuple, Protocol

from hermesbench_runner.budget import Budget
from hermesbench_runner.formats.editions import Edition
from hermesbench_runner.records import (
    Checks,
    Digests,
    Fault,
    Harness,
    Manifest,
    Mechanical,
    Participant,
    Plan,
    Run,
    Trial,
)

Progress = Callable[[str], None]


class Slot(NamedTuple):
    """A trial's place in the plan. `others` are played together with it, as one piece of work.

    The engine charges each trial to the `budget`. A player of long work, such as a month, charges it and reports
    `progress` as it goes instead.
    """

    recipe: str
    category: str
    number: int
    seed: int | None
    others: tuple["Slot", ...] = ()
    budget: Budget | None = None
    progress: Progress | None = None

    def unscored(self, fault: Fault) -> Trial:
        """A trial in which the agent never got a turn."""
        nothing = Mechanical.of(())
        return Trial(self.recipe, self.category, self.number, (), nothing, Checks.of(), self.seed, unscored=fault)

    def all_unscored(self, fault: Fault) -> list[Trial]:
        return [slot.unscored(fault) for slot in (self, *self.others)]


class Player(Protocol):
    """`play` is called from several threads at once."""

    def describe(self) -> Run:
        """The run with no trials yet. The engine gives it its id."""

    def check(self) -> None:
        """Before the first trial. Raises UsageError, saying how to mend the set-up."""

    def play(self, slot: Slot) -> Trial | list[Trial]:
        """A list where the slot has `others`: its own trial, and then theirs."""

    def finish(self, trial: Trial) -> Trial | None:
        """Score an unscored trial from what it holds, or return None if the agent must try again."""


class Privacy(Protocol):
    """The redactor, which the API hands in because the runner cannot import it."""

    def masker(
        self, invented: Collection[str], own: tuple[str, ...] = (), public: Collection[str] = ()
    ) -> Callable[[str], str]:
        """For one trial on invented data: masks whatever looks private, except text that comes from `invented`.

        It also masks the words of the user's `own` prompt and skills that neither `invented` nor `public` holds.
        """

    def trace(self, prose: Sequence[str], private: Sequence[str], public: Sequence[str]) -> tuple[str, ...]:
        """The distinctive parts of the prose that occur in the private texts and not in the public ones."""


def new_manifest(
    edition: Edition,
    plan: Plan,
    *,
    local_tasks: str | None = None,
    judge: Participant | None = None,
    driver: Participant | None = None,
    hermes_version: str | None = None,
) -> Manifest:
    """`local_tasks` is the digest of tasks that are not the edition's. Such a run cannot be published."""
    now = datetime.now(UTC)
    return Manifest(
        schema_version=5,
        run_id=now.strftime("hb-%Y%m%dT%H%M%SZ"),
        started_at=now.isoformat(),
        track=edition.track,
        world=edition.world,
        scoring_policy=edition.scoring_policy,
        plan=plan,
        edition=Digests(local_tasks or edition.digests.tasks, edition.digests.grader),
        judge=judge,
        driver=driver,
        harness=Harness(metadata.version("hermesbench"), hermes_version=hermes_version),
    )
