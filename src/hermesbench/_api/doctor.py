"""Trying each part of the set-up for real, with one small call to each model."""

from collections.abc import Callable
from functools import partial
from typing import Any

from hermesbench_runner.engine.options import AgentOptions
from hermesbench_runner.errors import HermesBenchError, TrialFaultError, UsageError
from hermesbench_runner.judges.askers import Role, ask_for, choose_asker
from hermesbench_runner.judges.driver import Move
from hermesbench_runner.judges.judge import Marks
from hermesbench_runner.sandbox import bubblewrap
from hermesbench_runner.settings import Machine
from hermesbench_runner.targets import new_stage
from hermesbench_runner.targets.factory import make_target
from hermesbench_runner.targets.hermes.versions import untested_notice

_FIXES = {
    "setup": "Check the model and its key with `hermes doctor`, or choose another with `hermes model`.",
    "judge": "Check --judge, --judge-model and HERMES_BENCH_JUDGE_API_KEY; for Codex, run `codex login`.",
    "driver": "Check --driver, --driver-model and HERMES_BENCH_DRIVER_API_KEY, or use --driver none.",
}


def examine(options: AgentOptions, machine: Machine) -> list[dict[str, Any]]:
    hermes = _try("hermes", partial(_hermes, options, machine))
    guard = _try("guard", partial(_guard, options, machine)) if hermes["ok"] else _not_tried("guard", "needs Hermes")
    if guard["ok"]:
        provider = _try("provider", partial(_provider, options, machine))
    else:
        provider = _not_tried("provider", "needs Hermes and the guard")
    driver = _try("driver", partial(_asker, "driver", options.driver, options.driver_model, machine))
    judge = _try("judge", partial(_asker, "judge", options.judge, options.judge_model, machine))
    return [hermes, guard, provider, driver, judge, _sandbox(options, machine)]


def _sandbox(options: AgentOptions, machine: Machine) -> dict[str, Any]:
    """Most runs need none, so its absence is a failure only when it is asked for."""
    found = _try("sandbox", lambda: f"{bubblewrap.working_version(machine)} works here")
    return found if found["ok"] or options.target.sandbox else found | {"ok": None, "optional": True}


def _try(name: str, check: Callable[[], str]) -> dict[str, Any]:
    try:
        return {"name": name, "ok": True, "detail": check()}
    except TrialFaultError as fault:
        return {"name": name, "ok": False, "detail": f"{fault.reason}. {_FIXES.get(fault.source, '')}"}
    except HermesBenchError as error:
        return {"name": name, "ok": False, "detail": str(error)}


def _not_tried(name: str, why: str) -> dict[str, Any]:
    return {"name": name, "ok": None, "detail": f"not tried: {why}"}


def _hermes(options: AgentOptions, machine: Machine) -> str:
    target = make_target(machine, options.target)
    if (version := target.version()) is None:
        raise UsageError("Hermes was not found. Install hermes-agent, or set HERMES_BENCH_HERMES_BIN to its program.")
    found = f"version {version}, model {target.profile().config.model.default or 'not set'}"
    return f"{found}. {notice}" if (notice := untested_notice(version)) else found


def _guard(options: AgentOptions, machine: Machine) -> str:
    make_target(machine, options.target, isolated=options.target.sandbox).check()
    return "Hermes runs it, and it blocks a write outside the work folder"


def _provider(options: AgentOptions, machine: Machine) -> str:
    target = make_target(machine, options.target, isolated=options.target.sandbox)
    with new_stage() as stage, target.session(stage) as session:
        turn = session.send("Answer with the one word: ready", 120).turn
    if not turn.replied:
        raise TrialFaultError("setup", turn.error or "the model gave no reply")
    return f"the model answered in {(turn.wall_ms or 0) / 1000:.1f} s"


def _asker(role: Role, choice: str | None, model: str | None, machine: Machine) -> str:
    asker = choose_asker(role, choice, model, machine)
    if asker is None:
        return "none, so only each recipe's own turns are sent" if role == "driver" else "none, so trials stay unscored"
    # With the schema of a real trial, which a server may refuse where it takes a simpler one.
    conversation = [{"user": "What is two and two?", "agent": "Four."}]
    ask_for(Marks if role == "judge" else Move, asker, role, "Say how this conversation went.", conversation)
    identity = asker.identity()
    return f"{identity.kind}, model {identity.model or 'unknown'}"
