import signal
from pathlib import Path
from typing import Annotated, Any, Literal

import typer
from typer import Option
from typer.core import TyperCommand

from hermesbench.cli import flags
from hermesbench.cli.output import JsonFlag, note, plain, print_json
from hermesbench_runner.errors import UsageError

app = typer.Typer(help="Let an agent try changes, and keep only what is really better.", no_args_is_help=True)

Directory = Annotated[Path, typer.Argument(metavar="DIR", help="The run's folder.")]
Proposer = Annotated[
    str | None, Option(metavar="CMD", help="Makes one change, with the brief on stdin. Default: Hermes.")
]
Judge = Annotated[
    str | None, Option(metavar="CMD", help="Marks a change to a document. Default: Hermes, with no tools.")
]
Metric = Annotated[str | None, Option(metavar="CMD", help="Prints `METRIC name=number`.")]
Experiments = Annotated[int | None, Option(metavar="N", help="In all, counting earlier runs (default 20).")]
Minutes = Annotated[float | None, Option(metavar="N", help="Running time in all.")]
Tokens = Annotated[int | None, Option(metavar="N", help="Tokens in all, as Hermes records them.")]
Timeout = Annotated[float | None, Option("--timeout", metavar="SECONDS", help="For one evaluation (default 600).")]
ProposeTimeout = Annotated[
    float | None, Option("--propose-timeout", metavar="SECONDS", help="For one proposal (default 1200).")
]


def _changeable(context: typer.Context) -> dict[str, Any]:
    """Those of a command's flags that a later command may give again."""
    names = ("propose_command", "judge_command", "metric_command", "timeout_s", "propose_timeout_s")
    return {name: value for name, value in context.params.items() if name in names or name.startswith("max_")}


class _SeveralEditable(TyperCommand):
    """Reads `--editable a b` as `--editable a --editable b`."""

    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        spread: list[str] = []
        for word in args:
            follows = spread[-2:-1] == ["--editable"] or (bool(spread) and spread[-1].startswith("--editable="))
            spread += ["--editable", word] if follows and not word.startswith("-") else [word]
        return super().parse_args(ctx, spread)


@app.command(cls=_SeveralEditable)
def init(
    context: typer.Context,
    directory: Directory,
    flow: Annotated[
        Literal["metric", "knowledge", "audit", "competitors", "requirements", "profile"],
        Option(help="The kind of research."),
    ] = "metric",
    metric_command: Metric = None,
    direction: Annotated[Literal["max", "min"] | None, Option(help="Which way is better.")] = None,
    editable: Annotated[list[str] | None, Option(metavar="PATH...", help="Files, folders or globs to change.")] = None,
    metric: Annotated[str | None, Option(metavar="NAME", help="Which metric, where several are printed.")] = None,
    goal: Annotated[str | None, Option(help="What the run is for.")] = None,
    question: Annotated[list[str] | None, Option(help="A topic for the plan. Repeatable.")] = None,
    check_command: Annotated[str | None, Option(metavar="CMD", help="Tests that every change must pass.")] = None,
    holdout_command: Annotated[str | None, Option(metavar="CMD", help="The metric on held-out data.")] = None,
    min_gain: Annotated[float | None, Option(help="The smallest gain worth merging (default 0).")] = None,
    baseline_runs: Annotated[int | None, Option(metavar="N", help="Runs of the baseline (default 5).")] = None,
    floor: Annotated[list[str] | None, Option(metavar="NAME=N", help="A rubric floor: evidence=4. Repeatable.")] = None,
    target_profile: flags.TargetProfile = None,
    suite: flags.Suite = None,
    scenario: flags.Scenario = None,
    seed: Annotated[int | None, Option(help="Makes the choice of evaluation seeds repeatable.")] = None,
    propose_command: Proposer = None,
    judge_command: Judge = None,
    max_experiments: Experiments = None,
    max_minutes: Minutes = None,
    max_tokens: Tokens = None,
    timeout_s: Timeout = None,
    propose_timeout_s: ProposeTimeout = None,
    as_json: JsonFlag = False,
) -> None:
    """Start a run. A folder that is no git repository becomes one.

    Example: hermesbench research init . --metric-command 'python eval.py' --direction min --editable train.py
    """
    from hermesbench import api

    facts = api.research_init(
        directory,
        flow=flow,
        editable=editable,
        goal=goal,
        questions=question,
        profile=target_profile,
        scenarios=[*(suite or ()), *(scenario or ())],
        direction=direction,
        metric=metric,
        check_command=check_command,
        holdout_command=holdout_command,
        min_gain=min_gain,
        baseline_runs=baseline_runs,
        floors=dict(map(_floor, floor or ())),
        seed=seed,
        **_changeable(context),
    )
    _show(facts, as_json)
    note("Next: `hermesbench research run DIR`, or `schedule DIR` to run it in the background.")


def _floor(text: str) -> tuple[str, int]:
    name, _, mark = text.partition("=")
    if not mark.strip().isdecimal():
        raise UsageError(f"--floor {text}: give a name and a whole number, such as evidence=4.")
    return name.strip().replace("-", "_"), int(mark)


@app.command()
def run(
    context: typer.Context,
    directory: Directory,
    propose_command: Proposer = None,
    judge_command: Judge = None,
    metric_command: Metric = None,
    max_experiments: Experiments = None,
    max_minutes: Minutes = None,
    max_tokens: Tokens = None,
    timeout_s: Timeout = None,
    propose_timeout_s: ProposeTimeout = None,
    as_json: JsonFlag = False,
) -> None:
    """Run experiments until a budget is used up. It carries on where it left off, and remembers these flags.

    Example: hermesbench research run . --max-experiments 10
    """
    from hermesbench import api

    usual = signal.signal(signal.SIGTERM, signal.default_int_handler)  # So that `kill` ends what it started too.
    try:
        facts = api.research_run(
            directory,
            run_llm_evals=True,
            progress=lambda text: note(plain(text)),
            **_changeable(context),
        )
    finally:
        signal.signal(signal.SIGTERM, usual)
    _show(facts, as_json)
    if facts["state"] == "finished":
        note("`hermesbench research report DIR` has the details. To go on, run again with a larger budget.")
    if facts["flow"] == "profile" and facts["merged"] and not as_json:
        print(f"\n{api.research_report(directory)}", end="")


@app.command()
def status(directory: Directory, as_json: JsonFlag = False) -> None:
    """Show how a run stands.

    Example: hermesbench research status . --json
    """
    from hermesbench import api

    _show(api.research_status(directory), as_json)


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
    _control(directory, "resume", as_json)
    note("A scheduled run carries on by itself. Otherwise: `hermesbench research run DIR`.")


@app.command()
def stop(directory: Directory, as_json: JsonFlag = False) -> None:
    """End the run after this experiment, with the last comparison and the report.

    Example: hermesbench research stop .
    """
    _control(directory, "stop", as_json)


def _control(directory: Path, action: Literal["pause", "resume", "stop"], as_json: bool) -> None:
    from hermesbench import api

    _show(api.research_control(directory, action), as_json)


@app.command()
def report(directory: Directory, as_json: JsonFlag = False) -> None:
    """Print the findings, the experiment log, a progress chart and the token use, in Markdown.

    Example: hermesbench research report . > report.md
    """
    from hermesbench import api

    text = api.research_report(directory)
    if as_json:
        print_json(api.research_status(directory) | {"report": text})
    else:
        print(text, end="")


@app.command("list")
def list_runs(as_json: JsonFlag = False) -> None:
    """List the runs that were started from this Hermes home.

    Example: hermesbench research list
    """
    from hermesbench import api

    runs = api.research_list()
    if as_json:
        print_json(runs)
    else:
        print("\n".join(map(_headline, runs)) or "No runs yet. Start one with `hermesbench research init`.")


@app.command()
def schedule(
    context: typer.Context,
    directory: Directory,
    deliver: Annotated[str, Option(help="Where the report and alerts go: origin, local, telegram...")] = "origin",
    remove: Annotated[bool, Option("--remove", help="Remove the run's jobs instead.")] = False,
    propose_command: Proposer = None,
    judge_command: Judge = None,
    max_experiments: Experiments = None,
    max_minutes: Minutes = None,
    max_tokens: Tokens = None,
    as_json: JsonFlag = False,
) -> None:
    """Install the loop and its watchdog as Hermes cron jobs, so that no chat waits for it.

    Example: hermesbench research schedule . --deliver telegram
    """
    from hermesbench import api

    jobs = api.research_schedule(
        directory,
        deliver=deliver,
        remove=remove,
        run_llm_evals=True,
        **_changeable(context),
    )
    if as_json:
        print_json(jobs)
    else:
        print("\n".join(f"Installed {name} ({job})." for name, job in jobs.items()) or "The run has no cron jobs now.")
    if jobs:
        note("Cron jobs run only while Hermes's gateway does: check with `hermes cron status`.")


def _headline(facts: dict[str, Any]) -> str:
    counts = f", {facts['merged']} of {facts['experiments']} experiments merged" if "merged" in facts else ""
    return plain(f"{facts['directory']}: {facts['state']}{counts}. {facts['detail']}").rstrip()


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
    print(*map(plain, [*lines, *facts["notes"]]), sep="\n")
