"""The loop: propose, evaluate, log, and only then merge. Killed anywhere, it carries on from its files."""

import time
from collections.abc import Callable
from dataclasses import replace
from typing import Any

from hermesbench_research import ResearchError, hermes, merging, report
from hermesbench_research.configuring import reconfigure
from hermesbench_research.evaluating import Evaluator
from hermesbench_research.flows import flow_of
from hermesbench_research.flows.seam import DiscardedError, Flow
from hermesbench_research.proposing import PROPOSER_FAILED, propose
from hermesbench_research.records import Baseline, Config, Control, Experiment
from hermesbench_research.sitting import OutOfBudgetError, Sitting, sit
from hermesbench_research.status import is_new_round_due
from hermesbench_research.store import Store

_MOST_FAILURES_IN_A_ROW = 5


def run(store: Store, say: Callable[[str], None] = lambda _text: None, **changes: Any) -> None:
    """Until it is paused or stopped, or a budget is used up. `changes` to the configuration are kept."""
    with store.lock():
        reconfigure(store, changes)
        with sit(store, say) as sitting:
            try:
                _work(sitting)
            except Exception as error:
                # Whatever it is: left as interrupted, cron would restart it for ever, and the watchdog see heartbeats.
                sitting.announce(state="failed", detail=str(error) or repr(error))
                raise


def require_programs(config: Config) -> None:
    if not config.propose_command:
        hermes.program("--propose-command")
    if config.flow not in ("metric", "profile") and not config.judge_command:
        hermes.program("--judge-command")


def _work(sitting: Sitting) -> None:
    for logged in sitting.store.experiments(sitting.checkpoint.settled + 1):
        _settle(sitting, logged)
    if sitting.checkpoint.round_started_at is None or is_new_round_due(sitting.config, sitting.checkpoint):
        first = sitting.checkpoint.round_started_at is None
        sitting.save(round_started_at=time.time(), **({} if first else {"before_round": sitting.spent()}))
    flow = flow_of(sitting)
    evaluator = Evaluator(sitting, flow)
    try:
        state, detail = _experiments(sitting, flow, evaluator)
    except OutOfBudgetError as error:
        state, detail = "finished", str(error)
    if state != "paused":
        sitting.announce(phase="synthesis")
        _compare_with_start(sitting, evaluator)
        sitting.save()
        report.write(sitting.store, state, detail)
    sitting.announce(state=state, detail=detail)


def _experiments(sitting: Sitting, flow: Flow, evaluator: Evaluator) -> tuple[str, str]:
    failures = 0
    while (action := sitting.store.read(Control).action) == "run":
        if reason := sitting.exhausted(experiments=True):
            return "finished", reason
        require_programs(sitting.config)
        experiment = _experiment(sitting, flow, evaluator)
        sitting.store.log(experiment)
        _settle(sitting, experiment)
        if sitting.config.max_tokens is not None and not sitting.checkpoint.tokens:
            sitting.note("--max-tokens counts Hermes's sessions, and its state.db has none of this run so far.")
        failures = failures + 1 if experiment.reason.startswith((PROPOSER_FAILED, "The judge")) else 0
        if failures >= _MOST_FAILURES_IN_A_ROW and not sitting.exhausted(experiments=True):
            raise ResearchError(
                f"{failures} experiments in a row failed. {experiment.reason}\n{experiment.feedback}\n"
                "Mend that, and run again."
            )
    return ("paused" if action == "pause" else "stopped"), "Carry on with `hermesbench research resume`."


def _experiment(sitting: Sitting, flow: Flow, evaluator: Evaluator) -> Experiment:
    number, best = sitting.checkpoint.settled + 1, _best(sitting, evaluator)
    if (proposal := sitting.checkpoint.pending) is None:
        sitting.begin("loop", f"Proposing experiment {number}.")
        proposal, failure = propose(sitting, flow, number, best.commit)
        if failure:
            return Experiment(proposal, failure.outcome, failure.reason, feedback=failure.feedback)
        sitting.save(pending=proposal)
    while True:
        best = _best(sitting, evaluator)
        sitting.begin("loop", f"Evaluating experiment {number}.")
        experiment = evaluator.judge(proposal, best)
        if experiment.outcome != "merged" or sitting.repository.tip(sitting.config.branch) == best.commit:
            return experiment


def _best(sitting: Sitting, evaluator: Evaluator) -> Baseline:
    """Measured afresh whenever someone else has moved the branch."""
    tip, best = sitting.repository.tip(sitting.config.branch), sitting.checkpoint.best
    if best is None or best.commit != tip:
        if best is not None:
            sitting.note("The branch has commits that the loop did not make. A gain since the start includes theirs.")
        best = evaluator.baseline(tip)
        sitting.save(best=best, start=sitting.checkpoint.start or best)
    return best


def _settle(sitting: Sitting, experiment: Experiment) -> None:
    """Makes git and the checkpoint agree with the log. Safe to repeat."""
    repository, branch, proposal = sitting.repository, sitting.config.branch, experiment.proposal
    best = sitting.checkpoint.best
    if experiment.outcome == "merged":
        if repository.tip(branch) == proposal.base:
            move = (f"refs/heads/{branch}", proposal.commit, proposal.base)
            repository.git("update-ref", "-m", f"research: experiment {proposal.number}", *move)
        tip = repository.tip(branch)
        if tip == proposal.commit:
            best = Baseline(tip, experiment.samples, experiment.feedback)
            if note := merging.update_checkout(repository, branch, proposal.base, tip):
                sitting.note(note)
        elif not repository.contains(tip, proposal.commit):
            reason = f"It won, but {branch} moved before the merge. {experiment.reason}"
            experiment = replace(experiment, outcome="inconclusive", reason=reason)
            sitting.store.log(experiment)
    sitting.save(best=best, settled=proposal.number, pending=None)
    sitting.say(f"Experiment {proposal.number}: {experiment.outcome}. {experiment.explanation}")


def _compare_with_start(sitting: Sitting, evaluator: Evaluator) -> None:
    start, best, known = sitting.checkpoint.start, sitting.checkpoint.best, sitting.checkpoint.holdout
    if start and best and start.samples and start.commit != best.commit and not (known and known.commit == best.commit):
        sitting.begin("synthesis", "Comparing the best version with the start, on unseen seeds.")
        sitting.save(holdout=None)
        try:
            sitting.save(holdout=evaluator.holdout(start, best))
        except DiscardedError as error:
            sitting.note(f"The comparison on unseen seeds failed. {error.reason}")
