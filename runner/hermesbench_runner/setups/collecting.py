"""Taking a setup from the user's Hermes. Only what the allow-list names is read; nothing here masks anything."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any
from unicodedata import normalize

from hermesbench_runner.documents import decode, walk
from hermesbench_runner.documents.limits import ParseError
from hermesbench_runner.documents.text import read_text
from hermesbench_runner.errors import UsageError
from hermesbench_runner.records import Run
from hermesbench_runner.settings import Machine, TargetSettings
from hermesbench_runner.setups.record import PROMPT, SETTINGS, SKILL, Difference, Setup, SetupFile
from hermesbench_runner.setups.rules import MAX_FILE_BYTES, is_plain_path, is_shareable
from hermesbench_runner.setups.skills import head_of
from hermesbench_runner.targets.hermes import HermesTarget, configuration, snapshot
from hermesbench_runner.targets.hermes.credentials import is_secret_name
from hermesbench_runner.targets.hermes.installation import Installation, read_installation
from hermesbench_runner.targets.hermes.trees import Tree, at, files_under, names
from hermesbench_runner.targets.providers import known_provider
from hermesbench_runner.wording import did_you_mean

EVERY_SKILL = "all"
_EXTENSIONS = ("plugins", "hooks", "mcp_servers")
# These say where something is, which every installer supplies anew. A setup is no different without them.
_PLACES = ("base_url", "key_env", "api_key_env", "cwd", "external_dirs", "disabled", "timezone")


@dataclass
class Collected:
    """`left_out` names what was not taken, by the kind of difference. It is for the user, and is never published."""

    settings: dict[str, Any] = field(default_factory=dict)
    files: dict[str, SetupFile] = field(default_factory=dict)
    preloaded: tuple[str, ...] = ()
    left_out: dict[Difference, list[str]] = field(default_factory=dict)

    def leave_out(self, kind: Difference, *what: str) -> None:
        if what:
            self.left_out.setdefault(kind, []).extend(what)

    def as_setup(self, licence: str) -> Setup:
        provider = known_provider(self.settings.get("model.provider"))
        heads = (head_of(path, file.text) for path, file in self.files.items() if path.endswith(f"/{SKILL}"))
        needs = [*(provider.keys[:1] if provider else ()), *(name for head in heads for name in head.needs)]
        differences = tuple(sorted(self.left_out))
        return Setup(1, licence, self.settings, self.files, tuple(dict.fromkeys(needs)), self.preloaded, differences)


def target_of(run: Run) -> TargetSettings:
    """How the run reached Hermes."""
    target = run.profile.capability_surface.target
    if target.control or target.command_configured or target.tools_format or target.ui in ("command", "api"):
        raise UsageError("Only a run of Hermes itself has a setup to share. Leave out --share-setup.")
    toolsets, skills = (
        tuple(names(list(each) if isinstance(each, tuple) else each))
        for each in (target.toolsets_override, target.skills_override)
    )
    return TargetSettings(target.ui, target.platform, target.profile, toolsets, skills)


def collect(machine: Machine, run: Run, picked: Sequence[str]) -> Collected:
    """The setup that this run measured, as it is now, with the `picked` skills."""
    target = target_of(run)
    installation = read_installation(machine, target.profile)
    active, collected = installation.active, Collected()
    _take_settings(collected, active.config, run)
    if prompt := read_text(active.folder / PROMPT).replace("\r\n", "\n"):
        collected.files[PROMPT] = SetupFile(prompt)
    shared = _take_skills(collected, installation, picked)
    collected.preloaded = tuple(name for name in target.skills if name in shared)
    if run.profile.execution_surface.id != "direct":
        collected.leave_out("extensions", *(f"the profile {each.name}" for each in run.profile.workers))
    now = HermesTarget(machine, target, isolated=not run.manifest.is_live, lasting=run.manifest.plan.load is not None)
    if now.profile().config_hash != run.profile.config_hash:
        collected.leave_out("edited", f"{active.folder} is no longer what the run measured")
    return collected


def shareable_settings(config: Tree) -> dict[str, Any]:
    found = {name: at(config, *name.split(".")) for name in SETTINGS}
    return {name: value for name, value in found.items() if value not in (None, "") and is_shareable(name, value)}


def _take_settings(collected: Collected, config: Tree, run: Run) -> None:
    # The model is the one that was measured, whatever the home names today.
    model = run.profile.config.model
    measured = {"model": {"default": model.default, "provider": model.provider}}
    collected.settings = shareable_settings(configuration.merged(config, measured))
    bearing = configuration.without_messengers(configuration.without(config, *snapshot.NO_BEARING, *_EXTENSIONS))
    for path, value in walk(bearing):
        name = ".".join(str(step) for step in path if not isinstance(step, int))
        is_set = not isinstance(value, dict | list) and value != ""
        is_place = is_secret_name(name.rpartition(".")[2]) or name.rpartition(".")[2] in _PLACES
        if is_set and not is_place and name not in (*collected.settings, *collected.left_out.get("settings", ())):
            collected.leave_out("settings", name)
    used = {"plugins": at(config, "plugins", "enabled"), "hooks": config.get("hooks")}
    used["mcp_servers"] = run.manifest.is_live and config.get("mcp_servers")
    collected.leave_out("extensions", *(name for name, present in used.items() if present))


def _take_skills(collected: Collected, installation: Installation, picked: Sequence[str]) -> set[str]:
    """Returns every name by which the skills that it took are known."""
    folders = dict(_skill_folders(installation))
    aliases = {
        path: {path, folder.name, head_of(path, read_text(folder / SKILL)).name} for path, folder in folders.items()
    }
    known = {EVERY_SKILL}.union(*aliases.values())
    for name in (name for name in picked if name not in known):
        fix = did_you_mean(name, known, "`hermes skills list` shows your skills.")
        raise UsageError(f"--share-skill names `{name}`, and no skill that is switched on has that name. {fix}")
    taken: set[str] = set()
    for path, folder in folders.items():
        inner = [each for each in folders.values() if folder in each.parents]  # Skills of their own, picked apart.
        is_picked = EVERY_SKILL in picked or aliases[path] & set(picked)
        if is_picked and _text_file(folder / SKILL, folder) and is_plain_path(_place(path, SKILL)):
            taken |= aliases[path]
            _take_files(collected, path, folder, inner)
        else:
            collected.leave_out("skills", folder.name)
    return taken


def _skill_folders(installation: Installation) -> Iterator[tuple[str, Path]]:
    """The profile's own come last, and so win over an external one of the same path, as they do in Hermes."""
    active = installation.active
    disabled = names(at(active.config, "skills", "disabled"))
    for root in reversed([active.folder / "skills", *installation.skill_folders(active)]):
        for folder in (file.parent for file in files_under(root) if file.name == SKILL):
            if folder.name not in disabled and head_of(folder.name, read_text(folder / SKILL)).name not in disabled:
                yield root.name if folder == root else folder.relative_to(root).as_posix(), folder


def _take_files(collected: Collected, skill: str, folder: Path, inner: Sequence[Path]) -> None:
    for file in files_under(folder):
        if any(each in file.parents for each in inner):
            continue
        path = _place(skill, file.relative_to(folder).as_posix())
        if is_plain_path(path) and (content := _text_file(file, folder)):
            collected.files[path] = content
        elif not file.name.startswith("."):  # Those are Hermes's records of use, or a skill's keys.
            collected.leave_out("files", path)


def _place(skill: str, name: str) -> str:
    return normalize("NFC", f"skills/{skill}/{name}")


def _text_file(file: Path, skill: Path) -> SetupFile | None:
    """None if it is binary or too large, or a link out of the skill, which could lead to anything of the user's."""
    state = file.stat()
    if state.st_size > MAX_FILE_BYTES or not file.resolve().is_relative_to(skill.resolve()):
        return None
    try:
        return SetupFile(decode(file.read_bytes(), legacy="detect"), bool(state.st_mode & 0o100))
    except ParseError:
        return None
