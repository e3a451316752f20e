"""A command agent in the sandbox: which of its files it gets, and which variables."""

import os
import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from hermesbench_runner.sandbox.enclosure import Sandbox, enclosed
from hermesbench_runner.sandbox.relay import PLACEHOLDER, Relay, Route
from hermesbench_runner.settings import Machine
from hermesbench_runner.targets.providers import PROVIDERS
from hermesbench_runner.targets.seam import Stage

_INHERITED = re.compile(r"PATH|LANG|LANGUAGE|LC_\w+|TZ|TERM|LD_LIBRARY_PATH|PYTHON(PATH|UTF8|IOENCODING)|PYENV_VERSION")
_SCRIPT = re.compile(r"/.*\.(?:py|pyz|[cm]?js|ts|rb|pl|sh|jar)")


@contextmanager
def sandboxed_command(machine: Machine, stage: Stage, words: Sequence[str]) -> Iterator[tuple[Sandbox, dict[str, str]]]:
    """The sandbox, and the variables to start from. Each provider that the user has set up is relayed."""
    relay, home = Relay(stage.budget), stage.private / "user"
    home.mkdir()
    env = {name: value for name, value in machine.environ.items() if _INHERITED.fullmatch(name)} | {"HOME": str(home)}
    for provider in PROVIDERS.values():
        key, address = provider.key_in(machine.environ), machine.environ.get(provider.address_variable)
        if key or address:
            address = address or provider.address
            env[provider.address_variable] = relay.add(Route(address, key))
            env |= dict.fromkeys(provider.keys, PLACEHOLDER)
    with enclosed(machine, stage, relay, _programs_in(words)) as sandbox:
        yield sandbox, env


def _programs_in(words: Sequence[str]) -> list[str]:
    """Programs and scripts, also inside `sh -c '...'`. Any other file that the command names stays out of reach."""
    parts = [*words, *(part for word in words[1:] for part in re.findall(r"[^\s'\";|&()<>]+", word))]
    return [each for each in parts if "/" not in each or _SCRIPT.fullmatch(each) or os.access(each, os.X_OK)]
