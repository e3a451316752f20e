"""Installing a setup as a new Hermes profile, through Hermes's own `profile install`."""

import os
import re
import shutil
from pathlib import Path

from hermesbench_runner.documents import dump
from hermesbench_runner.errors import UsageError
from hermesbench_runner.records import digest
from hermesbench_runner.settings import Machine
from hermesbench_runner.setups.collecting import shareable_settings
from hermesbench_runner.setups.record import PROMPT, Setup, SetupFile
from hermesbench_runner.targets import new_stage, processes
from hermesbench_runner.targets.hermes.installation import DEFAULT, profile_folders
from hermesbench_runner.targets.hermes.program import find_program
from hermesbench_runner.targets.hermes.trees import files_under, read_yaml

_NAME = re.compile(r"[a-z0-9][a-z0-9_-]{0,63}")
_TIMEOUT_S = 180


def new_profile_folder(machine: Machine, name: str) -> Path:
    if not _NAME.fullmatch(name) or name == DEFAULT:
        raise UsageError("--name must be lower-case letters, digits, `-` and `_`, at most 64, and not `default`.")
    folder = profile_folders(machine)[DEFAULT] / "profiles" / name
    if os.path.lexists(folder):
        raise UsageError(f"{folder} exists already, and is never overwritten. Give the new profile another --name.")
    return folder


def install(machine: Machine, setup: Setup, name: str) -> Path:
    """The new profile's folder, which holds exactly the setup. On any failure there is no such folder."""
    program, folder = find_program(machine), new_profile_folder(machine, name)
    try:
        with new_stage() as stage:
            _write_distribution(stage.workdir, setup, name)
            command = [program, "profile", "install", str(stage.workdir), "--name", name, "--yes"]
            env = {**machine.environ, "HERMES_HOME": str(folder.parents[1])}
            done = processes.run(command, cwd=stage.private, env=env, timeout_s=_TIMEOUT_S)
        if done.exit_code != 0:
            raise UsageError(f"Hermes did not install the profile: {processes.last_line(done.stdout + done.stderr)}")
        if _installed_hash(folder, setup) != setup.hash:
            raise UsageError("What Hermes installed is not what was shared, so it was removed. Try another Hermes.")
    except BaseException:
        shutil.rmtree(folder, ignore_errors=True)
        raise
    return folder


def _write_distribution(folder: Path, setup: Setup, name: str) -> None:
    manifest = {
        "name": name,
        "description": f"HermesBench setup {setup.hash[:12]}",
        "license": setup.licence,
        "env_requires": [{"name": each} for each in setup.needs],
    }
    own = {
        "distribution.yaml": SetupFile(dump("distribution.yaml", manifest)),
        "config.yaml": SetupFile(dump("config.yaml", setup.config)),
        ".no-bundled-skills": SetupFile(""),  # Hermes would otherwise add skills that were not measured.
    }
    for path, file in (setup.files | own).items():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_bytes(file.text.encode())
        (folder / path).chmod(0o755 if file.executable else 0o644)


def _installed_hash(folder: Path, setup: Setup) -> str:
    files = {}
    for file in filter(Path.is_file, [folder / PROMPT, *files_under(folder / "skills")]):
        path = file.relative_to(folder).as_posix()
        # Windows keeps no such mark.
        executable = path in setup.files and setup.files[path].executable
        executable = executable if os.name == "nt" else bool(file.stat().st_mode & 0o100)
        files[path] = SetupFile(file.read_bytes().decode(errors="replace"), executable)
    return digest([shareable_settings(read_yaml(folder / "config.yaml")), files])
