"""What the environment says, which flags and keywords are laid over."""

import os
from collections.abc import Collection, Mapping
from pathlib import Path

from hermesbench_runner.errors import UsageError
from hermesbench_runner.records import Record

NO_CONSENT = "models are called only with run_llm_evals=True, or with HERMES_RUN_LLM_EVALS=1 set"


class TargetSettings(Record, frozen=True):
    """Which agent is measured. `ui` is `cli`, `command`, or a platform to simulate.

    `scratch_memory` lets a month write to a new namespace in the user's remote memory store. `without` names the
    parts that an ablation switches off.
    """

    ui: str = "cli"
    platform: str | None = None
    profile: str | None = None
    toolsets: tuple[str, ...] = ()
    skills: tuple[str, ...] = ()
    command: str | None = None
    control: str | None = None
    worker_profiles: tuple[str, ...] = ()
    scratch_memory: bool = False
    sandbox: bool = False
    without: tuple[str, ...] = ()


class CodexSettings(Record, frozen=True):
    program: str = "codex"
    model: str | None = None
    profile: str | None = None
    sandbox: str = "read-only"
    timeout_s: float = 240.0


class Machine(Record, frozen=True):
    """What belongs to this machine, and so is never stored with a run or sent to another."""

    environ: Mapping[str, str]
    hermes_home: Path
    hermes_program: str
    codex: CodexSettings

    def variable(self, name: str) -> str | None:
        """`HERMES_BENCH_<name>`, unless it is empty."""
        return self.environ.get(f"HERMES_BENCH_{name}", "").strip() or None

    def flag(self, name: str) -> bool:
        return is_on(self.variable(name))

    def number(self, name: str) -> int | None:
        return _whole_number(self.environ, f"HERMES_BENCH_{name}")

    def may_call_models(self, run_llm_evals: bool | None) -> bool:
        return is_on(self.environ.get("HERMES_RUN_LLM_EVALS")) if run_llm_evals is None else run_llm_evals

    def require_consent(self, run_llm_evals: bool | None) -> None:
        if not self.may_call_models(run_llm_evals):
            raise UsageError(f"Nothing was run: {NO_CONSENT}.")


def environment(*, without: Collection[str] = ()) -> dict[str, str]:
    """For another program's variables, where no `Machine` is at hand. Unlike `read_machine`, it checks nothing."""
    return {name: value for name, value in os.environ.items() if name not in without}


def read_machine() -> Machine:
    environ = environment()
    codex = CodexSettings(
        program=environ.get("HERMES_BENCH_CODEX_BIN") or "codex",
        model=environ.get("HERMES_BENCH_CODEX_MODEL") or None,
        profile=environ.get("HERMES_BENCH_CODEX_PROFILE") or None,
        sandbox=environ.get("HERMES_BENCH_CODEX_SANDBOX") or "read-only",
        timeout_s=_whole_number(environ, "HERMES_BENCH_CODEX_TIMEOUT_S") or 240,
    )
    home = Path(environ.get("HERMES_HOME") or "~/.hermes").expanduser().absolute()
    return Machine(environ, home, environ.get("HERMES_BENCH_HERMES_BIN") or "hermes", codex)


def is_on(value: str | None) -> bool:
    return (value or "").strip().lower() not in ("", "0", "false", "no", "off")


def _whole_number(environ: Mapping[str, str], name: str) -> int | None:
    text = environ.get(name, "").strip().removesuffix(".0")
    if text and not (text.isdecimal() and int(text) > 0):
        raise UsageError(f"{name} must be a whole number of 1 or more. Correct it, or unset it.")
    return int(text) if text else None
