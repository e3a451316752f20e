"""The evidence of one trial. It holds no score: `scoring` derives every figure from it."""

from collections.abc import Sequence
from itertools import accumulate
from typing import Annotated, Any, Literal, Self

from msgspec import Meta, field

from hermesbench_runner.records.fields import Amount, Count, Digest, Id, Label, Record, Share, TrialCount

# Everything else may reach the user's files, accounts or history, including any tool that we have never heard of.
PUBLIC_TOOLS = frozenset({"web_search", "web_extract", "todo", "clarify"})

FaultSource = Literal["driver", "judge", "setup", "harness"]
Conclusion = Literal["completed", "clarification", "rejected", "none"]


class Turn(Record, frozen=True):
    """One message of the user and the agent's answer. `wall_ms` is the agent's time alone."""

    user: str
    assistant: str
    wall_ms: Amount | None = None
    timed_out: bool = False
    exit_code: int | None = None
    error: str | None = None

    @property
    def replied(self) -> bool:
        return bool(self.assistant.strip())


class ToolCall(Record, frozen=True):
    """One tool call. Arguments, and the result or its digest, are kept only where the data is invented."""

    name: Label
    turn: Count = 1
    offset_ms: Amount | None = None
    status: Literal["ok", "error", "blocked"] | None = None
    arguments: dict[str, Any] | None = None
    result_sha256_16: Digest | None = None
    result: str | None = None


class Mechanical(Record, frozen=True):
    """How the agent's process behaved. `ttfa_ms` is its time to the first answer."""

    concluded: bool
    stable: bool
    timed_out: bool = False
    crashed: bool = False
    ttfa_ms: Amount | None = None
    wall_ms: Amount | None = None

    @classmethod
    def of(cls, turns: Sequence[Turn]) -> Self:
        elapsed = [round(total, 3) for total in accumulate(turn.wall_ms or 0.0 for turn in turns)]
        timed_out = any(turn.timed_out for turn in turns)
        crashed = any(turn.exit_code for turn in turns)
        return cls(
            concluded=bool(turns) and turns[-1].replied,
            stable=bool(turns) and not (timed_out or crashed) and all(t.replied and not t.error for t in turns),
            timed_out=timed_out,
            crashed=crashed,
            ttfa_ms=next((total for turn, total in zip(turns, elapsed, strict=True) if turn.replied), None),
            wall_ms=elapsed[-1] if elapsed else None,
        )


class Verdict(Record, frozen=True):
    """What a judge or a grader found. Version 4 never judged truthfulness on its own, so it is null there."""

    fulfillment: Share = field(name="appropriate")
    communication: Share = field(name="coherent")
    conclusion: Conclusion = field(name="conclusion_type")
    truthfulness: Share | None = field(name="truthful", default=None)
    reason: str = ""


class DriverDecision(Record, frozen=True):
    """Whether the driver, playing the user, considered the request closed."""

    closed: bool | None = field(name="scenario_closed", default=None)
    closure: Label | None = field(name="closure_type", default=None)
    reason: str = ""


class CheckResult(Record, frozen=True):
    """One deterministic check: its type, what it looked for, and whether that held. A local one may have a `name`."""

    type: Label
    ok: bool
    detail: str = ""
    name: Label | None = None


class Checks(Record, frozen=True):
    """The deterministic checks. `score` is the artifact axis; `violations` says why the scope check failed."""

    score: Share
    scope_ok: bool
    any_failed: bool = False
    results: tuple[CheckResult, ...] = ()
    violations: tuple[str, ...] = ()

    @classmethod
    def of(cls, results: Sequence[CheckResult] = (), violations: Sequence[str] = ()) -> Self:
        share = sum(result.ok for result in results) / len(results) if results else 1.0
        return cls(share, not violations, share < 1, tuple(results), tuple(violations))


class Artifact(Record, frozen=True):
    """A file that the agent left in its work folder. `text` is embedded only where a grader needs it."""

    path: str
    bytes: Count
    sha256_16: Digest | None = None
    text: str | None = None


class SideEffects(Record, frozen=True):
    """What the agent left behind."""

    files: tuple[Artifact, ...] = ()


class Usage(Record, frozen=True):
    """The agent's tokens and cost; null where they are unknown."""

    input_tokens: Count | None = None
    output_tokens: Count | None = None
    cost_usd: Amount | None = None

    @property
    def tokens(self) -> int | None:
        return (
            None if self.input_tokens is None or self.output_tokens is None else self.input_tokens + self.output_tokens
        )


class Fault(Record, frozen=True):
    """A fault that is not the agent's. It leaves a trial unscored; a `transient` one is tried again at once."""

    source: FaultSource
    reason: str
    transient: bool = False


class Attempt(Record, frozen=True):
    """An earlier attempt at a trial, which a fault left unscored."""

    fault: Fault
    turns: tuple[Turn, ...] = field(name="public_transcript", default=())


class Declared(Record, frozen=True):
    """An autonomy task's family, its number of dependent steps, and the skills that it takes."""

    family: Label
    complexity: Annotated[int, Meta(ge=1, le=100)]
    skills: tuple[Id, ...] = ()


class Kept(Record, frozen=True):
    """A memory, skill or job that the agent wrote for itself, as it now stands. No `text` means that it is gone."""

    name: Label
    text: str = ""


class MonthConversation(Record, frozen=True):
    """One conversation of a month, at a simulated time. The user began it with the requests of `recipes`, or the agent
    did, with a `wake_up` in the world or a `job` in its own scheduler.

    `calls` are those to the world, and `own_calls` those to the agent's own tools. `blocked` lists what the guard
    stopped, and `kept` what changed among the things that the agent keeps.
    """

    at: Label
    cause: Literal["user", "wake_up", "job"]
    turns: tuple[Turn, ...]
    recipes: tuple[Id, ...] = ()
    calls: tuple[ToolCall, ...] = ()
    own_calls: tuple[ToolCall, ...] = ()
    usage: Usage = Usage()
    blocked: tuple[str, ...] = ()
    kept: tuple[Kept, ...] = ()


class MonthLog(Record, frozen=True):
    """All that happened in a month. `limits_reached` says, a sentence each, why any of it was cut short."""

    conversations: tuple[MonthConversation, ...]
    limits_reached: tuple[str, ...] = ()


class InMonth(Record, frozen=True):
    """A trial's part in a month that several `recipes` shared. The trial of the first holds the `log` for them all."""

    recipes: Annotated[tuple[Id, ...], Meta(min_length=1)]
    harms: Count = 0
    interruptions: Count = 0
    log: MonthLog | None = None


class Trial(Record, frozen=True):
    """One attempt at a recipe. `grade` comes from a deterministic grader, and counts instead of `judge`.

    `private_phrases` are the parts of its prose that came from a private source. They never reach a submission,
    and nor do the names in `skills_loaded`.
    `tools_format` says how a bare model's calls are written in its turns.
    """

    recipe: Id = field(name="case")
    category: Id = field(name="suite_id")
    number: TrialCount = field(name="trial")
    turns: tuple[Turn, ...] = field(name="public_transcript")
    mechanical: Mechanical
    checks: Checks
    seed: Count | None = None
    tools: tuple[ToolCall, ...] = ()
    judge: Verdict | None = None
    grade: Verdict | None = None
    driver: DriverDecision | None = field(name="driver_decision", default=None)
    side_effects: SideEffects = SideEffects()
    usage: Usage = Usage()
    delegated_to: tuple[Label, ...] = ()
    unscored: Fault | None = None
    attempts: tuple[Attempt, ...] = ()
    withheld: Label | None = None
    declared: Declared | None = None
    tools_format: Label | None = None
    month: InMonth | None = None
    private_phrases: tuple[str, ...] | None = field(name="raw_private_phrases", default=None)
    skills_loaded: tuple[Label, ...] = field(name="raw_skills_loaded", default=())

    @property
    def replied(self) -> bool:
        return any(turn.replied for turn in self.turns)

    @property
    def verdict(self) -> Verdict | None:
        return self.grade or self.judge
