"""Hermes in one home for many conversations. No scheduler runs: the harness ticks it when a job is due."""

import time
from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime, timedelta

from msgspec import structs

from hermesbench_runner.records import Turn
from hermesbench_runner.targets.hermes import clock, faults, jobs, kanban, logins, state
from hermesbench_runner.targets.hermes.home import Home
from hermesbench_runner.targets.hermes.kept import Kept
from hermesbench_runner.targets.hermes.session import HermesSession, error_of, raise_fault, sessions, violations
from hermesbench_runner.targets.seam import Exchange, Session

_RETRY_AFTER = timedelta(days=1)


class LastingHermes:
    def __init__(self, home: Home, options: Sequence[str]) -> None:
        self._home, self._options = home, options
        self._database = home.folder / "state.db"
        self._kept = Kept(home.folder)
        self._now, self._clock_set_at = datetime.min, time.time()
        self._put_off: dict[jobs.Job, datetime] = {}

    def conversation(self, now: datetime) -> Session:
        return _Conversation(self._set_clock(now), self._options)

    def next_job_at(self) -> datetime | None:
        """An overdue job is due now, so the clock never has to go back."""
        moments = (self._put_off.get(job, job.due_at) for job in jobs.read_jobs(self._home.folder) if job.due_at)
        return min((max(moment, self._now) for moment in moments), default=None)

    def run_due_jobs(self, now: datetime, timeout_s: float) -> Exchange:
        """Afterwards no job is due until after `now`, unless there was a fault: then they all still are."""
        home, due = self._set_clock(now), self._due(now)
        if not due:
            return Exchange(Turn("", ""))
        with jobs.restored_after_a_fault(home.folder):
            exchange = self._tick(home, due, timeout_s)
        # Hermes moves a job on even if it fails, but not if Hermes itself is stopped first.
        self._put_off |= dict.fromkeys(self._due(now), now + _RETRY_AFTER)
        return exchange

    def kept(self) -> dict[str, str]:
        return self._kept.read()

    def _set_clock(self, now: datetime) -> Home:
        # A turn is read by its real times, so a conversation gets its simulated date only once it is over.
        real_now = time.time()
        clock.redate(self._database, self._clock_set_at, real_now, self._now)
        self._now, self._clock_set_at = now, real_now
        return replace(self._home, env={**self._home.env, **clock.variables(now)})

    def _due(self, now: datetime) -> list[jobs.Job]:
        return [job for job in jobs.read_jobs(self._home.folder) if job.due_at and job.due_at <= now]

    def _tick(self, home: Home, due: Sequence[jobs.Job], timeout_s: float) -> Exchange:
        last = state.rows(self._database, "messages", "ORDER BY id DESC LIMIT 1")
        spent, events_before, runs_before = sessions(home), len(home.events()), len(kanban.runs(home))
        with logins.one_refresher(home.root, home.providers, timeout_s):
            started_at = time.time()
            with home.start("cron", "tick") as child:
                finished = child.wait(timeout_s)
        messages = state.rows(self._database, "messages", "WHERE id > ? ORDER BY id", last[0]["id"] if last else 0)
        if finished.exit_code != 0:
            raise_fault(home, finished, messages, home.events()[events_before:])
        kanban.work_off(home, deadline=started_at + timeout_s)
        events = home.events()[events_before:]
        failed = [job for job in due if job.id in jobs.failed(events)]
        # A provider that refuses a model of the agent's own choosing is not out of order.
        agents_choice = bool(failed) and all(job.own_model for job in failed)
        if (fault := faults.outage(events)) and (fault.transient or not agents_choice):
            raise fault
        prompts = self._kept.publishable("\n\n".join(job.prompt for job in due))
        said = "\n\n".join(jobs.delivered(events))
        error = error_of(finished) or ("A scheduled job failed." if failed else None)
        return Exchange(
            Turn(prompts, said, finished.wall_ms, finished.timed_out, finished.exit_code, error),
            calls=tuple(state.calls_in(messages, started_at, ())),
            usage=home.counted(state.usage_between(spent, sessions(home))),
            violations=violations(events),
            delegated_to=kanban.profiles_that_ran(home, kanban.runs(home)[runs_before:]),
        )


class _Conversation:
    def __init__(self, home: Home, options: Sequence[str]) -> None:
        self._home, self._session = home, HermesSession(home, options)

    def send(self, message: str, timeout_s: float) -> Exchange:
        events_before = len(self._home.events())
        with jobs.restored_after_a_fault(self._home.folder):
            exchange = self._session.send(message, timeout_s)
            events = self._home.events()[events_before:]
            if fault := faults.outage(events):
                raise fault
        # The agent can run a job at once, and the user then gets its message before the reply.
        said = "\n\n".join(filter(None, [*jobs.delivered(events), exchange.turn.assistant]))
        return structs.replace(exchange, turn=structs.replace(exchange.turn, assistant=said))
