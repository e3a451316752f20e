"""A run's state files, in its repository's git directory, and the list of runs."""

import hashlib
import json
import os
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import asdict, is_dataclass
from pathlib import Path
from types import UnionType
from typing import IO, Any, Literal, TypeVar, get_args, get_origin, get_type_hints

from hermesbench_research import ResearchError, hermes
from hermesbench_research.git import Repository, is_repository
from hermesbench_research.records import Config, Experiment

FORMAT = 1
R = TypeVar("R")


class Store:
    """Each kind of record has one file, named after it. Only the holder of the lock runs experiments."""

    def __init__(self, directory: Path) -> None:
        self.repository = Repository(directory)
        self.folder = self.repository.common_directory() / "hermesbench-research"

    @classmethod
    def open(cls, directory: Path) -> "Store":
        directory = directory.expanduser().resolve()
        if is_repository(directory) and (store := cls(directory)).has(Config):
            return store
        raise ResearchError(f"{directory} holds no research run. Start one with `hermesbench research init`.")

    def path(self, kind: type) -> Path:
        return self.folder / f"{kind.__name__.lower()}.json"

    def has(self, kind: type) -> bool:
        return self.path(kind).exists()

    def read(self, kind: type[R]) -> R:
        return _read(self.path(kind), kind)

    def write(self, record: Any) -> None:
        _write(self.path(type(record)), asdict(record))

    def log(self, experiment: Experiment) -> None:
        """A file for each number, so no experiment can be counted twice."""
        _write(self._logged(experiment.proposal.number), asdict(experiment))

    def experiments(self, first: int = 1) -> list[Experiment]:
        found: list[Experiment] = []
        while (path := self._logged(first + len(found))).exists():
            found.append(_read(path, Experiment))
        return found

    def _logged(self, number: int) -> Path:
        return self.folder / "experiments" / f"{number:04}.json"

    @contextmanager
    def lock(self) -> Iterator[None]:
        """The system releases it when the process dies, so it never goes stale."""
        self.folder.mkdir(exist_ok=True)
        with (self.folder / "lock").open("ab") as file:
            for _ in range(20):  # `is_running` holds it for an instant.
                if _try_lock(file):
                    break
                time.sleep(0.02)
            else:
                raise ResearchError(f"The loop in {self.repository.root} is already running. Pause it, or wait for it.")
            yield

    def is_running(self) -> bool:
        with (self.folder / "lock").open("ab") as file:
            return not _try_lock(file, shared=True)

    def register(self) -> None:
        """A file for each run, so runs that start together need no common lock. The run works without it."""
        root = self.repository.root
        with suppress(OSError):
            _write(_registry() / f"{hashlib.sha256(bytes(root)).hexdigest()[:16]}.json", {"directory": str(root)})


def registered() -> list[Path]:
    return sorted(Path(_read(path, dict[str, str])["directory"]) for path in _registry().glob("*.json"))


def _registry() -> Path:
    return hermes.home() / "hermesbench-research"


def _try_lock(file: IO[bytes], *, shared: bool = False) -> bool:
    try:
        if sys.platform == "win32":
            import msvcrt

            msvcrt.locking(file.fileno(), msvcrt.LK_NBLCK, 1)
        else:
            import fcntl

            fcntl.flock(file, (fcntl.LOCK_SH if shared else fcntl.LOCK_EX) | fcntl.LOCK_NB)
    except (BlockingIOError, PermissionError):
        return False
    return True


def write_atomically(path: Path, text: str) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    handle, draft = tempfile.mkstemp(dir=path.parent, prefix=".draft-")
    with os.fdopen(handle, "w", encoding="utf-8", errors="surrogateescape", newline="") as file:
        file.write(text)
        file.flush()
        os.fsync(handle)
    Path(draft).replace(path)


def _write(path: Path, fields: dict[str, Any]) -> None:
    write_atomically(path, json.dumps({"format": FORMAT, **fields}, indent=2) + "\n")


def _read(path: Path, kind: type[R]) -> R:
    try:
        fields = json.loads(path.read_bytes())
        version = decode(dict[str, Any], fields, "the file").pop("format", None)
        if decode(int, version, "format") <= FORMAT:
            record: R = decode(kind, {name: value for name, value in fields.items() if name != "format"}, "the file")
            return record
    except (OSError, ValueError, TypeError, RecursionError) as error:
        raise ResearchError(f"{path} cannot be read: {error}. Correct it, or restore it from a copy.") from None
    raise ResearchError(f"{path} was written by a later release (format {version}). Upgrade HermesBench.")


def decode(kind: Any, value: Any, name: str) -> Any:
    """`value` as a `kind`, or a ValueError that names the field. Unknown fields are ignored."""
    origin, parts = get_origin(kind), get_args(kind)
    if origin is UnionType:
        return None if value is None else decode(parts[0], value, name)
    if origin is Literal and value not in parts:
        raise ValueError(f"{name} must be one of {', '.join(parts)}")
    if origin is tuple and isinstance(value, list | tuple):
        return tuple(decode(parts[0], each, name) for each in value)
    if origin is dict and isinstance(value, dict):
        return {key: decode(parts[1], each, key) for key, each in value.items()}
    if isinstance(kind, type) and is_dataclass(kind) and isinstance(value, dict):
        hints = get_type_hints(kind)
        return kind(**{key: decode(hints[key], each, key) for key, each in value.items() if key in hints})
    if origin is Literal or kind in (Any, type(value)) or (kind is float and type(value) is int):
        return value
    raise ValueError(f"{name} has the wrong type")
