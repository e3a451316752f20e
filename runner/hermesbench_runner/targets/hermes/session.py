"""One conversation with Hermes: a `chat -Q` process for each turn, resuming the same session."""

import re
import time
from collections.abc import Sequence

from hermesbench_runner.errors import TrialFaultError
from hermesbench_runner.records import Turn
from hermesbench_runner.targets.hermes import faults, kanban, logins, state
from hermesbench_runner.targets.hermes.home import Home
from hermesbench_runner.targets.hermes.trees import Tree
from hermesbench_runner.targets.hermes.versions import is_failure_notice
from hermesbench_runner.targets.processes import MAX_OUTPUT_BYTES, Finished
from hermesbench_runner.targets.seam import Exchange


class HermesSession:
    """`output` is what the last turn printed."""

    def __init__(self, home: Home, options: Sequence[str]) -> None:
        self.output = ""
        self._home, self._options = home, options
        self._id: str | None = None

    def send(self, message: str, timeout_s: float) -> Exchange:
        home, database = self._home, self._home.folder / "state.db"
        earlier, spent = state.rows(database, "messages", "ORDER BY id"), sessions(home)
        events_before, runs_before = len(home.events()), kanban.runs(home)
        resume = ("--resume", self._id) if self._id else ()
        with logins.one_refresher(home.root, home.providers, timeout_s):
            started_at = time.time()
            with home.start("chat", "-Q", *self._options, *resume, "--query=" + message.replace("\0", "")) as child:
                finished = child.wait(timeout_s)
        self.output = finished.stdout
        messages = state.rows(database, "messages", "WHERE id > ? ORDER BY id", earlier[-1]["id"] if earlier else 0)
        # Compression can move the conversation to a new session, which Hermes then names.
        named = re.findall(r"^session_id: (\S+)", finished.stderr, re.MULTILINE)
        if messages:
            self._id = named[-1] if named else messages[0]["session_id"]
        own = [each for each in messages if each["session_id"] == self._id]
        reply = state.reply_in(own)
        if not reply and (finished.exit_code != 0 or any(map(is_failure_notice, own))):
            raise_fault(home, finished, own, home.events()[events_before:])
        self._require_world(finished)
        kanban.work_off(home, deadline=started_at + timeout_s)
        return Exchange(
            Turn(message, reply, finished.wall_ms, finished.timed_out, finished.exit_code, error_of(finished)),
            calls=tuple(state.calls_in(messages, started_at, earlier)),
            usage=home.counted(state.usage_between(spent, sessions(home))),
            violations=violations(home.events()[events_before:]),
            delegated_to=kanban.profiles_that_ran(home, kanban.runs(home)[len(runs_before) :]),
        )

    def _require_world(self, finished: Finished) -> None:
        server = self._home.stage.mcp
        if server and not server.was_listed():
            late = " Or it was too slow to start: run fewer trials at once." if finished.timed_out else ""
            reason = (
                "Hermes never asked for the invented world's tools. Install its `mcp` extra: "
                f"`pip install 'hermes-agent[mcp]'` in Hermes's environment.{late}"
            )
            raise TrialFaultError("setup", reason, transient=finished.timed_out)


def sessions(home: Home) -> list[Tree]:
    """Those of subagents and kanban workers too, and the background reviews that a lasting home has noted."""
    databases = (home.root / "state.db", *home.root.glob("profiles/*/state.db"))
    reviews = [each for each in home.events() if each["event"] == "review"]
    return [session for database in databases for session in state.rows(database, "sessions")] + reviews


def raise_fault(home: Home, finished: Finished, messages: Sequence[Tree], events: Sequence[Tree]) -> None:
    """For a process that failed. Returns if the failure was the agent's own."""
    progress = (each for each in messages if each["role"] != "user" and not is_failure_notice(each))
    last_progress = max((each["timestamp"] for each in progress), default=0.0)
    if fault := faults.provider_fault(events, since=last_progress):
        raise fault
    if not messages and (finished.exit_code or 0) > 0:
        raise faults.start_fault(finished, home.machine)


def violations(events: Sequence[Tree]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(each["violation"] for each in events if each.get("violation")))


def error_of(finished: Finished) -> str | None:
    if finished.overflowed:
        return f"Hermes was stopped after {MAX_OUTPUT_BYTES:,} bytes of output."
    return f"Hermes exited with code {finished.exit_code}." if finished.exit_code else None
