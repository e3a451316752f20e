"""Hermes's own files, read as leniently as Hermes reads them, and looking things up in what they hold."""

import json
import os
from collections.abc import Collection, Iterator
from pathlib import Path
from typing import Any

import yaml

from hermesbench_runner.documents.paths import without_nulls
from hermesbench_runner.documents.text import read_text
from hermesbench_runner.errors import UsageError

_CLUTTER = frozenset({".git", ".hub", ".archive", ".curator_backups", "__pycache__", ".DS_Store"})

Tree = dict[str, Any]


def read_yaml(path: Path) -> Tree:
    """As leniently as Hermes reads it. A null means the default, so it is dropped."""
    try:
        tree = without_nulls(yaml.safe_load(read_text(path)) or {})
    except (yaml.YAMLError, ValueError, RecursionError) as error:
        mark = getattr(error, "problem_mark", None)  # The error's own text quotes the line, which may hold a key.
        raise UsageError(f"{path}{f':{mark.line + 1}' if mark else ''} is not valid YAML. Correct it.") from None
    if not isinstance(tree, dict):
        raise UsageError(f"{path} must be a mapping of settings. Correct it, or run `hermes setup`.")
    return tree


def read_json(path: Path) -> Tree:
    try:
        tree = json.loads(read_text(path))
    except ValueError:
        return {}
    return tree if isinstance(tree, dict) else {}


def at(tree: Any, *keys: str) -> Any:
    for key in keys:
        tree = tree.get(key) if isinstance(tree, dict) else None
    return tree


def section(tree: Any, *keys: str) -> Tree:
    found = at(tree, *keys)
    return found if isinstance(found, dict) else {}


def names(value: Any) -> list[str]:
    """A list of names, also where the user wrote just one, or commas."""
    items = value if isinstance(value, list) else value.split(",") if isinstance(value, str) else []
    return [name for each in items if isinstance(each, str | int) and (name := str(each).strip())]


def leaves(value: Any, key: str = "") -> Iterator[tuple[str, str]]:
    """Each text in a tree, with the key that it stands under."""
    if isinstance(value, dict):
        for name, each in value.items():
            yield from leaves(each, name)
    elif isinstance(value, list):
        for each in value:
            yield from leaves(each, key)
    elif isinstance(value, str):
        yield key, value


def files_under(folder: Path, above: tuple[Path, ...] = (), skipping: Collection[str] = ()) -> Iterator[Path]:
    for path in entries_of(folder, above):
        if not path.is_dir():
            yield path
        elif path.name not in skipping:
            yield from files_under(path, (*above, folder.resolve()), skipping)


def entries_of(folder: Path, above: tuple[Path, ...]) -> list[Path]:
    """Links are followed, except broken ones and those that lead in a circle, to one of the real folders `above`."""
    real = folder.resolve()
    if not os.access(folder, os.R_OK) or not folder.is_dir() or any(each.is_relative_to(real) for each in above):
        return []
    kept = (path for path in sorted(folder.iterdir()) if path.name not in _CLUTTER)
    return [path for path in kept if (path.is_file() or path.is_dir()) and os.access(path, os.R_OK)]
