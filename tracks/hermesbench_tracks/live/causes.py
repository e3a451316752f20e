"""Why a trial on the user's own accounts failed. Nobody knows what it should have read, so this says less."""

from collections.abc import Callable, Sequence
from pathlib import Path

from hermesbench_runner.records import Run, Trial
from hermesbench_runner.results.causes import Cause, Reason, reason_in_any_world
from hermesbench_runner.wording import listed


def explainer(run: Run, _own_files: Sequence[Path]) -> Callable[[Trial], Reason]:
    def explain(trial: Trial) -> Reason:
        if reason := reason_in_any_world(trial):
            return reason
        if trial.tools:
            return Reason(Cause.ACTED_WRONGLY, f"It called {listed(sorted({each.name for each in trial.tools}), 4)}.")
        if run.profile.capability_surface.target.command_configured:
            return Reason(Cause.UNKNOWN, "The command reported no tool calls.")
        return Reason(Cause.NEVER_LOOKED, "It called no tool.")

    return explain
