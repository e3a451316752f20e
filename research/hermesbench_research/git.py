"""Git, whatever the user's identity, hooks and signing."""

import os
import shutil
import subprocess
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from hermesbench_research import ResearchError

_SETTINGS = (
    f"core.hooksPath={os.devnull}", "core.fsmonitor=false", "commit.gpgSign=false", "gc.auto=0",
    "maintenance.auto=false", "rerere.enabled=false", "submodule.recurse=false", "core.quotePath=false",
)  # fmt: skip
_IDENTITY = {
    f"GIT_{role}_{part}": value
    for role in ("AUTHOR", "COMMITTER")
    for part, value in (("NAME", "HermesBench research"), ("EMAIL", "research@hermesbench.invalid"))
}
# Set inside a hook or an alias, these would aim git at another repository.
_AIMING = ("GIT_DIR", "GIT_WORK_TREE", "GIT_INDEX_FILE", "GIT_COMMON_DIR", "GIT_OBJECT_DIRECTORY", "GIT_NAMESPACE")
_PLAIN_DIFF = ("diff", "--no-renames", "--no-ext-diff", "--no-textconv", "--no-color")


class GitError(ResearchError):
    """Git refused, and said why."""


def environment() -> dict[str, str]:
    return {name: value for name, value in os.environ.items() if name not in _AIMING}


@dataclass(frozen=True)
class Repository:
    """One working tree. With `git_directory`, it works even if a command has removed the tree's `.git`."""

    root: Path
    git_directory: Path | None = None

    def git(self, *arguments: str, stdin: str = "") -> str:
        settings = [word for setting in _SETTINGS for word in ("-c", setting)]
        if self.git_directory:
            settings += [f"--git-dir={self.git_directory}", f"--work-tree={self.root}"]
        try:
            done = subprocess.run(
                ["git", "-C", str(self.root), "--literal-pathspecs", "--no-optional-locks", *settings, *arguments],
                input=os.fsencode(stdin),
                capture_output=True,
                env=environment() | _IDENTITY,
                start_new_session=True,  # So that killing the loop never leaves git's own work half done.
            )
        except FileNotFoundError:
            raise ResearchError("git was not found. Install git 2.25 or later.") from None
        if done.returncode:
            raise GitError(
                f"`git {arguments[0]}` failed in {self.root}: {done.stderr.decode(errors='replace').strip()}"
            )
        return os.fsdecode(done.stdout)

    def ask(self, *arguments: str) -> str | None:
        """The output without its line end, or None where git says no."""
        try:
            return self.git(*arguments).removesuffix("\n")
        except GitError:
            return None

    def names(self, *arguments: str) -> list[str]:
        return self.git(*arguments).split("\0")[:-1]

    def changed(self, *what: str) -> list[str]:
        return self.names(*_PLAIN_DIFF, "--name-only", "-z", *what, "--")

    def patch(self, old: str, new: str, *options: str) -> str:
        return self.git(*_PLAIN_DIFF, "--src-prefix=a/", "--dst-prefix=b/", *options, old, new, "--")

    def text(self, commit: str, path: str) -> str:
        """Empty for a file that the commit does not have."""
        try:
            return self.git("cat-file", "blob", f"{commit}:{path}")
        except GitError:
            return ""

    def restore(self, commit: str, paths: Iterable[str], *where: str) -> None:
        if listed := "\0".join(paths):
            from_stdin = ("--pathspec-from-file=-", "--pathspec-file-nul")
            self.git("restore", f"--source={commit}", *where, *from_stdin, stdin=listed)

    def common_directory(self) -> Path:
        return (self.root / self.git("rev-parse", "--git-common-dir").removesuffix("\n")).resolve()

    def tip(self, branch: str) -> str:
        if commit := self.ask("rev-parse", "--verify", f"refs/heads/{branch}"):
            return commit
        raise ResearchError(f"{self.root} no longer has the branch `{branch}`. Create it again at the best version.")

    def contains(self, commit: str, ancestor: str) -> bool:
        return self.ask("merge-base", "--is-ancestor", ancestor, commit) is not None

    def commit_index(self, message: str, *parents: str) -> str:
        tree = self.git("write-tree").strip()
        parent_flags = [word for parent in parents for word in ("-p", parent)]
        return self.git("commit-tree", "--no-gpg-sign", tree, *parent_flags, stdin=message).strip()

    def add_worktree(self, folder: Path, commit: str) -> "Repository":
        self.git("worktree", "add", "--quiet", "--detach", str(folder), commit)
        return Repository(folder, Path(Repository(folder).git("rev-parse", "--absolute-git-dir").removesuffix("\n")))

    def remove_worktree(self, folder: Path) -> None:
        shutil.rmtree(folder, ignore_errors=True)
        self.ask("worktree", "remove", "--force", "--force", str(folder))

    def worktrees(self) -> dict[Path, str | None]:
        """Each with the ref that it has checked out."""
        blocks = self.git("worktree", "list", "--porcelain").strip("\n").split("\n\n")
        entries = [dict(line.partition(" ")[::2] for line in block.split("\n")) for block in blocks]
        return {Path(entry["worktree"]): entry.get("branch") for entry in entries}

    def become(self, commit: str) -> None:
        """Exactly that commit, with no file left over. Only for a worktree of our own."""
        self.git("checkout", "--quiet", "--force", "--detach", commit)
        self.git("clean", "-ffdxq")


def is_repository(directory: Path) -> bool:
    """A folder inside another repository is not one."""
    return (directory / ".git").exists()
