"""The `config.yaml` of a throwaway home: the user's own, changed only as far as an unattended trial needs."""

from hermesbench_runner.settings import TargetSettings
from hermesbench_runner.targets.hermes.credentials import MODEL_SECTIONS, without_secrets
from hermesbench_runner.targets.hermes.trees import Tree, at, names, section
from hermesbench_runner.targets.hermes.versions import WEB_TOOLSETS
from hermesbench_runner.targets.seam import McpServer

_UNATTENDED: Tree = {
    "approvals": {"timeout": 1},
    "auxiliary": {"title_generation": {"enabled": False}},
    "curator": {"enabled": False},
    "display": {"inline_diffs": False, "interface": "cli"},
    "lsp": {"enabled": False},
    "model_catalog": {"enabled": False},
    "security": {"tirith_enabled": False, "allow_lazy_installs": False},
    "worktree": False,
}
MESSENGERS = (
    "bluebubbles", "dingtalk", "discord", "email", "feishu", "google_chat", "homeassistant", "irc", "line", "matrix",
    "mattermost", "ntfy", "photon", "qqbot", "raft", "signal", "simplex", "slack", "sms", "teams", "telegram",
    "webhook", "wecom", "weixin", "whatsapp", "yuanbao",
)  # fmt: skip
_REACH_THE_USER = ("computer_use", "homeassistant", "spotify")


def merged(base: Tree, changes: Tree) -> Tree:
    return base | {
        key: merged(section(base, key), value) if isinstance(value, dict) else value for key, value in changes.items()
    }


def without(config: Tree, *keys: str) -> Tree:
    return {key: value for key, value in config.items() if key not in keys}


def unattended(config: Tree) -> Tree:
    """Nothing waits for a person, installs software or spends a model call on housekeeping."""
    return disabling(merged(config, _UNATTENDED), "clarify")


def without_messengers(config: Tree) -> Tree:
    """`secrets` goes too, since a password manager would bring their tokens back."""
    return without(config, "platforms", "gateway", "multiplex_profiles", "secrets", *MESSENGERS)


def without_external_memory(config: Tree) -> Tree:
    return without(config, "honcho") | {"memory": without(section(config, "memory"), "provider")}


def impersonal(config: Tree) -> Tree:
    config = without(without_external_memory(without_messengers(config)), "mcp_servers")
    terminal = without(section(config, "terminal"), "docker_volumes", "docker_forward_env", "shell_init_files")
    if terminal.get("backend") == "ssh":
        terminal["backend"] = "local"
    config = without_secrets(config | {"terminal": terminal}) | {k: config[k] for k in MODEL_SECTIONS if k in config}
    return disabling(config, *_REACH_THE_USER)


def with_world(config: Tree, server: McpServer, *, lasting: bool = False) -> Tree:
    """Only a lasting home has past conversations to search, and jobs that need the world's tools."""
    entry = {"command": server.command[0], "args": list(server.command[1:]), "env": dict(server.env)}
    changes = {"mcp_discovery_timeout": 120, "mcp_servers": {server.name: entry | {"connect_timeout": 120}}}
    config = disabling(merged(config, changes), *WEB_TOOLSETS)
    if not lasting:
        return disabling(config, "session_search")
    if isinstance(listed := at(config, "platform_toolsets", "cron"), list):
        toolsets = [name for name in names(listed) if name != "no_mcp"]
        return merged(config, {"platform_toolsets": {"cron": [*toolsets, server.name]}})
    return config


def on_simulated_clock(config: Tree, plugin: str) -> Tree:
    """A hosted scheduler would fire jobs by the real clock, and pruning would judge a conversation's age by it."""
    config = config | {"cron": without(section(config, "cron"), "provider")}
    return merged(with_plugin(config, plugin), {"timezone": "UTC", "sessions": {"auto_prune": False}})


def with_plugin(config: Tree, plugin: str) -> Tree:
    return merged(config, {"plugins": {"enabled": [*names(at(config, "plugins", "enabled")), plugin]}})


def uses_kanban(config: Tree, settings: TargetSettings) -> bool:
    listed = (*names(config.get("toolsets")), *platform_toolsets(config, platform_of(settings)), *settings.toolsets)
    roles = (at(config, "kanban", role) for role in ("orchestrator_profile", "default_assignee"))
    return bool({"kanban", "all", "*"} & set(listed) or any(roles) or settings.worker_profiles)


def platform_of(settings: TargetSettings) -> str:
    return (settings.platform or settings.ui).lower()


def platform_toolsets(config: Tree, platform: str) -> list[str]:
    listed = at(config, "platform_toolsets", platform)
    return names(listed) if isinstance(listed, list) else [f"hermes-{platform}"]


def simulating(config: Tree, platform: str) -> Tree:
    """The command line takes on the platform's toolsets and its place in the prompt."""
    if platform == "cli":
        return config
    own = at(config, "platform_hints", platform)
    own = own if isinstance(own, dict) else {"append": own}
    hint = own.get("replace") or f"The user is writing to you on {platform}, and reads your replies as chat messages."
    changes = {
        "platform_toolsets": {"cli": platform_toolsets(config, platform)},
        "platform_hints": {"cli": {"replace": f"{hint}\n\n{own.get('append') or ''}".strip()}},
    }
    return merged(config, changes)


def disabling(config: Tree, *toolsets: str) -> Tree:
    return merged(
        config, {"agent": {"disabled_toolsets": [*names(at(config, "agent", "disabled_toolsets")), *toolsets]}}
    )
