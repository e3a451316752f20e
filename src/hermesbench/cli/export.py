import sys
from pathlib import Path
from typing import Annotated

import typer

from hermesbench._api.exporting import ExportFormat
from hermesbench.cli.output import JsonFlag, note, print_json
from hermesbench_runner.wording import one_line


def export(
    runs: Annotated[list[Path], typer.Argument(metavar="RUN", help="A run folder, a submission, or a tree of either.")],
    format: Annotated[
        ExportFormat, typer.Option(help="eee is Every Eval Ever, and atif the Agent Trajectory Interchange Format.")
    ] = "csv",
    out: Annotated[
        Path | None,
        typer.Option(metavar="PATH", help="A file for csv and junit (default: stdout), and a folder for the others."),
    ] = None,
    as_json: JsonFlag = False,
) -> None:
    """Write runs for a spreadsheet, a CI report or another evaluation tool.

    Example: hermesbench export submissions --format csv --out trials.csv
    """
    from hermesbench import api

    result = api.export(runs, format, out)
    for each in result["notes"]:
        note(one_line(each))
    if as_json:
        print_json(result)
    elif result["text"] is None:
        print(*result["written"], sep="\n")
    else:  # As bytes, or Windows would double the CSV's line ends.
        sys.stdout.buffer.write(result["text"].encode())
