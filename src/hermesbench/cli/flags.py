"""Flags that several commands share, so that each means the same everywhere."""

import inspect
from collections.abc import Callable
from pathlib import Path
from typing import Annotated

from typer import Option

Command = Callable[..., None]

World = Annotated[
    str,
    Option(
        metavar="live|sample|month",
        help="live: your own accounts. sample: one invented day. month: four invented weeks.",
    ),
]
Suite = Annotated[list[str] | None, Option("--suite", "--category", metavar="ID", help="A category. Repeatable.")]
Scenario = Annotated[list[str] | None, Option("--scenario", "--recipe", metavar="ID", help="A recipe. Repeatable.")]
FullBundle = Annotated[bool, Option("--full-bundle", help="Run every recipe.")]
SuitePath = Annotated[
    list[Path] | None, Option("--suite-path", metavar="PATH", help="A local suite file, or a folder. Repeatable.")
]
SuiteConcurrency = Annotated[int | None, Option("--suite-concurrency", metavar="N", help="Multiplies --concurrency.")]
HighRate = Annotated[bool, Option("--high-rate", help="Up to 36 trials at once.")]

TargetProfile = Annotated[str | None, Option("--target-profile", metavar="NAME", help="A Hermes profile.")]
Sandbox = Annotated[
    bool, Option("--sandbox", help="Confine the agent with bubblewrap: no files, keys or network of yours.")
]

Judge = Annotated[str | None, Option("--judge", metavar="auto|none|hermes|codex|URL", help="Who marks the trials.")]
JudgeModel = Annotated[str | None, Option("--judge-model", metavar="MODEL", help="The judge's model.")]
Driver = Annotated[str | None, Option("--driver", metavar="auto|none|codex|URL", help="Who plays the user.")]
DriverModel = Annotated[str | None, Option("--driver-model", metavar="MODEL", help="The driver's model.")]

MaxCost = Annotated[
    float | None, Option("--max-cost", metavar="USD", help="Stop, ready for --resume, once the agent has cost this.")
]
Price = Annotated[
    str | None,
    Option("--price", metavar="IN,OUT", help="US dollars for a million input and output tokens, where none is known."),
]

DryRun = Annotated[bool, Option("--dry-run", help="Show the plan and what it may cost, and call no model.")]
Yes = Annotated[bool, Option("--yes", "-y", help="Do not ask before a costly run.")]

NoStore = Annotated[bool, Option("--no-store", help="Leave the run out of the history.")]

DenyList = Annotated[Path | None, Option("--deny-list", metavar="FILE", help="Phrases to mask, one a line.")]
NamesModel = Annotated[
    str | None, Option("--names-model", metavar="NAME", help="Also find names with this spaCy or Hugging Face model.")
]


def agent(
    control: Annotated[
        str | None, Option("--control", metavar="NAME", help="A scripted yardstick in place of an agent.")
    ] = None,
    target_ui: Annotated[
        str | None,
        Option(
            "--target-ui",
            "--target-interface",
            metavar="UI",
            help="cli, command, or a platform to simulate, such as telegram.",
        ),
    ] = None,
    target_platform: Annotated[str | None, Option(metavar="NAME", help="Whose toolsets and skills apply.")] = None,
    target_profile: TargetProfile = None,
    target_toolsets: Annotated[
        str | None, Option(metavar="NAMES", help="Toolsets to use instead, with commas.")
    ] = None,
    target_skills: Annotated[str | None, Option(metavar="NAMES", help="Skills to preload, with commas.")] = None,
    target_command: Annotated[
        str | None, Option(metavar="CMD", help="Any program as the agent. It gets the prompt on stdin, or as {prompt}.")
    ] = None,
    sandbox: Sandbox = False,
    judge: Judge = None,
    judge_model: JudgeModel = None,
    driver: Driver = None,
    driver_model: DriverModel = None,
    concurrency: Annotated[
        int | None, Option("--concurrency", "--case-concurrency", metavar="N", help="Trials at once (default 4).")
    ] = None,
    timeout_s: Annotated[
        float | None, Option("--timeout", metavar="SECONDS", help="How long one turn may take.")
    ] = None,
    out: Annotated[Path | None, Option(metavar="DIR", help="The run's folder (default: runs/<run-id>).")] = None,
) -> None:
    """The flags of every command that runs an agent, named as the API's keywords."""


def every_run(
    trials: Annotated[int | None, Option(metavar="N", help="Attempts at each task.")] = None,
    cluster: Annotated[str | None, Option(metavar="ADDRESS", help="Run the trials on this Dask scheduler.")] = None,
    resume: Annotated[Path | None, Option(metavar="DIR", help="Finish that run; scored trials are kept.")] = None,
) -> None:
    """The flags of every command that writes a run, named as the API's keywords."""


def shared(*groups: Command) -> Callable[[Command], Command]:
    """Gives a command the flags of these groups after its own. They arrive in its `**` parameter."""

    def add_flags(command: Command) -> Command:
        parameters = (
            each for function in (command, *groups) for each in inspect.signature(function).parameters.values()
        )
        flags = [each for each in parameters if each.kind != each.VAR_KEYWORD]
        command.__signature__ = inspect.Signature(flags)  # type: ignore[attr-defined]  # Typer reads this.
        return command

    return add_flags
