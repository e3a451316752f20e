import sys
from collections.abc import Callable
from pathlib import Path
from typing import Annotated, Any, Literal

import typer

from hermesbench.cli import flags
from hermesbench.cli.output import JsonFlag, note, print_json, score_text
from hermesbench_runner.errors import UsageError
from hermesbench_runner.findings import Finding


def submit(
    run_dir: Annotated[Path, typer.Argument(help="The run's folder. It is never changed.")],
    submitter: Annotated[str, typer.Option(metavar="NAME", help="Your GitHub user name.")],
    root: Annotated[Path, typer.Option(metavar="DIR", help="The folder that holds submissions/.")] = Path(),
    transcripts: Annotated[
        Literal["safe", "redacted", "withheld"],
        typer.Option(help="safe: publish prose only where nothing private was in reach. redacted: all, masked."),
    ] = "safe",
    name: Annotated[str | None, typer.Option(help="The configuration's name on the leaderboard.")] = None,
    tag: Annotated[list[str] | None, typer.Option(help="A tag that readers can filter by. Repeatable.")] = None,
    distribution: Annotated[str | None, typer.Option(metavar="URL", help="Where the profile installs from.")] = None,
    distribution_version: Annotated[str | None, typer.Option(help="Its version or commit.")] = None,
    list_skills: Annotated[bool, typer.Option("--list-skills", help="Publish the names of your skills.")] = False,
    deny_list: flags.DenyList = None,
    names_model: flags.NamesModel = None,
    yes: Annotated[bool, typer.Option("--yes", "-y", help="Write without asking.")] = False,
    as_json: JsonFlag = False,
) -> None:
    """Redact a run, pass it through the gate, and package it for publishing.

    Example: hermesbench submit runs/my-run --submitter octocat
    """
    from hermesbench import api

    def confirm(report: dict[str, Any], preview: Callable[[], Path]) -> bool:
        _describe(report)
        return yes or _ask(preview)

    report = api.submit(
        run_dir,
        submitter=submitter,
        root=root,
        transcripts=transcripts,
        name=name,
        tags=tag or (),
        distribution=distribution,
        distribution_version=distribution_version,
        list_skills=list_skills,
        deny_list=deny_list,
        names_model=names_model,
        confirm=confirm,
    )
    if as_json:
        print_json(report)
    else:
        print(f"Wrote {report['folder']}" if report["written"] else "Nothing was written.")
    raise typer.Exit(0 if report["written"] else 1)


def _describe(report: dict[str, Any]) -> None:
    score = score_text(report["overall_score"], report["interval"])
    note(f"{report['run_id']} passes the gate for the {report['board']} board: {score}.")
    for reason, count in report["withheld"].items():
        note(f"  Withheld: the prose of {count} of {report['trials']} trials, because {reason}.")
    if published := report["trials"] - sum(report["withheld"].values()):
        note(f"  Published: the prose of {published} of {report['trials']} trials.")
    for what in report["removed"]:
        note(f"  Left out: {what}.")
    masked = ", ".join(f"{count} {kind}" for kind, count in sorted(report["masked"].items())) or "nothing"
    note(f"  Masked: {masked} (detectors: {', '.join(report['detectors'])}).")
    if report["untraced"]:
        note(f"  Caution: for {report['untraced']} trials it is unknown what the agent read, so only detectors ran.")
        note("  They miss mail subjects, calendar titles and the like. Read those transcripts before you publish.")
    for finding in report["findings"]:
        note(str(Finding(**finding)))


def _ask(preview: Callable[[], Path]) -> bool:
    if not (sys.stdin and sys.stdin.isatty()):
        raise UsageError("There is no terminal to ask in, so nothing was written. Add --yes to write the submission.")
    while True:
        prompt = "Write the submission? [y]es, [n]o, or [p]review its page"
        answer = typer.prompt(prompt, default="n", err=True).strip().lower()
        if answer not in ("p", "preview"):
            return answer in ("y", "yes")
        note(f"Open {preview().as_uri()}")
