from pathlib import Path
from typing import Annotated

import typer

from hermesbench.cli.output import JsonFlag, print_json

Root = Annotated[Path, typer.Option(metavar="DIR", help="The folder that holds submissions/.")]
SkipInvalid = Annotated[
    bool, typer.Option("--skip-invalid", help="Leave out the submissions that the gate refuses, and publish the rest.")
]


def build(
    root: Root = Path(),
    out: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Where to write the site.  [default: site, in the root]")
    ] = None,
    skip_invalid: SkipInvalid = False,
    repo: Annotated[
        str | None,
        typer.Option(metavar="OWNER/NAME", help="The site's repository.  [default: GITHUB_REPOSITORY, or the origin]"),
    ] = None,
    as_json: JsonFlag = False,
) -> None:
    """Verify the submissions and write the leaderboard site.

    Example: hermesbench build --root my-board --out public
    """
    from hermesbench import api

    report = api.build(root, out, skip_invalid=skip_invalid, repo=repo)
    if as_json:
        print_json(report)
        return
    print(
        f"Wrote the site to {report['out']} (runs: {report['runs']:,}, rows: {report['rows']:,}, "
        f"pages: {report['pages']:,}, size: {report['bytes'] / 1e6:.1f} MB)."
    )
