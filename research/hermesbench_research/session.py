"""One stretch of the loop in one process: its checkpoint, budgets, heartbeat and temporary folder."""

import random
import re
import shutil
import tempfile
import time
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import Any

from hermesbench_research import git, hermes, processes
from hermesbench_research.records import Checkpoint, Config, Phase, Spent, Status
from hermesbench_research.store import Store

_SCRATCH = "hermesbench-research-"
_SAVE_EVERY_S = 5
# Apart, so that the last comparison is on seeds that the loop never saw. All fit a signed 32-bit integer.
_LOOP_SEEDS, _HOLDOUT_SEEDS = range(1000, 2**30), range(2**30, 2**31)
# These belong to a Hermes chat or cron job that started the loop.
_NOT_INHERITED = re.compile(r"HERMES_((SESSION|CRON|GATEWAY|KANBAN)_\w+|PLATFORM|INTERACTIVE|EXEC_ASK)|MESSAGING_CWD")


class OutOfBudgetError(Exception):
    """Ends whatever is under way. It is taken up again if the budget is raised."""


class Session:
    def __init__(self, store: Store, scratch: Path, say: Callable[[str], None]) -> None:
        self.store, self.repository, self.scratch, self.say = store, store.repository, scratch, say
        self.config, self.checkpoint = store.read(Config), store.read(Checkpoint)
        self.status = Status("running", "setup", time.time())
        self._source = f"research-{self.config.id}"
        self._saved_at = time.monotonic()

    def save(self, **changes: Any) -> None:
        """The checkpoint with these changes and the time spent, and a heartbeat."""
        now = time.monotonic()
        self.checkpoint = replace(self.checkpoint, seconds=self.checkpoint.seconds + now - self._saved_at, **changes)
        self._saved_at = now
        self.store.write(self.checkpoint)
        self.announce()

    def announce(self, **changes: Any) -> None:
        self.status = replace(self.status, updated_at=time.time(), **changes)
        self.store.write(self.status)

    def begin(self, phase: Phase, detail: str) -> None:
        self.announce(phase=phase, detail=detail)
        self.say(detail)

    def note(self, text: str) -> None:
        """Said now, and kept for the status and the report."""
        if text not in self.checkpoint.notes:
            self.say(text)
            self.save(notes=(*self.checkpoint.notes, text))

    def spent(self) -> Spent:
        seconds = self.checkpoint.seconds + time.monotonic() - self._saved_at
        return Spent(self.checkpoint.settled, seconds, sum(self.checkpoint.tokens.values()))

    def exhausted(self, *, tokens: bool = True, experiments: bool = False) -> str | None:
        """Which budget is used up, if any."""
        config, now, before = self.config, self.spent(), self.checkpoint.before_round
        if experiments and now.experiments - before.experiments >= config.max_experiments:
            return f"Reached --max-experiments {config.max_experiments}."
        if config.max_minutes is not None and now.seconds - before.seconds >= config.max_minutes * 60:
            return f"Reached --max-minutes {config.max_minutes:g}."
        if tokens and config.max_tokens is not None and now.tokens - before.tokens >= config.max_tokens:
            return f"Reached --max-tokens {config.max_tokens}."
        return None

    def count_tokens(self, more: Mapping[str, int] | None = None) -> bool:
        """Whether any were new. They are kept by session, so neither a restart nor Hermes's pruning loses them."""
        known = self.checkpoint.tokens
        now = known | hermes.tokens_by_session(self._source) | dict(more or {})
        if now != known:
            self.save(tokens=now)
        return now != known

    def enforce_budgets(self, *, spending_tokens: bool) -> None:
        """Work that costs no tokens may use a proposal that is already paid for. The last comparison always ends."""
        if self.status.phase != "synthesis" and (reason := self.exhausted(tokens=spending_tokens)):
            raise OutOfBudgetError(reason)

    def seeds(self, purpose: str, *, held_out: bool = False) -> Iterator[int]:
        draws = random.Random(f"{self.config.seed} {purpose}")
        while True:
            seed = draws.choice(_HOLDOUT_SEEDS if held_out else _LOOP_SEEDS)
            if seed not in self.config.ranked_seeds:
                yield seed

    def run(
        self, command: processes.Command, cwd: Path, timeout_s: float, variables: Mapping[str, str], stdin: str = ""
    ) -> processes.Finished:
        self._beat()
        env = {name: value for name, value in git.environment().items() if not _NOT_INHERITED.fullmatch(name)}
        # With the source, a Hermes that the user's own command starts is counted too.
        env |= {"HERMES_SESSION_SOURCE": self._source, "RESEARCH_DIR": str(self.repository.root)}
        env |= {"PWD": str(cwd), "TERMINAL_CWD": str(cwd), **variables}
        try:
            mark = _mark(self.scratch)
            return processes.run(
                command, cwd=cwd, env=env, timeout_s=timeout_s, mark=mark, stdin=stdin, beat=self._beat
            )
        finally:
            self.count_tokens()

    def ask(
        self, command: str | None, brief: str, cwd: Path, toolsets: str, timeout_s: float, **variables: str
    ) -> processes.Finished:
        """Gives a brief to the user's command, or else to Hermes."""
        brief = brief.encode(errors="replace").decode()
        (self.scratch / "brief.md").write_text(brief, encoding="utf-8")
        variables |= {"RESEARCH_BRIEF": str(self.scratch / "brief.md")}
        if command:
            return self.run(command, cwd, timeout_s, variables, stdin=brief)
        turn, needed = hermes.one_turn(brief, toolsets, self._source, self.scratch)
        return self.run(turn, cwd, timeout_s, variables | needed | {"HERMES_WRITE_SAFE_ROOT": str(cwd)})

    def _beat(self) -> None:
        due = time.monotonic() - self._saved_at >= _SAVE_EVERY_S
        if due:
            self.save()
        self.enforce_budgets(spending_tokens=due and self.count_tokens())


@contextmanager
def sit(store: Store, say: Callable[[str], None]) -> Iterator[Session]:
    """For the holder of the lock. It first clears away whatever a killed loop left."""
    if earlier := store.read(Checkpoint).scratch:
        _clear(store.repository, Path(earlier))
    # Not in the git directory: search tools skip hidden folders, and `../..` would be the run's state.
    session = Session(store, Path(tempfile.mkdtemp(prefix=_SCRATCH)).resolve(), say)
    try:
        session.save(scratch=str(session.scratch))
        session.count_tokens()
        yield session
    finally:
        _clear(store.repository, session.scratch)
        session.save(scratch=None)


def _mark(scratch: Path) -> str:
    return re.sub(r"\W", "_", scratch.name).upper()


def _clear(repository: git.Repository, scratch: Path) -> None:
    if scratch.name.startswith(_SCRATCH):
        processes.end_marked(_mark(scratch))
        for folder in repository.worktrees():
            if folder.parent == scratch:
                repository.remove_worktree(folder)
        shutil.rmtree(scratch, ignore_errors=True)
