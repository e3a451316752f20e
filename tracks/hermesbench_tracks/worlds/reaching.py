"""Giving an agent the way to its world: an MCP server for Hermes, and an address for any other program."""

import os
import sys
import sysconfig
from collections.abc import Callable
from dataclasses import replace
from importlib.util import find_spec
from pathlib import Path
from urllib.parse import urlsplit

from hermesbench_runner.settings import Machine, TargetSettings
from hermesbench_runner.targets import McpServer, Stage
from hermesbench_tracks.worlds import link

SERVER = "world"


def connected(
    stage: Stage, address: str, target: TargetSettings, machine: Machine, was_listed: Callable[[], bool]
) -> Stage:
    stage = replace(stage, world_port=urlsplit(address).port, reads=_agents_end() if target.sandbox else ())
    if target.ui == "command" or target.control:
        path = os.pathsep.join([machine.environ.get("PATH", ""), sysconfig.get_path("scripts")])
        return replace(stage, env={link.VARIABLE: address, "PATH": path})
    # With -P, a file that the agent has written in its folder cannot stand in for a module.
    command = (sys.executable, "-P", "-m", "hermesbench_tracks.worlds.mcp_bridge")
    return replace(stage, mcp=McpServer(SERVER, command, {link.VARIABLE: address}, was_listed))


def _agents_end() -> tuple[Path, ...]:
    """The code of the MCP bridge and of `hermesbench world`. None of it knows a recipe."""
    here, command = Path(__file__).parent, find_spec("hermesbench")
    bridge = (here.parent / "__init__.py", *(here / name for name in ("__init__.py", "link.py", "mcp_bridge.py")))
    return (*bridge, *map(Path, command.submodule_search_locations or () if command else ()))
