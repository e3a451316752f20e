"""Talking to an agent for one trial, and collecting what it did. Every track with an agent goes through here."""

import dataclasses
import re
import shutil
import tempfile
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from pathlib import Path

import msgspec
from msgspec.structs import replace

from hermesbench_runner.engine.limits import MAX_REPLY_CHARACTERS, MAX_TOOL_CALLS
from hermesbench_runner.engine.player import Slot
from hermesbench_runner.errors import TrialFaultError
from hermesbench_runner.records import Artifact, Checks, Fault, Mechanical, SideEffects, ToolCall, Trial, Turn, Usage
from hermesbench_runner.settings import Machine
from hermesbench_runner.targets import Exchange, ObservedCall, Stage, Target
from hermesbench_runner.targets.left_files import list_files
from hermesbench_runner.targets.skill_use import skills_loaded
from hermesbench_runner.wording import encodable

CUT = " [cut]"
WORKDIR = "<workdir>"
KEPT = Path("runs", "private")

# Returns what the user says after these turns, or None when they are done.
User = Callable[[Sequence[Turn]], str | None]


@dataclass
class Conversation:
    """`files` carry their text where it is short; `tools` lines up with `calls`."""

    turns: list[Turn] = field(default_factory=list)
    calls: list[ObservedCall] = field(default_factory=list)
    tools: list[ToolCall] = field(default_factory=list)
    usages: list[Usage] = field(default_factory=list)
    violations: list[str] = field(default_factory=list)
    delegated_to: set[str] = field(default_factory=set)
    files: list[Artifact] = field(default_factory=list)
    fault: TrialFaultError | None = None

    @property
    def last_reply(self) -> str:
        return next((turn.assistant for turn in reversed(self.turns) if turn.replied), "")

    def as_trial(self, slot: Slot) -> Trial:
        """The evidence that every track stores: no tool text, no file text, and no marks yet."""
        return Trial(
            recipe=slot.recipe,
            category=slot.category,
            number=slot.number,
            seed=slot.seed,
            turns=tuple(self.turns),
            mechanical=Mechanical.of(self.turns),
            checks=Checks.of((), self.violations),
            tools=tuple(self.tools[:MAX_TOOL_CALLS]),
            side_effects=SideEffects(tuple(replace(file, text=None) for file in self.files)),
            usage=total_usage(self.usages),
            delegated_to=tuple(sorted(self.delegated_to)),
            skills_loaded=tuple(sorted(skills_loaded(self.calls))),
            unscored=Fault(self.fault.source, self.fault.reason, self.fault.transient) if self.fault else None,
        )


def converse(target: Target, stage: Stage, user: User, timeout_s: float) -> Conversation:
    """It ends when the user is done, when the agent falls silent or fails, or at a fault."""
    conversation = Conversation()
    stage = dataclasses.replace(stage, env={**stage.env, "HERMES_BENCH_WORKDIR": str(stage.workdir)})
    note = f"\n\n(Your work folder is {stage.workdir}. Keep any files and other changes inside it.)"
    try:
        with target.session(stage) as session:
            while (message := user(conversation.turns)) is not None:
                _record(conversation, message, session.send(message + note, timeout_s), stage.workdir)
                if not Mechanical.of(conversation.turns).stable:
                    break
    except TrialFaultError as fault:
        conversation.fault = fault
    conversation.files = list_files(stage.workdir)
    if any(path != stage.workdir for path in stage.workdir.parent.glob("*")):
        conversation.violations.append("wrote a file outside the work folder")
    return conversation


def _record(conversation: Conversation, message: str, exchange: Exchange, workdir: Path) -> None:
    def stored(text: str) -> str:
        return stored_text(text.replace(str(workdir), WORKDIR))

    elapsed_ms = sum(turn.wall_ms or 0.0 for turn in conversation.turns)
    turn = exchange.turn
    conversation.turns.append(
        replace(turn, user=message, assistant=stored(turn.assistant), error=turn.error and stored(turn.error))
    )
    for call in exchange.calls:
        offset_ms = None if call.offset_ms is None else round(elapsed_ms + max(0.0, call.offset_ms), 1)
        conversation.tools.append(ToolCall(call.name[:200], len(conversation.turns), offset_ms, call.status))
    conversation.calls += exchange.calls
    conversation.usages.append(exchange.usage)
    conversation.violations += exchange.violations
    conversation.delegated_to.update(exchange.delegated_to)


def stored_text(text: str, limit: int = MAX_REPLY_CHARACTERS) -> str:
    text = encodable(text)
    if len(text) <= limit:
        return text
    # Between words, since no detector recognises the first half of a key.
    return re.sub(r"\s\S{0,500}\Z", "", text[:limit]) + CUT


def total_usage(usages: Sequence[Usage]) -> Usage:
    """A sum with an unknown part is unknown."""
    columns = zip(*map(msgspec.structs.astuple, usages), strict=True)
    return Usage(*(None if None in column else round(sum(column), 8) for column in columns))


def keep_on_request(machine: Machine, slot: Slot, stage: Stage, conversation: Conversation) -> None:
    """Raw transcripts and the agent's files go to a private folder beside the runs, which `submit` never reads."""
    if not (machine.flag("INCLUDE_RAW_TRACES") or machine.flag("KEEP_ARTIFACTS")):
        return
    KEPT.mkdir(parents=True, exist_ok=True)
    folder = Path(tempfile.mkdtemp(prefix=f"{slot.recipe}-{slot.number}-", dir=KEPT))
    if machine.flag("INCLUDE_RAW_TRACES"):
        trace = {"turns": conversation.turns, "calls": conversation.calls}
        (folder / "trace.json").write_bytes(msgspec.json.format(msgspec.json.encode(trace)))
    for file in conversation.files if machine.flag("KEEP_ARTIFACTS") else ():
        (folder / "work" / file.path).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(stage.workdir / file.path, folder / "work" / file.path)
