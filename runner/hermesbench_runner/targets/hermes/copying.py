"""Copying the user's files into a throwaway home, each of them once."""

import shutil
from collections.abc import Collection
from pathlib import Path

from hermesbench_runner.targets.hermes.trees import entries_of


class Copier:
    """Never links to an original, which the agent could then change. A folder met again is linked to its first copy."""

    def __init__(self) -> None:
        self._copies: dict[Path, Path] = {}

    def copy(self, source: Path, target: Path, disabled_skills: Collection[str] = ()) -> None:
        self._copy(source, target, disabled_skills, ())

    def _copy(self, source: Path, target: Path, disabled: Collection[str], above: tuple[Path, ...]) -> None:
        if source.is_file():
            target.parent.mkdir(parents=True, exist_ok=True)
            shutil.copy2(source, target)
            target.chmod(target.stat().st_mode | 0o600)
            return
        real, is_skill = source.resolve(), (source / "SKILL.md").is_file()
        if is_skill and source.name in disabled:
            return
        if not (entries := entries_of(source, above)):
            return
        # Only a whole skill or its dependencies: profiles that share a folder of skills may each disable others.
        if is_skill or source.name == "node_modules":
            if (first := self._copies.setdefault(real, target)) != target:
                target.parent.mkdir(parents=True, exist_ok=True)
                target.symlink_to(first, target_is_directory=True)
                return
            disabled = ()
        for entry in entries:
            self._copy(entry, target / entry.name, disabled, (*above, real))
