"""Reviewing a branch of a local checkout. Only commits are read, never the files on disk."""

import re
from pathlib import Path

from hermesbench_generator.gate.tree import TREE
from hermesbench_generator.github.git import Git
from hermesbench_generator.github.proposal import Proposal, folder_of, read_proposal
from hermesbench_generator.github.review import Review, review
from hermesbench_runner.errors import UsageError

_USUAL_BASES = [f"{remote}/{name}" for remote in ("upstream", "origin") for name in ("HEAD", "main", "master")]
_NOREPLY = re.compile(r"(?:\d+\+)?([A-Za-z0-9_-]+)@users\.noreply\..+")


def review_branch(root: Path, base: str | None, head: str, author: str | None, *, is_maintainer: bool) -> Review:
    top = Git(root).ask("rev-parse", "--show-toplevel")
    if not top:
        raise UsageError(f"{root} is not in a git checkout. Give --root, or use `hermesbench validate` on a folder.")
    if (root / TREE).is_dir() and not root.samefile(top):
        raise UsageError(f"{root / TREE} is not at the top of its repository, {top}, where a review looks for it.")
    git = Git(Path(top))
    base_id = _commit(git, "--base", [base] if base else [*_USUAL_BASES, "main", "master"])
    proposal = read_proposal(git, base_id, _commit(git, "--head", [head]))
    return review(proposal, author or _likely_author(git, proposal), is_maintainer=is_maintainer)


def _commit(git: Git, flag: str, names: list[str]) -> str:
    if found := next(filter(None, map(git.commit, names)), None):
        return found
    raise UsageError(f"{git.folder} has no commit named {' or '.join(names)}. Give {flag} a branch or a commit.")


def _likely_author(git: Git, proposal: Proposal) -> str | None:
    """Git does not know who will open the pull request: a noreply address says, or else the first new folder."""
    if match := _NOREPLY.fullmatch(git.text("log", "-1", "--no-show-signature", "--format=%ae", proposal.head)):
        return match[1]
    added = (folder_of(path) for path, blob in proposal.changes.items() if blob and path not in proposal.base)
    owners = (folder.split("/")[1] for folder in added if folder)
    return next((owner for owner in owners if re.fullmatch(r"[A-Za-z0-9_-]{1,39}", owner)), None)
