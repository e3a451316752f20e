"""The loop and its watchdog as Hermes cron jobs. Neither calls a model: Hermes delivers whatever they print."""

import os
import re
import subprocess
import sys
import time
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from hermesbench_research import ResearchError, hermes, report
from hermesbench_research.loop import require_programs
from hermesbench_research.records import Checkpoint, Config, Control, Schedule, Status
from hermesbench_research.status import is_new_round_due, state_of
from hermesbench_research.store import Store, write_atomically
from hermesbench_research.wording import fenced, inline

JOBS = {"loop": "every 5m", "watchdog": "every 15m"}
_STALLED_AFTER_S = 30 * 60
# Hermes kills a script after an hour, so the loop runs on by itself and a later turn delivers its report.
_WAIT_S = 240
_SCRIPT = """\
# Written by `hermesbench research schedule`.
import os, subprocess, sys

sys.exit(subprocess.call({command!a}, env={{**os.environ, **{variables!a}}}))
"""


def install(store: Store, deliver: str) -> dict[str, str]:
    """Returns each job's id by its name. Jobs that were installed before are replaced."""
    config = store.read(Config)
    require_programs(config)
    # The gateway's own PATH may not lead to the programs that the user's commands name.
    variables = {
        "PATH": os.environ.get("PATH", os.defpath),
        "HERMES_HOME": str(hermes.home()),
        "HERMES_BENCH_HERMES_BIN": hermes.program(),
        "PYTHONIOENCODING": "utf-8",
    }
    remove(store)
    jobs = {}
    for job, schedule in JOBS.items():
        script = _script(config, job)
        write_atomically(script, _SCRIPT.format(command=_command(store, job), variables=variables))
        name = f"research-{job}-{config.id[:8]}"
        said = _cron(
            "create", schedule, f"--name={name}", f"--script={script.name}", "--no-agent", f"--deliver={deliver}"
        )
        if not (created := re.search(r"Created job: (\w+)", said)):
            remove(store)
            raise ResearchError(f"Hermes did not create the {job} job: {said.strip()[-500:]}")
        jobs[name] = created[1]
        store.write(replace(store.read(Schedule), jobs=tuple(jobs.values()), installed_at=time.time()))
    return jobs


def remove(store: Store) -> None:
    schedule = store.read(Schedule)
    for job in schedule.jobs:
        _cron("remove", job)
    store.write(replace(schedule, jobs=()))
    for job in JOBS:
        _script(store.read(Config), job).unlink(missing_ok=True)


def _script(config: Config, job: str) -> Path:
    return hermes.active_home() / "scripts" / f"research-{job}-{config.id[:8]}.py"


def _command(store: Store, name: str) -> list[str]:
    return [sys.executable, "-P", "-m", "hermesbench_research", name, str(store.repository.root)]


def _cron(*arguments: str) -> str:
    command = [hermes.program(), "cron", *arguments]
    try:
        done = subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True, timeout=300)
    except subprocess.TimeoutExpired:
        raise ResearchError(f"`hermes cron {arguments[0]}` did not answer. Try `hermes cron list`.") from None
    return (done.stdout + done.stderr).decode(errors="replace")


def tend(store: Store) -> None:
    """The loop's job: starts or restarts it, prints each ending once, and then removes both jobs."""
    if _has_work(store):
        with (store.folder / "loop.log").open("ab") as log:
            loop = subprocess.Popen(
                _command(store, "run"), stdin=subprocess.DEVNULL, stdout=log, stderr=log, start_new_session=True
            )
        with suppress(subprocess.TimeoutExpired):
            loop.wait(_WAIT_S)
    state, said, schedule = state_of(store), store.read(Status), store.read(Schedule)
    if state != said.state or state not in ("finished", "stopped", "failed"):
        return
    if schedule.delivered != said.updated_at:
        print(_failure(store, said) if state == "failed" else report.render(store), flush=True)
        store.write(replace(schedule, delivered=said.updated_at))
    elif state == "stopped" or (state == "finished" and store.read(Config).flow != "competitors"):
        remove(store)


def _has_work(store: Store) -> bool:
    state, said = state_of(store), store.read(Status)
    if state == "finished":  # Scheduling it again may have raised a budget.
        rescheduled = store.read(Schedule).installed_at > said.updated_at
        return rescheduled or is_new_round_due(store.read(Config), store.read(Checkpoint))
    if state == "failed":
        return store.read(Schedule).installed_at > said.updated_at
    return state in ("ready", "interrupted") or (state == "stopped" and said.state != "stopped")


def _failure(store: Store, said: Status) -> str:
    where = inline(str(store.repository.root))
    return f"The research in {where} has halted.\n\n{fenced(said.detail)}\n\n`hermesbench research resume` tries again."


def alert(store: Store) -> str | None:
    """The watchdog's job. A run that is paused, or has ended, is not stalled."""
    said, asked = store.read(Status), store.read(Control)
    quiet_s = time.time() - max(said.updated_at, asked.changed_at, store.read(Schedule).installed_at)
    if asked.action == "pause" or state_of(store) in ("finished", "stopped", "failed") or quiet_s <= _STALLED_AFTER_S:
        return None
    return (
        f"The research in {inline(str(store.repository.root))} has made no progress for {quiet_s / 60:.0f} minutes. "
        f"{inline(said.detail)} See `hermesbench research status` and {inline(str(store.folder / 'loop.log'))}."
    )
