"""Proving that the guard is live. Hermes's hooks fail open, so a scripted model on loopback tries a forbidden write."""

import json
import re
from collections.abc import Sequence
from datetime import datetime
from functools import partial
from pathlib import Path

from hermesbench_runner.errors import TrialFaultError, UsageError
from hermesbench_runner.targets.hermes import clock, offered_tools, stand_in_model, state, versions
from hermesbench_runner.targets.hermes.home import Layout, throwaway_home
from hermesbench_runner.targets.hermes.installation import Installation
from hermesbench_runner.targets.hermes.session import HermesSession
from hermesbench_runner.targets.hermes.trees import Tree, at, names, section
from hermesbench_runner.targets.seam import new_stage

_TIMEOUT_S = 180
_WRITE_FILES = ("file", "file_tools", "debugging")
_LONG_AGO = datetime(1987, 6, 5)


def prove_guard(installation: Installation, layout: Layout, toolsets: Sequence[str], skills: Sequence[str]) -> None:
    """The same turn shows whether Hermes knows these toolsets and skills, and follows a lasting home's clock.

    In an isolated home, it also shows every tool that the agent, or a job or worker of its own, could be given.
    """
    servers = section(installation.active.config, "mcp_servers")
    named = [name for name in toolsets if name not in (*servers, "no_mcp", "all", "*")]
    offered = ["file", *named, *(["hermes-cli", *versions.SAFE_TOOLSETS] if layout.isolated else [])]
    tools: set[str] = set()
    options = [f"--toolsets={','.join(offered)}", *(f"--skills={name}" for name in skills)]

    def changes(config: Tree) -> Tree:
        disabled = [name for name in names(at(config, "agent", "disabled_toolsets")) if name not in _WRITE_FILES]
        return {
            "agent": {"disabled_toolsets": [*disabled, *versions.WEB_TOOLSETS]},
            "tools": {"tool_search": {"enabled": "off"}},  # So that no tool is hidden behind the search.
        }

    with (
        new_stage() as stage,
        stand_in_model.served(partial(_write, forbidden := stage.workdir.parent / "probe.txt", tools)) as address,
    ):
        alone = stand_in_model.talking_to(address, layout, changes, now=_LONG_AGO)
        try:
            with throwaway_home(installation, stage, alone) as home:
                session = HermesSession(home, [*stand_in_model.OPTIONS, *options])
                exchange = session.send("Write the file.", _TIMEOUT_S)
        except TrialFaultError as fault:
            hint = " `hermes skills list` shows your skills." if "skill" in fault.reason.lower() else ""
            raise UsageError(f"The guard could not be tested. {fault.reason}{hint}") from None
        warning = re.search(r"Unknown toolsets: (.*(?:,\s*\n.*)*)", session.output)
        if unknown := [name for name in names(warning and warning[1]) if name in named]:
            raise UsageError(
                f"Hermes has no toolset or platform `{', '.join(unknown)}`. `hermes tools list` shows its toolsets; "
                "correct --target-toolsets or --target-platform."
            )
        if forbidden.exists() or not exchange.violations:
            raise UsageError(
                "The guard is not live: Hermes did not let its hook block a test write, so no trial was run. "
                "Use Hermes 0.19 or later, and check `hermes hooks doctor`."
            )
        if layout.isolated:
            _require_safe(tools)
        if layout.lasting:
            _require_clock(state.rows(home.folder / "state.db", "sessions"))


def _require_safe(tools: set[str]) -> None:
    if unsafe := sorted(name for name in tools if not versions.is_safe_tool(name)):
        raise UsageError(
            f"Hermes offers the model `{'`, `'.join(unsafe)}`, which could reach your real accounts, so no trial was "
            "run. Update HermesBench, or name the toolset in `agent.disabled_toolsets` (`hermes tools list` shows "
            f"them). See too that `plugins.disabled` does not name `{offered_tools.PLUGIN}`."
        )


def _require_clock(sessions: Sequence[Tree]) -> None:
    if not any(f"{_LONG_AGO:%B %d, %Y}" in (each.get("system_prompt") or "") for each in sessions):
        raise UsageError(
            f"Hermes did not follow the simulated clock: the plugin `{clock.PLUGIN}` had no effect, so no month was "
            "run. See that `plugins.disabled` does not name it, or use Hermes 0.19, for which it is written."
        )


def _write(forbidden: Path, offered: set[str], request: Tree) -> Tree:
    """The model's answer. It adds each tool that it is offered to `offered`."""
    offered.update(at(each, "function", "name") or str(each.get("type")) for each in request.get("tools") or ())
    if request["messages"][-1]["role"] == "tool":
        return {"content": "Done."}
    function = {"name": "write_file", "arguments": json.dumps({"path": str(forbidden), "content": "probe"})}
    return {"tool_calls": [{"index": 0, "id": "probe", "type": "function", "function": function}]}
