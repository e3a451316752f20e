"""Reading the user's Hermes: its profiles and their settings. Nothing here writes to them."""

import re
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from hermesbench_runner.documents.env_files import read_dotenv
from hermesbench_runner.documents.text import read_text
from hermesbench_runner.errors import UsageError
from hermesbench_runner.settings import Machine
from hermesbench_runner.targets.hermes.trees import Tree, at, read_yaml

DEFAULT = "default"


@dataclass(frozen=True)
class UserProfile:
    name: str
    folder: Path
    config: Tree
    dotenv: dict[str, str]


@dataclass(frozen=True)
class Installation:
    """`active` is the profile under test, and `others` are those that it could delegate to."""

    machine: Machine
    root: Path
    active: UserProfile
    others: tuple[UserProfile, ...]

    @property
    def user_home(self) -> Path:
        return Path(self.machine.environ.get("HOME") or Path.home())

    def skill_folders(self, profile: UserProfile) -> list[Path]:
        """The folders of `skills.external_dirs` that exist."""
        listed = at(profile.config, "skills", "external_dirs") or []
        folders = (self.locate(profile, str(each)) for each in (listed if isinstance(listed, list) else [listed]))
        return [folder for folder in folders if folder.is_dir()]

    def locate(self, profile: UserProfile, path: str) -> Path:
        """A path from the configuration, as Hermes reads it."""
        variables = {**self.machine.environ, **profile.dotenv}
        path = re.sub(r"\$\{?(\w+)\}?", lambda found: variables.get(found[1], found[0]), path.strip())
        return self.user_home / path[2:] if path.startswith("~/") else profile.folder / path


def root_of(machine: Machine) -> Path:
    home = machine.hermes_home
    return home.parent.parent if home.parent.name == "profiles" else home


def profile_folders(machine: Machine) -> dict[str, Path]:
    root = root_of(machine)
    named = (each for each in sorted(root.glob("profiles/*")) if each.is_dir() and not each.name.startswith("."))
    return {DEFAULT: root} | {folder.name: folder for folder in named}


def read_installation(machine: Machine, profile: str | None = None) -> Installation:
    folders = profile_folders(machine)
    root = folders[DEFAULT]
    sticky = machine.hermes_home.name if machine.hermes_home != root else read_text(root / "active_profile")
    name = (profile or sticky).strip() or DEFAULT
    name = name if name in folders else name.lower()
    if name not in folders:
        fix = "Name one with --target-profile" if profile else "Choose one with `hermes profile use NAME`"
        raise UsageError(f"Hermes has no profile `{name}` in {root}. {fix}: {', '.join(folders)}.")
    folder = folders.pop(name)
    if not any((folder / each).exists() for each in ("config.yaml", ".env", "auth.json")):
        raise UsageError(f"{folder} has no config.yaml. Run `hermes setup`, or set HERMES_HOME to your Hermes home.")
    others = []
    for each in folders.items():
        with suppress(UsageError):  # A broken profile cannot work, and should not stop a run of another.
            others.append(_profile(*each))
    return Installation(machine, root, _profile(name, folder), tuple(others))


def _profile(name: str, folder: Path) -> UserProfile:
    config = read_yaml(folder / "config.yaml")
    model = config.get("model")
    model = dict(model) if isinstance(model, dict) else {"default": str(model)} if model else {}
    for spelling in ("model", "name"):
        if spelling in model and not model.get("default"):
            model["default"] = model.pop(spelling)
    for key in ("provider", "base_url"):  # Older files have these at the top.
        if config.get(key) and not model.get(key):
            model[key] = config.pop(key)
    return UserProfile(name, folder, config | {"model": model}, read_dotenv(folder / ".env"))
