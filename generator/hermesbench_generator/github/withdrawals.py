"""Runs that were published and later removed, from git's history."""

from collections import Counter
from collections.abc import Callable
from pathlib import Path

from hermesbench_generator.gate import check_files
from hermesbench_generator.gate.tree import TREE
from hermesbench_generator.github.git import Git, GitError
from hermesbench_generator.github.proposal import Files, by_folder, folder_of
from hermesbench_runner.documents.limits import MAX_BYTES
from hermesbench_runner.formats import files


def count_withdrawals(root: Path) -> Counter[str]:
    """By configuration. A run that is back in place is not counted, and a root outside git has none."""
    counts: Counter[str] = Counter()
    if not any((folder / ".git").exists() for folder in (root, *root.resolve().parents)):
        return counts
    git = Git(root)
    try:
        for folder, commit in _deletions(git).items():
            blobs = {} if (root / folder).exists() else by_folder(git.tree(f"{commit}^", folder)).get(folder)
            if blobs and (configuration := _configuration(folder, blobs, git.read)):
                counts[configuration] += 1
    except GitError:  # No git, or no commit yet: the site is still worth building.
        pass
    return counts


def _deletions(git: Git) -> dict[str, str]:
    """Each folder's last deletion. Only the branch's own line counts: a pull request's drafts were never published."""
    options = ("--first-parent", "-m", "--diff-filter=D", "--no-renames", "--relative", "--no-show-signature")
    log = git.text("log", *options, "--name-only", "--format=%H", "--", f":(glob){TREE}/*/*/{files.SUBMISSION}")
    deletions: dict[str, str] = {}
    commit = ""
    for line in filter(None, log.splitlines()):
        if "/" not in line:
            commit = line
        elif folder := folder_of(line):
            deletions.setdefault(folder, commit)
    return deletions


def _configuration(folder: str, blobs: Files, read: Callable[[Files], dict[str, bytes]]) -> str | None:
    known = {name: blob for name, blob in blobs.items() if blob.is_file and name in files.KNOWN_FILES}
    if sum(blob.size for blob in known.values()) > MAX_BYTES:
        return None
    _, submitter, run_id = folder.split("/")
    submission = check_files(read(known), submitter, run_id, personal=False).submission
    return submission.configuration if submission else None
