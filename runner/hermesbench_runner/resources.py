"""Where the package's data files and the user's cache are."""

from pathlib import Path

from hermesbench_runner.settings import environment

_PACKAGE = Path(__file__).resolve().parent


def bundled(*parts: str) -> Path:
    """A path under `data/`, `schemas/` or `site_src/`, or `mkdocs.yml`."""
    # A wheel carries these inside the package; an editable install leaves them in the checkout.
    in_wheel = _PACKAGE / "_bundled"
    return (in_wheel if in_wheel.is_dir() else _PACKAGE.parent.parent).joinpath(*parts)


def cache_dir(name: str) -> Path:
    """One of our caches. It may not exist yet, and may not be writable."""
    return Path(environment().get("XDG_CACHE_HOME") or Path.home() / ".cache", "hermesbench", name)
