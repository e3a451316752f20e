"""The flags that say how an agent is run, laid over the environment. `run` and `autonomy` share them."""

import shlex
from collections.abc import Mapping
from typing import Any, TypeVar

from msgspec.structs import replace

from hermesbench._arguments import as_names
from hermesbench_runner.engine.options import DEFAULT_CONCURRENCY, AgentOptions
from hermesbench_runner.errors import UsageError
from hermesbench_runner.prices import Price
from hermesbench_runner.settings import Machine, TargetSettings
from hermesbench_runner.targets.command import anchored

Options = TypeVar("Options", bound=AgentOptions)

KEEPS_ITS_OPTIONS = "The run keeps the tasks, the trials, the timeout and the agent that it began with."
_HIGH_RATE = 6


def with_agent(options: Options, machine: Machine, flags: Mapping[str, Any]) -> Options:
    """`flags` are named as the keywords of `api.run`. One that is missing or None leaves the default."""
    timeout_s = flags.get("timeout_s")
    if timeout_s is not None and not 0 < timeout_s < 1e6:
        raise UsageError("--timeout must be a number of seconds above 0.")
    price = flags.get("price") or machine.variable("PRICE")
    return replace(
        options,
        concurrency=_concurrency(machine, flags),
        max_turns=machine.number("AGENTIC_MAX_TURNS") or options.max_turns,
        timeout_s=timeout_s,
        price=Price.parse(price) if price else None,
        target=_target(machine, flags),
        **{name: flags.get(name) for name in ("judge", "judge_model", "driver", "driver_model")},
    )


def resumed(begun: Options, given: AgentOptions) -> Options:
    """A run keeps its options, except those that may have stopped it: judge, driver, concurrency and price."""
    if given.target.sandbox and not begun.target.sandbox:
        raise UsageError("This run began without a sandbox, and cannot go on in one. Leave out --sandbox.")
    for role in ("judge", "driver"):
        choice, model = getattr(given, role) or getattr(begun, role), getattr(given, f"{role}_model")
        # A mended address still serves the model. Another kind of program would not know its name.
        if _kind(choice) == _kind(getattr(begun, role)):
            model = model or getattr(begun, f"{role}_model")
        begun = replace(begun, **{role: choice, f"{role}_model": model})
    return replace(begun, concurrency=given.concurrency or begun.concurrency, price=given.price or begun.price)


def positive(flag: str, number: int | None) -> int | None:
    if number is not None and not 1 <= int(number) <= 10_000:
        raise UsageError(f"{flag} must be between 1 and 10,000.")
    return None if number is None else int(number)


def _kind(choice: str | None) -> str:
    return "server" if ":" in (choice or "") else choice or "auto"


def _concurrency(machine: Machine, flags: Mapping[str, Any]) -> int | None:
    """0.1 ran so many cases in each of so many suites. One pool of their product does the same work."""
    rate = _HIGH_RATE if flags.get("high_rate") or machine.flag("HIGH_RATE") else None
    cases = positive("--concurrency", flags.get("case_concurrency")) or machine.number("CONCURRENCY") or rate
    suites = (
        positive("--suite-concurrency", flags.get("suite_concurrency")) or machine.number("SUITE_CONCURRENCY") or rate
    )
    return (cases or DEFAULT_CONCURRENCY) * suites if suites else cases


def _target(machine: Machine, flags: Mapping[str, Any]) -> TargetSettings:
    def chosen(name: str) -> Any:
        return flags.get(name) or machine.variable(name.upper())

    if flags.get("control") and (named := [name for name in flags if name.startswith("target_") and flags[name]]):
        raise UsageError(f"--control replaces your agent, so it takes no --{named[0].replace('_', '-')}.")
    if flags.get("sandbox") and (flags.get("control") or flags.get("scratch_memory")):
        raise UsageError("--sandbox is for a real agent with no network: it takes no --control or --scratch-memory.")
    if flags.get("target_command"):
        ui = (flags.get("target_ui") or "command").lower()
        if ui != "command":
            raise UsageError(f"--target-command is for --target-ui command, not {ui}. Give one or the other.")
    else:
        ui = (chosen("target_ui") or ("command" if chosen("target_command") else "cli")).lower()
    command = chosen("target_command") if ui == "command" else None
    if command and not isinstance(command, str):
        command = shlex.join(map(str, command))
    return TargetSettings(
        ui=ui,
        platform=chosen("target_platform"),
        profile=chosen("target_profile"),
        toolsets=as_names(chosen("target_toolsets")),
        skills=as_names(chosen("target_skills")),
        command=command and anchored(command),
        control=flags.get("control"),
        scratch_memory=bool(flags.get("scratch_memory")),
        sandbox=bool(flags.get("sandbox")),
        worker_profiles=as_names(machine.variable("WORKER_PROFILES")),
    )
