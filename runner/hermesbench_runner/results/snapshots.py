"""Private snapshots on disk, and what differs between two. Each text is stored once, however many snapshots have it."""

import difflib
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

import msgspec
from msgspec.structs import replace

from hermesbench_runner.documents import write_atomically
from hermesbench_runner.records import digest
from hermesbench_runner.records.snapshot import Snapshot


def folder_beside(history: Path) -> Path:
    return history.parent / "hermesbench" / "snapshots"


def store(folder: Path, snapshot: Snapshot) -> str:
    """Returns its key: a digest of all that it holds, since a configuration's hash leaves memory out."""
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    listed = replace(snapshot, files={name: _stored(folder, text) for name, text in snapshot.files.items()})
    return _stored(folder, listed)


def _stored(folder: Path, value: object) -> str:
    key = digest(value)
    if not (folder / key).exists():
        write_atomically(folder / key, msgspec.json.encode(value), durable=False)
    return key


def load(folder: Path, key: str | None) -> Snapshot | None:
    """None for a run that has none, or whose snapshot has been deleted."""
    if key is None:
        return None
    try:
        listed = msgspec.json.decode((folder / key).read_bytes(), type=Snapshot)
        texts = {name: msgspec.json.decode((folder / each).read_bytes()) for name, each in listed.files.items()}
    except (OSError, msgspec.DecodeError):
        return None
    return replace(listed, files=texts)


def changed_files(first: Snapshot, second: Snapshot, mask: Callable[[str], str]) -> Iterator[dict[str, Any]]:
    """The prompt first. Each has a unified diff, without its header."""
    for name in sorted(differing(first.files, second.files), key=lambda name: (name != "SOUL.md", name)):
        before, after = first.files.get(name), second.files.get(name)
        old, new = (mask(text or "").splitlines() for text in (before, after))
        lines = difflib.unified_diff(old, new, n=1, lineterm="")
        change = "added" if before is None else "removed" if after is None else "changed"
        yield {"file": name, "change": change, "diff": "\n".join(list(lines)[2:])}


def differing(first: dict[str, Any], second: dict[str, Any]) -> list[str]:
    return sorted(name for name in {*first, *second} if first.get(name) != second.get(name))
