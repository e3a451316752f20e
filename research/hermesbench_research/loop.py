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
from hermesbench_research.session import OutOfBudgetError, Session, sit
from hermesbench_research.status import is_new_round_due
from hermesbench_research.store import Store

_MOST_FAILURES_IN_A_ROW = 5


def run(store: Store, say: Callable[[str], None] = lambda _text: None, **changes: Any) -> None:
    """Until it is paused or stopped, or a budget is used up. `changes` to the configuration are kept."""
    with store.lock():
        reconfigure(store, changes)
        with sit(store, say) as session:
            try:
                _work(session)
            except Exception as error:
                # Whatever it is: left as interrupted, cron would restart it for ever, and the watchdog see heartbeats.
                session.announce(state="failed", detail=str(error) or repr(error))
                raise


def require_programs(config: Config) -> None:
    if not config.propose_command:
        hermes.program("--propose-command")
    if config.flow not in ("metric", "profile") and not config.judge_command:
        hermes.program("--judge-command")


def _work(session: Session) -> None:
    for logged in session.store.experiments(session.checkpoint.settled + 1):
        _settle(session, logged)
    if session.checkpoint.round_started_at is None or is_new_round_due(session.config, session.checkpoint):
        first = session.checkpoint.round_started_at is None
        session.save(round_started_at=time.time(), **({} if first else {"before_round": session.spent()}))
    flow = flow_of(session)
    evaluator = Evaluator(session, flow)
    try:
        state, detail = _experiments(session, flow, evaluator)
    except OutOfBudgetError as error:
        state, detail = "finished", str(error)
    if state != "paused":
        session.announce(phase="synthesis")
        _compare_with_start(session, evaluator)
        session.save()
        report.write(session.store, state, detail)
    session.announce(state=state, detail=detail)


def _experiments(session: Session, flow: Flow, evaluator: Evaluator) -> tuple[str, str]:
    failures = 0
    while (action := session.store.read(Control).action) == "run":
        if reason := session.exhausted(experiments=True):
            return "finished", reason
        require_programs(session.config)
        experiment = _experiment(session, flow, evaluator)
        session.store.log(experiment)
        _settle(session, experiment)
        if session.config.max_tokens is not None and not session.checkpoint.tokens:
            session.note("--max-tokens counts Hermes's sessions, and its state.db has none of this run so far.")
        failures = failures + 1 if experiment.reason.startswith((PROPOSER_FAILED, "The judge")) else 0
        if failures >= _MOST_FAILURES_IN_A_ROW and not session.exhausted(experiments=True):
            raise ResearchError(
                f"{failures} experiments in a row failed. {experiment.reason}\n{experiment.feedback}\n"
                "Mend that, and run again."
            )
    return ("paused" if action == "pause" else "stopped"), "Carry on with `hermesbench research resume`."


def _experiment(session: Session, flow: Flow, evaluator: Evaluator) -> Experiment:
    number, best = session.checkpoint.settled + 1, _best(session, evaluator)
    if (proposal := session.checkpoint.pending) is None:
        session.begin("loop", f"Proposing experiment {number}.")
        proposal, failure = propose(session, flow, number, best.commit)
        if failure:
            return Experiment(proposal, failure.outcome, failure.reason, feedback=failure.feedback)
        session.save(pending=proposal)
    while True:
        best = _best(session, evaluator)
        session.begin("loop", f"Evaluating experiment {number}.")
        experiment = evaluator.judge(proposal, best)
        if experiment.outcome != "merged" or session.repository.tip(session.config.branch) == best.commit:
            return experiment


def _best(session: Session, evaluator: Evaluator) -> Baseline:
    """Measured afresh whenever someone else has moved the branch."""
    tip, best = session.repository.tip(session.config.branch), session.checkpoint.best
    if best is None or best.commit != tip:
        if best is not None:
            session.note("The branch has commits that the loop did not make. A gain since the start includes theirs.")
        best = evaluator.baseline(tip)
        session.save(best=best, start=session.checkpoint.start or best)
    return best


def _settle(session: Session, experiment: Experiment) -> None:
    """Makes git and the checkpoint agree with the log. Safe to repeat."""
    repository, branch, proposal = session.repository, session.config.branch, experiment.proposal
    best = session.checkpoint.best
    if experiment.outcome == "merged":
        if repository.tip(branch) == proposal.base:
            move = (f"refs/heads/{branch}", proposal.commit, proposal.base)
            repository.git("update-ref", "-m", f"research: experiment {proposal.number}", *move)
        tip = repository.tip(branch)
        if tip == proposal.commit:
            best = Baseline(tip, experiment.samples, experiment.feedback)
            if note := merging.update_checkout(repository, branch, proposal.base, tip):
                session.note(note)
        elif not repository.contains(tip, proposal.commit):
            reason = f"It won, but {branch} moved before the merge. {experiment.reason}"
            experiment = replace(experiment, outcome="inconclusive", reason=reason)
            session.store.log(experiment)
    session.save(best=best, settled=proposal.number, pending=None)
    session.say(f"Experiment {proposal.number}: {experiment.outcome}. {experiment.explanation}")


def _compare_with_start(session: Session, evaluator: Evaluator) -> None:
    start, best, known = session.checkpoint.start, session.checkpoint.best, session.checkpoint.holdout
    if start and best and start.samples and start.commit != best.commit and not (known and known.commit == best.commit):
        session.begin("synthesis", "Comparing the best version with the start, on unseen seeds.")
        session.save(holdout=None)
        try:
            session.save(holdout=evaluator.holdout(start, best))
        except DiscardedError as error:
            session.note(f"The comparison on unseen seeds failed. {error.reason}")
