"""Running the user's memory provider with an empty store, where that cannot touch their real one.

| Provider | Its store | In a lasting home |
|---|---|---|
| holographic, byterover | in the home | runs there |
| hindsight, honcho, mem0, supermemory | on a server | runs in a scratch namespace, if the user allows it |
| hindsight embedded, mem0 `oss` | a daemon or database that the real home uses too | left out |
| openviking, retaindb | on a server, with files that every namespace shares | left out |
| any other | unknown | left out |
"""

import json
import shutil
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import Path

from hermesbench_runner.targets.hermes import state
from hermesbench_runner.targets.hermes.configuration import merged, without
from hermesbench_runner.targets.hermes.installation import Installation
from hermesbench_runner.targets.hermes.trees import Tree, at, read_json, section

_HOLOGRAPHIC = "hermes-memory-store"
# Each of these would name the user's real namespace.
_NAMESPACE_VARIABLES = ("HINDSIGHT_BANK_ID", "MEM0_USER_ID", "SUPERMEMORY_CONTAINER_TAG")


@dataclass(frozen=True)
class Provider:
    """`files` are its JSON settings, by their paths in the home."""

    name: str
    files: dict[str, Tree] = field(default_factory=dict)
    variables: Mapping[str, str] = field(default_factory=dict)

    def switched_on(self, config: Tree) -> Tree:
        plugins = section(config, "plugins")
        if _HOLOGRAPHIC in plugins:  # With no path, its database is in the home.
            plugins = plugins | {_HOLOGRAPHIC: without(section(plugins, _HOLOGRAPHIC), "db_path")}
        return merged(config | {"plugins": plugins}, {"memory": {"provider": self.name}})

    def write_files(self, home: Path) -> None:
        for name, settings in self.files.items():
            (home / name).parent.mkdir(exist_ok=True)
            (home / name).write_text(json.dumps(settings), encoding="utf-8")


def empty_provider(installation: Installation, namespace: str, *, remote: bool) -> Provider | None:
    """None if the user has no provider, or it must be left out. `remote` allows a namespace on the user's server."""
    name = str(at(installation.active.config, "memory", "provider") or "").strip()
    environ = {**installation.machine.environ, **installation.active.dotenv}
    if name == "holographic" or (name == "byterover" and shutil.which("brv", path=environ.get("PATH"))):
        return Provider(name)
    if not remote or name not in _REMOTE:
        return None
    own = {key: value for key, value in environ.items() if key.startswith(f"{name.upper()}_")}
    files = _REMOTE[name](installation, own, namespace)
    return Provider(name, files, without(own, *_NAMESPACE_VARIABLES)) if files else None


def stored_in(home: Path) -> Iterator[tuple[str, str]]:
    """Holographic's facts. No other provider's store can be read without running it."""
    facts = state.rows(home / "memory_store.db", "facts", "ORDER BY fact_id")
    yield "memory/holographic", "\n".join(each["content"] for each in facts)


def _hindsight(installation: Installation, variables: Mapping[str, str], namespace: str) -> dict[str, Tree]:
    file = "hindsight/config.json"
    settings = _first(installation.active.folder / file, installation.user_home / ".hindsight/config.json")
    settings = settings or {"mode": variables.get("HINDSIGHT_MODE", "cloud")}
    if settings.get("mode", "cloud") not in ("cloud", "local_external"):
        return {}
    return {file: settings | {"bank_id": namespace, "bank_id_template": ""}}


def _honcho(installation: Installation, _variables: Mapping[str, str], namespace: str) -> dict[str, Tree]:
    file = "honcho.json"
    settings = _first(
        installation.active.folder / file, installation.root / file, installation.user_home / ".honcho/config.json"
    )
    hosts = {name: section(settings, "hosts", name) for name in section(settings, "hosts")}
    if any("oauth" in each for each in (settings, *hosts.values())):
        return {}  # Refreshing a copy of that login would end the user's own.

    def scratch(block: Tree) -> Tree:
        return without(block, "sessions") | {"workspace": namespace, "peerName": "user"}

    return {file: scratch(settings) | {"hosts": {name: scratch(block) for name, block in hosts.items()}}}


def _mem0(installation: Installation, variables: Mapping[str, str], namespace: str) -> dict[str, Tree]:
    settings = read_json(installation.active.folder / "mem0.json")
    if (settings.get("mode") or variables.get("MEM0_MODE")) == "oss":
        return {}
    return {"mem0.json": settings | {"user_id": namespace, "agent_id": namespace}}


def _supermemory(installation: Installation, _variables: Mapping[str, str], namespace: str) -> dict[str, Tree]:
    settings = read_json(installation.active.folder / "supermemory.json")
    settings = without(settings, "enable_custom_container_tags", "custom_containers", "custom_container_instructions")
    return {"supermemory.json": settings | {"container_tag": namespace}}


def _first(*files: Path) -> Tree:
    return next((read_json(file) for file in files if file.exists()), {})


_REMOTE: dict[str, Callable[[Installation, Mapping[str, str], str], dict[str, Tree]]] = {
    "hindsight": _hindsight,
    "honcho": _honcho,
    "mem0": _mem0,
    "supermemory": _supermemory,
}
