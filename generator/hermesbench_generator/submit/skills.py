"""Keeping back the names of the user's skills, wherever a run repeats them."""

import re
from typing import Any

from hermesbench_runner.documents import FieldPath, walk
from hermesbench_runner.documents.paths import delete_at, set_at
from hermesbench_runner.records import WITHHELD, digest
from hermesbench_runner.wording import counted

_IN_COMMAND = re.compile(r"""(--target-skills[= ]+|HERMES_BENCH_TARGET_SKILLS=)("[^"\n]*"|'[^'\n]*'|[^\s`]+)""")


def drop_from_profile(profile: dict[str, Any]) -> bool:
    """Whether it named any. Those chosen for the run become a count and a hash, which still tell setups apart."""
    surface = profile.get("capability_surface", {})
    installed = surface.get("agent_skills", {}).get("inventory", {}).pop("sample", None)
    chosen = surface.get("target", {}).get("skills_override")
    if chosen and not re.fullmatch(r"\d+ skills?, hash [0-9a-f]{16}", str(chosen)):
        names = sorted(name.strip() for name in (chosen.split(",") if isinstance(chosen, str) else chosen))
        surface["target"]["skills_override"] = f"{counted(len(names), 'skill')}, hash {digest(names)[:16]}"
    return bool(installed or chosen)


def drop_from_version_4(values: dict[str, Any]) -> None:
    """It repeats them in its trials, in its totals, and in each copy of its command line."""
    for path, value in sorted(walk(values), key=lambda each: -len(each[0])):  # Innermost first.
        if value and isinstance(value, list | str) and _names_skills(path):
            delete_at(values, path)
    for path, value in list(walk(values)):
        if isinstance(value, str):
            set_at(values, path, _IN_COMMAND.sub(rf"\1{WITHHELD}", value))


def _names_skills(path: FieldPath) -> bool:
    """`capabilities` is what a recipe calls for, and not the user's."""
    if path[-1] == "hash" or isinstance(path[-1], int) or "capabilities" in path:
        return False
    return any("skills" in str(step) for step in path)
