"""Reading and writing git's objects. Nothing here checks a file out, so nothing that was submitted can run."""

import os
import subprocess
import tempfile
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from hermesbench_runner.errors import UsageError
from hermesbench_runner.settings import environment

# Inside a git hook, these would point every command at the user's own repository and index.
_INHERITED = ("GIT_DIR", "GIT_WORK_TREE", "GIT_INDEX_FILE", "GIT_COMMON_DIR", "GIT_OBJECT_DIRECTORY", "GIT_PREFIX")
_GH_LOGIN = ("-c", "credential.helper=", "-c", "credential.helper=!gh auth git-credential")


class GitError(UsageError):
    """Git is missing, or it failed."""


@dataclass(frozen=True)
class Blob:
    """An entry of a tree, known by its size before it is read."""

    id: str
    mode: str
    size: int

    @property
    def is_file(self) -> bool:
        """Neither a link (120000) nor a submodule (160000)."""
        return self.mode.startswith("100")


@dataclass(frozen=True)
class Git:
    folder: Path

    def run(self, *arguments: str, stdin: bytes = b"", env: Mapping[str, str] | None = None) -> bytes:
        variables = environment(without=_INHERITED) | {"LC_ALL": "C", "GIT_TERMINAL_PROMPT": "0", **(env or {})}
        command = ["git", "-C", str(self.folder), *_GH_LOGIN, *arguments]
        try:
            done = subprocess.run(command, input=stdin, capture_output=True, env=variables, check=False)
        except FileNotFoundError:
            raise GitError("git is not installed. Install it, and run this again.") from None
        if done.returncode:
            raise GitError(f"git {arguments[0]} failed: {' '.join(done.stderr.decode(errors='replace').split())}")
        return done.stdout

    def text(self, *arguments: str, stdin: bytes = b"", env: Mapping[str, str] | None = None) -> str:
        return self.run(*arguments, stdin=stdin, env=env).decode(errors="replace").strip()

    def ask(self, *arguments: str) -> str | None:
        """The answer to a question that may have none."""
        try:
            return self.text(*arguments)
        except GitError:
            return None

    def commit(self, name: str) -> str | None:
        return self.ask("rev-parse", "--verify", "--quiet", "--end-of-options", f"{name}^{{commit}}")

    def tree(self, commit: str, *paths: str) -> dict[str, Blob]:
        """Every file under `paths`, or under the folder itself."""
        entries = {}
        for line in _fields(self.run("ls-tree", "-rlz", commit, "--", *paths, env={"GIT_LITERAL_PATHSPECS": "1"})):
            facts, _, path = line.partition("\t")
            mode, _kind, blob, size = facts.split()
            entries[path] = Blob(blob, mode, int(size) if size.isdigit() else 0)
        return entries

    def changed(self, *commits: str) -> list[str]:
        """The paths that differ between two commits, or between one and all of its parents."""
        options = (
            "-r",
            "-z",
            "-c",
            "--root",
            "--name-only",
            "--no-commit-id",
            "--no-renames",
            "--ignore-submodules=none",
        )
        return _fields(self.run("diff-tree", *options, *commits))

    def read(self, blobs: Mapping[str, Blob]) -> dict[str, bytes]:
        """The contents of several files, through one process."""
        stream = self.run("cat-file", "--batch", stdin="".join(f"{blob.id}\n" for blob in blobs.values()).encode())
        contents, position = {}, 0
        for name, blob in blobs.items():
            start = stream.index(b"\n", position) + 1
            if stream[position:start].split()[1] != b"blob":
                raise GitError(f"The object {blob.id} is missing from {self.folder}. Run `git fetch`.")
            contents[name], position = stream[start : start + blob.size], start + blob.size + 1
        return contents

    def fetch(self, url: str, refspecs: Iterable[str], *options: str) -> None:
        self.run("fetch", "--quiet", "--no-tags", "--no-recurse-submodules", *options, "--", url, *refspecs)


def _fields(output: bytes) -> list[str]:
    # Escaped rather than replaced, so that two names which are not UTF-8 stay two names.
    return [field.decode(errors="backslashreplace") for field in output.split(b"\0") if field]


@contextmanager
def scratch_repository(borrow_from: Git | None = None) -> Iterator[Git]:
    """An empty repository. It reads the objects of a whole clone, if given one, rather than fetch them again."""
    with tempfile.TemporaryDirectory(prefix="hermesbench-git-", ignore_cleanup_errors=True) as folder:
        git = Git(Path(folder))
        git.run("init", "--quiet", "--template=", "--initial-branch=scratch")
        if borrow_from and _is_whole_clone(borrow_from):
            objects = (borrow_from.folder / borrow_from.text("rev-parse", "--git-path", "objects")).resolve()
            (git.folder / ".git/objects/info/alternates").write_bytes(os.fsencode(objects) + b"\n")
        yield git


def _is_whole_clone(git: Git) -> bool:
    partial = git.ask("config", "--get-regexp", r"^remote\..*\.promisor$")
    return git.ask("rev-parse", "--is-shallow-repository") == "false" and not partial
