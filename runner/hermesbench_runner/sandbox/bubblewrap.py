"""Finding bubblewrap, and saying why it cannot work where it cannot."""

import re
import shutil
import sys
from pathlib import Path

from hermesbench_runner.documents.text import read_text
from hermesbench_runner.errors import UsageError
from hermesbench_runner.settings import Machine
from hermesbench_runner.targets import processes

# Root would otherwise keep the capability to make a read-only mount writable.
ISOLATION = ("--unshare-all", "--unshare-user", "--cap-drop", "ALL", "--die-with-parent", "--new-session", "--as-pid-1")

# Kernel settings that forbid user namespaces: the value that does, and the one that does not.
_SWITCHES = {
    "kernel.apparmor_restrict_unprivileged_userns": ("1", "0"),
    "kernel.unprivileged_userns_clone": ("0", "1"),
    "user.max_user_namespaces": ("0", "15000"),
}


def find_program(machine: Machine) -> str:
    if sys.platform != "linux":
        raise UsageError("The sandbox needs Linux. Run it in a Linux virtual machine or WSL 2, or leave out --sandbox.")
    name = machine.variable("BWRAP_BIN") or "bwrap"
    if (program := shutil.which(name, path=machine.environ.get("PATH"))) is None:
        raise UsageError(
            f"The sandbox needs bubblewrap, and `{name}` was not found. Install it with `sudo apt install bubblewrap` "
            "or from conda-forge, or set HERMES_BENCH_BWRAP_BIN to its path."
        )
    return str(Path(program).absolute())


def working_version(machine: Machine) -> str:
    """Such as `bubblewrap 0.9.0`, once it has made a sandbox here."""
    program, env = find_program(machine), {"PATH": machine.environ.get("PATH", "")}
    trial = [program, *ISOLATION, "--ro-bind", "/", "/", "--proc", "/proc", "--dev", "/dev", program, "--version"]
    try:
        done = processes.run(trial, cwd=Path("/"), env=env, timeout_s=60)
    except OSError as error:
        raise UsageError(f"{program} cannot be started: {error.strerror}. Install bubblewrap again.") from None
    if done.exit_code == 0 and (version := re.match(r"bubblewrap [\w.]+", done.stdout)):
        return version[0]
    raise UsageError(f"bubblewrap cannot make a sandbox here ({processes.last_line(done.stderr)}). {_remedy()}")


def _remedy() -> str:
    for name, (forbidding, allowing) in _SWITCHES.items():
        if read_text(Path("/proc/sys", *name.split("."))).strip() == forbidding:
            return f"This system restricts user namespaces. Allow them with `sudo sysctl {name}={allowing}`."
    return "It needs user namespaces, which most containers forbid. Run it on the host, or in a virtual machine."
