import sys
from typing import Annotated, Any

import typer

from hermesbench.cli.output import JsonFlag, note, print_json
from hermesbench.cli.setup_text import show_files, show_outline
from hermesbench_runner.errors import UsageError


def adopt(
    source: Annotated[
        str, typer.Argument(metavar="SOURCE", help="The address of a profile's page, or a submission's folder.")
    ],
    name: Annotated[
        str | None, typer.Option("--name", metavar="NAME", help="The new profile's name.  [default: adopted-<hash>]")
    ] = None,
    dry_run: Annotated[bool, typer.Option("--dry-run", help="Show all of the setup, and install nothing.")] = False,
    yes: Annotated[bool, typer.Option("--yes", "-y", help="Go ahead without asking.")] = False,
    as_json: JsonFlag = False,
) -> None:
    """Install a setup from the leaderboard as a new Hermes profile.

    Example: hermesbench adopt submissions/octocat/hb-20260530T220225Z --name winner
    """
    from hermesbench import api

    def confirm(report: dict[str, Any]) -> bool:
        note(f"This installs the new profile {report['folder']}, and changes no other.")
        if dry_run:
            show_files(report["setup"])
        show_outline(report["setup"])
        return not dry_run and (yes or _ask(report["setup"]))

    report = api.adopt(source, name=name, confirm=confirm)
    if as_json:
        print_json(report)
    else:
        print("\n".join(_next_steps(report)) if report["installed"] else "Nothing was installed.")
    raise typer.Exit(0 if report["installed"] or dry_run else 1)


def _ask(setup: dict[str, Any]) -> bool:
    if not (sys.stdin and sys.stdin.isatty()):
        raise UsageError("There is no terminal to ask in. Read the setup with --dry-run, and install it with --yes.")
    note("A prompt and skills direct an agent that acts with your rights, so read them first.")
    while True:
        answer = typer.prompt("Install it? [y]es, [n]o, or [r]ead every file", default="n", err=True).strip().lower()
        if answer not in ("r", "read"):
            return answer in ("y", "yes")
        show_files(setup)


def _next_steps(report: dict[str, Any]) -> list[str]:
    import shlex

    from hermesbench_runner.targets.providers import known_provider
    from hermesbench_runner.wording import one_line

    setup, hermes = report["setup"], f"hermes -p {report['profile']}"
    lines = [f"Installed {report['profile']}. Its hash is the shared one: {setup['hash'][:12]}."]
    if report["keys_needed"]:
        lines.append(f"Still needed, in {report['folder']}/.env: {', '.join(report['keys_needed'])}")
    if not known_provider(setup["settings"].get("model.provider")):
        lines.append(f"A setup holds no address and no login. Connect its model with: {hermes} model")
    preloaded = "".join(f" --skills={shlex.quote(one_line(name))}" for name in setup["preloaded"])
    return [*lines, f"Start it with: {hermes}{preloaded}"]
