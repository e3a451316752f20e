"""How a run stands, and telling it to pause, resume or stop."""

import time
from collections import Counter
from dataclasses import asdict
from statistics import fmean
from typing import Any

from hermesbench_research import ResearchError
from hermesbench_research.git import is_repository
from hermesbench_research.records import Action, Baseline, Checkpoint, Config, Control, Plan, Status
from hermesbench_research.store import Store, registered

_WEEK_S = 7 * 24 * 3600


def control(store: Store, action: Action) -> None:
    """The one file that is written without the lock: the loop reads it before every experiment."""
    store.write(Control(action, time.time()))


def is_new_round_due(config: Config, checkpoint: Checkpoint) -> bool:
    """A competitor watch starts again each week, with its budgets renewed."""
    started = checkpoint.round_started_at
    return config.flow == "competitors" and started is not None and time.time() - started >= _WEEK_S


def state_of(store: Store) -> str:
    if store.is_running():
        return "running"
    said, asked = store.read(Status), store.read(Control)
    if asked.action != "run":
        return "paused" if asked.action == "pause" else "stopped"
    if said.state in ("paused", "stopped") or (said.state == "failed" and asked.changed_at > said.updated_at):
        return "ready"
    return "interrupted" if said.state == "running" else said.state


def summary(store: Store) -> dict[str, Any]:
    config, checkpoint, said = store.read(Config), store.read(Checkpoint), store.read(Status)
    outcomes, state = Counter(each.outcome for each in store.experiments()), state_of(store)
    holdout, best = checkpoint.holdout, checkpoint.best
    return {
        "directory": str(store.repository.root),
        "flow": config.flow,
        "goal": store.read(Plan).goal,
        "state": state,
        "control": store.read(Control).action,
        "phase": said.phase,
        "detail": said.detail if state == said.state else "",
        "updated_at": said.updated_at,
        "branch": config.branch,
        "experiments": outcomes.total(),
        "merged": outcomes["merged"],
        "outcomes": dict(outcomes),
        "metric": checkpoint.metric,
        "direction": config.direction,
        "baseline": _mean(checkpoint.start),
        "best": _mean(checkpoint.best),
        "holdout": asdict(holdout) if holdout and best and holdout.commit == best.commit else None,
        "held_out_recipes": list(config.held_out_recipes),
        "seconds": round(checkpoint.seconds, 1),
        "tokens": sum(checkpoint.tokens.values()) if checkpoint.tokens else None,
        "budgets": {"experiments": config.max_experiments, "minutes": config.max_minutes, "tokens": config.max_tokens},
        "notes": list(checkpoint.notes),
    }


def _mean(baseline: Baseline | None) -> float | None:
    return fmean(each.value for each in baseline.samples) if baseline and baseline.samples else None


def all_runs() -> list[dict[str, Any]]:
    """One that cannot be read is listed as such, and one that has been deleted is left out."""
    rows = []
    for directory in filter(is_repository, registered()):
        try:
            rows.append(summary(Store.open(directory)))
        except ResearchError as error:
            rows.append({"directory": str(directory), "state": "unreadable", "detail": str(error)})
    return rows
