"""Which repository is meant. There is no built-in address."""

import re
from dataclasses import dataclass
from pathlib import Path

from hermesbench_generator.github.git import Git
from hermesbench_runner.errors import UsageError

_NAME = r"(?P<name>\w[\w-]*/(?!\.+$)[\w.-]+?)(?:\.git)?/?"
_HOST = r"(?P<host>\w[\w.-]*)"
_ADDRESS = re.compile(rf"(?:(?:https?|ssh|git)://)?(?:[^/@]+@)?{_HOST}(?::\d+/|[:/]){_NAME}", re.ASCII)
_SHORT = re.compile(_NAME, re.ASCII)


@dataclass(frozen=True)
class Repository:
    """`name` is OWNER/NAME. Without a `host`, it is on gh's default one."""

    name: str
    host: str | None = None
    is_origin: bool = False

    def __str__(self) -> str:
        return f"{self.host}/{self.name}" if self.host else self.name


def find_repository(given: str | None, root: Path) -> Repository | None:
    """The one given, or else the origin of the checkout whose top is `root`."""
    if given is not None:
        if short := _SHORT.fullmatch(given):
            return Repository(short["name"])
        if address := _ADDRESS.fullmatch(given):
            return Repository(address["name"], _api_host(address["host"]))
        raise UsageError("--repo must be OWNER/NAME or HOST/OWNER/NAME.")
    origin = Git(root).ask("config", "--get", "remote.origin.url") if (root / ".git").exists() else None
    address = _ADDRESS.fullmatch(origin) if origin and ":" in origin else None
    return Repository(address["name"], _api_host(address["host"]), is_origin=True) if address else None


def _api_host(host: str) -> str | None:
    """A name without a dot, or one such as github.com-work, is an alias in the user's SSH settings."""
    host = host.lower()
    if re.fullmatch(r"(ssh\.|www\.)?github\.com([-_][\w-]+)?", host):
        return "github.com"
    return host if "." in host else None
