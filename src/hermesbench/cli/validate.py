from pathlib import Path
from typing import Annotated, Literal

import typer

from hermesbench.cli.output import JsonFlag


def validate(
    paths: Annotated[list[Path], typer.Argument(metavar="PATH", help="Submissions, suite files or data files.")],
    output_format: Annotated[
        Literal["text", "json", "github", "markdown"], typer.Option("--format", help="How to print the findings.")
    ] = "text",
    as_json: JsonFlag = False,
) -> None:
    """Check submissions, local suite files or the files of data/, and list every finding.

    Example: hermesbench validate submissions
    """
    from hermesbench import api
    from hermesbench_generator.gate.report import FORMATS
    from hermesbench_runner.findings import has_errors

    findings = api.validate_paths(paths)
    print(FORMATS["json" if as_json else output_format](findings))
    raise typer.Exit(1 if has_errors(findings) else 0)
