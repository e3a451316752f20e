"""Flags that several commands share, so that each means the same everywhere."""

from pathlib import Path
from typing import Annotated, Any

from typer import Context, Option

Suite = Annotated[list[str] | None, Option("--suite", "--category", metavar="ID", help="A category. Repeatable.")]
Scenario = Annotated[list[str] | None, Option("--scenario", "--recipe", metavar="ID", help="A recipe. Repeatable.")]
FullBundle = Annotated[bool, Option("--full-bundle", help="Run every recipe.")]
SuitePath = Annotated[
    list[Path] | None, Option("--suite-path", metavar="PATH", help="A local suite file, or a folder. Repeatable.")
]
Trials = Annotated[int | None, Option("--trials", metavar="N", help="Attempts at each task.")]
Concurrency = Annotated[
    int | None, Option("--concurrency", "--case-concurrency", metavar="N", help="Trials at once (default 4).")
]
SuiteConcurrency = Annotated[int | None, Option("--suite-concurrency", metavar="N", help="Multiplies --concurrency.")]
HighRate = Annotated[bool, Option("--high-rate", help="Up to 36 trials at once.")]
Timeout = Annotated[float | None, Option("--timeout", metavar="SECONDS", help="How long one turn may take.")]

TargetUi = Annotated[
    str | None,
    Option(
        "--target-ui",
        "--target-interface",
        metavar="UI",
        help="cli, command, or a platform to simulate, such as telegram.",
    ),
]
TargetPlatform = Annotated[
    str | None, Option("--target-platform", metavar="NAME", help="Whose toolsets and skills apply.")
]
TargetProfile = Annotated[str | None, Option("--target-profile", metavar="NAME", help="A Hermes profile.")]
TargetToolsets = Annotated[
    str | None, Option("--target-toolsets", metavar="NAMES", help="Toolsets to use instead, with commas.")
]
TargetSkills = Annotated[str | None, Option("--target-skills", metavar="NAMES", help="Skills to preload, with commas.")]
TargetCommand = Annotated[
    str | None,
    Option(
        "--target-command", metavar="CMD", help="Any program as the agent. It gets the prompt on stdin, or as {prompt}."
    ),
]
Control = Annotated[str | None, Option("--control", metavar="NAME", help="A scripted yardstick in place of an agent.")]

Judge = Annotated[str | None, Option("--judge", metavar="auto|none|hermes|codex|URL", help="Who marks the trials.")]
JudgeModel = Annotated[str | None, Option("--judge-model", metavar="MODEL", help="The judge's model.")]
Driver = Annotated[str | None, Option("--driver", metavar="auto|none|codex|URL", help="Who plays the user.")]
DriverModel = Annotated[str | None, Option("--driver-model", metavar="MODEL", help="The driver's model.")]

Out = Annotated[Path | None, Option("--out", metavar="DIR", help="The run's folder (default: runs/<run-id>).")]
Resume = Annotated[Path | None, Option("--resume", metavar="DIR", help="Finish that run; scored trials are kept.")]
Cluster = Annotated[str | None, Option("--cluster", metavar="ADDRESS", help="Run the trials on this Dask scheduler.")]
NoStore = Annotated[bool, Option("--no-store", help="Leave the run out of the history.")]

DenyList = Annotated[Path | None, Option("--deny-list", metavar="FILE", help="Phrases to mask, one a line.")]
NamesModel = Annotated[
    str | None, Option("--names-model", metavar="NAME", help="Also find names with this spaCy or Hugging Face model.")
]


def agent_keywords(context: Context) -> dict[str, Any]:
    """The target's, the judge's and the driver's flags, which the API takes under the same names."""
    return {name: value for name, value in context.params.items() if name.startswith(("target_", "judge", "driver"))}
