"""Runs that were published and later removed, from git's history."""

from contextlib import suppress
from pathlib import Path

from hermesbench_generator.boards import Summary, summarise
from hermesbench_generator.gate import check_files
from hermesbench_generator.gate.tree import TREE
from hermesbench_generator.github.git import Git, GitError
from hermesbench_generator.github.history import commits_that
from hermesbench_generator.github.proposal import by_folder
from hermesbench_runner.documents.limits import MAX_BYTES
from hermesbench_runner.formats import files


def withdrawals_in(root: Path) -> list[Summary]:
    """The latest first. A run that is back in place is not among them, and a root outside git has none."""
    git, found = Git(root), []
    for folder, commit in commits_that("D", root, under=f"{TREE}/").items():
        with suppress(GitError):  # A clone may lack the old files, and the site is still worth building.
            if not (root / folder).exists() and (withdrawal := _as_published(git, f"{commit}^", folder)):
                found.append(withdrawal)
    return found


def _as_published(git: Git, commit: str, folder: str) -> Summary | None:
    blobs = by_folder(git.tree(commit, folder)).get(folder, {})
    known = {name: blob for name, blob in blobs.items() if blob.is_file and name in files.KNOWN_FILES}
    if not known or sum(blob.size for blob in known.values()) > MAX_BYTES:
        return None
    _, submitter, run_id = folder.split("/")
    run = check_files(git.read(known), submitter, run_id, personal=False).submission
    return summarise(run) if run else None
