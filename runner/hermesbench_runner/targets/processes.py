"""Running another program with a time limit and an output limit, and leaving nothing of it behind."""

import os
import signal
import subprocess
import sys
import threading
import time
import uuid
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import IO

import psutil

from hermesbench_runner.targets import reaper

MAX_OUTPUT_BYTES = 1_000_000

_running: set["Child"] = set()
_reapers: list[subprocess.Popen[bytes]] = []
# Set while a run is being interrupted, so that a trial whose agent we ended is not scored as the agent's crash.
stopping = threading.Event()


class StoppedError(Exception):
    """The run was interrupted. Whatever was under way is dropped, and is done again on resume."""


@dataclass(frozen=True)
class Finished:
    """`exit_code` is null when we ended the program: it `timed_out`, or `overflowed` the output limit."""

    stdout: str
    stderr: str
    exit_code: int | None
    wall_ms: float
    timed_out: bool = False
    overflowed: bool = False


class Child:
    """A running program. As a context manager, it ends the program and all that it started."""

    def __init__(self, command: Sequence[str], *, cwd: Path, env: Mapping[str, str], stdin: str = "") -> None:
        if stopping.is_set():
            raise StoppedError
        self._mark, self._reaper = uuid.uuid4().hex, _reaper_input()
        self._started, self._started_at = time.perf_counter(), time.time()
        self._timed_out = self._overflowed = False
        self._stdout, self._stderr = bytearray(), bytearray()
        self.process = process = subprocess.Popen(
            command,
            cwd=cwd,
            env={**env, reaper.MARK: self._mark},
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            bufsize=0,
            start_new_session=True,
        )
        _running.add(self)
        self._tell_reaper("started")
        self._threads = [
            threading.Thread(target=_feed, args=(process.stdin, stdin.encode()), daemon=True),
            threading.Thread(target=self._drain, args=(process.stdout, self._stdout), daemon=True),
            threading.Thread(target=self._drain, args=(process.stderr, self._stderr), daemon=True),
        ]
        for thread in self._threads:
            thread.start()

    def __enter__(self) -> "Child":
        return self

    def __exit__(self, *_error: object) -> None:
        self.end()
        self.process.wait()
        _running.discard(self)
        self._tell_reaper("ended")

    def _tell_reaper(self, event: str) -> None:
        with suppress(OSError):
            os.write(self._reaper, f"{event} {self._mark} {self.process.pid}\n".encode())

    def wait(self, timeout_s: float) -> Finished:
        """What the program started may still be running afterwards; leaving the context ends that too."""
        # A timer, because `wait(timeout)` polls, and would add up to 50 ms to the agent's time.
        timer = threading.Timer(timeout_s, self._time_out)
        timer.daemon = True
        timer.start()
        try:
            exit_code = self.process.wait()
        finally:
            timer.cancel()
        wall_ms = round((time.perf_counter() - self._started) * 1000, 3)
        for thread in self._threads:
            thread.join(0.5)  # Something that it left in the background may hold the pipes open.
        if stopping.is_set():
            raise StoppedError
        stdout, stderr = (bytes(each).decode(errors="replace") for each in (self._stdout, self._stderr))
        ended = self._timed_out or self._overflowed
        return Finished(stdout, stderr, None if ended else exit_code, wall_ms, self._timed_out, self._overflowed)

    def end(self) -> None:
        """The process group, and by their inherited mark the descendants that left it."""
        descendants = self._descendants()
        with suppress(OSError):
            if sys.platform == "win32":
                self.process.kill()
            else:
                os.killpg(self.process.pid, signal.SIGKILL)
        for process in descendants:
            with suppress(psutil.Error):
                process.kill()

    def _descendants(self) -> list[psutil.Process]:
        found = []
        with suppress(psutil.Error):
            if self.process.returncode is None:
                found += psutil.Process(self.process.pid).children(recursive=True)
        for process in psutil.process_iter():
            with suppress(psutil.Error, OSError):
                # A process's start time is known only to about a second.
                if process.create_time() > self._started_at - 2 and process.environ().get(reaper.MARK) == self._mark:
                    found.append(process)
        return found

    def _time_out(self) -> None:
        self._timed_out = True
        self.end()

    def _drain(self, pipe: IO[bytes], kept: bytearray) -> None:
        with pipe:
            while chunk := pipe.read(65536):
                kept += chunk
                if len(kept) <= MAX_OUTPUT_BYTES:
                    continue
                if kept is self._stderr:  # A chatty log is no fault, and its end says the most.
                    del kept[: MAX_OUTPUT_BYTES // 2]
                    continue
                del kept[MAX_OUTPUT_BYTES:]
                self._overflowed = True
                self.end()
                return


@cache
def _reaper_input() -> int:
    """Time limits are kept by this process, so without the reaper an agent would outlive them if we were killed."""
    theirs, ours = os.pipe()
    with suppress(OSError):
        command, nowhere = [sys.executable, "-P", reaper.__file__], subprocess.DEVNULL
        _reapers.append(subprocess.Popen(command, stdin=theirs, stdout=nowhere, stderr=nowhere, start_new_session=True))
    os.close(theirs)
    return ours


def _feed(pipe: IO[bytes], data: bytes) -> None:
    with suppress(OSError), pipe:
        while data:
            data = data[pipe.write(data) :]


def run(command: Sequence[str], *, cwd: Path, env: Mapping[str, str], timeout_s: float, stdin: str = "") -> Finished:
    with Child(command, cwd=cwd, env=env, stdin=stdin) as child:
        return child.wait(timeout_s)


def stop_all() -> None:
    stopping.set()
    for child in list(_running):
        child.end()


def pause(seconds: float) -> None:
    """Sleep, unless the run is interrupted."""
    if stopping.wait(seconds):
        raise StoppedError


def last_line(text: str, limit: int = 300) -> str:
    """Where a failing program usually says why."""
    return text.strip().rpartition("\n")[2].strip()[:limit]
