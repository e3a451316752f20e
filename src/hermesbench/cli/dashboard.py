from pathlib import Path
from typing import Annotated

from typer import Option

from hermesbench.cli import flags


def dashboard(
    model: Annotated[
        list[str] | None, Option(metavar="PROVIDER:MODEL", help="Repeatable. Default: as for toolcall.")
    ] = None,
    port: Annotated[int, Option(min=0, max=65535, help="Where to listen on 127.0.0.1; 0 for any port.")] = 8765,
    out: Annotated[
        Path | None, Option(metavar="DIR", help="Write each comparison to DIR/01, DIR/02... (default: runs/<run-id>).")
    ] = None,
    no_open: Annotated[bool, Option("--no-open", help="Print the address, and open no browser.")] = False,
    no_store: flags.NoStore = False,
) -> None:
    """Compare models' tool calling live, on a local page.

    Example: hermesbench dashboard --model ollama:gpt-oss:20b --model ollama:hermes3:8b
    """
    from hermesbench import api

    api.dashboard(models=model, port=port, out=out, open_browser=not no_open, persist=not no_store, run_llm_evals=True)
