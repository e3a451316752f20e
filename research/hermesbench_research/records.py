"""What a run stores. A new field needs a default, so that older files still open."""

from dataclasses import dataclass, field
from typing import Literal

FlowName = Literal["metric", "knowledge", "audit", "competitors", "requirements", "profile"]
Outcome = Literal["merged", "worse", "tie", "inconclusive", "rejected", "checks_failed", "crash"]
Phase = Literal["setup", "planning", "loop", "synthesis"]
Action = Literal["run", "pause", "stop"]


@dataclass(frozen=True)
class Config:
    """`id` tags the run's Hermes sessions and cron jobs. `seed` decides which seeds the evaluations get.

    Where there are `held_out_recipes`, the last comparison plays those in place of `recipes`.
    """

    id: str
    seed: int
    flow: FlowName
    branch: str
    editable: tuple[str, ...]
    direction: Literal["max", "min"] = "max"
    metric_command: str | None = None
    metric: str | None = None
    check_command: str | None = None
    holdout_command: str | None = None
    propose_command: str | None = None
    judge_command: str | None = None
    floors: dict[str, int] = field(default_factory=dict)
    min_gain: float = 0.0
    baseline_runs: int = 5
    timeout_s: float = 600.0
    propose_timeout_s: float = 1200.0
    max_experiments: int = 20
    max_minutes: float | None = None
    max_tokens: int | None = None
    live_profile: str | None = None
    recipes: tuple[str, ...] = ()
    ranked_seeds: tuple[int, ...] = ()
    world: Literal["sample", "month"] = "sample"
    held_out_recipes: tuple[str, ...] = ()


@dataclass(frozen=True)
class Plan:
    """Experiments take the steps in turn. It is read before each one, so it may be edited during a run."""

    goal: str
    steps: tuple[str, ...]


@dataclass(frozen=True)
class Control:
    action: Action
    changed_at: float


@dataclass(frozen=True)
class Status:
    """`updated_at` is the heartbeat."""

    state: Literal["ready", "running", "paused", "stopped", "finished", "failed"]
    phase: Phase
    updated_at: float
    detail: str = ""


@dataclass(frozen=True)
class Sample:
    seed: int
    value: float


@dataclass(frozen=True)
class Baseline:
    """`feedback` is what the evaluator had to say about this version."""

    commit: str
    samples: tuple[Sample, ...]
    feedback: str = ""


@dataclass(frozen=True)
class Proposal:
    number: int
    base: str
    commit: str
    summary: str


@dataclass(frozen=True)
class Experiment:
    """`samples` are the fresh runs that confirmed a merge, and `value` is then their mean."""

    proposal: Proposal
    outcome: Outcome
    reason: str
    value: float | None = None
    samples: tuple[Sample, ...] = ()
    feedback: str = ""

    @property
    def explanation(self) -> str:
        """The reason, with the last words of a command that failed."""
        last = self.feedback.strip().rpartition("\n")[2][:200]
        return f"{self.reason} It said: {last}" if last and self.outcome in ("crash", "checks_failed") else self.reason


@dataclass(frozen=True)
class Holdout:
    """`commit` against the start. A positive gain is better, whichever the direction."""

    commit: str
    pairs: int
    start: float
    best: float
    gain: float
    interval: tuple[float, ...]


@dataclass(frozen=True)
class Spent:
    experiments: int = 0
    seconds: float = 0.0
    tokens: int = 0


@dataclass(frozen=True)
class Checkpoint:
    """Experiments up to `settled` are logged, and git agrees. Budgets count from `before_round`.

    `tokens` is by Hermes session. `leftovers` are patterns of the files that the evaluator writes. `scratch` is the
    temporary folder of the loop that is running, or was killed. Experiments up to `earlier_metric_until` were measured
    by another metric command.
    """

    start: Baseline | None = None
    best: Baseline | None = None
    metric: str | None = None
    pending: Proposal | None = None
    settled: int = 0
    holdout: Holdout | None = None
    seconds: float = 0.0
    tokens: dict[str, int] = field(default_factory=dict)
    round_started_at: float | None = None
    before_round: Spent = Spent()
    leftovers: tuple[str, ...] = ()
    scratch: str | None = None
    notes: tuple[str, ...] = ()
    earlier_metric_until: int = 0


@dataclass(frozen=True)
class Schedule:
    """The ids of the run's cron jobs. `delivered` is the `updated_at` of the last ending that was announced."""

    jobs: tuple[str, ...] = ()
    installed_at: float = 0.0
    delivered: float = 0.0
