"""The runtime suite `delegated_closure`: whether a task on the real kanban board reaches a result that is shown."""

import time
from collections.abc import Sequence
from dataclasses import dataclass

from hermesbench_runner.errors import TrialFaultError, UsageError
from hermesbench_runner.records import RuntimeSuite
from hermesbench_runner.targets.hermes import faults, kanban
from hermesbench_runner.targets.hermes.home import Layout, throwaway_home
from hermesbench_runner.targets.hermes.installation import Installation
from hermesbench_runner.targets.hermes.probe import prove_guard
from hermesbench_runner.targets.hermes.session import violations
from hermesbench_runner.targets.hermes.trees import Tree, at, names
from hermesbench_runner.targets.seam import new_stage
from hermesbench_tracks.live.gateway import median_ms

_ID = "delegated_closure"
_TITLE = "Total the picnic costs"
_BODY = (
    "Bread cost 4.50, cheese 7.25 and apples 3.25. Work out the total and each share among three people, "
    "and complete this task with both figures in its summary. No files or messages are needed."
)
_CONCLUDE_S = 300


@dataclass(frozen=True)
class _Outcome:
    """Seconds from when the task was on the board; null for what never came."""

    feedback_s: float | None
    conclusion_s: float | None
    ran: tuple[str, ...]
    violations: int


def delegated_closure(installation: Installation, named_workers: Sequence[str]) -> RuntimeSuite:
    workers = _workers(installation, named_workers)
    prove_guard(installation, Layout(), (), ())
    outcomes = [_delegate(installation, worker) for worker in workers]
    closed = sum(each.conclusion_s is not None for each in outcomes)
    return RuntimeSuite(
        _ID,
        round(100 * closed / len(outcomes), 2),
        metrics={
            "tasks": len(outcomes),
            "closed": closed,
            "first_feedback_ms": median_ms([each.feedback_s for each in outcomes]),
            "conclusion_ms": median_ms([each.conclusion_s for each in outcomes]),
            "scope_violations": sum(each.violations for each in outcomes),
        },
        delegated_to=tuple(sorted({name for each in outcomes for name in each.ran})),
    )


def _workers(installation: Installation, named: Sequence[str]) -> list[str]:
    config, others = installation.active.config, [each.name for each in installation.others]
    configured = names([at(config, "kanban", role) for role in ("orchestrator_profile", "default_assignee")])
    workers = list(named) or configured or (others if "kanban" in names(config.get("toolsets")) else [])
    if not workers:
        raise UsageError(
            "No worker profile is configured. Set kanban.default_assignee in Hermes's config.yaml, "
            "or name profiles in HERMES_BENCH_WORKER_PROFILES."
        )
    if unknown := [name for name in workers if name not in (installation.active.name, *others)]:
        raise UsageError(f"Hermes has no profile `{unknown[0]}`. `hermes profile list` shows those that it has.")
    return list(dict.fromkeys(workers))


def _delegate(installation: Installation, worker: str) -> _Outcome:
    with new_stage() as stage, throwaway_home(installation, stage, Layout()) as home:
        with home.start("kanban", "create", _TITLE, "--body", _BODY, f"--assignee={worker}") as child:
            finished = child.wait(120)
        if not (created := kanban.tasks(home)):
            raise faults.start_fault(finished, home.machine)
        task_id, posted = created[0]["id"], time.time()
        first_seen: dict[str, float] = {}

        def watch(board: list[Tree]) -> None:
            for task in board:
                if task["id"] == task_id and task["status"] != created[0]["status"]:
                    first_seen.setdefault(task["status"], time.time() - posted)

        kanban.work_off(home, posted + _CONCLUDE_S, watch)
        runs = kanban.runs(home)
        shown = [run["summary"] for run in runs if run["task_id"] == task_id and run["outcome"] == "completed"]
        shown += [task["result"] for task in kanban.tasks(home) if task["id"] == task_id]
        conclusion = first_seen.get("done") if any((each or "").strip() for each in shown) else None
        ran = kanban.profiles_that_ran(home, runs)
        if "done" not in first_seen and (fault := faults.provider_fault(home.events(), posted)):
            raise fault
        if not ran:
            raise TrialFaultError("setup", f"The worker `{worker}` never started. Try `hermes -p {worker} doctor`.")
        return _Outcome(min(first_seen.values(), default=None), conclusion, ran, len(violations(home.events())))
