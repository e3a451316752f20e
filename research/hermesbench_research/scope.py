"""Which paths a proposer may change."""

import os
import re
from collections.abc import Iterable
from fnmatch import fnmatchcase
from pathlib import Path

from hermesbench_research import ResearchError

CACHES = ("**/__pycache__", "**/.pytest_cache", "**/.mypy_cache", "**/.ruff_cache", "**/.DS_Store")


def matches(path: str, patterns: Iterable[str]) -> bool:
    """A pattern is a file, a folder or a glob. `*` stays within one folder, and `**` crosses any number."""
    return any(pattern == "." or _begins(path.split("/"), pattern.split("/")) for pattern in patterns)


def _begins(names: list[str], pattern: list[str]) -> bool:
    if not pattern or not names:
        return not pattern
    if pattern[0] == "**":
        return _begins(names, pattern[1:]) or _begins(names[1:], pattern)
    return (names[0] == pattern[0] or fnmatchcase(names[0], pattern[0])) and _begins(names[1:], pattern[1:])


def relative_pattern(given: str, root: Path) -> str:
    """From the run's folder. A path that leads there from the current folder, as a shell completes it, works too."""
    from_here = Path(given).expanduser().resolve()
    inside = from_here.is_relative_to(root) and (Path(given).is_absolute() or not (root / given).exists())
    path = from_here if inside else Path(os.path.normpath(root / given))
    if not given.strip() or not path.is_relative_to(root) or ".git" in path.relative_to(root).parts:
        raise ResearchError(f"--editable `{given}` is not among the files of {root}. Give a path inside that folder.")
    return path.relative_to(root).as_posix()


def leftover_pattern(path: str) -> str:
    """The next log will have another time or number in its name."""
    return re.sub(r"\d+", "[0-9]*", re.sub(r"([*?[])", r"[\1]", path))
