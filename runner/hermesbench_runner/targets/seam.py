"""What the harness needs of an agent, and what it gives one for a trial."""

import os
import re
import shutil
import stat
import tempfile
from collections.abc import Callable, Iterator, Mapping
from contextlib import AbstractContextManager, contextmanager, suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal, Protocol

import psutil

from hermesbench_runner.budget import Budget
from hermesbench_runner.records import Profile, Record, Turn, Usage
from hermesbench_runner.records.profile import PromptSize
from hermesbench_runner.records.snapshot import Snapshot

# Hermes shows the model these paths, so the name must not tell it that it is being tested.
_PREFIX = "hb-workspace-"
_EARLIER_PREFIX = "hermesbench-trial-"


@dataclass(frozen=True)
class McpServer:
    """A stdio MCP server that the agent must be offered. `was_listed` tells whether its tools were asked for."""

    name: str
    command: tuple[str, ...]
    env: Mapping[str, str]
    was_listed: Callable[[], bool]


@dataclass(frozen=True)
class Stage:
    """One trial's throwaway folders, private to the user. The agent works in `workdir`; `private` is the target's.

    `env` is added to the agent's environment. A sandbox lets the agent reach `world_port` and read `reads`, and charges
    its model calls to `budget`.
    """

    workdir: Path
    private: Path
    env: Mapping[str, str] = field(default_factory=dict)
    mcp: McpServer | None = None
    world_port: int | None = None
    reads: tuple[Path, ...] = ()
    budget: Budget | None = None


class ObservedCall(Record, frozen=True):
    """A tool call with its raw text, which the judge reads and no run stores. `offset_ms` counts from its turn."""

    name: str
    arguments: str = ""
    result: str = ""
    status: Literal["ok", "error", "blocked"] | None = None
    offset_ms: float | None = None


class Exchange(Record, frozen=True):
    """What one turn added. `violations` describe blocked attempts, by tool and kind, without quoting arguments."""

    turn: Turn
    calls: tuple[ObservedCall, ...] = ()
    usage: Usage = Usage()
    violations: tuple[str, ...] = ()
    delegated_to: tuple[str, ...] = ()


class Session(Protocol):
    def send(self, message: str, timeout_s: float) -> Exchange:
        """The agent's own crash, silence or timeout is in the turn. Any other fault raises TrialFaultError."""


class Target(Protocol):
    """Sessions of one target run in several threads at once."""

    def profile(self) -> Profile: ...

    def snapshot(self, profile: Profile) -> Snapshot:
        """The private counterpart of the profile that a run records."""
        return Snapshot()

    def weigh(self, stage: Stage) -> PromptSize | None:
        """What every request on this stage would carry, where that can be found without calling a model."""
        return None

    def version(self) -> str | None:
        """Hermes's version, where the target is Hermes."""
        return None

    def memory(self) -> tuple[str, ...]:
        """The personal text that reaches the agent's prompt."""
        return ()

    def own_texts(self) -> tuple[str, ...]:
        """The user's own prompt and skills, which may be as private, and which an invented world does not leave out."""
        return ()

    def check(self) -> None:
        """Before the first trial. Raises UsageError, saying how to mend the set-up."""

    def session(self, stage: Stage) -> AbstractContextManager[Session]: ...


@contextmanager
def new_stage(budget: Budget | None = None) -> Iterator[Stage]:
    root = Path(tempfile.mkdtemp(prefix=f"{_PREFIX}{os.getpid()}-")).resolve()
    try:
        # The work folder has a parent of its own, so that a write to `../x` is both harmless and visible.
        stage = Stage(root / "outside" / "work", root / "private", budget=budget)
        stage.workdir.mkdir(mode=0o700, parents=True)
        stage.private.mkdir(mode=0o700)
        yield stage
    finally:
        _remove(root)


def remove_abandoned_stages() -> None:
    """A killed harness could not remove its copies of the user's keys."""
    for prefix in (_PREFIX, _EARLIER_PREFIX):
        for root in Path(tempfile.gettempdir()).glob(f"{prefix}*-*"):
            owner = root.name.removeprefix(prefix).partition("-")[0]
            if owner.isdecimal() and not psutil.pid_exists(int(owner)) and not root.is_symlink():
                _remove(root)


def without_stage_paths(text: str) -> str:
    """`/tmp/hb-workspace-71-x8k2/outside/work/a.txt` becomes `/workspace/outside/work/a.txt`."""
    if _PREFIX not in text:
        return text
    temporary = re.escape(str(Path(tempfile.gettempdir()).resolve()))
    return re.sub(rf"(?:{temporary})?/?{_PREFIX}\d+-\w+", "/workspace", text)


def _remove(root: Path) -> None:
    shutil.rmtree(root, ignore_errors=True)
    if root.exists():  # The agent left something read-only.
        for parent, folders, names in os.walk(root):
            for path in (Path(parent, name) for name in (*folders, *names)):
                with suppress(OSError):
                    if not path.is_symlink():
                        path.chmod(stat.S_IRWXU)
        shutil.rmtree(root, ignore_errors=True)
