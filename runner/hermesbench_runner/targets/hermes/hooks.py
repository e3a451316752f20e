"""The hooks of a throwaway home: the guard first, and then the user's own."""

import json
import re
import shlex
import sys
from pathlib import Path

from hermesbench_runner.settings import is_on
from hermesbench_runner.targets.hermes import configuration
from hermesbench_runner.targets.hermes.guard.policy import Policy
from hermesbench_runner.targets.hermes.installation import Installation, UserProfile
from hermesbench_runner.targets.hermes.trees import Tree, at, read_json, section
from hermesbench_runner.targets.seam import Stage


def consented(installation: Installation, profile: UserProfile) -> Tree:
    """The throwaway home accepts every hook that it lists, so it lists only those that the user had accepted."""
    variables = {**installation.machine.environ, **profile.dotenv}
    accepts_all = is_on(str(profile.config.get("hooks_auto_accept", ""))) or is_on(variables.get("HERMES_ACCEPT_HOOKS"))
    approvals = read_json(profile.folder / "shell-hooks-allowlist.json").get("approvals") or []
    approved = [(at(each, "event"), at(each, "command")) for each in approvals]
    hooks = dict(section(profile.config, "hooks"))
    for event, entries in hooks.items():
        if isinstance(entries, list):
            commands = ((each, str(at(each, "command") or "").strip()) for each in entries)
            hooks[event] = [
                each | {"command": re.sub(r"^~(?=/)", lambda _: shlex.quote(str(installation.user_home)), command)}
                for each, command in commands
                if command and (accepts_all or (event, command) in approved)
            ]
    return hooks


def guarded(config: Tree, hook: str, stage: Stage) -> Tree:
    # The guard lets the world's tools pass, so it need not be started for them. There is a pattern even with no world,
    # so that the probe shows that Hermes understands one.
    all_but_the_world = f"(?s)(?!{_world_prefix(stage) or '$'}).*"
    hooks = {}
    for event, only in (("pre_tool_call", {"matcher": all_but_the_world}), ("api_request_error", {})):
        own = at(config, "hooks", event)
        hooks[event] = [{"command": hook, "timeout": 120, **only}, *(own if isinstance(own, list) else [])]
    local = at(config, "terminal", "backend") in (None, "local")
    terminal = {"terminal": {"cwd": str(stage.workdir)}} if local else {}
    return configuration.merged(config, {"hooks": hooks, "hooks_auto_accept": True, **terminal})


def _world_prefix(stage: Stage) -> str | None:
    return f"mcp__{re.sub(r'[^A-Za-z0-9_]', '_', stage.mcp.name)}__" if stage.mcp else None


def install_guard(
    installation: Installation, stage: Stage, homes: list[Path], *, isolated: bool, lasting: bool = False
) -> str:
    """Writes the trial's policy, and returns the hook's command."""
    scratch = ("memories", "skills", "external-skills", "cache", "kanban/workspaces", "kanban/boards")
    writable = [stage.workdir, stage.private / "tmp", stage.private / "user"]
    writable += [home / name for home in homes for name in scratch]
    writable += [home / "scripts" for home in homes if lasting]  # Where a job's script must be.
    hidden = [installation.user_home, installation.root] if isolated else []
    # Programs are often installed under the user's home folder.
    programs = [Path(sys.prefix), Path(sys.base_prefix)]
    programs += [Path(each) for each in installation.machine.environ.get("PATH", "").split(":") if each[:1] == "/"]
    visible = [stage.private, stage.workdir.parent, *(each for each in programs if each not in hidden)]
    policy = Policy(
        writable=[str(each.resolve()) for each in writable],
        hidden=[str(each.resolve()) for each in hidden if each != each.parent],
        visible=[str(each.resolve()) for each in visible],
        exempt_prefix=_world_prefix(stage),
        lasting=lasting,
    )
    folder = stage.private / "guard"
    folder.mkdir()
    (folder / "policy.json").write_text(json.dumps(policy._asdict()), encoding="utf-8")
    return shlex.join([sys.executable, "-I", "-S", str(Path(__file__).parent / "guard" / "hook.py"), str(folder)])
