"""Writing a site: within a size limit, and in place of the previous one only once it is whole."""

import gzip
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import msgspec

from hermesbench_runner.errors import UsageError

MARKER = ".hermesbench-site"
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


class Output:
    """A site's folder, with a count of what is in it."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        found = [file for file in folder.rglob("*") if file.is_file()]
        self.bytes = sum(file.stat().st_size for file in found)
        self.pages = sum(file.suffix == ".html" for file in found)
        self.write(MARKER, b"`hermesbench build` wrote this folder, and replaces all of it on the next build.\n")

    def write(self, address: str, data: bytes) -> None:
        file = self.folder / (address + "index.html" if address.endswith("/") else address)
        self.bytes += len(data)
        self.pages += file.suffix == ".html"
        check_size(self.bytes)
        try:
            file.write_bytes(data)
        except FileNotFoundError:
            file.parent.mkdir(parents=True, exist_ok=True)
            file.write_bytes(data)


@contextmanager
def replacing(out: Path) -> Iterator[Path]:
    """An empty folder to write into, which takes the place of `out` if the block ends well."""
    try:
        _check_replaceable(out)
        target = out.resolve()
        target.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(prefix=f".{target.name}-", dir=target.parent) as scratch:
            staged, previous = Path(scratch, "new"), Path(scratch, "previous")
            staged.mkdir()
            yield staged
            if target.exists():
                target.rename(previous)
            try:
                staged.rename(target)
            except BaseException:
                if previous.exists():
                    previous.rename(target)
                raise
    except OSError as error:
        raise UsageError(
            f"Cannot write the site to {out}: {error.strerror or error}. Choose another folder with --out."
        ) from error


def _check_replaceable(out: Path) -> None:
    if not out.exists():
        return
    if not out.is_dir():
        raise UsageError(f"{out} is a file. Give --out a new or empty folder.")
    if not (out / MARKER).is_file() and any(out.iterdir()):
        raise UsageError(
            f"{out} holds files that `hermesbench build` did not write, so it was left alone. "
            "Give --out a new or empty folder."
        )
    if Path.cwd().is_relative_to(out.resolve()):
        raise UsageError(f"{out} holds the current folder, and a build replaces it. Run the command from outside.")
