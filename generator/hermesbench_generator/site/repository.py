"""The leaderboard's own address, and the commands that need it. Without one, they are those for a checkout."""

import re
from dataclasses import replace
from pathlib import Path
from urllib.parse import urlsplit

from hermesbench_generator.github.repositories import Repository, find_repository
from hermesbench_runner.errors import UsageError
from hermesbench_runner.settings import environment

_GITHUB = "github.com"
_INSTALL_FROM_CHECKOUT = re.compile(r"(?m)^pip install \.(?: +#.*)?$")
_PULL_REQUEST = re.compile(r"(?m)^hermesbench submit (?!.*--repo).*? --pr\b")


def site_repository(given: str | None, root: Path) -> Repository | None:
    """The one given, or else that of the workflow that builds the site, or else the origin of the checkout."""
    environ = environment()
    if given is None and (name := environ.get("GITHUB_REPOSITORY")):
        host = urlsplit(environ.get("GITHUB_SERVER_URL", "")).hostname or _GITHUB
        try:
            return find_repository(f"{host}/{name}", root)
        except UsageError:
            raise UsageError("GITHUB_REPOSITORY must be OWNER/NAME. Correct it, or unset it.") from None
    found = find_repository(given, root)
    return found and replace(found, host=found.host or _GITHUB)


def web_address(repository: Repository) -> str:
    return f"https://{repository}"


def addressed(commands: str, repository: Repository | None) -> str:
    """Commands that were written for a checkout, changed so that they work from anywhere."""
    if repository is None:
        return commands
    name = repository.name if repository.host == _GITHUB else str(repository)
    commands = _INSTALL_FROM_CHECKOUT.sub(f"pip install git+{web_address(repository)}", commands)
    return _PULL_REQUEST.sub(lambda command: f"{command[0]} --repo {name}", commands)
