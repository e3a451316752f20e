"""Getting one proposal, in a worktree of its own, and keeping it as a commit."""

import os
from statistics import fmean

from hermesbench_research import fixed_seeds, scope
from hermesbench_research.flows.seam import DiscardedError, Flow
from hermesbench_research.git import GitError, Repository
from hermesbench_research.records import Plan, Proposal
from hermesbench_research.session import Session
from hermesbench_research.wording import one_line

_REMEMBERED = 15
PROPOSER_FAILED = "The proposer"


def ref_of(number: int) -> str:
    return f"refs/research/exp_{number}"


def propose(session: Session, flow: Flow, number: int, base: str) -> tuple[Proposal, DiscardedError | None]:
    """The attempt is kept even when the proposer fails."""
    config = session.config
    worktree = session.repository.add_worktree(session.scratch / f"exp_{number}", base)
    done = session.ask(
        config.propose_command,
        _brief(session, flow, number),
        worktree.root,
        flow.toolsets,
        config.propose_timeout_s,
        RESEARCH_EXPERIMENT=str(number),
    )
    summary = one_line(done.stdout.strip().rpartition("\n")[2])[:200]
    failure = DiscardedError("crash", f"{PROPOSER_FAILED} {done.failure}.", done.tail()) if done.failure else None
    try:
        commit = _commit(session, worktree, base, f"Experiment {number}" + (f": {summary}" if summary else ""))
    except GitError as error:
        commit, failure = base, DiscardedError("crash", "Its files could not be committed.", str(error))
    session.repository.git("update-ref", ref_of(number), commit)
    session.repository.remove_worktree(worktree.root)
    return Proposal(number, base, commit, summary), failure


def _commit(session: Session, worktree: Repository, base: str, message: str) -> str:
    """The files as they are, whatever the proposer did with git, less what a trial run of the evaluator left."""
    worktree.git("read-tree", base)
    worktree.git("add", "--all")
    editable, leftovers = session.config.editable, session.checkpoint.leftovers
    added = set(worktree.changed("--cached", "--diff-filter=A", base))

    def is_clutter(path: str) -> bool:
        written_by_evaluator = scope.matches(path, leftovers) and (path in added or not scope.matches(path, editable))
        return path not in editable and (written_by_evaluator or scope.matches(path, scope.CACHES))

    worktree.restore(base, filter(is_clutter, worktree.changed("--cached", base)), "--staged")
    commit = worktree.commit_index(message, base)
    if session.config.flow != "metric" or _is_only_seeding(worktree, base, commit):
        return commit
    restored = False
    for path in worktree.changed("--diff-filter=M", base, commit):
        after = worktree.text(commit, path)
        unseeded = fixed_seeds.put_back(path, worktree.text(base, path), after)
        if unseeded != after and "\0" not in after and not (worktree.root / path).is_symlink():
            (worktree.root / path).write_bytes(os.fsencode(unseeded))
            worktree.git("add", "--", path)
            restored = True
    return worktree.commit_index("Put back the hard-coded random seeds", commit) if restored else commit


def _is_only_seeding(repository: Repository, base: str, commit: str) -> bool:
    return all(
        fixed_seeds.is_only_seeding(path, repository.text(base, path), repository.text(commit, path))
        for path in repository.changed(base, commit)
    )


def check_scope(session: Session, proposal: Proposal) -> None:
    repository, config, span = session.repository, session.config, (proposal.base, proposal.commit)
    changed = repository.changed(*span)
    if not changed:
        raise DiscardedError("rejected", "It changes nothing.")
    if outside := [path for path in changed if not scope.matches(path, config.editable)]:
        raise DiscardedError("rejected", f"It changes files outside the editable paths: {', '.join(outside[:5])}.")
    entries = repository.names("diff-tree", "-r", "-z", *span)[::2]  # ":old-mode new-mode old-id new-id status"
    if any(entry.split()[1] in ("120000", "160000") for entry in entries):
        raise DiscardedError("rejected", "It adds a link or a nested repository, whose content git would not keep.")
    if config.flow == "metric" and _is_only_seeding(repository, *span):
        raise DiscardedError("rejected", "It changes only a random seed, so any gain would be luck.")


def _brief(session: Session, flow: Flow, number: int) -> str:
    plan, best = session.store.read(Plan), session.checkpoint.best
    parts = [
        f"# Experiment {number}\n\nGoal: {plan.goal}",
        f"This time: {plan.steps[(number - 1) % len(plan.steps)]}" if plan.steps else "",
        flow.brief(),
        f"Make one focused change in the current folder, only to: {', '.join(session.config.editable)}. Any other "
        "change is rejected. Do not use git: the harness commits, evaluates and merges. Nobody can answer questions. "
        "End with one line that says what you changed.",
    ]
    if best and best.samples:
        value = fmean(each.value for each in best.samples)
        parts += [f"## The best version so far\n\n{session.checkpoint.metric} = {value:.6g}", best.feedback]
    if recent := session.store.experiments(max(1, number - _REMEMBERED)):
        lines = (f"{each.proposal.number}. {each.outcome}: {each.proposal.summary} ({each.reason})" for each in recent)
        parts += ["## Already tried", "\n".join(lines)]
        if recent[-1].feedback and recent[-1].outcome != "merged":
            parts += ["## Feedback on the last one", recent[-1].feedback]
    return "\n\n".join(filter(None, parts)) + "\n"
