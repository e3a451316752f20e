"""The redacted profile of a Hermes configuration, and the hash that tells two configurations apart."""

import hashlib
import re
from contextlib import suppress
from pathlib import Path
from typing import Any

import msgspec
from msgspec.structs import replace

from hermesbench_runner import records
from hermesbench_runner.documents.text import read_text
from hermesbench_runner.records import digest
from hermesbench_runner.records.profile import Kanban
from hermesbench_runner.settings import TargetSettings
from hermesbench_runner.targets.hermes import configuration, memory_providers
from hermesbench_runner.targets.hermes.credentials import is_secret_name, without_secrets
from hermesbench_runner.targets.hermes.installation import Installation, UserProfile
from hermesbench_runner.targets.hermes.trees import Tree, at, files_under, names, read_yaml, section
from hermesbench_runner.wording import public_name

LEFT_OUT = ("memories", "external_memory", "mcp_servers", "account_credentials", "home_folder")
NO_BEARING = (
    "_config_version", "dashboard", "display", "hooks_auto_accept", "logging", "onboarding", "secrets", "sessions",
    "updates", "voice",
)  # fmt: skip
_PATH = re.compile(r"(?<![\w:/.])(?:~?/|[A-Za-z]:\\)[^\s'\"]+")
_ADDRESS = re.compile(r"\w+://(?:[^/@\s]*@)?([^/:?\s]+)\S*")
_MEMORIES = {"MEMORY.md": "memory_enabled", "USER.md": "user_profile_enabled"}


def profile(installation: Installation, settings: TargetSettings, *, isolated: bool) -> records.Profile:
    active, platform = installation.active, configuration.platform_of(settings)
    config = _effective(installation, active, isolated)
    published, skills = _published(config), _skills(installation, active)
    workers = tuple(
        records.Worker(
            each.name,
            "orchestrator" if each.name == published.kanban.orchestrator_profile else "worker",
            config_hash=_hash(installation, each, isolated),
            config=_published(_effective(installation, each, isolated)),
        )
        for each in installation.others[:100]
    )
    offered = _labels(configuration.platform_toolsets(config, platform))
    delegates = "kanban" in (*published.toolsets, *offered, *settings.toolsets)
    overrides = [platform, sorted(settings.toolsets), sorted(settings.skills), *settings.without]
    reachable = {each.name: each.config_hash for each in workers if delegates}
    servers = [each for each in section(config, "mcp_servers").values() if at(each, "enabled") is not False]
    target = records.Target(
        ui=settings.ui,
        profile=settings.profile,
        platform=None if platform == "cli" else platform,
        toolsets_override=settings.toolsets or None,
        skills_override=settings.skills or None,
    )
    inventory = records.Inventory(
        len(skills), digest(skills), _labels(sorted({Path(each).name for each in skills})), loaded=()
    )
    return records.Profile(
        config_hash=digest([_hash(installation, active, isolated), overrides, reachable]),
        config=published,
        execution_surface=records.ExecutionSurface("kanban_delegation" if delegates else "direct"),
        capability_surface=records.CapabilitySurface(
            target, records.Tools(published.toolsets, offered, len(servers)), records.AgentSkills(inventory)
        ),
        workers=workers,
        distribution=_distribution(active.folder),
        personal_memory_in_prompt=not isolated and bool(memory(installation) or published.memory.provider),
        left_out=LEFT_OUT if isolated else (),
    )


def lasting_profile(installation: Installation, settings: TargetSettings) -> records.Profile:
    """The isolated profile with its memory provider. One that cannot run is left out as `external_memory:NAME`."""
    isolated = profile(installation, settings, isolated=True)
    left_out = tuple(each for each in LEFT_OUT if each != "external_memory")
    name = label(at(installation.active.config, "memory", "provider"))
    provider = memory_providers.empty_provider(installation, "scratch", remote=settings.scratch_memory)
    if provider is None:
        return replace(isolated, left_out=(*left_out, f"external_memory:{name}"[:200]) if name else left_out)
    return replace(
        isolated,
        config_hash=digest([isolated.config_hash, name, _portable(without_secrets(provider.files))]),
        config=replace(isolated.config, memory=replace(isolated.config.memory, provider=name)),
        left_out=left_out,
    )


def memory(installation: Installation) -> tuple[str, ...]:
    return tuple(memory_files(installation).values())


def memory_files(installation: Installation) -> dict[str, str]:
    active = installation.active
    enabled = (name for name, switch in _MEMORIES.items() if at(active.config, "memory", switch) is not False)
    return {name: text for name in enabled if (text := read_text(active.folder / "memories" / name).strip())}


def label(value: Any) -> str | None:
    text = str(value).strip() if isinstance(value, str | int | float) else ""
    return public_name(text)[:200] or None


def _labels(value: Any) -> tuple[str, ...]:
    return tuple(filter(None, map(label, names(value))))[:1000]


def _effective(installation: Installation, profile: UserProfile, isolated: bool) -> Tree:
    config: Tree = expanded(
        configuration.impersonal(profile.config) if isolated else profile.config, installation, profile
    )
    return config


def expanded(value: Any, installation: Installation, profile: UserProfile) -> Any:
    """With each `${NAME}` filled in as Hermes fills it in, unless it is the name of a secret."""
    if isinstance(value, dict):
        return {key: expanded(each, installation, profile) for key, each in value.items()}
    if isinstance(value, list):
        return [expanded(each, installation, profile) for each in value]

    def filled(found: re.Match[str]) -> str:
        known = profile.dotenv.get(found[1], installation.machine.environ.get(found[1], found[0]))
        return found[0] if is_secret_name(found[1]) else known

    return re.sub(r"\$\{([^}]+)\}", filled, value) if isinstance(value, str) else value


def behaviour(installation: Installation, profile: UserProfile, isolated: bool) -> Tree:
    """The settings that can change what the agent does."""
    config = _effective(installation, profile, isolated)
    return configuration.without_messengers(configuration.without(config, *NO_BEARING))


def _published(config: Tree) -> records.Config:
    switches = (at(config, "memory", switch) for switch in _MEMORIES.values())
    notes, user = (each if isinstance(each, bool) else None for each in switches)
    provider = label(at(config, "model", "provider"))
    provider = "custom" if provider in _own_servers(config) else provider
    return records.Config(
        # What follows `custom:` is the user's own name for a server.
        records.Model(label(at(config, "model", "default")), provider and provider.partition(":")[0]),
        records.Memory(notes, user, label(at(config, "memory", "provider"))),
        _labels(config.get("toolsets")),
        records.Plugins(_labels(at(config, "plugins", "enabled"))),
        Kanban(label(at(config, "kanban", "orchestrator_profile")), label(at(config, "kanban", "default_assignee"))),
    )


def _own_servers(config: Tree) -> set[str | None]:
    """The names that the user gave to model servers of their own."""
    named = {name for name, each in section(config, "providers").items() if at(each, "base_url") or at(each, "api")}
    listed = config.get("custom_providers")
    return set(
        filter(None, map(label, [*named, *(at(each, "name") for each in listed or () if isinstance(listed, list))]))
    )


def _hash(installation: Installation, profile: UserProfile, isolated: bool) -> str:
    config = behaviour(installation, profile, isolated)
    settings = _portable(without_secrets(config)), _published(config).model
    plugins = _contents(profile.folder / "plugins")
    return digest([settings, _normal(read_text(profile.folder / "SOUL.md")), _skills(installation, profile), plugins])


def _portable(value: Any) -> Any:
    """Without what differs between two machines that behave alike: paths, ports, and settings left empty."""
    if isinstance(value, dict):
        kept = ((key, _portable(each)) for key, each in value.items() if key not in ("env", "headers", "cwd"))
        return {key: each for key, each in kept if each not in ({}, "")}
    if isinstance(value, list):
        return [_portable(each) for each in value]
    return _PATH.sub("<path>", _ADDRESS.sub(r"\1", value)) if isinstance(value, str) else str(value)


def _skills(installation: Installation, profile: UserProfile) -> dict[str, str]:
    """Each skill's folder, with a digest of its files."""
    return {name: digest(_contents(folder)) for name, folder in skill_folders(installation, profile).items()}


def skill_folders(installation: Installation, profile: UserProfile) -> dict[str, Path]:
    """The skills that are switched on, by their paths among the skills."""
    disabled = names(at(profile.config, "skills", "disabled"))
    skills = {}
    for folder in reversed([profile.folder / "skills", *installation.skill_folders(profile)]):
        for file in files_under(folder):
            if file.name == "SKILL.md" and file.parent.name not in disabled:
                skills[file.parent.relative_to(folder).as_posix()] = file.parent
    return skills


def _contents(folder: Path) -> dict[str, str]:
    """Hidden files are Hermes's own records of use."""
    return {
        file.relative_to(folder).as_posix(): hashlib.sha256(file.read_bytes().replace(b"\r\n", b"\n")).hexdigest()
        for file in files_under(folder)
        if not file.name.startswith(".")
    }


def _normal(text: str) -> str:
    return text.replace("\r\n", "\n").strip()


def _distribution(folder: Path) -> records.Distribution | None:
    manifest = read_yaml(folder / "distribution.yaml")
    address = re.sub(r"(?<=://)[^/@]*@|[?#].*", "", str(manifest.get("source", "")))
    with suppress(msgspec.ValidationError):  # Installed from a folder or over SSH.
        return msgspec.convert({"url": address, "version": label(manifest.get("version"))}, records.Distribution)
    return None
