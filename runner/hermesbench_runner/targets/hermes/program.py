"""Finding the `hermes` program and its version."""

import json
import re
import shutil
import time
from functools import cache
from pathlib import Path

from hermesbench_runner.errors import UsageError
from hermesbench_runner.settings import Machine
from hermesbench_runner.targets import processes
from hermesbench_runner.targets.hermes import versions
from hermesbench_runner.targets.hermes.installation import root_of
from hermesbench_runner.targets.seam import new_stage


def find_program(machine: Machine) -> str:
    program = shutil.which(Path(machine.hermes_program).expanduser(), path=machine.environ.get("PATH"))
    if program is None:
        raise UsageError(
            f"Hermes Agent was not found (looked for `{machine.hermes_program}`). Install it with "
            "`uv tool install 'hermes-agent[mcp]'`, or set HERMES_BENCH_HERMES_BIN to its path."
        )
    return str(Path(program).absolute())


def version(machine: Machine) -> str | None:
    return _version(find_program(machine), machine.environ.get("PATH", ""), root_of(machine))


@cache
def _version(program: str, search_path: str, root: Path) -> str | None:
    for found in Path(program).resolve().parents[1].glob("lib/python*/site-packages/hermes_agent-*.dist-info"):
        if not (found / "direct_url.json").exists():  # A checkout may have moved on since it was installed.
            return found.stem.removeprefix("hermes_agent-")  # Starting Hermes to ask takes a second.
    with new_stage() as stage:
        skip_update_check(stage.private, None)
        versions.share_runtime(root, stage.private)
        env = {"PATH": search_path, "HERMES_HOME": str(stage.private), **versions.NO_INSTALLS}
        try:
            said = processes.run([program, "--version"], cwd=stage.workdir, env=env, timeout_s=60).stdout
        except OSError:
            return None
    number = re.search(r"\d+\.\d+\.\d+", said)
    return number[0] if number else None


def skip_update_check(folder: Path, installed: str | None) -> None:
    """The check has no switch, but trusts a recent answer for the same version."""
    answer = {"ts": time.time(), "behind": 0, "rev": None, "ver": installed or "0.19.0"}
    (folder / ".update_check").write_text(json.dumps(answer), encoding="utf-8")
