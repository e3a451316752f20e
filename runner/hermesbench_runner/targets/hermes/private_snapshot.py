"""All that shapes a Hermes's behaviour, for `compare` to show its owner. `snapshot` makes the part that is public."""

import json
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from hermesbench_runner.documents.text import read_text
from hermesbench_runner.records import Profile, digest
from hermesbench_runner.records.snapshot import Snapshot
from hermesbench_runner.targets.file_texts import text_or_digest
from hermesbench_runner.targets.hermes import snapshot
from hermesbench_runner.targets.hermes.credentials import without_secrets
from hermesbench_runner.targets.hermes.installation import Installation
from hermesbench_runner.targets.hermes.trees import Tree, at, files_under, section

_LOGIN_OR_QUERY = re.compile(r"(?<=://)[^/\s]*@|(?<=\w)\?\S*=\S*")
_KEY_FILE = re.compile(r"^\.|token|secret|credential|auth\.json|\.(pem|key)$", re.IGNORECASE)


def take(installation: Installation, profile: Profile) -> Snapshot:
    """`profile` says what the run's world leaves out."""
    active, is_isolated = installation.active, "memories" in profile.left_out
    memory = {name: digest(text) for name, text in snapshot.memory_files(installation).items()}
    settings = snapshot.behaviour(installation, active, is_isolated)
    return Snapshot(
        settings=dict(_flattened(without_secrets(settings), "config")),
        files=dict(_files(installation)),
        memory={} if is_isolated else memory,
        not_measured=dict(_left_out(active.config, profile, memory)) if is_isolated else {},
    )


def _flattened(value: Any, name: str) -> Iterator[tuple[str, Any]]:
    if not isinstance(value, dict):
        plain = json.dumps(value, default=str, skipkeys=True)  # YAML has dates, and JSON has none.
        yield name, _without_logins(json.loads(plain))
        return
    for key, each in value.items():
        if key not in ("env", "headers"):
            yield from _flattened(each, f"{name}.{key}")


def _without_logins(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: _without_logins(each) for key, each in value.items() if key not in ("env", "headers")}
    if isinstance(value, list):
        return [_without_logins(each) for each in value]
    return _LOGIN_OR_QUERY.sub("", value) if isinstance(value, str) and "://" in value else value


def _files(installation: Installation) -> Iterator[tuple[str, str]]:
    home = installation.active.folder
    if soul := read_text(home / "SOUL.md").replace("\r\n", "\n").strip():
        yield "SOUL.md", soul
    skills = snapshot.skill_folders(installation, installation.active)
    folders = {f"skills/{name}": folder for name, folder in skills.items()} | {"plugins": home / "plugins"}
    for name, folder in folders.items():
        for file in files_under(folder):
            if not file.name.startswith(".") and "node_modules" not in file.relative_to(folder).parts:
                yield f"{name}/{file.relative_to(folder).as_posix()}", _shown(file)


def _shown(file: Path) -> str:
    text = text_or_digest(file)
    may_hold_keys = file.suffix not in (".md", ".py") and _KEY_FILE.search(file.name)
    return f"(not shown; its digest starts {digest(text)[:12]})" if may_hold_keys else text


def _left_out(config: Tree, profile: Profile, memory: dict[str, str]) -> Iterator[tuple[str, str]]:
    for name, content in memory.items():
        yield f"your own {name}", content
    if (provider := snapshot.label(at(config, "memory", "provider"))) and not profile.config.memory.provider:
        yield f"the memory provider {provider}", digest(provider)
    for name, server in section(config, "mcp_servers").items():
        if at(server, "enabled") is not False:
            yield f"the MCP server {name}", digest(dict(_flattened(without_secrets(server), "")))
