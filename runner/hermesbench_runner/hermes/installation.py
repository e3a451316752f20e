"""Reading the user's Hermes: its program, its profiles and their files. Nothing here writes to them."""

import io
import json
import os
import re
import shutil
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import yaml
from dotenv import dotenv_values

from hermesbench_runner.errors import UsageError
from hermesbench_runner.settings import Machine

DEFAULT = "default"
CLUTTER = frozenset({".git", ".hub", ".archive", ".curator_backups", "__pycache__", ".DS_Store"})
Tree = dict[str, Any]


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


def find_program(machine: Machine) -> str:
    program = shutil.which(Path(machine.hermes_program).expanduser(), path=machine.environ.get("PATH"))
    if program is None:
        raise UsageError(
            f"Hermes Agent was not found (looked for `{machine.hermes_program}`). Install it with "
            "`uv tool install 'hermes-agent[mcp]'`, or set HERMES_BENCH_HERMES_BIN to its path."
        )
    return str(Path(program).absolute())


def profile_folders(machine: Machine) -> dict[str, Path]:
    home = machine.hermes_home
    root = home.parent.parent if home.parent.name == "profiles" else home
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


def read_text(path: Path) -> str:
    """Empty for a missing file."""
    try:
        data = path.read_bytes()
    except (FileNotFoundError, NotADirectoryError, IsADirectoryError):
        return ""
    except OSError as error:
        raise UsageError(f"{path} cannot be read: {error.strerror}. Correct its permissions.") from None
    return data.decode("utf-16" if data[:2] in (b"\xff\xfe", b"\xfe\xff") else "utf-8-sig", errors="replace")


def read_yaml(path: Path) -> Tree:
    """As leniently as Hermes reads it. A null means the default, so it is dropped."""
    try:
        tree = _without_nulls(yaml.safe_load(read_text(path)) or {})
    except (yaml.YAMLError, ValueError, RecursionError) as error:
        mark = getattr(error, "problem_mark", None)  # The error's own text quotes the line, which may hold a key.
        raise UsageError(f"{path}{f':{mark.line + 1}' if mark else ''} is not valid YAML. Correct it.") from None
    if not isinstance(tree, dict):
        raise UsageError(f"{path} must be a mapping of settings. Correct it, or run `hermes setup`.")
    return tree


def _without_nulls(value: Any) -> Any:
    if isinstance(value, dict):
        return {str(key): _without_nulls(each) for key, each in value.items() if each is not None}
    return [_without_nulls(each) for each in value if each is not None] if isinstance(value, list) else value


def read_json(path: Path) -> Tree:
    try:
        tree = json.loads(read_text(path))
    except ValueError:
        return {}
    return tree if isinstance(tree, dict) else {}


def read_dotenv(path: Path) -> dict[str, str]:
    values = dotenv_values(stream=io.StringIO(read_text(path)), interpolate=False)
    return {name: value for name, value in values.items() if value is not None}


def at(tree: Any, *keys: str) -> Any:
    for key in keys:
        tree = tree.get(key) if isinstance(tree, dict) else None
    return tree


def section(tree: Any, *keys: str) -> Tree:
    found = at(tree, *keys)
    return found if isinstance(found, dict) else {}


def names(value: Any) -> list[str]:
    """A list of names, also where the user wrote just one, or commas."""
    items = value if isinstance(value, list) else value.split(",") if isinstance(value, str) else []
    return [name for each in items if isinstance(each, str | int) and (name := str(each).strip())]


def leaves(value: Any, key: str = "") -> Iterator[tuple[str, str]]:
    """Each text in a tree, with the key that it stands under."""
    if isinstance(value, dict):
        for name, each in value.items():
            yield from leaves(each, name)
    elif isinstance(value, list):
        for each in value:
            yield from leaves(each, key)
    elif isinstance(value, str):
        yield key, value


def files_under(folder: Path, above: tuple[Path, ...] = ()) -> Iterator[Path]:
    """Links are followed, except broken ones and those that lead in a circle."""
    real = folder.resolve()
    if not os.access(folder, os.R_OK) or not folder.is_dir() or any(each.is_relative_to(real) for each in above):
        return
    for path in sorted(folder.iterdir()):
        if path.name in CLUTTER:
            continue
        if path.is_dir():
            yield from files_under(path, (*above, real))
        elif path.is_file() and os.access(path, os.R_OK):
            yield path
