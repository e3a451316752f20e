"""Arguments that callers may give as one value or as several."""

import os
from collections.abc import Iterable
from pathlib import Path

PathLike = str | os.PathLike[str]
Paths = PathLike | Iterable[PathLike]
Names = str | Iterable[str]


def as_path(value: PathLike | None) -> Path | None:
    return None if value is None else Path(value).expanduser()


def as_paths(value: Paths | None) -> list[Path]:
    if isinstance(value, str | os.PathLike):
        value = [value]
    return [Path(each).expanduser() for each in value or ()]


def as_names(value: Names | None) -> tuple[str, ...]:
    """Each text may itself be a comma-separated list."""
    texts = [value] if isinstance(value, str) else value or ()
    return tuple(dict.fromkeys(name.strip() for text in texts for name in text.split(",") if name.strip()))
