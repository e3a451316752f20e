"""Writing a site within a size limit, and listing what was written."""

import gzip
import os
from collections.abc import Iterable, Iterator
from pathlib import Path

import msgspec

from hermesbench_runner.errors import UsageError

MANIFEST = ".hermesbench-site"
MANIFEST_HEADING = "`hermesbench build` wrote the files below. The next build replaces or removes these, and no others."
# GitHub Pages stops at 1 GB.
SIZE_LIMIT = 900_000_000


def packed(value: object) -> bytes:
    """Gzipped JSON, with no time in its header."""
    return gzip.compress(msgspec.json.encode(value), compresslevel=6, mtime=0)


def check_size(size: int) -> None:
    if size > SIZE_LIMIT:
        raise UsageError(
            f"The site would pass {SIZE_LIMIT / 1e6:,.0f} MB, close to the 1 GB that GitHub Pages serves. "
            "Move older runs out of submissions/, for example to a site of their own."
        )


def manifest_of(names: Iterable[str]) -> bytes:
    return "".join(f"{line}\n" for line in (MANIFEST_HEADING, *sorted(names))).encode()


def files_in(folder: Path) -> Iterator[str]:
    """Outside the hidden entries at its top, such as `.git`, which MkDocs leaves alone too. No link is followed."""
    for parent, folders, names in os.walk(folder):
        if prefix := parent[len(str(folder)) + 1 :].replace(os.sep, "/"):
            yield from (f"{prefix}/{name}" for name in names)
        else:
            folders[:] = (name for name in folders if not name.startswith("."))
            yield from (name for name in names if not name.startswith("."))


class Output:
    """A site's folder as MkDocs left it, with a count of what is in it."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._names = set(files_in(folder))
        self.bytes = sum((folder / name).stat().st_size for name in self._names)

    @property
    def pages(self) -> int:
        return sum(name.endswith(".html") for name in self._names)

    def write(self, address: str, data: bytes) -> None:
        name = address + "index.html" if address.endswith("/") else address
        if name.startswith("assets/") and name in self._names:
            return  # Several runs may bring one file.
        self._names.add(name)
        self.bytes += len(data)
        check_size(self.bytes)
        file = self.folder / name
        try:
            file.write_bytes(data)
        except FileNotFoundError:
            file.parent.mkdir(parents=True, exist_ok=True)
            file.write_bytes(data)

    def finish(self) -> None:
        self.write(MANIFEST, manifest_of(self._names))
