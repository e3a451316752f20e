"""Bringing the user's checked-out files along with a merge, without touching their uncommitted work."""

import os
import shlex
from pathlib import Path

from hermesbench_research.git import GitError, Repository


def update_checkout(repository: Repository, branch: str, old: str, new: str) -> str | None:
    """After `branch` has moved from `old` to `new`. Safe to repeat. Returns what the user must be told, if anything."""
    for root, ref in repository.worktrees().items():
        if ref != f"refs/heads/{branch}" or not root.is_dir():
            continue
        try:
            held, why = _update(Repository(root), old, new), "they hold uncommitted work"
        except GitError as error:
            held, why = repository.changed(old, new), str(error).splitlines()[0]
        if held:
            paths = shlex.join(held)
            return (
                f"{branch} has the merge, but your copies of {paths} were left untouched: {why}. Committing them as "
                f"they are would undo it. To add it to them: git diff {old[:12]} {new[:12]} -- {paths} | git apply"
            )
    return None


def _update(checkout: Repository, old: str, new: str) -> list[str]:
    merged = set(checkout.changed(old, new))
    added = set(checkout.changed("--diff-filter=A", old, new))
    staged = set(checkout.changed("--cached", old))
    # Git does not look for edits in a file that is marked assume-unchanged or skip-worktree.
    unwatched = {entry[2:] for entry in checkout.names("ls-files", "-v", "-z") if entry[0] != "H"}
    in_the_way = {path for path in added if _is_occupied(checkout.root, path)}
    held = merged & (staged | set(checkout.changed(old)) | unwatched | in_the_way)
    checkout.restore(new, merged - held, "--staged", "--worktree")
    checkout.restore(new, held - staged - unwatched, "--staged")  # Or `git status` would show the merge being undone.
    return sorted(held & (set(checkout.changed(new)) | unwatched))


def _is_occupied(root: Path, path: str) -> bool:
    folders = (root / parent for parent in Path(path).parents[:-1])
    return os.path.lexists(root / path) or any(folder.is_symlink() or folder.is_file() for folder in folders)
