"""The fields of version 4 that are read or compared. Its files hold more, which the schemas let through."""

from typing import Annotated, Any, Literal

from msgspec import Meta

from hermesbench_runner.formats import files
from hermesbench_runner.records import Artifact, Conclusion, DriverDecision, Mechanical, Profile, Record
from hermesbench_runner.records.fields import Amount, Count, Id, Label, Percent, RunId, Share, Timestamp, TrialCount

Axes = dict[str, Percent]


class Exchange(Record, frozen=True):
    """One turn of the published transcript."""

    user: str | None
    assistant: str | None
    wall_ms: Amount | None = None
    timed_out: bool = False
    error: str | None = None


class Process(Mechanical, frozen=True):
    """How the agent's process behaved."""

    responded: bool | None = None
    turns_sent: Count | None = None
    turn_budget: Count | None = None


class Judge(Record, frozen=True):
    """The judge's verdict: `appropriate` is fulfillment, and `coherent` is communication."""

    appropriate: Share
    coherent: Share
    conclusion_type: Conclusion
    judge_error: str | None = None
    reason: str | None = None


class FailedCheck(Record, frozen=True):
    """A check that did not hold."""

    type: Label = "check"
    detail: str = ""


class CheckSummary(Record, frozen=True):
    """The share of checks that held, and up to five that did not."""

    score: Share
    scope_ok: bool
    explicit_count: Count
    failed: tuple[FailedCheck | str, ...] = ()


class Files(Record, frozen=True):
    """Up to ten of the files that the agent left."""

    files: tuple[Artifact, ...] = ()
    total_files: Count = 0


class Moment(Record, frozen=True):
    """When Hermes stored a message."""

    offset_ms: float | None = None


class ToolEvent(Record, frozen=True):
    """A tool call (`observed`), or its result (`observed_result`)."""

    name: Label | None = None
    status: Label | None = None
    time: Moment | None = None


class Delegation(Record, frozen=True):
    """Whether kanban was used, and by which profiles."""

    used: bool = False
    tasks_created: Count = 0
    profiles: tuple[Label, ...] = ()


class Observability(Record, frozen=True):
    """What Hermes's own databases showed."""

    tools: tuple[ToolEvent, ...] = ()
    kanban: Delegation = Delegation()


class Row(Record, frozen=True):
    """One line of case-results.jsonl: a trial's evidence and the figures claimed for it."""

    schema_version: Literal[4]
    run_id: RunId
    case: Id
    suite_id: Id
    scoring_policy: Literal["capability_weighted_with_reliability_caps_v1"]
    public_transcript: tuple[Exchange, ...]
    mechanical: Process
    judge: Judge
    checks: CheckSummary
    score: Percent
    base_score: Percent
    score_cap: Percent
    score_cap_reasons: tuple[Label, ...]
    axes: Axes
    top_axes: Axes
    driver_decision: DriverDecision = DriverDecision()
    side_effects: Files = Files()
    observability: Observability = Observability()
    trace_retention: dict[str, Label] = {}


class Environment(Record, frozen=True):
    """How the run was set up."""

    trials_per_case: TrialCount
    evaluator_driver: Label | None = None


class Fingerprint(Record, frozen=True):
    """The versions of the harness and the profile."""

    hermesbench_git_sha: Label | None = None


class Stamped(Record, frozen=True):
    """A file that names its run. Its other figures are compared where the evidence gives them."""

    run_id: RunId
    schema_version: Literal[4]


class RunManifest(Stamped, frozen=True):
    """What was run. `command` tells which recipes were planned."""

    timestamp_utc: Timestamp
    environment: Environment
    command: str = ""
    profile_fingerprint: Fingerprint = Fingerprint()


class Breakdown(Record, frozen=True):
    """The overall axes."""

    axes: Axes
    top_axes: Axes


class ScoreFile(Record, frozen=True):
    """The run's totals."""

    run_id: RunId
    overall_score: Percent
    suite_scores: dict[str, Percent]
    score_breakdown: Breakdown


class Suite(Record, frozen=True):
    """The totals of a category, of a recipe that was run alone, or of a runtime suite."""

    id: Id
    score: Percent | None
    skipped: bool = False
    skip_reason: str | None = None
    metrics: dict[str, Any] = {}


class CategoriesFile(Stamped, frozen=True):
    """The totals of each category."""

    suites: Annotated[tuple[Suite, ...], Meta(max_length=100)]


class Decisions(Stamped, frozen=True):
    """One line of judge-decisions.jsonl: the judge's verdicts on a category."""

    suite_id: Id


class Size(Record, frozen=True):
    """A file and its size, as UTF-8 with LF line ends."""

    path: Label
    bytes: Count


class SizesFile(Stamped, frozen=True):
    """The sizes of the run's files."""

    files: tuple[Size, ...]


class Benchmark(Record, frozen=True):
    """The run that a baseline describes."""

    run_id: RunId


class Baseline(Record, frozen=True):
    """The profile and the totals again, in the shape of a Hermes distribution."""

    benchmark: Benchmark


class Trace(Record, frozen=True):
    """The trials again, as the site of HermesBench 0.1 showed them. Nothing is read from it."""

    run_id: RunId | None = None


RECORDS: dict[str, type] = {
    files.MANIFEST: RunManifest,
    files.SCORE: ScoreFile,
    files.CATEGORIES: CategoriesFile,
    files.TRIALS: Row,
    files.DECISIONS: Decisions,
    files.PROFILE: Profile,
    files.SIZES: SizesFile,
    files.COST: Stamped,
    files.VARIANCE: Stamped,
    files.BASELINE: Baseline,
    files.TRACE: Trace,
}
