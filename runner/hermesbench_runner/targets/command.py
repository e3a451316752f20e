"""Any program as the agent. It needs no Hermes, and has no guard: only a sandbox keeps it from what its user can do."""

import json
import os
import re
import shlex
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from datetime import datetime
from functools import cached_property
from pathlib import Path
from typing import Any, NamedTuple

import msgspec

from hermesbench_runner import records
from hermesbench_runner.errors import TrialFaultError, UsageError
from hermesbench_runner.records import Turn, Usage, digest
from hermesbench_runner.records.snapshot import Snapshot
from hermesbench_runner.sandbox.enclosure import Sandbox
from hermesbench_runner.sandbox.for_commands import sandboxed_command
from hermesbench_runner.settings import Machine, TargetSettings
from hermesbench_runner.targets import processes
from hermesbench_runner.targets.file_texts import text_or_digest
from hermesbench_runner.targets.lasting import WithoutScheduler
from hermesbench_runner.targets.left_files import list_files
from hermesbench_runner.targets.seam import Exchange, ObservedCall, Stage, Target

_PLACEHOLDER = "{prompt}"
_INTERPRETER = re.compile(r"python[\d.]*|node|ruby|perl|bash|sh")
_SCRIPT = re.compile(r"[^-].*\.(?:py|[cm]?js|ts|rb|pl|sh)")


def split_command(command: str) -> list[str]:
    """As a shell would split it, but no shell runs it, so no prompt can become code."""
    try:
        words = shlex.split(command.replace("\\", "\\\\") if os.name == "nt" else command)
    except ValueError as error:
        raise UsageError(f"--target-command cannot be split into words: {str(error).lower()}.") from None
    if not words or {"|", "&&", "||", ";", ">", "<", "2>&1"} & set(words) or "=" in words[0].partition("/")[0]:
        raise UsageError("--target-command takes one program and its arguments. For shell syntax, use: sh -c '...'")
    return words


def anchored(command: str, folder: Path = Path()) -> str:
    """The agent starts in its work folder, so files that the command names from `folder` get their whole path."""

    def whole(word: str) -> str:
        looks_like_path = len(word) < 250 and word not in (".", "..") and any(mark in word for mark in "/\\.")
        path = folder / os.path.expanduser(word)  # noqa: PTH111  (Path.expanduser raises for "~text")
        return str(path.absolute()) if looks_like_path and os.path.exists(path) else word  # noqa: PTH110

    return shlex.join(map(whole, split_command(command)))


class CommandTarget(Target):
    def __init__(self, machine: Machine, settings: TargetSettings) -> None:
        if not settings.command:
            raise UsageError("--target-ui command needs --target-command: the program that answers a prompt.")
        self._machine, self._words, self._sandboxed = machine, shlex.split(settings.command), settings.sandbox

    def own_texts(self) -> tuple[str, ...]:
        return self._own_texts

    @cached_property
    def _own_texts(self) -> tuple[str, ...]:
        from hermesbench_runner.targets.hermes.own_texts import own_texts_if_any

        return own_texts_if_any(self._machine)

    def profile(self) -> records.Profile:
        target = records.Target("command", command_configured=True)
        return records.Profile(digest(self._words), capability_surface=records.CapabilitySurface(target))

    def snapshot(self, profile: records.Profile) -> Snapshot:
        """Its words, and the files that they name, except an interpreter."""
        paths = [Path(word) for word in self._words if not _INTERPRETER.fullmatch(Path(word).stem)]
        files = (path for path in paths if path.is_absolute() and os.path.isfile(path) and os.access(path, os.R_OK))  # noqa: PTH113
        return Snapshot({"command": shlex.join(self._words)}, {path.name: text_or_digest(path) for path in files})

    def check(self) -> None:
        if shutil.which(self._words[0], path=self._machine.environ.get("PATH")) is None:
            raise UsageError(f"--target-command starts with {self._words[0]}, which is not a program that can be run.")
        # A script that exists has its whole path by now.
        program, script, *_ = (*self._words, "")
        if _INTERPRETER.fullmatch(Path(program).stem) and _SCRIPT.fullmatch(script) and not Path(script).is_file():
            raise UsageError(f"--target-command names {script}, and there is no such file. Check its path.")

    @contextmanager
    def session(self, stage: Stage) -> Iterator["_Session"]:
        with self._program(stage) as program:
            yield _Session(program)

    @contextmanager
    def lasting(self, stage: Stage) -> Iterator["_LastingCommand"]:
        home = stage.private / "agent-home"
        home.mkdir()
        with self._program(stage) as program:
            yield _LastingCommand(program.given(HERMES_BENCH_AGENT_HOME=str(home)), home)

    @contextmanager
    def _program(self, stage: Stage) -> Iterator["_Program"]:
        hermes_home = stage.private / "hermes-home"
        hermes_home.mkdir()
        unconfined = nullcontext((None, self._machine.environ))
        with sandboxed_command(self._machine, stage, self._words) if self._sandboxed else unconfined as (sandbox, env):
            yield _Program(self._words, stage, {**env, "HERMES_HOME": str(hermes_home), **stage.env}, sandbox)


class _Program(NamedTuple):
    words: list[str]
    stage: Stage
    env: dict[str, str]
    sandbox: Sandbox | None

    def given(self, **variables: str) -> "_Program":
        return self._replace(env=self.env | variables)

    def run(self, message: str, timeout_s: float) -> processes.Finished:
        # No argument of a program can hold a NUL, and an agent may have put one in the note that wakes it.
        command = [word.replace(_PLACEHOLDER, message.replace("\0", "")) for word in self.words]
        stdin = message if command == self.words else ""
        if self.sandbox is None:
            return processes.run(command, cwd=self.stage.workdir, env=self.env, timeout_s=timeout_s, stdin=stdin)
        with self.sandbox.start(command, self.env, stdin) as child:
            return child.wait(timeout_s)


class _LastingCommand(WithoutScheduler):
    def __init__(self, program: _Program, home: Path) -> None:
        self._program, self._home = program, home

    def conversation(self, now: datetime) -> "_Session":
        return _Session(self._program.given(HERMES_BENCH_NOW=now.isoformat(timespec="minutes")))

    def kept(self) -> dict[str, str]:
        return {f"home/{file.path}": file.text for file in list_files(self._home) if file.text}


class _Session:
    def __init__(self, program: _Program) -> None:
        self._program = program
        self._earlier: list[dict[str, str]] = []

    def send(self, message: str, timeout_s: float) -> Exchange:
        transcript = self._program.stage.private / "transcript.json"
        transcript.write_text(json.dumps(self._earlier), encoding="utf-8")
        number = str(len(self._earlier) + 1)
        program = self._program.given(HERMES_BENCH_TURN=number, HERMES_BENCH_TRANSCRIPT=str(transcript))
        try:
            done = program.run(message, timeout_s)
        except OSError as error:
            raise TrialFaultError("setup", f"the command could not be started: {error.strerror}") from None
        answer = _answer(done.stdout)
        self._earlier.append({"user": message, "assistant": answer.reply or ""})
        turn = Turn(
            message, answer.reply or "", done.wall_ms, done.timed_out, done.exit_code or None, _error(done, timeout_s)
        )
        calls = tuple(
            ObservedCall(each.name[:200], _text(each.arguments), _text(each.result)) for each in answer.tool_calls
        )
        return Exchange(turn, calls, program.sandbox.counted(answer.usage) if program.sandbox else answer.usage)


class _Call(records.Record, frozen=True):
    name: str
    arguments: Any = ""
    result: Any = ""


class _Answer(records.Record, frozen=True):
    reply: str | None
    tool_calls: tuple[_Call, ...] = ()
    usage: Usage = Usage()


def _answer(stdout: str) -> _Answer:
    """`{"reply": ...}`, alone or as the last line after a log; otherwise the text itself."""
    text = stdout.lstrip("\ufeff").replace("\r\n", "\n").strip()
    for candidate in (text, text.rpartition("\n")[2]):
        try:
            value = msgspec.json.decode(candidate)
        except (msgspec.DecodeError, RecursionError):
            continue
        if isinstance(value, dict) and "reply" in value:
            reply = _text(value["reply"] or "")
            try:
                return msgspec.convert(value | {"reply": reply}, _Answer)
            except msgspec.ValidationError:
                return _Answer(reply)
    return _Answer(text)


def _text(value: Any) -> str:
    return value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)


def _error(done: processes.Finished, timeout_s: float) -> str | None:
    if done.timed_out:
        return f"timed out after {timeout_s:g} s"
    if done.overflowed:
        return f"its output passed {processes.MAX_OUTPUT_BYTES:,} bytes, and was cut"
    return f"exit code {done.exit_code}: {processes.last_line(done.stderr) or 'no message'}" if done.exit_code else None
