"""What a branch proposes, as data: the input of a review, whether it comes from a checkout or a pull request."""

from collections import defaultdict
from collections.abc import Callable, Mapping
from dataclasses import dataclass

from hermesbench_generator.gate import waivers
from hermesbench_generator.github.git import Blob, Git
from hermesbench_generator.submission import TREES
from hermesbench_runner.errors import UsageError

# Where GitHub stops listing a pull request's files and commits, so that nobody could look at the rest.
FILE_CAP = 3000
COMMIT_CAP = 250

Files = Mapping[str, Blob]


@dataclass(frozen=True)
class Commit:
    """`files` holds what it wrote (`written`), and the rest of each submission's folder that it wrote in."""

    id: str
    message: str
    written: frozenset[str]
    files: Files


@dataclass(frozen=True)
class Proposal:
    """`base` is what is published now. In `changes`, a deleted file is None. `commits` stops just past the cap."""

    head: str
    base: Files
    changes: Mapping[str, Blob | None]
    commits: tuple[Commit, ...]
    read: Callable[[Files], dict[str, bytes]]


def read_proposal(git: Git, base: str, head: str) -> Proposal:
    """What merging the commit `head` into the commit `base` would bring."""
    forks = git.ask("merge-base", "--all", base, head)
    if not forks:
        raise UsageError("The branch shares no history with its base. In a shallow clone, run `git fetch --unshallow`.")
    before, after = git.tree(base), git.tree(head)
    # After criss-cross merges there are several bases, and a change could hide from any one of them.
    paths = sorted({path for fork in forks.split() for path in git.changed(fork, head)})
    changes = {path: after.get(path) for path in paths if after.get(path) != before.get(path)}
    published = {path: blob for path, blob in before.items() if in_tree(path) or path == waivers.FILE}
    ids = git.text("rev-list", "--reverse", f"--max-count={COMMIT_CAP + 1}", head, f"^{base}").split()
    return Proposal(head, published, changes, tuple(_commit(git, each) for each in ids), git.read)


def _commit(git: Git, commit: str) -> Commit:
    changed = set(git.changed(commit))
    folders = set(filter(None, map(folder_of, changed)))
    files = {path: blob for path, blob in git.tree(commit).items() if path in changed or folder_of(path) in folders}
    message = git.text("cat-file", "commit", commit).partition("\n\n")[2]
    return Commit(commit, message, frozenset(changed & files.keys()), files)


def in_tree(path: str) -> bool:
    """In any case of letters, since on most laptops those are one folder."""
    return path.partition("/")[0].casefold() in TREES


def folder_of(path: str) -> str | None:
    """`submissions/<submitter>/<run-id>` or the same in `reproductions/`, for a file inside one."""
    parts = path.split("/")
    return "/".join(parts[:3]) if len(parts) > 3 and parts[0] in TREES else None


def by_folder(files: Files) -> dict[str, dict[str, Blob]]:
    """Each submission's files, by their names within its folder."""
    folders: dict[str, dict[str, Blob]] = defaultdict(dict)
    for path, blob in files.items():
        if folder := folder_of(path):
            folders[folder][path.removeprefix(f"{folder}/")] = blob
    return dict(folders)
