"""A run: what was planned, by whom it was judged, and the trials."""

from collections.abc import Iterator
from typing import Annotated, Literal

from msgspec import Meta, field

from hermesbench_runner.records.fields import (
    Count,
    Digest,
    Id,
    Label,
    Percent,
    Positive,
    Record,
    RunId,
    Timestamp,
    TrialCount,
)
from hermesbench_runner.records.profile import Profile
from hermesbench_runner.records.trial import Trial

# The one world that is the user's own. Every other is invented, and a run in it can be replayed.
LIVE = "live"
# These measure Hermes's runtime, and stand outside the score.
RUNTIME_SUITES = {
    "gateway_ack_policy": "How soon the gateway first answers, and whether it then concludes.",
    "delegated_closure": "Whether work delegated through kanban reaches a result.",
}


class PlannedCategory(Record, frozen=True):
    """A category's recipes, with all that the arithmetic needs to know about it."""

    id: Id
    label: Label
    reply_target_s: Positive
    recipes: Annotated[tuple[Id, ...], Meta(min_length=1, max_length=10_000)]
    weight: Positive = 1.0


class Plan(Record, frozen=True):
    """The trials that a run set out to do, fixed before the first one. Trial i uses the i-th seed.

    `adaptive` says that the run dropped harder tasks once it had failed easier ones. `load` is how many recipes
    share a month at most.
    """

    trials: TrialCount = field(name="trials_per_case")
    categories: Annotated[tuple[PlannedCategory, ...], Meta(max_length=1000)]
    seeds: tuple[Count, ...] = ()
    adaptive: bool = False
    load: TrialCount | None = None

    @property
    def recipes(self) -> list[str]:
        return [recipe for category in self.categories for recipe in category.recipes]

    @property
    def size(self) -> int:
        return len(self.recipes) * self.trials

    def slots(self) -> Iterator[tuple[str, int]]:
        """Each planned (recipe, trial number), one round of every recipe at a time."""
        recipes = self.recipes
        return ((recipe, number) for number in range(1, self.trials + 1) for recipe in recipes)

    def seed_of(self, number: int) -> int | None:
        return self.seeds[(number - 1) % len(self.seeds)] if self.seeds else None


class Digests(Record, frozen=True):
    """Which tasks were set, and which grader marked them."""

    tasks: Digest
    grader: Digest


class Participant(Record, frozen=True):
    """A judge or a driver: the kind of program, and its model where that is known."""

    kind: Label
    model: Label | None = None


class Harness(Record, frozen=True):
    """The programs that made the run. `sandbox` is the one that confined the agent, if any did."""

    version: Label | None = None
    git_sha: Label | None = None
    hermes_version: Label | None = None
    sandbox: Label | None = None


class FileEntry(Record, frozen=True):
    """A file of the run, measured as UTF-8 with LF line ends."""

    path: Label
    bytes: Count
    sha256: Digest


class RuntimeSuite(Record, frozen=True):
    """A measurement of the runtime. It stands outside the score, and the gate cannot recompute it."""

    id: Id
    score: Percent | None = None
    skip_reason: str | None = None
    error: str | None = None
    duration_s: float | None = None
    metrics: dict[str, float | bool | None] = {}
    delegated_to: tuple[Label, ...] = ()


class Manifest(Record, frozen=True):
    """What a run is. `edition` is null in version 4. The `earlier_` lists served before the run was resumed."""

    schema_version: Literal[4, 5]
    run_id: RunId
    started_at: Timestamp = field(name="timestamp_utc")
    track: Id
    world: Id
    scoring_policy: Label
    plan: Plan
    edition: Digests | None
    judge: Participant | None = None
    earlier_judges: tuple[Participant, ...] = ()
    driver: Participant | None = None
    earlier_drivers: tuple[Participant, ...] = ()
    harness: Harness = Harness()
    runtime_suites: tuple[RuntimeSuite, ...] = ()
    files: tuple[FileEntry, ...] = ()

    @property
    def is_live(self) -> bool:
        """Whether the agent could reach the user's own data. If not, all that it saw was invented."""
        return self.world == LIVE


class Run(Record, frozen=True):
    """The trials of one configuration."""

    manifest: Manifest
    profile: Profile
    trials: tuple[Trial, ...]

    @property
    def self_judged(self) -> bool:
        """Whether the model under test gave the verdicts that count."""
        judges = filter(None, (self.manifest.judge, *self.manifest.earlier_judges))
        return self.manifest.is_live and any(map(self._is_under_test, judges))

    def _is_under_test(self, judge: Participant) -> bool:
        model = self.profile.config.model.default
        if judge.model and model:
            # Routers put the maker first: openai/gpt-5.5 is gpt-5.5.
            return judge.model.rpartition("/")[2].casefold() == model.rpartition("/")[2].casefold()
        return judge.kind == "hermes" and not self.profile.capability_surface.target.command_configured
