"""When each run was published or removed, from git's history."""

from pathlib import Path
from typing import Literal

from hermesbench_generator.github.git import Git
from hermesbench_runner.formats import files

# Only the branch's own line counts: a pull request's drafts were never published.
_LOG = (
    "log",
    "--first-parent",
    "-m",
    "--no-renames",
    "--relative",
    "--no-show-signature",
    "--name-only",
    "--format=%H",
)


def commits_that(change: Literal["A", "D"], root: Path, under: str = "") -> dict[str, str]:
    """The last commit that Added or Deleted each <submitter>/<run-id> folder, newest first.

    Folders are named from `root`, and lie `under` that prefix. Outside git, or with no commit yet, there are none.
    """
    if not any((folder / ".git").exists() for folder in (root, *root.resolve().parents)):
        return {}
    log = Git(root).ask(*_LOG, f"--diff-filter={change}", "--", f":(glob){under}*/*/{files.SUBMISSION}") or ""
    commits: dict[str, str] = {}
    commit = ""
    for line in filter(None, log.splitlines()):
        if "/" not in line:
            commit = line
        elif line.endswith(f"/{files.SUBMISSION}"):
            commits.setdefault(line.rpartition("/")[0], commit)
    return commits
