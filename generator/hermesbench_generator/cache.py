"""Results kept between commands, keyed by content. Only our own code writes here."""

import hashlib
from contextlib import suppress
from functools import cache
from importlib import metadata
from pathlib import Path

import hermesbench_runner
import hermesbench_tracks
from hermesbench_runner.documents import write_atomically
from hermesbench_runner.resources import bundled, cache_dir

_LIBRARIES = (
    "pyromark",
    "faker",
    "pyspellchecker",
    "kingfisher-secret-scanner",
    "mkdocs-material",
    "nh3",
    "presidio-analyzer",
)


class Cache:
    """A cache that cannot be read or written, or whose entry is damaged, only costs time."""

    def __init__(self, name: str) -> None:
        self._folder = cache_dir(name)

    def get(self, key: str) -> bytes | None:
        try:
            stored = self._path(key).read_bytes()
        except OSError:
            return None
        checksum, data = stored[:32], stored[32:]
        return data if hashlib.sha256(data).digest() == checksum else None

    def put(self, key: str, data: bytes) -> None:
        path = self._path(key)
        with suppress(OSError):
            path.parent.mkdir(parents=True, exist_ok=True)
            write_atomically(path, hashlib.sha256(data).digest() + data, durable=False)

    def _path(self, key: str) -> Path:
        name = hashlib.sha256(key.encode()).hexdigest()
        return self._folder / name[:2] / name[2:]


@cache
def code_digest() -> str:
    """Changes with anything that could change a verdict or a run's page: our code, our data, or a library."""
    roots = [Path(__file__).parent, Path(hermesbench_runner.__file__).parent, Path(hermesbench_tracks.__file__).parent]
    paths = [path for root in roots for path in sorted(root.rglob("*.py"))]
    for name in ("data", "schemas", "site_src"):
        paths += sorted(
            path for path in bundled(name).rglob("*") if path.is_file() and path.suffix not in (".md", ".pyc")
        )
    digest = hashlib.sha256(" ".join(map(metadata.version, _LIBRARIES)).encode())
    for path in paths:
        digest.update(hashlib.sha256(path.read_bytes()).digest())
    return digest.hexdigest()
