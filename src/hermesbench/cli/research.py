import inspect
import shlex
from collections.abc import Callable
from pathlib import Path
from typing import Annotated, Any, Literal, TypedDict, Unpack, get_args, get_type_hints

import typer
from typer import Option
from typer.core import TyperCommand

from hermesbench.cli import flags
from hermesbench.cli.output import JsonFlag, note, print_json
from hermesbench_runner.errors import UsageError
from hermesbench_runner.wording import one_line

app = typer.Typer(help="Let an agent try changes, and keep only what is really better.", no_args_is_help=True)

Directory = Annotated[Path, typer.Argument(metavar="DIR", help="The run's folder.")]


class _Changeable(TypedDict):
    """The settings that a later command may give again."""

    propose_command: Annotated[
        str | None, Option(metavar="CMD", help="Makes one change, with the brief on stdin. Default: Hermes.")
    ]
    judge_command: Annotated[
        str | None, Option(metavar="CMD", help="Marks a change to a document. Default: Hermes, with no tools.")
    ]
    metric_command: Annotated[str | None, Option(metavar="CMD", help="Prints `METRIC name=number`.")]
    max_experiments: Annotated[int | None, Option(metavar="N", help="In all, counting earlier runs (default 20).")]
    max_minutes: Annotated[float | None, Option(metavar="N", help="Running time in all.")]
    max_tokens: Annotated[int | None, Option(metavar="N", help="Tokens in all, as Hermes records them.")]
    timeout_s: Annotated[float | None, Option("--timeout", metavar="SECONDS", help="For one evaluation (default 600).")]
    propose_timeout_s: Annotated[
        float | None, Option("--propose-timeout", metavar="SECONDS", help="For one proposal (default 1200).")
    ]


class _Settings(_Changeable):
    direction: Annotated[Literal["max", "min"] | None, Option(help="Which way is better.")]
    editable: Annotated[list[str] | None, Option(metavar="PATH...", help="Files, folders or globs to change.")]
    metric: Annotated[str | None, Option(metavar="NAME", help="Which metric, where several are printed.")]
    check_command: Annotated[str | None, Option(metavar="CMD", help="Tests that every change must pass.")]
    holdout_command: Annotated[str | None, Option(metavar="CMD", help="The metric on held-out data.")]
    min_gain: Annotated[float | None, Option(metavar="X", help="The smallest gain worth merging (default 0).")]
    baseline_runs: Annotated[int | None, Option(metavar="N", help="Runs of the baseline (default 5).")]
    seed: Annotated[int | None, Option(metavar="N", help="Makes the choice of evaluation seeds repeatable.")]


def _with_settings(command: Callable[..., None]) -> Callable[..., None]:
    """Shows Typer a flag for each key of the command's `**settings`."""
    signature = inspect.signature(command)
    *own, settings = signature.parameters.values()
    hints = get_type_hints(get_args(settings.annotation)[0], include_extras=True)
    added = [
        inspect.Parameter(name, inspect.Parameter.KEYWORD_ONLY, default=None, annotation=hint)
        for name, hint in hints.items()
    ]
    vars(command)["__signature__"] = signature.replace(parameters=[*own, *added])
    return command


class _SeveralEditable(TyperCommand):
    """Reads `--editable a b` as `--editable a --editable b`."""

    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        spread: list[str] = []
        for word in args:
            follows = spread[-2:-1] == ["--editable"] or (bool(spread) and spread[-1].startswith("--editable="))
            spread += ["--editable", word] if follows and not word.startswith("-") else [word]
        return super().parse_args(ctx, spread)


@app.command(cls=_SeveralEditable)
@_with_settings
def init(
    directory: Directory,
    flow: Annotated[
        Literal["metric", "knowledge", "audit", "competitors", "requirements", "profile"],
        Option(help="The kind of research."),
    ] = "metric",
    goal: Annotated[str | None, Option(metavar="TEXT", help="What the run is for.")] = None,
    question: Annotated[list[str] | None, Option(metavar="TEXT", help="A topic for the plan. Repeatable.")] = None,
    floor: Annotated[list[str] | None, Option(metavar="NAME=N", help="A rubric floor: evidence=4. Repeatable.")] = None,
    world: Annotated[
        Literal["sample", "month"] | None, Option(help="What --flow profile tunes against. Default: sample.")
    ] = None,
    target_profile: flags.TargetProfile = None,
    suite: flags.Suite = None,
    scenario: flags.Scenario = None,
    price: flags.Price = None,
    as_json: JsonFlag = False,
    **settings: Unpack[_Settings],
) -> None:
    """Start a run. A folder that is no git repository becomes one.

    Example: hermesbench research init . --metric-command 'python eval.py' --direction min --editable train.py
    """
    from hermesbench._api import research

    given = {**settings, "flow": flow, "world": world, "floors": dict(map(_floor, floor or ()))}
    recipes = [*(suite or ()), *(scenario or ())]
    facts = research.init(directory, given, goal, question or (), target_profile, recipes, price)
    _show(facts, as_json)
    note(facts["outlook"])
    note(f"Next: {_command('run', directory)}, or `schedule` to run it in the background.")


def _command(name: str, directory: Path) -> str:
    return f"`hermesbench research {name} {one_line(shlex.quote(str(directory)))}`"


def _floor(text: str) -> tuple[str, int]:
    name, _, mark = text.partition("=")
    if not mark.strip().isdecimal():
        raise UsageError(f"--floor {text}: give a name and a whole number, such as evidence=4.")
    return name.strip().replace("-", "_"), int(mark)


@app.command()
@_with_settings
def run(directory: Directory, as_json: JsonFlag = False, **settings: Unpack[_Changeable]) -> None:
    """Run experiments until a budget is used up. It carries on where it left off, and remembers these flags.

    Example: hermesbench research run . --max-experiments 10
    """
    from hermesbench._api import research

    facts = research.run(directory, settings, lambda text: note(one_line(text)))
    _show(facts, as_json)
    if facts["state"] == "finished":
        note(f"{_command('report', directory)} has the details. To go on, run again with a larger budget.")
    if facts["flow"] == "profile" and facts["merged"] and not as_json:
        print(f"\n{research.report(directory)}", end="")
    if facts["all_crashed"]:
        note("Every experiment crashed, so nothing was measured. Mend the cause above, and run again.")
        raise typer.Exit(1)


@app.command()
def status(directory: Directory, as_json: JsonFlag = False) -> None:
    """Show how a run stands.

    Example: hermesbench research status . --json
    """
    from hermesbench._api import research

    _show(research.status(directory), as_json)


@app.command()
def pause(directory: Directory, as_json: JsonFlag = False) -> None:
    """Start no further experiment. The watchdog stays quiet meanwhile.

    Example: hermesbench research pause .
    """
    _control(directory, "pause", as_json)


@app.command()
def resume(directory: Directory, as_json: JsonFlag = False) -> None:
    """Allow experiments again. A scheduled run carries on by itself; otherwise use `run`.

    Example: hermesbench research resume .
    """
    _control(directory, "run", as_json)
    note(f"A scheduled run carries on by itself. Otherwise: {_command('run', directory)}.")


@app.command()
def stop(directory: Directory, as_json: JsonFlag = False) -> None:
    """End the run after this experiment, with the last comparison and the report.

    Example: hermesbench research stop .
    """
    facts = _control(directory, "stop", as_json)
    if facts["state"] != "running" and facts["merged"] and facts["best"] is not None and not facts["holdout"]:
        note(f"No loop is running. Unless it is scheduled, {_command('run', directory)} makes the last comparison.")


def _control(directory: Path, action: Literal["run", "pause", "stop"], as_json: bool) -> dict[str, Any]:
    from hermesbench._api import research

    facts = research.control(directory, action)
    _show(facts, as_json)
    return facts


@app.command()
def report(directory: Directory, as_json: JsonFlag = False) -> None:
    """Print the findings, the experiment log, a progress chart and the token use, in Markdown.

    Example: hermesbench research report . > report.md
    """
    from hermesbench._api import research

    text = research.report(directory)
    if as_json:
        print_json(research.status(directory) | {"report": text})
    else:
        print(text, end="")


@app.command("list")
def list_runs(as_json: JsonFlag = False) -> None:
    """List the runs that were started from this Hermes home.

    Example: hermesbench research list
    """
    from hermesbench._api import research

    runs = research.all_runs()
    if as_json:
        print_json(runs)
    else:
        print("\n".join(map(_headline, runs)) or "No runs yet. Start one with `hermesbench research init`.")


@app.command()
@_with_settings
def schedule(
    directory: Directory,
    deliver: Annotated[
        str, Option(metavar="WHERE", help="Where the report and alerts go: origin, local, telegram...")
    ] = "origin",
    remove: Annotated[bool, Option("--remove", help="Remove the run's jobs instead.")] = False,
    as_json: JsonFlag = False,
    **settings: Unpack[_Changeable],
) -> None:
    """Install the loop and its watchdog as Hermes cron jobs, so that no chat waits for it.

    Example: hermesbench research schedule . --deliver telegram
    """
    from hermesbench._api import research

    jobs = research.unschedule(directory) if remove else research.schedule(directory, settings, deliver)
    if as_json:
        print_json(jobs)
    else:
        print("\n".join(f"Installed {name} ({job})." for name, job in jobs.items()) or "The run has no cron jobs now.")
    if jobs and research.status(directory)["control"] != "run":
        note(f"No experiment starts before {_command('resume', directory)}.")
    if jobs:
        note("Cron jobs run only while Hermes's gateway does: check with `hermes cron status`.")


def _headline(facts: dict[str, Any]) -> str:
    counts = f", {facts['merged']} of {facts['experiments']} experiments merged" if facts.get("experiments") else ""
    return one_line(f"{facts['directory']}: {facts['state']}{counts}. {facts['detail']}").rstrip()


def _show(facts: dict[str, Any], as_json: bool) -> None:
    if as_json:
        print_json(facts)
        return
    lines = [_headline(facts)]
    if facts["state"] == "running" and facts["control"] != "run":
        lines.append(f"It will {facts['control']} after this experiment.")
    if facts["best"] is not None:
        lines.append(
            f"{facts['metric']}: {facts['baseline']:.6g} at the start, {facts['best']:.6g} on {facts['branch']}."
        )
    if holdout := facts["holdout"]:
        low, high = holdout["interval"]
        lines.append(f"Gain on held-out seeds: {holdout['gain']:.4g} (95% interval {low:.4g} to {high:.4g}).")
    if facts["tokens"] is not None:
        lines.append(f"{facts['tokens']:,} tokens used.")
    print(*map(one_line, [*lines, *facts["notes"]]), sep="\n")
