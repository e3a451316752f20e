"""A throwaway Hermes home with the guard installed, and running Hermes in it."""

import json
import re
from collections.abc import Callable, Iterator, Mapping
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, field, replace
from pathlib import Path

import yaml

from hermesbench_runner.documents.text import read_text
from hermesbench_runner.errors import TrialFaultError
from hermesbench_runner.records import Usage
from hermesbench_runner.sandbox.enclosure import Sandbox
from hermesbench_runner.settings import Machine
from hermesbench_runner.targets import processes
from hermesbench_runner.targets.hermes import clock, configuration, credentials, hooks, logins, offered_tools, versions
from hermesbench_runner.targets.hermes.copying import Copier
from hermesbench_runner.targets.hermes.guard.policy import LOG_NAME
from hermesbench_runner.targets.hermes.installation import DEFAULT, Installation, UserProfile
from hermesbench_runner.targets.hermes.program import find_program, skip_update_check, version
from hermesbench_runner.targets.hermes.sandboxing import sandboxed_home
from hermesbench_runner.targets.hermes.trees import Tree, at, names
from hermesbench_runner.targets.seam import Stage

BEHAVIOUR = ("SOUL.md", "skills", "plugins", "hooks", "agent-hooks", "scripts", "profile.yaml")
_PERSONAL = ("memories", "honcho.json", "mem0.json", "supermemory.json", "hindsight/config.json", ".op.env")
_CACHES = ("models_dev_cache.json", "context_length_cache.yaml")
# Where a provider's login lives under the user's own home folder.
_LOGIN_FOLDERS = {
    "anthropic": ".claude",
    "bedrock": ".aws",
    "copilot": ".config/gh",
    "qwen-oauth": ".qwen",
    "vertex": ".config/gcloud",
}
# These would lead back to the real home, switch the guard off, or belong to a Hermes that is running the benchmark.
_NEVER_INHERITED = re.compile(
    r"_?HERMES_(HOME|REAL_HOME|PROFILE|PLATFORM|SAFE_MODE|IGNORE_\w+|WRITE_SAFE_ROOT|TUI\w*|INTERACTIVE|EXEC_ASK|BIN"
    r"|KANBAN_\w+|SESSION_\w+|CRON_\w+|GATEWAY\w*|BENCH_\w+)|(TERMINAL|MESSAGING)_CWD|OLDPWD|PWD"
)
_MAX_SOCKET_FOLDER = 55  # Hermes makes sockets in TMPDIR, and a socket's path is limited to about 100 bytes.


@dataclass(frozen=True)
class Layout:
    """What goes into a home. `adjust` changes the active profile's configuration, and `name` renames that profile.

    A `lasting` home serves many conversations, and runs on a simulated clock.
    """

    adjust: Callable[[Tree], Tree] = lambda config: config
    isolated: bool = False
    files: tuple[str, ...] = BEHAVIOUR
    with_workers: bool = True
    with_workers_skills: bool = True
    with_logins: bool = True
    provider_variables_only: bool = False
    name: str | None = None
    variables: Mapping[str, str] = field(default_factory=dict)
    lasting: bool = False
    sandboxed: bool = False


@dataclass(frozen=True)
class Home:
    """`root` holds the kanban board and every profile; `folder` is the active profile's."""

    machine: Machine
    stage: Stage
    root: Path
    folder: Path
    env: Mapping[str, str]
    providers: frozenset[str]
    sandbox: Sandbox | None = None

    def start(self, *arguments: str) -> processes.Child:
        try:
            if self.sandbox:
                # Kanban's workers cannot outlive their dispatcher's sandbox, so it waits for them.
                linger = arguments[:2] == ("kanban", "dispatch")
                return self.sandbox.start([find_program(self.machine), *arguments], self.env, linger=linger)
            return _Hermes(self, arguments)
        except OSError as error:
            raise TrialFaultError("setup", f"Hermes could not be started: {error.strerror}.") from None

    def counted(self, reported: Usage) -> Usage:
        return self.sandbox.counted(reported) if self.sandbox else reported

    def events(self) -> list[Tree]:
        """What the guard has blocked, which model calls have failed, and what a lasting home's plugin has noted."""
        lines = read_text(self.stage.private / "guard" / LOG_NAME).split("\n")[:-1]
        return [json.loads(line) for line in lines]


class _Hermes(processes.Child):
    def __init__(self, home: Home, arguments: tuple[str, ...]) -> None:
        self._root = home.root
        super().__init__([find_program(home.machine), *arguments], cwd=home.stage.workdir, env=home.env)

    def end(self) -> None:
        with logins.between_refreshes(self._root):
            super().end()


@contextmanager
def throwaway_home(installation: Installation, stage: Stage, layout: Layout) -> Iterator[Home]:
    root, active = stage.private / "hermes", installation.active
    layout = replace(layout, with_logins=False) if layout.sandboxed else layout
    profiles = (active, *installation.others) if layout.with_workers else (active,)
    folders = {each.name: root if each.name == DEFAULT else root / "profiles" / each.name for each in profiles}
    if layout.name:
        folders[active.name] = root / "profiles" / layout.name
    providers = frozenset().union(*(credentials.providers_of(each, installation.root) for each in profiles))
    with ExitStack() as stack:
        try:
            homes = [root, *folders.values()]
            hook = hooks.install_guard(installation, stage, homes, isolated=layout.isolated, lasting=layout.lasting)
            pinned = _pinned_variables(installation, stage, layout, providers)
            inherited: dict[str, str] = {}
            copier = Copier()
            for profile in profiles:
                inherited |= _fill(folders[profile.name], installation, profile, stage, layout, hook, pinned, copier)
            versions.share_runtime(installation.root, root)
            # A profile falls back on the root's logins.
            sources = {root: installation.root} | {folders[each.name]: each.folder for each in profiles}
            for folder, source in sources.items() if layout.with_logins else ():
                stack.enter_context(logins.lend(source, folder, providers if layout.isolated else None))
        except OSError as error:
            raise TrialFaultError("setup", f"Your Hermes home could not be copied: {error.strerror}.") from None
        pinned["HERMES_HOME"] = str(folders[active.name])
        machine, env, sandbox = installation.machine, inherited | pinned, None
        if layout.sandboxed:
            sandbox, env = stack.enter_context(sandboxed_home(machine, stage, root, [*folders.values()], env, pinned))
        yield Home(machine, stage, root, folders[active.name], env, providers, sandbox)


def _fill(
    folder: Path,
    installation: Installation,
    profile: UserProfile,
    stage: Stage,
    layout: Layout,
    hook: str,
    pinned: Mapping[str, str],
    copier: Copier,
) -> dict[str, str]:
    """Writes one profile, and returns the part of the process's environment that it may have."""
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    personal = bool(layout.files) and not layout.isolated
    for name in (*layout.files, *_CACHES, *(_PERSONAL if personal else ())):
        if name != "skills":
            copier.copy(profile.folder / name, folder / name)
    if personal and layout.with_logins and (profile.folder / "mcp-tokens").is_dir():
        (folder / "mcp-tokens").symlink_to(profile.folder / "mcp-tokens")  # These rotate too.
    with_skills = "skills" in layout.files and (layout.with_workers_skills or profile is installation.active)
    skill_folders = _copy_skills(installation, profile, folder, copier) if with_skills else []
    config = _with_local_paths(installation, profile, skill_folders) if layout.files else profile.config
    config = configuration.impersonal(config) if layout.isolated else config
    config = config | {"hooks": hooks.consented(installation, profile)}
    config = layout.adjust(config) if profile is installation.active else config
    config = configuration.with_world(config, stage.mcp, lasting=layout.lasting) if stage.mcp else config
    if layout.lasting:
        clock.install_plugin(folder)
        config = configuration.on_simulated_clock(config, clock.PLUGIN)
        (folder / ".no-bundled-skills").touch()  # Skills that Hermes added on starting would pass for the agent's.
    config = offered_tools.install(folder, config, stage.mcp, isolated=layout.isolated)
    config = hooks.guarded(configuration.unattended(config), hook, stage)
    (folder / "config.yaml").write_text(yaml.safe_dump(config, sort_keys=False), encoding="utf-8")
    skip_update_check(folder, version(installation.machine))

    needed = credentials.needed_variable(config, credentials.providers_of(profile, installation.root))
    everything = not (layout.isolated or layout.provider_variables_only)

    def kept(variables: Mapping[str, str]) -> dict[str, str]:
        allowed = (name for name in variables if name not in pinned and not _NEVER_INHERITED.fullmatch(name))
        return {name: variables[name] for name in allowed if everything or needed(name)}

    lines = (f"{name}={json.dumps(value, ensure_ascii=False)}\n" for name, value in kept(profile.dotenv).items())
    (folder / ".env").write_text("".join(lines), encoding="utf-8")
    return kept(installation.machine.environ)


def _copy_skills(installation: Installation, profile: UserProfile, folder: Path, copier: Copier) -> list[str]:
    """Returns the copies of the profile's external folders of skills."""
    external = installation.skill_folders(profile)
    copies = [folder / "external-skills" / str(number) for number in range(len(external))]
    for source, copy in zip([profile.folder / "skills", *external], [folder / "skills", *copies], strict=True):
        copier.copy(source, copy, disabled_skills=names(at(profile.config, "skills", "disabled")))
    return list(map(str, copies))


def _with_local_paths(installation: Installation, profile: UserProfile, skill_folders: list[str]) -> Tree:
    changes: Tree = {"skills": {"external_dirs": skill_folders}}
    if prefill := profile.config.get("prefill_messages_file") or at(profile.config, "agent", "prefill_messages_file"):
        changes["prefill_messages_file"] = str(installation.locate(profile, str(prefill)))
    return configuration.merged(profile.config, changes)


def _pinned_variables(
    installation: Installation, stage: Stage, layout: Layout, providers: frozenset[str]
) -> dict[str, str]:
    pinned = {
        **versions.NO_INSTALLS,
        "HERMES_BIN": find_program(installation.machine),
        "HERMES_GATEWAY_LOCK_DIR": str(stage.private / "locks"),
        "HERMES_BENCH_WORKDIR": str(stage.workdir),
    }
    temporary, user = stage.private / "tmp", stage.private / "user"
    temporary.mkdir()
    if len(str(temporary)) <= _MAX_SOCKET_FOLDER:
        pinned["TMPDIR"] = str(temporary)
    shared = Path(installation.machine.environ.get("HERMES_SHARED_AUTH_DIR") or installation.root / "shared")
    if layout.with_logins and shared.is_dir() and ("nous" in providers or not layout.isolated):
        pinned["HERMES_SHARED_AUTH_DIR"] = str(shared)
    if layout.isolated:
        user.mkdir()
        pinned |= {"HOME": str(user), "USERPROFILE": str(user)}
        for name in (_LOGIN_FOLDERS[each] for each in providers & _LOGIN_FOLDERS.keys() if layout.with_logins):
            if (installation.user_home / name).is_dir():
                (user / name).parent.mkdir(exist_ok=True)
                (user / name).symlink_to(installation.user_home / name)
    if layout.lasting:
        clock.install_shell_date(user)
        pinned |= {"TZ": "UTC", "HERMES_TIMEZONE": "UTC", "HERMES_BENCH_LOG": str(stage.private / "guard" / LOG_NAME)}
    return pinned | dict(layout.variables) | dict(stage.env)
