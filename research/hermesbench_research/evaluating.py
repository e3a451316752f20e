"""Evaluating commits: the baseline, a proposal, and the last comparison."""

import time
from dataclasses import replace
from functools import partial
from statistics import fmean

from hermesbench_research import ResearchError, decision, scope
from hermesbench_research.flows.seam import DiscardedError, Flow, Measurement
from hermesbench_research.git import GitError
from hermesbench_research.proposing import check_scope, ref_of
from hermesbench_research.records import Baseline, Experiment, Holdout, Proposal, Sample
from hermesbench_research.session import Session

HOLDOUT_PAIRS = 5
_WORTH_TELLING_S = 10


class Evaluator:
    """Every run starts from a clean checkout at one path, so only what is committed can make a difference."""

    def __init__(self, session: Session, flow: Flow) -> None:
        self._session, self._flow, self._config = session, flow, session.config
        self._sign = 1 if self._config.direction == "max" else -1
        tip = session.repository.tip(self._config.branch)
        self._tree = session.repository.add_worktree(session.scratch / "evaluation", tip)
        self._noisy = self._config.flow == "profile"  # A model answers differently each time.
        self._feedback: dict[str, str] = {}
        self._conflicting_lines: dict[str, int] = {}

    def baseline(self, commit: str) -> Baseline:
        """Also learns the metric's name, and which files the evaluator writes."""
        session, samples = self._session, list[Sample]()
        if not self._flow.measured:
            return Baseline(commit, ())
        session.begin("planning", f"Measuring {self._config.branch}.")
        seeds = session.seeds(f"baseline after {session.checkpoint.settled}")
        for seed in decision.take(seeds, self._config.baseline_runs):
            try:
                if not samples:
                    self._check(commit)
                    self._learn_leftovers(commit)
                measurement = self._read(commit, commit, seed)
            except DiscardedError as error:
                raise ResearchError(
                    f"{self._config.branch} cannot be measured. {error.reason}\n{error.feedback}\nMend that and run "
                    "again. Commands run in a clean checkout of what is committed; $RESEARCH_DIR is your own folder."
                ) from None
            self._learn_leftovers(commit)
            session.checkpoint = replace(session.checkpoint, metric=measurement.metric)
            samples.append(Sample(seed, measurement.value))
        session.say(f"Baseline {session.checkpoint.metric}: {', '.join(f'{each.value:.6g}' for each in samples)}")
        return Baseline(commit, tuple(samples), self._feedback[commit])

    def judge(self, proposal: Proposal, best: Baseline) -> Experiment:
        try:
            if proposal.base != best.commit:
                proposal = self._rebased(proposal, best.commit)
            check_scope(self._session, proposal)
            return self._decide(proposal, best)
        except DiscardedError as error:
            return Experiment(proposal, error.outcome, error.reason, error.value, feedback=error.feedback)

    def _decide(self, proposal: Proposal, best: Baseline) -> Experiment:
        seeds = self._session.seeds(f"experiment {proposal.number}")
        self._check(proposal.commit)
        if not self._flow.measured:
            measurement = self._read(proposal.base, proposal.commit, next(seeds))
            return Experiment(proposal, "merged", measurement.feedback, measurement.value)
        main, candidate = (partial(self._measure, proposal.base, each) for each in (proposal.base, proposal.commit))
        made = decision.decide(
            main, candidate, best.samples, seeds, sign=self._sign, min_gain=self._config.min_gain, noisy=self._noisy
        )
        return Experiment(
            proposal, made.outcome, made.reason, made.value, made.samples, self._feedback[proposal.commit]
        )

    def holdout(self, start: Baseline, best: Baseline) -> Holdout:
        may_vary = self._noisy or self._config.holdout_command
        exact = not may_vary and decision.is_exact(start.samples) and decision.is_exact(best.samples)
        seeds = self._session.seeds(f"holdout after {self._session.checkpoint.settled}", held_out=True)
        old, new = (partial(self._measure, each.commit, each.commit) for each in (start, best))
        pairs = list(decision.paired(old, new, decision.take(seeds, 2 if exact else HOLDOUT_PAIRS)))
        _, before, after = zip(*pairs, strict=True)
        gains = [self._sign * (later - earlier) for _, earlier, later in pairs]
        return Holdout(best.commit, len(pairs), fmean(before), fmean(after), fmean(gains), decision.interval(gains))

    def _read(self, base: str, commit: str, seed: int) -> Measurement:
        self._tree.become(commit)
        started = time.monotonic()
        measurement = self._flow.evaluate(self._tree.root, base, seed)
        if (took := time.monotonic() - started) >= _WORTH_TELLING_S:
            self._session.say(f"  {commit[:7]}: {measurement.metric} = {measurement.value:.6g}, in {took:.0f} s")
        self._feedback[commit] = measurement.feedback
        self._conflicting_lines[commit] = measurement.conflicting_lines
        return measurement

    def _measure(self, base: str, commit: str, seed: int) -> float:
        try:
            value = self._read(base, commit, seed).value
        except DiscardedError as error:
            if commit != base:
                raise
            raise DiscardedError(
                "inconclusive", f"A rerun of {commit[:12]} failed. {error.reason}", error.feedback
            ) from None
        allowed = (*self._config.editable, *self._session.checkpoint.leftovers, *scope.CACHES)
        if tampered := [path for path in self._tree.changed(commit) if not scope.matches(path, allowed)]:
            raise DiscardedError("rejected", f"While being evaluated, it changed {', '.join(tampered[:5])}.")
        if lines := self._conflicting_lines[commit]:
            # An evaluator may report as it goes. Only a line more or fewer than before is the change's own.
            if base not in self._conflicting_lines:
                self._measure(base, base, seed)
            if lines != self._conflicting_lines[base]:
                reason = f"It makes the command print {lines} METRIC lines that disagree, so the measurement is void."
                raise DiscardedError("rejected", reason, self._feedback[commit])
        return value

    def _check(self, commit: str) -> None:
        if command := self._config.check_command:
            self._tree.become(commit)
            done = self._session.run(command, self._tree.root, self._config.timeout_s, {})
            if done.failure:
                raise DiscardedError("checks_failed", f"The check command {done.failure}.", done.tail())

    def _learn_leftovers(self, commit: str) -> None:
        checkpoint = self._session.checkpoint
        new = self._tree.names("ls-files", "-z", "--others", "--exclude-standard")
        patterns = {scope.leftover_pattern(path) for path in new if not scope.matches(path, scope.CACHES)}
        patterns |= {*self._tree.changed(commit), *checkpoint.leftovers}
        self._session.checkpoint = replace(checkpoint, leftovers=tuple(sorted(patterns)))

    def _rebased(self, proposal: Proposal, tip: str) -> Proposal:
        """The same change on top of a main that someone has moved."""
        check_scope(self._session, proposal)
        self._tree.become(tip)
        try:
            change = self._tree.patch(proposal.base, proposal.commit, "--binary", "--unified=3")
            self._tree.git("apply", "--3way", "--whitespace=nowarn", stdin=change)
        except GitError:
            raise DiscardedError(
                "rejected", f"It conflicts with what was committed to {self._config.branch} meanwhile."
            ) from None
        commit = self._tree.commit_index(f"Experiment {proposal.number}: {proposal.summary}", tip)
        self._session.repository.git("update-ref", ref_of(proposal.number), commit)
        return replace(proposal, base=tip, commit=commit)
