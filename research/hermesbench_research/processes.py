"""Running a command with a time limit, and leaving nothing of it behind."""

import os
import signal
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import IO

_BEAT_S = 1.0
_GRACE_S = 3.0
_MAX_READ_BYTES = 32_000_000
_MAX_WRITTEN_BYTES = 2_000_000_000

Command = str | Sequence[str]


@dataclass(frozen=True)
class Finished:
    """`failure` completes "The command ...", and is None after exit 0."""

    stdout: str
    stderr: str
    failure: str | None

    def tail(self, limit: int = 1500) -> str:
        return f"{self.stdout[-limit:].strip()}\n{self.stderr[-limit:].strip()}".strip()


def run(
    command: Command,
    *,
    cwd: Path,
    env: Mapping[str, str],
    timeout_s: float,
    mark: str,
    stdin: str = "",
    beat: Callable[[], None] = lambda: None,
) -> Finished:
    """Text goes to the shell as it is. `mark` names a variable by which the command's descendants are found."""
    with tempfile.TemporaryFile() as given, tempfile.TemporaryFile() as out, tempfile.TemporaryFile() as err:
        given.write(stdin.encode(errors="replace"))
        given.seek(0)
        process = subprocess.Popen(
            command,
            shell=isinstance(command, str),
            cwd=cwd,
            env={**env, mark: "1"},
            stdin=given,
            stdout=out,
            stderr=err,
            start_new_session=True,
        )
        try:
            failure = _wait(process, timeout_s, (out, err), beat)
        finally:
            _end_tree(process, mark)
        return Finished(_end_of(out), _end_of(err), failure)


def _wait(
    process: subprocess.Popen[bytes], timeout_s: float, outputs: Sequence[IO[bytes]], beat: Callable[[], None]
) -> str | None:
    deadline = time.monotonic() + timeout_s
    while (left := deadline - time.monotonic()) > 0:
        with suppress(subprocess.TimeoutExpired):
            code = process.wait(min(left, _BEAT_S))
            return f"exited with {code}" if code else None
        if sum(os.fstat(file.fileno()).st_size for file in outputs) > _MAX_WRITTEN_BYTES:
            return "printed over 2 GB"
        beat()
    return f"timed out after {timeout_s:g} s"


def _end_of(file: IO[bytes]) -> str:
    file.seek(max(0, os.fstat(file.fileno()).st_size - _MAX_READ_BYTES))
    return file.read().decode(errors="replace")


def _end_tree(process: subprocess.Popen[bytes], mark: str) -> None:
    if sys.platform == "win32":
        subprocess.run(["taskkill", "/F", "/T", "/PID", str(process.pid)], capture_output=True)
    else:
        if process.poll() is None:  # Asked first, so that Hermes can finish saving a login.
            process.terminate()
            with suppress(subprocess.TimeoutExpired):
                process.wait(_GRACE_S)
        with suppress(OSError):
            os.killpg(process.pid, signal.SIGKILL)
        end_marked(mark)
    process.wait()


def end_marked(mark: str) -> None:
    """Ends the descendants that left their process group, or outlived a loop that was killed."""
    if sys.platform != "win32":
        for pid in _marked(f"{mark}=1".encode()):
            with suppress(OSError):
                os.kill(pid, signal.SIGKILL)


def _marked(variable: bytes) -> list[int]:
    if not Path("/proc/self").exists():
        listing = subprocess.run(["ps", "-xEww", "-o", "pid=,command="], capture_output=True).stdout
        return [int(line.split()[0]) for line in listing.splitlines() if variable in line.split()]
    found = []
    for entry in Path("/proc").iterdir():
        with suppress(OSError):
            if entry.name.isdecimal() and variable in (entry / "environ").read_bytes().split(b"\0"):
                found.append(int(entry.name))
    return found
