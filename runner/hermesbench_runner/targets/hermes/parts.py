"""The parts of a configuration that can be switched off in a throwaway home, to see what each is worth."""

from collections.abc import Collection
from dataclasses import replace
from pathlib import Path

from hermesbench_runner.documents.text import read_text
from hermesbench_runner.targets.hermes import configuration, snapshot
from hermesbench_runner.targets.hermes.installation import Installation
from hermesbench_runner.targets.hermes.trees import at, names

SOUL, MEMORY, DELEGATION, CRON, ALL = "SOUL.md", "memory", "delegation", "cron", "all"
SKILL = "skill:"
_TOOLSETS = {MEMORY: ("memory", "session_search"), DELEGATION: ("delegation", "kanban"), CRON: ("cronjob",)}


def parts_of(installation: Installation) -> list[str]:
    has_soul = read_text(installation.active.folder / SOUL).strip()
    skills = sorted({SKILL + Path(each).name for each in snapshot.skill_folders(installation, installation.active)})
    return [*([SOUL] if has_soul else []), *skills, *_TOOLSETS, ALL]


def is_off(part: str, off: Collection[str]) -> bool:
    return part in off or ALL in off


def without(installation: Installation, off: Collection[str]) -> Installation:
    """Only the settings change, as the user would change them. A home is made without SOUL.md by not copying it."""
    if not off:
        return installation
    parts, config = [part for part in parts_of(installation) if is_off(part, off)], installation.active.config
    if skills := [part.removeprefix(SKILL) for part in parts if part.startswith(SKILL)]:
        config = configuration.merged(
            config, {"skills": {"disabled": [*names(at(config, "skills", "disabled")), *skills]}}
        )
    if toolsets := [name for part in parts for name in _TOOLSETS.get(part, ())]:
        config = configuration.disabling(config, *toolsets)
    if MEMORY in parts:
        switches = {"memory": {"memory_enabled": False, "user_profile_enabled": False}}
        config = configuration.merged(configuration.without_external_memory(config), switches)
    return replace(installation, active=replace(installation.active, config=config))
