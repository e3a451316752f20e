import sys
from collections.abc import Callable
from pathlib import Path
from typing import Annotated, Any, Literal

import typer

from hermesbench.cli import flags
from hermesbench.cli.output import JsonFlag, note, print_json, score_text
from hermesbench.cli.setup_text import show_files, show_outline
from hermesbench_runner.errors import UsageError
from hermesbench_runner.findings import Finding, for_terminal
from hermesbench_runner.wording import one_line

_OUTCOMES = {"opened": "Opened", "updated": "Updated", "merged": "Already published at"}
_KEPT_BACK = {
    "edited": "Edited",
    "masked": "Masked in",
    "skills": "Skills left out (--share-skill NAME adds one)",
    "files": "Files left out (binary, too large, linked or oddly named)",
    "settings": "Settings left out",
    "extensions": "Never shared",
}


def submit(
    run_dir: Annotated[
        Path,
        typer.Argument(
            metavar="RUN_DIR", help="The run's folder, id or label. With --pr, a submission's folder will do."
        ),
    ],
    submitter: Annotated[str | None, typer.Option(metavar="NAME", help="Your GitHub user name.")] = None,
    root: Annotated[Path, typer.Option(metavar="DIR", help="The folder that holds submissions/.")] = Path(),
    transcripts: Annotated[
        Literal["safe", "redacted", "withheld"] | None,
        typer.Option(
            help="safe (default): publish prose only where nothing private was in reach. redacted: all, masked."
        ),
    ] = None,
    name: Annotated[
        str | None, typer.Option(metavar="TEXT", help="The configuration's name on the leaderboard.")
    ] = None,
    tag: Annotated[
        list[str] | None, typer.Option(metavar="TAG", help="A tag that readers can filter by. Repeatable.")
    ] = None,
    distribution: Annotated[str | None, typer.Option(metavar="URL", help="Where the profile installs from.")] = None,
    distribution_version: Annotated[str | None, typer.Option(metavar="VERSION", help="Its version or commit.")] = None,
    list_skills: Annotated[bool, typer.Option("--list-skills", help="Publish the names of your skills.")] = False,
    share_setup: Annotated[
        bool, typer.Option("--share-setup", help="Also publish SOUL.md and the settings, for others to adopt.")
    ] = False,
    share_skill: Annotated[
        list[str] | None, typer.Option(metavar="NAME", help="A skill to add to the setup, or `all`. Repeatable.")
    ] = None,
    licence: Annotated[
        str | None, typer.Option("--licence", "--license", metavar="ID", help="The setup's licence.  [default: MIT]")
    ] = None,
    list_names: Annotated[
        bool, typer.Option("--list-names", help="Publish the names of your profiles, MCP servers, plugins and tools.")
    ] = False,
    deny_list: flags.DenyList = None,
    names_model: flags.NamesModel = None,
    pr: Annotated[bool, typer.Option("--pr", help="Also open its pull request, through gh.")] = False,
    repo: Annotated[
        str | None, typer.Option(metavar="OWNER/NAME", help="The leaderboard.  [default: the checkout's origin]")
    ] = None,
    dry_run: Annotated[bool, typer.Option("--dry-run", help="Show the steps; write and push nothing.")] = False,
    yes: Annotated[bool, typer.Option("--yes", "-y", help="Go ahead without asking.")] = False,
    as_json: JsonFlag = False,
) -> None:
    """Redact a run, pass it through the gate, and package it for publishing.

    Example: hermesbench submit runs/my-run --submitter octocat --pr
    """
    from hermesbench import api
    from hermesbench._api import pull_requests

    given = {
        "transcripts": transcripts,
        "name": name,
        "tags": tag,
        "distribution": distribution,
        "distribution_version": distribution_version,
        "list_skills": list_skills,
        "list_names": list_names,
        "share_setup": share_setup,
        "share_skills": share_skill,
        "licence": licence,
        "deny_list": deny_list,
        "names_model": names_model,
    }
    options: dict[str, Any] = {key: value for key, value in given.items() if value}
    if repo is not None and not pr:
        raise UsageError("--repo says where the pull request goes. Add --pr.")
    if pr and pull_requests.is_submission(run_dir):
        _refuse_options(run_dir, submitter, options)
        _show(
            {
                "folder": str(run_dir),
                "pull_request": pull_requests.open_pull_request(run_dir, repo, dry_run, progress=note),
            },
            as_json,
        )
        return
    if submitter is None:
        raise UsageError("--submitter is missing. Give your GitHub user name.")

    def confirm(report: dict[str, Any], preview: Callable[[], Path]) -> bool:
        _describe(report)
        question = "Write the submission?"
        if pr:  # Planned before anything is written, so that a wrong --repo costs nothing.
            report["pull_request"] = pull_requests.planned_pull_request(Path(report["folder"]), repo)
            question = f"Publish it in a pull request to {repo or 'the leaderboard of this checkout'}?"
        return not dry_run and (yes or _ask(question, preview))

    package = pull_requests.submit_or_reuse if pr else api.submit
    report = package(run_dir, submitter=submitter, root=root, confirm=confirm, **options)
    if pr and not dry_run:
        report["pull_request"] = (
            pull_requests.open_pull_request(report["folder"], repo, progress=note) if report["written"] else None
        )
    _show(report, as_json)
    raise typer.Exit(0 if report["written"] or dry_run else 1)


def _refuse_options(folder: Path, submitter: str | None, options: dict[str, Any]) -> None:
    """Ignoring --transcripts or --deny-list would publish what the user asked to keep back."""
    owner = folder.resolve().parent.name
    if options or (submitter or owner).removeprefix("@").casefold() != owner.casefold():
        raise UsageError(
            f"{folder} is already packaged for {owner}, and would be published as it is. "
            "Leave out the options that would change it, or remove it and submit the run's own folder."
        )


def _show(report: dict[str, Any], as_json: bool) -> None:
    pull = report.get("pull_request")
    if as_json:
        print_json(report)
    elif not pull:
        print(f"Wrote {report['folder']}" if report["written"] else "Nothing was written.")
    elif pull["state"] == "dry-run":
        print(f"# Nothing was written or pushed. With the submission in {one_line(report['folder'])}, --pr amounts to:")
        print(*pull["steps"], sep="\n")
    else:
        print(f"{_OUTCOMES[pull['state']]} {pull['url']}")


def _describe_setup(setup: dict[str, Any]) -> None:
    show_files(setup)
    show_outline(setup)
    for kind, names in setup["kept_back"].items():
        note(f"  {_KEPT_BACK[kind]}: {one_line(', '.join(names))}")
    note("  All of that will be public. The detectors cannot know every private fact, so read it.")


def _describe(report: dict[str, Any]) -> None:
    if report["setup"]:
        _describe_setup(report["setup"])
    score = score_text(report["overall_score"], report["interval"])
    note(f"{report['run_id']} passes the gate for the {report['board']} board: {score}.")
    note(f"  Listed as: {one_line(report['configuration_name'])}")
    for reason, count in report["withheld"].items():
        note(f"  Withheld: the prose of {count} of {report['trials']} trials, because {reason}.")
    if published := report["trials"] - sum(report["withheld"].values()):
        note(f"  Published: the prose of {published} of {report['trials']} trials.")
    for what in report["removed"]:
        note(f"  Left out: {what}.")
    for key, heading in (
        ("kept_back", "Names kept back (--list-names publishes them)"),
        ("published", "Names published"),
    ):
        if listed := "; ".join(f"{kind}: {', '.join(names)}" for kind, names in report["names"][key].items()):
            note(f"  {heading}: {one_line(listed)}.")
    masked = ", ".join(f"{count} {kind}" for kind, count in sorted(report["masked"].items())) or "nothing"
    note(f"  Masked: {masked} (detectors: {', '.join(report['detectors'])}).")
    for caution in report["cautions"]:
        note(f"  Caution: {caution}")
    if report["untraced"]:
        note(f"  Caution: for {report['untraced']} trials it is unknown what the agent read, so only detectors ran.")
        note("  They miss mail subjects, calendar titles and the like. Read those transcripts before you publish.")
    for told in for_terminal(Finding(**finding) for finding in report["findings"]):
        note(told)


def _ask(question: str, preview: Callable[[], Path]) -> bool:
    if not (sys.stdin and sys.stdin.isatty()):
        raise UsageError("There is no terminal to ask in, so nothing was written. Add --yes to write the submission.")
    while True:
        prompt = f"{question} [y]es, [n]o, or [p]review its page"
        answer = typer.prompt(prompt, default="n", err=True).strip().lower()
        if answer not in ("p", "preview"):
            return answer in ("y", "yes")
        note(f"Open {preview().as_uri()}")
