from pathlib import Path
from typing import Annotated, Literal

import typer

from hermesbench.cli.output import JsonFlag, note, print_json


def review(
    root: Annotated[Path, typer.Option(metavar="DIR", help="The leaderboard's checkout.")] = Path(),
    base: Annotated[
        str | None, typer.Option(metavar="REF", help="What it would merge into.  [default: the default branch]")
    ] = None,
    head: Annotated[str | None, typer.Option(metavar="REF", help="The branch to review.  [default: HEAD]")] = None,
    author: Annotated[
        str | None, typer.Option(metavar="NAME", help="Who opens the pull request.  [default: from the commits]")
    ] = None,
    maintainer: Annotated[bool, typer.Option("--maintainer", help="The author is a maintainer.")] = False,
    pr: Annotated[int | None, typer.Option(metavar="NUMBER", min=1, help="Review this pull request instead.")] = None,
    repo: Annotated[str | None, typer.Option(metavar="OWNER/NAME", help="Its repository.  [default: origin]")] = None,
    event: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Review the pull request of a GitHub Actions event.")
    ] = None,
    post: Annotated[bool, typer.Option("--post", help="Write the comment, the label and the status.")] = False,
    output_format: Annotated[
        Literal["markdown", "json", "github"],
        typer.Option("--format", help="github prints annotations, and writes the step summary."),
    ] = "markdown",
    as_json: JsonFlag = False,
) -> None:
    """Give the maintainer's report on a branch or a pull request.

    Example: hermesbench review --base main --author octocat
    """
    from hermesbench._api import reviewing
    from hermesbench_runner.settings import environment

    report = reviewing.review(
        root, base=base, head=head, author=author, maintainer=maintainer, pr=pr, repo=repo, event=event, post=post
    )
    if as_json or output_format == "json":
        print_json(report)
    elif output_format == "markdown":
        print(report["comment"])
    else:
        print(report["annotations"])
        if summary := environment().get("GITHUB_STEP_SUMMARY"):
            with Path(summary).open("a", encoding="utf-8") as file:
                print(report["comment"], file=file)
    if report["verdict"] == "unrelated" and not (pr or event):
        note("Only commits are reviewed. For a folder that is not committed, use `hermesbench validate`.")
    elif report["author"] and not (author or pr or event):
        note(f"The branch itself says that its author is {report['author']}. Give --author to check that.")
    raise typer.Exit(0 if report["ok"] else 1)
