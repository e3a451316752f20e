"""The throwaway home's kanban board. The user's gateway would dispatch its tasks; here the harness does."""

import time
from collections.abc import Callable, Sequence
from contextlib import ExitStack

import psutil

from hermesbench_runner.targets import processes
from hermesbench_runner.targets.hermes import state
from hermesbench_runner.targets.hermes.home import Home
from hermesbench_runner.targets.hermes.installation import DEFAULT
from hermesbench_runner.targets.hermes.trees import Tree

_POLL_S = 0.1


def tasks(home: Home) -> list[Tree]:
    return state.rows(home.root / "kanban.db", "tasks")


def runs(home: Home) -> list[Tree]:
    return state.rows(home.root / "kanban.db", "task_runs", "ORDER BY id")


def profiles_that_ran(home: Home, among: Sequence[Tree]) -> tuple[str, ...]:
    """Closing a task by hand also records a run, so the profile must have been told to work on it."""

    def worked(run: Tree) -> bool:
        folder = home.root if run["profile"] == DEFAULT else home.root / "profiles" / run["profile"]
        order = f"work kanban task {run['task_id']}%"
        return bool(state.rows(folder / "state.db", "messages", "WHERE role = 'user' AND content LIKE ?", order))

    return tuple(sorted({run["profile"] for run in among if run["profile"] and worked(run)}))


def work_off(home: Home, deadline: float, watch: Callable[[list[Tree]], None] | None = None) -> None:
    """Dispatches until no task can go further or the time is up, and then ends every worker."""
    with ExitStack() as dispatchers:  # Workers are detached, but carry the mark of the dispatcher that began them.
        dispatched = None
        while time.time() < deadline:
            board = tasks(home)
            if watch:
                watch(board)
            # A sandbox numbers its processes apart, and has none left once its dispatcher is over.
            alive = {task["id"] for task in board if not home.sandbox and _is_alive(task["worker_pid"])}
            busy = any(task["id"] in alive for task in board if task["status"] == "running")
            waiting = any(task["status"] in ("ready", "running", "todo") for task in board)
            picture = [(task["id"], task["status"], task["id"] in alive) for task in board]
            if waiting and picture != dispatched:
                dispatchers.enter_context(home.start("kanban", "dispatch", "--json")).wait(deadline - time.time())
                dispatched = picture
            elif busy:
                processes.pause(_POLL_S)
            else:
                return


def _is_alive(pid: int | None) -> bool:
    try:
        return bool(pid) and psutil.Process(pid).status() != psutil.STATUS_ZOMBIE
    except psutil.Error:
        return False
