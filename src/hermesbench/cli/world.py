import json
import os
import sys
from typing import Annotated

import typer

from hermesbench.cli.output import JsonFlag, print_json
from hermesbench_runner.errors import UsageError

app = typer.Typer(help="Reach an invented world from a trial, without MCP.", no_args_is_help=True)


@app.command()
def tools(_as_json: JsonFlag = True) -> None:
    """Print each tool's name, description and input schema, as JSON.

    Example: hermesbench world tools
    """
    from hermesbench_tracks.worlds import link

    print_json(link.list_tools(os.environ.get(link.VARIABLE)))


@app.command()
def call(
    tool: Annotated[str, typer.Argument(metavar="TOOL", help="The tool's name.")],
    arguments: Annotated[
        str, typer.Argument(metavar="JSON", help="Its arguments, or - to read them from stdin.")
    ] = "{}",
    _as_json: JsonFlag = True,
) -> None:
    """Call a tool and print its result, as JSON. Exits 1 when the tool reports an error.

    Example: hermesbench world call web_search '{"query": "passport renewal"}'
    """
    from hermesbench_tracks.worlds import link

    try:
        parsed = json.loads((sys.stdin.read() if arguments == "-" else arguments).strip() or "{}")
    except (ValueError, RecursionError):
        parsed = None
    if not isinstance(parsed, dict):
        raise UsageError("""The arguments must be one JSON object, such as '{"query": "rent"}'.""")
    result, ok = link.call_tool(os.environ.get(link.VARIABLE), tool, parsed)
    print(result)
    raise typer.Exit(0 if ok else 1)
